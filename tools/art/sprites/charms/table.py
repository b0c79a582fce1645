"""Charms that change a piece or a meteor."""

import math

from tools.art.palette import (
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    GRASS,
    OUTLINE,
    PINK,
    RED,
    STONE,
    VIOLET,
    WATER,
    WOOD,
    Colour,
)
from tools.art.sprites.brushes import ball, disc, facing_light, leaf, star
from tools.art.sprites.charms.parts import (
    BLUE,
    BRASS,
    GREEN,
    IVORY,
    PURPLE,
    ROCK,
    SCARLET,
    STEEL,
    TIMBER,
    blank,
    coin,
    glint,
)
from tools.art.sprites.figure import Figure


def nutcracker() -> Figure:
    f = blank()
    f.oval(STONE[1:], 10, 7, 11, 10)
    f.scratch(OUTLINE, 16, 7, 14, 10, 17, 12, 15, 16)
    f.scratch(EMBER[3], 17, 7, 15, 10, 18, 12, 16, 16)
    f.shape(SCARLET, 3, 10, 9, 4, 21, 1, 22, 4, 11, 7, 5, 13)
    f.shape(SCARLET, 3, 13, 9, 19, 21, 22, 22, 19, 11, 16, 5, 10)
    f.oval(GOLD, 1, 9, 6, 6)
    return f


def deep_well() -> Figure:
    f = blank()
    for x in (4, 18):
        f.block(TIMBER, x, 6, 2, 9)
    f.block(STEEL, 3, 15, 18, 8)
    for x, y in ((7, 18), (13, 18), (18, 18), (10, 21), (16, 21), (5, 21)):
        f.rect(x, y, 1, 2, STONE[1])
    f.rect(3, 20, 18, 1, STONE[1])
    f.oval(STONE[3:], 3, 11, 18, 7)
    f.ellipse(5, 12, 14, 4, WATER[0])
    f.rect(8, 14, 8, 1, WATER[3])
    f.shape(BLUE, 1, 7, 6, 1, 17, 1, 22, 7)
    f.scratch(WATER[1], 5, 4, 18, 4)
    f.rect(11, 9, 2, 4, WATER[4])
    return f


def lodestone() -> Figure:
    def horseshoe(reach: float, angle: float) -> Colour | None:
        return RED[2 + facing_light(angle)] if reach > 3.6 and angle > 0 else None

    magnet = blank()
    magnet.paste(disc(9, horseshoe), 3, 5)
    for x in (3, 16):
        magnet.rect(x, 9, 5, 5, RED[2])
        magnet.rect(x, 9, 1, 6, RED[3])
        magnet.rect(x, 5, 5, 4, STONE[4])
        magnet.rect(x + 4, 5, 1, 4, STONE[2])
    f = blank()
    f.add(magnet, 0, 0)
    glint(f, 12, 4, 3, WATER[4])
    return f


def coiled_spring() -> Figure:
    f = blank()
    f.block(TIMBER, 4, 20, 16, 3)
    for y in (16, 12, 8):
        f.stroke(ROCK, 2, 7, y, 16, y + 2)
    for y in (18, 14, 10):
        f.stroke((STONE[3], STONE[4], CREAM), 2, 6, y + 1, 17, y - 1)
    f.oval((*RED[1:], RED[3]), 3, 1, 18, 7)
    f.rect(7, 3, 3, 1, CREAM)
    return f


def mirror_polish() -> Figure:
    f = blank()
    f.shape(TIMBER, 9, 18, 14, 18, 18, 22, 5, 22)
    f.oval(BRASS, 4, 1, 16, 19)
    f.paste(ball(12, 15, WATER[2:]), 6, 3)
    f.scratch(CREAM, 8, 11, 14, 5)
    f.scratch(WATER[4], 10, 14, 16, 8)
    glint(f, 19, 4, 3, CREAM)
    glint(f, 3, 16, 2, CREAM)
    return f


def flint() -> Figure:
    f = blank()
    f.shape(ROCK, 1, 16, 4, 11, 11, 12, 9, 20, 4, 22)
    f.shape(PURPLE, 13, 12, 20, 11, 22, 17, 19, 22, 14, 20)
    f.scratch(STONE[3], 4, 13, 6, 16, 4, 19)
    f.scratch(VIOLET[3], 19, 13, 17, 16, 18, 19)
    glint(f, 12, 7, 6)
    glint(f, 4, 4, 1, EMBER[3])
    glint(f, 20, 4, 1, EMBER[3])
    return f


def long_ember() -> Figure:
    f = blank()
    flame = (RED[2], EMBER[3], GOLD[1])
    f.shape(flame, 3, 12, 11, 4, 11, 7, 22, 1, 17, 11, 20, 11, 12, 20, 5, 21)
    f.polygon([(6, 13), (17, 5), (12, 17)], GOLD[2])
    f.oval((RED[1], RED[2], EMBER[3], GOLD[2], CREAM), 2, 12, 10, 10)
    return f


