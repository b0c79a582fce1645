"""The larger curiosities that make the farm this farm."""

import math

from tools.art.canvas import Canvas, Point
from tools.art.palette import (
    CLEAR,
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    LEAF,
    PINK,
    RED,
    STONE,
    VIOLET,
    WATER,
    WOOD,
    faded,
)
from tools.art.scenery.brushes import ball, boards, masonry, rooted, shade, slab, stamp, tone
from tools.art.scenery.cottage import EAVES_SHADE, PANE, ROOF, greenery, shingle
from tools.art.scenery.flowers import PETALS
from tools.art.scenery.noise import chance, waves

MILL_SIZE = (132, 168)
HUB = (66, 64)
SAIL_FRAMES = 8


def mill_tower() -> Canvas:
    tower, stones = Canvas(*MILL_SIZE), Canvas(*MILL_SIZE)
    masonry(stones, (30, 60, 72, 100), STONE[1:5])
    for x, row in tower.points():
        across = (x + 0.5 - HUB[0]) / (21 + (row - 66) * 0.13)
        if abs(across) >= 1 or not 66 <= row < 154:
            continue
        y = row + round(6 * math.sqrt(1 - across * across))
        light = 0.72 - 0.5 * across + 0.2 * waves("mill", x, y * 2, 4)
        plastered = row < 132 + 7 * waves("peel", x, 0, 8)
        colour = tone((EARTH[3], EARTH[4], EARTH[5], CREAM, CREAM), light)
        tower.rect(x, y, 1, 2, colour if plastered else stones.get(x, row))
    shade(tower, (86, 134, 14, 28))
    shade(tower, (40, 66, 52, 16), EAVES_SHADE)
    for y in range(36, 76):
        half = round(27 * math.sqrt((y - 35) / 40))
        for x in range(HUB[0] - half, HUB[0] + half):
            tower.put(x, y, ROOF[shingle(x, y - 34, 3 if x < HUB[0] + half // 3 else 2)])
    tower.ellipse(55, 128, 22, 20, WOOD[0])
    tower.rect(55, 138, 22, 22, WOOD[0])
    for x, top in ((56, 133), (61, 130), (66, 130), (71, 133)):
        slab(tower, (x, top, 5, 159 - top))
    tower.rect(61, 100, 10, 16, WOOD[0])
    for y in (102, 109):
        stamp(tower, 63, y, PANE, GOLD)
    greenery(tower, (38, 128, 8, 26), 34, PETALS["pink"])
    return tower.outlined().shadowed(30, 142, 84, 26)


def sails(turn: float) -> Canvas:
    cross = Canvas(*MILL_SIZE)

    def at(angle: float, out: float, aside: float) -> Point:
        cos, sin = math.cos(angle), math.sin(angle)
        return round(HUB[0] + out * cos - aside * sin), round(HUB[1] + out * sin + aside * cos)

    for arm in range(4):
        angle = (arm + turn) * math.tau / 4
        corners = ((15, 0), (59, 0), (59, -16), (15, -12))
        cross.polygon([at(angle, *corner) for corner in corners], CREAM)
        for out in range(15, 60, 11):
            cross.line([at(angle, out, 0), at(angle, out, -11 - out / 12)], WOOD[3])
        cross.line([at(angle, 15, -6), at(angle, 59, -8)], EARTH[5])
        cross.line([HUB, at(angle, 62, 0)], WOOD[2], 3)
    ball(cross, (HUB[0] - 5, HUB[1] - 5, 11, 11), GOLD)
    return cross.outlined()


def windmill() -> tuple[Canvas, ...]:
    tower = mill_tower()
    frames = tuple(tower.copy() for _ in range(SAIL_FRAMES))
    for index, frame in enumerate(frames):
        frame.paste(sails((index + 3) / SAIL_FRAMES))
    return frames


def telescope() -> Canvas:
    scope = Canvas(36, 44)
    for x, y in ((8, 38), (24, 38), (16, 40)):
        scope.line([(16, 21), (x, y)], WOOD[2 if x > 8 else 3], 2)
    for start, end, width in (((3, 23), (11, 18), 3), ((10, 19), (28, 7), 6)):
        scope.line([start, end], GOLD[0], width)
        scope.line([(x, y - 1) for x, y in (start, end)], GOLD[1], width - 2)
    scope.line([(11, 16), (26, 6)], GOLD[3])
    scope.line([(18, 10), (21, 15)], VIOLET[1], 3)
    ball(scope, (26, 2, 7, 9), WATER[1:])
    return scope.outlined().shadowed(5, 35, 26, 9)


def washing_line(frame: int) -> Canvas:
    line = Canvas(84, 48)
    for x in (2, 77):
        slab(line, (x, 2, 4, 42))
    linen = (STONE[3], STONE[4], CREAM)
    for left, width, length, cloth in (
        (10, 24, 24, linen),
        (38, 14, 16, PINK),
        (56, 17, 20, WATER[1:4]),
    ):
        for x in range(left, left + width):
            top = 6 + round(4 * math.sin(math.pi * x / 82))
            fold = math.sin(x * 0.7 + frame * math.tau / 3)
            for down in range(length + round(fold)):
                colour = cloth[1 if fold < -0.5 and down > 4 else 2]
                line.put(x, top + down, RED[2] if cloth == linen and down in (18, 20) else colour)
    line = line.outlined()
    for x in range(6, 77):
        line.put(x, 5 + round(4 * math.sin(math.pi * x / 82)), WOOD[0])
    return rooted(line.shadowed(6, 39, 76, 8), (3, 46), (80, 46))


def cart() -> Canvas:
    wagon = Canvas(64, 44)
    wagon.line([(44, 25), (61, 32)], WOOD[2], 3)
    boards(wagon, (4, 9, 42, 10), 5, WOOD[0:3])
    for x, y in ((7, 4), (27, 3), (17, 7), (32, 9), (5, 10)):
        wagon.ellipse(x - 1, y - 1, 15, 13, RED[0])
        ball(wagon, (x, y, 13, 11), (RED[1], RED[2], EMBER[3], EMBER[3], GOLD[1]))
        stamp(wagon, x + 3, y - 1, "...0... ..101.. .1...1. 1.....1 1.....1", (LEAF[2], RED[2]))
    boards(wagon, (3, 17, 44, 14), 5)
    wagon.ellipse(14, 20, 21, 21, WOOD[0])
    wagon.ellipse(15, 21, 19, 19, WOOD[3])
    wagon.ellipse(17, 23, 15, 15, WOOD[0])
    for across, down in ((7, 0), (0, 7), (5, 5), (5, -5)):
        wagon.line([(24 - across, 30 - down), (24 + across, 30 + down)], WOOD[3])
    ball(wagon, (22, 28, 5, 5), STONE[1:])
    return wagon.outlined().shadowed(2, 32, 60, 12)


def rowing_boat() -> Canvas:
    boat = Canvas(60, 32)
    for x in range(2, 56):
        beam = round(9 * math.sin(math.pi * (x + 12) / 68.5) ** 0.8)
        boat.rect(x, 11, 1, beam + 7, RED[1])
        boat.rect(x, 11, 1, beam + 4, RED[2])
        boat.rect(x, 11 - beam, 1, 2 * beam + 1, CREAM)
        if x > 3 and beam > 2:
            seat = x % 18 > 12
            boat.rect(x, 13 - beam, 1, 2 * beam - 3, WOOD[3 if seat else 1])
            if not seat and beam > 4:
                boat.rect(x, 17 - beam, 1, 2 * beam - 7, WOOD[1 if x % 18 < 2 else 2])
    boat.line([(8, 15), (36, 8)], WOOD[4])
    boat.line([(36, 8), (43, 6)], WOOD[4], 3)
    wake = Canvas(60, 32)
    wake.ellipse(0, 12, 59, 19, WATER[3])
    wake.ellipse(1, 11, 57, 19, WATER[0])
    wake.paste(boat.outlined())
    return wake


def bunting() -> Canvas:
    """Three tiles long, to hang between two lamps."""
    flags = Canvas(96, 44)
    colours = (RED[1:3], GOLD[1:3], WATER[1:3], (STONE[4], CREAM), VIOLET[1:3])
    sag = [round(9 * math.sin(math.pi * x / 95)) for x in range(96)]
    for index, x in enumerate(range(6, 88, 11)):
        stamp(
            flags,
            x,
            sag[x + 3] + 1,
            "1111110 1111110 .11110. .11110. ..110.. ..110.. ...0...",
            colours[index % 5],
        )
    flags = flags.outlined()
    flags.line(list(enumerate(sag)), WOOD[0])
    return flags


def star_mosaic() -> Canvas:
    """A round pavement with an eight-pointed star."""
    floor = Canvas(176, 144)
    for x, y in floor.points():
        across, down = (x - 87.5) / 87, (y - 70.5) / 70
        out, turn = math.hypot(across, down), math.atan2(down, across) / math.tau
        ring, depth = divmod(out * 7, 1)
        stone, along = divmod(turn * (ring * 6 + 4) + ring / 2, 1)
        point, spoke = divmod(turn * 8 + 0.5, 1)
        reach = (0.5 if point % 2 else 0.7) / (1 + abs(spoke - 0.5) * (2.2 if point % 2 else 3.9))
        if out > 1:
            floor.put(x, y, faded(STONE[0], 200) if down > 0 and out < 1.04 else CLEAR)
        elif out < reach:
            floor.put(x, y, EARTH[5] if spoke > 0.5 else EARTH[3])
        elif depth < 0.1 or along < 0.07 or out < reach + 0.025:
            floor.put(x, y, STONE[1] if ring == 5 else STONE[2])
        else:
            odd = chance("mosaic", int(ring), int(stone)) < 0.2
            floor.put(x, y, STONE[2] if ring == 5 else STONE[3 + (odd and ring == 6)])
    return floor
