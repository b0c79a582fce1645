"""Things that people made and left about the farm."""

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    GOLD,
    OUTLINE,
    RED,
    SHADOW,
    STONE,
    WATER,
    WOOD,
)
from tools.art.scenery.brushes import ball, boards, masonry, rooted, shade, slab, stamp, tone
from tools.art.scenery.cottage import ROOF, shingle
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


def scarecrow() -> Canvas:
    figure = Canvas(38, 54)
    slab(figure, (17, 30, 4, 20))
    stamp(figure, 1, 22, "2.2.. .2221 22211 .121. 1.1..", GOLD)
    stamp(figure, 32, 22, "..2.1 1221. 12211 .111. ..0.1", GOLD)
    stamp(figure, 13, 37, "221212112110 2.21.21.1.10 2..1.2..1..0", GOLD)
    slab(figure, (5, 21, 28, 6), RED[1:4])
    slab(figure, (12, 21, 14, 16), RED[1:4])
    slab(figure, (13, 28, 12, 10), WATER[0:3])
    for x in (14, 22):
        figure.rect(x, 21, 2, 8, WATER[1])
    figure.rect(19, 32, 4, 3, GOLD[1])
    ball(figure, (12, 9, 14, 13), (EARTH[3], EARTH[4], EARTH[5], EARTH[5]))
    stamp(figure, 15, 14, "00....00 00....00 ........ .0....0. ..0000..", [WOOD[0]])
    ball(figure, (7, 7, 24, 6), STRAW)
    ball(figure, (13, 1, 12, 10), STRAW)
    figure.rect(13, 7, 12, 2, RED[1])
    return rooted(figure.outlined().shadowed(9, 46, 23, 7), (16, 52))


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
    deck = Canvas(68, 82)
    for x in (3, 58):
        slab(deck, (x, 60, 6, 18), WOOD[0:3])
    boards(deck, (3, 2, 61, 66), 6, (WOOD[1], WOOD[3], EARTH[4]))
    slab(deck, (3, 67, 61, 4), WOOD[0:3])
    for y in range(4, 66, 6):
        deck.put(10, y, WOOD[1])
        deck.put(56, y, WOOD[1])
    for x, y in ((1, 22), (60, 22), (1, 56), (60, 56)):
        slab(deck, (x, y, 6, 13))
        slab(deck, (x, y, 6, 4), WOOD[2:5])
        deck.rect(x, y + 7, 6, 2, EARTH[5])
    water = Canvas(68, 82)
    water.rect(6, 20, 62, 58, SHADOW)
    for x in (0, 55):
        water.ellipse(x, 75, 12, 6, WATER[3])
    water.paste(deck.outlined())
    return water
