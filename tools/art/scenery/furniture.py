"""What stands in the cottage."""

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, EARTH, GOLD, LEAF, PINK, RED, SKIN, STONE, WATER, WOOD
from tools.art.scenery.brushes import ball, shade, slab, stamp
from tools.art.scenery.cottage import greenery
from tools.art.scenery.flowers import PETALS


def bed() -> Canvas:
    frame = Canvas(38, 54)
    frame.ellipse(3, 1, 30, 12, WOOD[3])
    slab(frame, (3, 6, 30, 10))
    frame.rect(3, 13, 30, 32, STONE[4])
    slab(frame, (8, 13, 20, 9), (STONE[3], CREAM, CREAM))
    for row in range(4):
        for column in range(6):
            colour = (WATER[1], WATER[2], WATER[1], WATER[3])[(row + column) % 4]
            frame.rect(3 + column * 5, 26 + row * 5, 5, 5, colour)
    for x, y in ((9, 32), (19, 32), (14, 37), (24, 37), (4, 27), (24, 27)):
        stamp(frame, x, y, ".0. 010 .0.", GOLD[2:])
    slab(frame, (3, 23, 30, 4), (STONE[3], CREAM, CREAM))
    shade(frame, (30, 13, 3, 32))
    slab(frame, (3, 44, 30, 6))
    for x in (1, 31):
        slab(frame, (x, 3, 4, 15))
        slab(frame, (x, 40, 4, 12))
    return frame.outlined().shadowed(2, 45, 36, 9)


def nightstand() -> Canvas:
    table = Canvas(20, 32)
    slab(table, (2, 20, 15, 10), WOOD[0:3])
    slab(table, (1, 14, 17, 7), WOOD[2:5])
    table.rect(8, 24, 3, 1, GOLD[2])
    table.rect(8, 9, 3, 8, GOLD[0])
    stamp(
        table, 4, 2, "...33322... ..3333222.. ..3333221.. .333322221. .333222211. 33322222111", GOLD
    )
    table.rect(4, 8, 11, 1, GOLD[0])
    return table.outlined().shadowed(2, 26, 18, 6)


def rug() -> Canvas:
    mat = Canvas(52, 32)
    for ring, colour in enumerate((RED[0], RED[2], EARTH[5], RED[1], RED[3], GOLD[2], RED[2])):
        inset = max(0, ring * 2 - 1)
        mat.ellipse(inset, inset, 52 - 2 * inset, 32 - 2 * inset, colour)
    for x, y in mat.points():
        if mat.get(x, y) == EARTH[5] and (x + y) % 4 == 0:
            mat.put(x, y, RED[3])
    return mat


def bookcase() -> Canvas:
    case = Canvas(28, 40)
    slab(case, (1, 1, 25, 37))
    slab(case, (1, 1, 25, 5), WOOD[2:5])
    spines = (RED[2], WATER[2], GOLD[1], LEAF[4], CREAM, PINK[0], WATER[1])
    for shelf, top in enumerate((7, 17, 27)):
        case.rect(3, top, 21, 8, WOOD[0])
        for book in range(6):
            short = (book * 5 + shelf) % 3
            case.rect(4 + book * 3, top + 1 + short, 2, 7 - short, spines[(book + shelf * 3) % 7])
    return case.outlined().shadowed(2, 34, 26, 6)


def flowerpot(petals: str) -> Canvas:
    pot = Canvas(20, 25)
    ball(pot, (4, 11, 12, 12), (RED[0], SKIN[0], RED[3], SKIN[1]))
    slab(pot, (3, 12, 14, 3), (SKIN[0], RED[3], SKIN[1]))
    greenery(pot, (4, 4, 11, 7), 21, PETALS[petals])
    return pot.outlined().shadowed(4, 19, 15, 6)
