"""Charms that change the crops, the purse or the farmer."""

from tools.art.palette import CREAM, EMBER, GOLD, GRASS, OUTLINE, PINK, RED, STONE, WATER, WOOD
from tools.art.sprites.brushes import ball, drawings, leaf, star
from tools.art.sprites.charms.parts import (
    BLUE,
    BRASS,
    GREEN,
    IVORY,
    SCARLET,
    STEEL,
    TIMBER,
    blank,
    coin,
    glint,
)
from tools.art.sprites.crops import ORANGE, gourd
from tools.art.sprites.figure import Figure


def pumpkin_drum() -> Figure:
    f = blank()
    f.paste(gourd(20, 13, ORANGE), 1, 6)
    f.oval(IVORY, 4, 8, 16, 6)
    for grip, tip in ((2, 8), (21, 15)):
        f.stroke(WOOD[2:], 2, grip, 1, tip, 6)
        f.oval(SCARLET, tip - 1, 5, 4, 4)
    return f


def fifth_drop() -> Figure:
    drop = blank()
    drop.polygon([(11, 1), (12, 1), (19, 12), (4, 12)], WATER[3])
    drop.paste(ball(18, 16, (WATER[1], WATER[2], WATER[2], WATER[3], WATER[3])), 3, 7)
    f = blank()
    f.add(drop, 0, 0)
    f.scratch(WATER[4], 10, 4, 6, 10)
    f.add(drawings("emblems")["five"], 9, 10)
    return f


def green_thumb() -> Figure:
    f = blank()
    f.shape(GRASS[2:], 6, 13, 9, 9, 10, 4, 13, 4, 13, 11, 20, 11, 21, 13, 19, 22, 9, 22, 6, 20)
    for y in (14, 17, 20):
        f.scratch(GRASS[0], 15, y, 20, y)
    f.block(IVORY, 2, 13, 4, 10)
    leaf(f, (13, 4), -20, 9, 5)
    leaf(f, (10, 4), -160, 8, 4)
    return f


def market_day() -> Figure:
    f = blank()
    for x in (3, 19):
        f.block(TIMBER, x, 8, 2, 10)
    for x, tones in ((5, SCARLET), (14, GRASS[2:]), (9, BRASS)):
        f.oval(tones, x, 13, 5, 5)
    f.block(WOOD[2:], 2, 17, 20, 6)
    f.scratch(WOOD[2], 3, 20, 20, 20)
    awning = blank()
    for index, x in enumerate(range(2, 22, 4)):
        colour, shade = (CREAM, WOOD[4]) if index % 2 else (RED[2], RED[1])
        awning.rect(x, 2, 4, 5, colour)
        awning.rect(x, 7, 4, 2, shade)
        awning.rect(x + 1, 9, 2, 1, shade)
    f.add(awning, 0, 0)
    return f


def hard_husk() -> Figure:
    f = blank()
    f.shape(WOOD[2:], 5, 10, 18, 10, 18, 16, 15, 20, 12, 22, 11, 22, 8, 20, 5, 16)
    f.rect(7, 13, 1, 4, CREAM)
    f.block(TIMBER, 11, 1, 2, 4)
    f.add(ball(18, 14, STONE[1:]).crop(0, 0, 18, 7), 3, 4)
    f.block(STEEL, 2, 10, 20, 3)
    for x in range(4, 21, 5):
        f.put(x, 11, GOLD[2])
    return f


def wide_shield() -> Figure:
    f = blank()
    f.shape(
        STEEL, 1, 4, 8, 4, 11, 2, 12, 2, 15, 4, 22, 4, 22, 13, 18, 18, 12, 21, 11, 21, 5, 18, 1, 13
    )
    f.polygon([(3, 6), (11, 5), (11, 19), (6, 16), (3, 12)], WATER[2])
    f.polygon([(20, 6), (12, 5), (12, 19), (17, 16), (20, 12)], WATER[1])
    f.paste(star(6), 6, 6)
    return f