def golden_bell() -> Figure:
    f = blank()
    f.oval(BRASS, 10, 18, 5, 5)
    f.shape(BRASS, 9, 5, 14, 5, 17, 8, 18, 15, 21, 19, 2, 19, 5, 15, 6, 8)
    f.scratch(GOLD[0], 5, 16, 18, 16)
    f.rect(8, 8, 2, 6, CREAM)
    f.shape(SCARLET, 6, 1, 11, 3, 17, 1, 17, 5, 12, 4, 6, 5)
    glint(f, 21, 9, 1)
    glint(f, 2, 9, 1)
    return f


def millstone() -> Figure:
    def face(reach: float, angle: float) -> Colour:
        if reach < 3:
            return OUTLINE if reach < 2.2 else STONE[1]
        furrow = (angle / math.tau * 7 + reach / 14) % 1 < 0.2
        return STONE[2] if furrow and reach < 9 else STONE[4 - (facing_light(angle) < 0)]

    f = blank()
    f.oval(STONE[1:3], 3, 3, 20, 20)
    f.add(disc(10, face), 1, 1)
    return f


def gale() -> Figure:
    f = blank()
    f.block(TIMBER, 11, 12, 2, 11)
    f.shape(SCARLET, 11, 10, 11, 1, 17, 5)
    f.shape(BRASS, 12, 10, 21, 10, 17, 16)
    f.shape(BLUE, 12, 11, 12, 19, 6, 15)
    f.shape(IVORY, 11, 10, 2, 10, 6, 4)
    f.oval(GOLD[1:], 10, 9, 4, 4)
    f.scratch(WATER[4], 1, 19, 4, 19)
    f.scratch(WATER[4], 2, 21, 8, 21)
    f.scratch(WATER[4], 17, 20, 22, 20)
    f.scratch(WATER[4], 19, 2, 22, 2)
    return f


def long_arm() -> Figure:
    f = blank()
    f.shape(SCARLET, 1, 17, 3, 14, 19, 1, 22, 1, 22, 4, 9, 21, 6, 22, 2, 21)
    f.polygon([(3, 17), (20, 3), (7, 20), (4, 20)], CREAM)
    f.oval(GOLD, 4, 16, 4, 4)
    f.scratch(GOLD[2], 15, 21, 21, 15)
    f.scratch(GOLD[2], 18, 14, 22, 14, 22, 18)
    return f


def star_seed() -> Figure:
    f = blank()
    f.stroke(GREEN, 2, 12, 10, 12, 16)
    leaf(f, (11, 15), -165, 9, 5)
    leaf(f, (13, 15), -15, 9, 5)
    f.oval(WOOD[1:], 7, 16, 11, 7)
    f.scratch(WOOD[0], 12, 16, 11, 18, 13, 20)
    f.add(star(6.6), 5, 0)
    return f


def compost() -> Figure:
    f = blank()
    f.oval(EARTH[:4], 2, 10, 20, 11)
    f.stroke(PINK, 3, 8, 13, 7, 8, 9, 4, 13, 4)
    f.put(12, 4, OUTLINE)
    leaf(f, (16, 12), -60, 9, 5, GRASS)
    f.block(TIMBER, 1, 16, 22, 3)
    f.block(TIMBER, 1, 20, 22, 3)
    for x in (3, 19):
        f.block(WOOD[2:], x, 15, 2, 8)
    return f


def toll() -> Figure:
    f = blank()
    f.shape(IVORY, 4, 12, 20, 1, 22, 4, 6, 15)
    for x, y in ((10, 8), (16, 4)):
        f.polygon([(x, y), (x + 2, y - 1), (x + 4, y + 1), (x + 2, y + 3)], RED[2])
    f.block(GREEN, 2, 11, 6, 12)
    f.rect(4, 13, 2, 2, GOLD[2])
    coin(f, 12, 13, 9)
    return f


def heavy_purse() -> Figure:
    f = blank()
    f.shape(PURPLE, 6, 1, 10, 3, 15, 1, 13, 7, 8, 7)
    f.oval(VIOLET, 1, 7, 19, 16)
    f.block(BRASS, 7, 6, 8, 2)
    f.paste(star(4.6), 5, 10)
    coin(f, 16, 16)
    return f


def picket_pride() -> Figure:
    f = blank()
    for x in (3, 10, 17):
        f.shape(IVORY, x, 3, x + 1, 1, x + 2, 1, x + 3, 3, x + 3, 22, x, 22)
    for y in (7, 17):
        f.block(WOOD[2:], 1, y, 22, 2)
    f.shape(BLUE, 9, 13, 14, 13, 15, 20, 12, 18, 11, 18, 8, 20)
    f.oval(SCARLET, 8, 6, 8, 8)
    f.paste(ball(4, 4, GOLD[1:]), 10, 8)
    return f


CHARMS = (
    nutcracker,
    deep_well,
    lodestone,
    coiled_spring,
    mirror_polish,
    flint,
    long_ember,
    golden_bell,
    millstone,
    gale,
    long_arm,
    star_seed,
    compost,
    toll,
    heavy_purse,
    picket_pride,
)
