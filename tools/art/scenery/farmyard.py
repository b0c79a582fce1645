"""Things that people made and left about the farm."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    OUTLINE,
    PINK,
    RED,
    SHADOW,
    STONE,
    VIOLET,
    WATER,
    WOOD,
)
from tools.art.scenery.brushes import ball, boards, masonry, rooted, shade, slab, stamp, tone
from tools.art.scenery.cottage import ROOF, gable_roof, shingle
from tools.art.scenery.noise import waves
from tools.art.scenery.stall import tray

STRAW = (EARTH[2], *GOLD[0:3])


def well() -> Canvas:
    picture = Canvas(50, 64)
    stones = Canvas(50, 64)
    masonry(stones, (6, 40, 36, 22), STONE[1:5])
    for x, y in stones.points():
        bulge = round(6 * max(0, 1 - ((x - 23.5) / 18) ** 2) ** 0.5)
        if 6 <= x < 42 and 40 <= y < 54:
            picture.put(x, y + bulge, stones.get(x, y))
    shade(picture, (33, 40, 9, 22))
    picture.ellipse(5, 32, 38, 17, STONE[2])
    picture.ellipse(5, 32, 38, 15, STONE[4])
    picture.ellipse(10, 35, 28, 9, STONE[0])
    picture.ellipse(13, 39, 22, 5, WATER[1])
    picture.rect(18, 41, 5, 1, WATER[3])
    slab(picture, (8, 25, 36, 3))
    for x in (7, 37):
        slab(picture, (x, 18, 4, 24))
    picture.rect(23, 24, 1, 8, EARTH[5])
    slab(picture, (20, 31, 7, 6), WOOD[1:4])
    for y in range(2, 23):
        inset = (22 - y) // 4
        for x in range(2 + inset, 46 - inset):
            picture.put(x, y, ROOF[shingle(x, y - 2, 3)])
    slab(picture, (6, 1, 36, 3), WOOD[2:5])
    return rooted(picture.outlined().shadowed(5, 48, 45, 16), (9, 59), (36, 61))


def coop() -> Canvas:
    hut = Canvas(60, 66)
    for x in (10, 44):
        slab(hut, (x, 50, 4, 9), WOOD[0:3])
    boards(hut, (8, 20, 42, 32), 4, WATER[1:4])
    for x in (8, 47):
        slab(hut, (x, 30, 3, 22), (STONE[3], CREAM, CREAM))
    for grow, colour in ((2, CREAM), (0, OUTLINE)):
        hut.ellipse(23 - grow, 36 - grow, 12 + 2 * grow, 12, colour)
        hut.rect(23 - grow, 41, 12 + 2 * grow, 10, colour)
    hut.rect(24, 48, 10, 3, GOLD[1])
    boards(hut, (23, 51, 12, 12), 3, WOOD[2:5])
    roof = Canvas(58, 66)
    gable_roof(roof, 18, 16)
    hut.paste(roof)
    return hut.outlined().shadowed(6, 50, 52, 14)


def scarecrow() -> Canvas:
    figure = Canvas(38, 58)
    slab(figure, (17, 34, 4, 20))
    stamp(figure, 1, 26, "2.2.. .2221 22211 .121. 1.1..", GOLD)
    stamp(figure, 32, 26, "..2.1 1221. 12211 .111. ..0.1", GOLD)
    stamp(figure, 13, 41, "221212112110 2.21.21.1.10 2..1.2..1..0", GOLD)
    slab(figure, (5, 25, 28, 6), VIOLET[0:3])
    slab(figure, (12, 25, 14, 17), VIOLET[0:3])
    figure.rect(13, 26, 18, 4, VIOLET[1])
    figure.rect(6, 26, 18, 4, VIOLET[1])
    figure.rect(12, 37, 14, 1, EARTH[5])
    figure.rect(20, 31, 4, 4, PINK[1])
    ball(figure, (11, 12, 16, 14), (RED[2], EMBER[3], EMBER[3], GOLD[1]))
    stamp(figure, 14, 17, ".0......0. 000....000 .......... 0..0..0..0 .00000000.", [RED[0]])
    ball(figure, (7, 10, 24, 6), EARTH[0:4])
    figure.polygon([(13, 11), (17, 2), (24, 1), (22, 4), (24, 11)], EARTH[2])
    figure.rect(13, 10, 12, 2, GOLD[1])
    return rooted(figure.outlined().shadowed(9, 50, 23, 7), (16, 56))


def hay_bale() -> Canvas:
    bale = Canvas(36, 28)
    for x, y in bale.points():
        if 1 <= x < 32 and 2 <= y < 24 and not (x in (1, 31) and y in (2, 23)):
            light = (0.85 if y < 11 else 0.5 - (y - 11) / 50) + 0.25 * waves("hay", x / 2, y * 2, 2)
            bale.put(x, y, tone(STRAW, light))
    for x in (8, 23):
        bale.rect(x, 2, 2, 9, RED[2])
        bale.rect(x, 11, 2, 13, RED[1])
    return bale.outlined().shadowed(1, 19, 35, 9)


def barrel() -> Canvas:
    cask = Canvas(25, 30)
    for x, y in cask.points():
        across = (x - 10.5) / (10.2 - ((y - 15) / 8) ** 2)
        row = y - round(2 * max(0, 1 - across * across))
        if abs(across) < 1 and 5 <= row < 25:
            hoop = row in (10, 11, 20, 21)
            light = 0.55 - 0.3 * across - (0.22 if x % 4 == 0 and not hoop else 0)
            cask.put(x, y, tone(STONE if hoop else WOOD, light))
    cask.ellipse(2, 1, 18, 9, WOOD[3])
    cask.ellipse(4, 2, 14, 6, WOOD[1])
    cask.ellipse(5, 4, 12, 4, WOOD[2])
    return cask.outlined().shadowed(2, 21, 23, 9)


def crate(produce: int | None = None) -> Canvas:
    box = Canvas(26, 30)
    boards(box, (1, 4, 21, 9), 3, WOOD[2:5])
    boards(box, (1, 13, 21, 14), 5)
    box.line([(3, 24), (19, 14)], WOOD[3], 2)
    for x in (1, 19):
        slab(box, (x, 13, 3, 14), (WOOD[1], WOOD[3], WOOD[3]))
    if produce is not None:
        tray(box, 2, 2, produce)
    return box.outlined().shadowed(1, 22, 25, 8)


def lamp() -> Canvas:
    post = Canvas(22, 58)
    slab(post, (8, 17, 4, 34), STONE[0:3])
    slab(post, (6, 48, 8, 6), STONE[0:3])
    post.polygon([(9, 1), (10, 1), (16, 7), (3, 7)], STONE[1])
    post.line([(9, 2), (4, 6)], STONE[2])
    post.rect(5, 8, 10, 11, STONE[0])
    stamp(
        post, 6, 8, "11111111 12222221 22333322 22333322 22333322 12233221 12222221 .112211.", GOLD
    )
    return rooted(post.outlined().shadowed(4, 51, 17, 6), (6, 56))


def signpost() -> Canvas:
    sign = Canvas(32, 38)
    slab(sign, (13, 1, 4, 33))
    sign.polygon([(4, 4), (24, 4), (29, 8), (24, 12), (4, 12)], WOOD[3])
    sign.polygon([(25, 15), (6, 15), (2, 18), (6, 22), (25, 22)], WOOD[3])
    for x, y, height in ((4, 4, 8), (6, 15, 7)):
        sign.rect(x, y, 20, 1, WOOD[4])
        sign.rect(x, y + height, 20, 1, WOOD[1])
        stamp(sign, x + 3, y + 3, "00.0.000.0.00 0.00.0.0.00.0", WOOD[1:])
    return rooted(sign.outlined().shadowed(7, 31, 19, 6), (12, 36))


def mailbox() -> Canvas:
    box = Canvas(22, 36)
    slab(box, (8, 14, 4, 18))
    ball(box, (2, 4, 16, 10), WATER[1:4])
    slab(box, (2, 9, 16, 7), WATER[0:3])
    box.rect(5, 10, 7, 3, CREAM)
    stamp(box, 15, 1, "0221 0211 0... 0... 0... 0...", RED[1:])
    return rooted(box.outlined().shadowed(4, 29, 16, 6), (8, 34))


def bench() -> Canvas:
    seat = Canvas(46, 30)
    for x in (4, 36):
        slab(seat, (x, 1, 4, 26), WOOD[0:3])
    boards(seat, (2, 3, 40, 8), 4)
    boards(seat, (1, 14, 42, 8), 4, WOOD[2:5])
    return seat.outlined().shadowed(1, 21, 45, 9)


def beehive() -> Canvas:
    hive = Canvas(26, 34)
    for x in (4, 17):
        slab(hive, (x, 25, 3, 6))
    slab(hive, (1, 21, 22, 5))
    for width, top in ((20, 15), (20, 11), (18, 7), (14, 4), (8, 1)):
        ball(hive, (12 - width // 2, top, width, 8 if top > 1 else 5), STRAW)
    stamp(hive, 10, 18, ".00. 0000 0000", [OUTLINE])
    return hive.outlined().shadowed(2, 27, 24, 7)


def woodpile() -> Canvas:
    pile = Canvas(42, 32)
    for row, count in enumerate((4, 3, 2)):
        for index in range(count):
            x, y = 1 + row * 4 + index * 9, 19 - row * 7
            ball(pile, (x, y - 4, 10, 10), WOOD[0:3])
            pile.ellipse(x, y, 10, 10, WOOD[0])
            pile.ellipse(x + 1, y + 1, 8, 8, WOOD[4])
            pile.ellipse(x + 3, y + 3, 4, 4, WOOD[3])
    return pile.outlined().shadowed(1, 23, 41, 9)


def dock() -> Canvas:
    """Two tiles each way, to reach south from a far bank."""
    random = Random("dock")
    deck = Canvas(72, 82)
    for x in (10, 56):
        slab(deck, (x, 6, 6, 72), WOOD[0:3])
    for y in range(4, 68, 8):
        left, right = random.randint(4, 7), random.randint(64, 68)
        weathered = random.choice(((WOOD[1], EARTH[3], EARTH[4]), WOOD[1:4], (WOOD[1], *WOOD[3:])))
        boards(deck, (left, y, right - left, 7), 7, weathered)
        for x in (12, 58):
            stamp(deck, x, y + 2, "0 . 0", WOOD)
    deck = deck.outlined(WOOD[0])
    pile = Canvas(10, 24)
    slab(pile, (1, 3, 8, 20), WOOD[0:3])
    pile.ellipse(1, 1, 8, 5, WOOD[4])
    stamp(pile, 1, 8, "44344343 11111111 34434433", WOOD)
    water = Canvas(72, 82)
    water.rect(8, 34, 63, 41, SHADOW)
    water.paste(deck)
    for x, y in ((0, 22), (62, 22), (0, 54), (62, 54)):
        water.paste(pile.outlined(), x, y)
    return water
