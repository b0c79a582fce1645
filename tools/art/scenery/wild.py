"""What grows, lies and lives about the farm by itself."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    LEAF,
    OUTLINE,
    PINK,
    RED,
    STONE,
    VIOLET,
    WATER,
    WOOD,
    Ramp,
)
from tools.art.scenery.brushes import ball, ball_light, rooted, sketch, stamp, tone
from tools.art.scenery.flowers import PETALS
from tools.art.scenery.noise import waves

BLOSSOMS = {
    "tulip": "2.2.1 22211 22110 21110 .100.",
    "daisy": "..22... .2222.. 2223111 2233310 .11310. .11.00.",
    "spire": ".2. .21 221 210 121 210 110 .0.",
}


def rock(seed: str, width: int, height: int) -> Canvas:
    """A boulder of flat facets, with moss on top."""
    random = Random(seed)
    stone = Canvas(width, height)
    turns = [index * 1.05 + random.uniform(0, 0.7) for index in range(6)]
    facets = [(-0.15, -0.3)] + [(0.75 * math.cos(turn), 0.75 * math.sin(turn)) for turn in turns]
    for x, y in stone.points():
        across, down = (x - 1) / (width - 5) * 2 - 1, (y - 1) / (height - 4) * 2 - 1
        edge = max(across * math.cos(turn + 0.5) + down * math.sin(turn + 0.5) for turn in turns)
        if edge > 0.86 or abs(across) > 1 or not -1 <= down < 0.85:
            continue
        near, second = sorted(facets, key=lambda facet: math.dist(facet, (across, down)))[:2]
        ridge = math.dist(second, (across, down)) - math.dist(near, (across, down)) < 2 / width
        light = ball_light(*near) + 0.05 + (0.18 if ridge and second[1] > near[1] else 0)
        light -= 0.15 * (waves(seed, x, y * 2, 2) > 0.72)
        mossy = width > 24 and waves(seed, x, y, 4) * 0.4 - down - 0.4 * across > 0.72
        stone.put(x, y, tone(LEAF[2:7] if mossy else STONE, max(0.2, light - 0.1 * mossy)))
    stone = stone.outlined().shadowed(1, height - 11, width - 1, 11)
    return rooted(stone, (width // 4, height - 3))


def log() -> Canvas:
    trunk = Canvas(54, 24)
    for x, y in trunk.points():
        if 2 + abs(y - 11) // 4 <= x < 44 and 4 <= y < 19:
            grain = 0.2 * waves("log", x / 3, y * 2, 2)
            mossy = waves("moss", x, y, 8) - y / 9 > -0.65
            trunk.put(x, y, tone(LEAF[2:7] if mossy else WOOD[:4], 1.05 - y / 19 + grain))
    for inset, colour in enumerate((WOOD[1], WOOD[4], WOOD[4], WOOD[3], WOOD[4], WOOD[2])):
        trunk.ellipse(38 + inset, 4 + inset, 12 - 2 * inset, 15 - 2 * inset, colour)
    return rooted(trunk.outlined().shadowed(1, 14, 53, 10), (10, 22), (30, 22))


def mushrooms(cap: Ramp) -> Canvas:
    ring = Canvas(24, 20)
    for x, y, size in ((2, 2, 12), (13, 9, 8)):
        ring.rect(x + size // 2 - 2, y + 4, 3, size - 1 - size // 6, EARTH[5])
        dome = Canvas(size, size // 2 + 1)
        ball(dome, (0, 0, size, size), cap)
        stamp(dome, 2, 1, "..0.... 00...0. 00..... ....0..", [CREAM])
        ring.paste(dome, x, y)
    return ring.outlined().shadowed(3, 14, 20, 6)


def flower_clump(shape: str, petals: str) -> Canvas:
    random = Random(shape + petals)
    clump = Canvas(30, 28)
    for x, y in ((8, 3), (17, 2), (3, 8), (21, 8), (12, 9)):
        plant = Canvas(11, 19)
        top = random.randint(1, 3)
        plant.rect(5, top + 3, 1, 12 - top, LEAF[4])
        stamp(plant, 1, 10, "3.......2 32.....21 .22...21. .122.211. ..11110..", LEAF[3:])
        head = sketch(BLOSSOMS[shape], PETALS[petals])
        plant.paste(head, 5 - head.width // 2, top)
        clump.paste(plant.outlined(LEAF[1]), x - 3, y)
    return clump.shadowed(2, 17, 27, 10)


def sunflower(height: int) -> Canvas:
    plant = Canvas(24, height)
    plant.rect(10, 12, 2, height - 16, LEAF[4])
    leaf = sketch(".3332.. 333221. 2221110 .11...0", LEAF[3:])
    for index, y in enumerate(range(19, height - 8, 5)):
        plant.paste(leaf.mirrored() if index % 2 else leaf, 12 if index % 2 else 3, y)
    for petal in range(10):
        across, down = math.cos(petal * math.tau / 10), math.sin(petal * math.tau / 10)
        colours = GOLD[1:] if across + down < 0.3 else GOLD
        stamp(plant, round(9 + 6 * across), round(7 + 6 * down), ".11. 1111 1110 .00.", colours)
    ball(plant, (7, 5, 8, 8), EARTH[0:3])
    return rooted(plant.outlined(LEAF[0]).shadowed(4, height - 7, 17, 6), (10, height - 2))


def reeds(seed: str) -> Canvas:
    random = Random(seed)
    bed = Canvas(26, 34)
    for index in range(7):
        x, top = 6 + index * 2, random.randint(3, 16)
        lean = index - 3 + random.randint(-1, 1)
        bed.line([(x, 30 - index % 2), (x + lean // 3, 20), (x + lean, top)], LEAF[4 + index % 3])
        if top < 10:
            stamp(bed, x + lean - 1, top, ".2. 321 321 221 211 .1.", WOOD)
    return bed.outlined(LEAF[1]).shadowed(3, 27, 21, 6)


def lily_pads(flowering: bool) -> Canvas:
    pads = Canvas(30, 20)
    for x, y, width in ((1, 4, 16), (18, 11, 11), (19, 2, 8)):
        height = width * 5 // 8
        pads.ellipse(x, y + 1, width, height, WATER[0])
        ball(pads, (x, y, width, height), LEAF[3:7])
        pads.line([(x + width // 2, y + height // 2), (x + width - 2, y + height - 2)], WATER[1])
    if flowering:
        stamp(pads, 4, 2, "...2... .2.2.2. 1223221 .11311. ..000..", (*PINK, GOLD[2]))
    return pads


def duck(frame: int) -> Canvas:
    bird = """
    ..3333......... .333333........ .303333........ 44333332......3 54433322.....33 ...33323333333.2
    ..3333333223332 ..333333233332. ..233333322221. ...2222222211..
    """
    pond = Canvas(24, 18)
    pond.ellipse(3 - frame, 10, 19 + 2 * frame, 6 + frame, WATER[3])
    pond.ellipse(4 - frame, 10, 17 + 2 * frame, 5 + frame, WATER[1])
    body = sketch(bird, (OUTLINE, STONE[3], STONE[4], CREAM, EMBER[3], RED[2]))
    pond.paste(body.padded().outlined(), 2, 2 + frame)
    return pond


def hen(frame: int) -> Canvas:
    poses = (
        """..66.......... .666.......... .3333.......33 43033......333 .63333...33332 .6333333333332
        ..333332333322 ..33333222222. ..23333333221. ...222222211.. .....4..4..... ....44.44.....""",
        """.............. ...........33. ..........333. .........3333. ......3333332. ..66333333332.
        .663333233322. .33333322222.. .30333333321.. .333.2222211.. .46..4..4..... ....44.44.....""",
    )
    body = sketch(poses[frame], (OUTLINE, STONE[3], EARTH[5], CREAM, EMBER[3], RED[1], RED[2]))
    return body.padded(3).outlined().shadowed(4, 13, 14, 5)


def butterfly(frame: int, frames: int, wings: Ramp) -> Canvas:
    air = Canvas(40, 32)
    turn = math.tau * frame / frames
    x, y = round(17 + 15 * math.sin(turn)), round(12 + 7 * math.sin(2 * turn))
    shape = "22.22 21021 .101. .1.1." if frame % 2 else "..... .202. .101. ..0.."
    stamp(air, x, y, shape, (OUTLINE, *wings))
    return air


def star_crystal() -> Canvas:
    """What is left of an old meteor."""
    crystal = Canvas(40, 42)
    for x, top, lean in ((19, 2, 0), (11, 13, -4), (27, 11, 5)):
        tip, foot = (x + lean, top), 32
        crystal.polygon([tip, (tip[0] + 4, top + 6), (x + 3, foot), (x, foot)], VIOLET[1])
        crystal.polygon([tip, (tip[0] - 4, top + 6), (x - 3, foot), (x, foot)], VIOLET[2])
        crystal.line([(tip[0] - 1, top + 2), (x - 1, foot - 4)], VIOLET[3])
        crystal.rect(tip[0] - 1, top + 3, 1, 3, CREAM)
    for box in ((4, 28, 13, 10), (22, 28, 13, 10), (13, 31, 12, 8)):
        ball(crystal, box, STONE[0:4])
    return crystal.outlined().shadowed(2, 32, 38, 10)