def quick_sling() -> Figure:
    f = blank()
    f.stroke(WOOD[2:], 3, 2, 4, 3, 10, 7, 14, 11, 10, 12, 4)
    f.block(WOOD[2:], 6, 14, 3, 9)
    f.rect(6, 17, 3, 3, RED[2])
    f.scratch(RED[3], 1, 5, 5, 7, 9, 7, 13, 5)
    f.shape(GOLD[1:], 19, 5, 22, 5, 19, 11, 22, 11, 14, 22, 16, 14, 14, 14)
    return f


def comet_boots() -> Figure:
    f = blank()
    f.shape((RED[2], EMBER[3], GOLD[2]), 9, 8, 1, 5, 4, 11, 1, 12, 4, 16, 1, 19, 9, 20)
    f.shape(BLUE, 8, 4, 16, 4, 16, 13, 21, 15, 22, 19, 8, 19)
    f.block(IVORY, 7, 2, 11, 3)
    f.block(TIMBER, 8, 20, 15, 2)
    f.paste(star(3.8), 8, 9)
    return f


def magpie() -> Figure:
    dark = (STONE[0], WATER[0], WATER[1])
    f = blank()
    for x in (10, 13):
        f.stroke(BRASS, 1, x, 18, x, 22, x + 1, 22)
    f.shape((WATER[1], WATER[2], WATER[3]), 1, 19, 7, 12, 9, 15, 2, 21)
    f.oval((STONE[3], STONE[4], CREAM, CREAM), 6, 8, 12, 11)
    f.oval(dark, 9, 2, 9, 9)
    f.shape(dark, 4, 15, 8, 9, 12, 10, 11, 14)
    f.scratch(CREAM, 8, 11, 10, 11)
    f.rect(14, 4, 2, 2, CREAM)
    f.put(15, 5, OUTLINE)
    coin(f, 18, 8, 5)
    f.shape(STEEL, 18, 5, 22, 7, 18, 7)
    return f


def piggy_bank() -> Figure:
    f = blank()
    coin(f, 7, 1)
    for x in (5, 14):
        f.block(PINK, x, 19, 3, 4)
    f.oval((*PINK[:2], *PINK[1:]), 2, 8, 18, 13)
    f.shape(PINK, 14, 10, 17, 6, 18, 11)
    f.block(PINK, 19, 13, 4, 4)
    f.put(21, 14, RED[0])
    f.rect(16, 13, 1, 2, OUTLINE)
    f.rect(7, 10, 6, 1, RED[0])
    f.scratch(PINK[1], 1, 12, 1, 10, 2, 10)
    return f


def stout_heart() -> Figure:
    f = blank()
    left = (11, 6, 8, 3, 4, 3, 1, 6, 1, 11, 4, 15, 11, 22)
    right = (12, 22, 19, 15, 22, 11, 22, 6, 19, 3, 15, 3, 12, 6)
    f.shape(BRASS, *left, *right)
    f.add(drawings("icons")["heart"], 5, 6)
    glint(f, 20, 3, 2, CREAM)
    return f


def thrift() -> Figure:
    """A price tag, snipped."""
    f = blank()
    f.shape(IVORY, 1, 13, 12, 2, 20, 3, 21, 11, 10, 22)
    f.rect(16, 6, 2, 2, OUTLINE)
    f.scratch(RED[2], 18, 5, 22, 1)
    f.shape(GREEN, 9, 8, 12, 8, 12, 13, 15, 13, 11, 18, 10, 18, 6, 13, 9, 13)
    coin(f, 16, 16)
    return f


CHARMS = (
    pumpkin_drum,
    fifth_drop,
    green_thumb,
    market_day,
    hard_husk,
    wide_shield,
    quick_sling,
    comet_boots,
    magpie,
    piggy_bank,
    stout_heart,
    thrift,
)
