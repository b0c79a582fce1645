"""What grows and lies about the farm by itself."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    GOLD,
    LEAF,
    PINK,
    STONE,
    VIOLET,
    WATER,
    WOOD,
    Ramp,
)
from tools.art.scenery.brushes import ball, rooted, sketch, stamp, tone
from tools.art.scenery.flowers import PETALS
from tools.art.scenery.noise import waves
from tools.art.scenery.trees import crown

BLOSSOMS = {
    "tulip": "2.22.1 222211 222110 221110 .1100.",
    "daisy": "..22... .2222.. 2223111 2233310 .11310. .11.00.",
    "spire": ".2. .21 221 210 121 210 110 .0.",
}


def rock(seed: str, width: int, height: int) -> Canvas:
    """A squat, mossy outcrop, which nobody could take for a meteor."""
    stone = Canvas(width, height)
    floor = height - 5
    for left, span, rise in ((0.14, 0.62, 0.95), (0.52, 0.38, 0.6), (0.03, 0.4, 0.5)):
        lump = Canvas(width, height)
        for x, y in lump.points():
            across = ((x - 1) / width - left) / span * 2 - 1
            down = (y - floor) / (floor * rise) * 1.7 + 0.7 + (rise - 0.5) * 0.2
            rough = 0.13 * waves(seed, x, y, 4)
            if abs(across) ** 2.6 + abs(down) ** 2.6 + rough > 1 or down > 0.7:
                continue
            on_top = down - 0.4 * across * across + 0.2 * across + rough < -0.2
            light = 0.85 + rough if on_top else 0.46 - 0.2 * across + rough
            mossy = on_top and width > 24 and rough * 3 - across - down > 0.95
            lump.put(x, y, tone(LEAF[1:7] if mossy else STONE, light - 0.14))
        stone.paste(lump.outlined(STONE[0]))
    stone = stone.shadowed(1, height - 13, width - 1, 12)
    return rooted(stone, (width // 4, height - 3), (width * 2 // 3, height - 4))


def stepping_stone(seed: str) -> Canvas:
    slate = Canvas(22, 16)
    for x, y in slate.points():
        if math.hypot((x - 10.5) / 9, (y - 6) / 5) + 0.2 * waves(seed, x, y, 4) < 1:
            slate.rect(x, y, 1, 3, EARTH[3])
            slate.put(x, y, EARTH[4] if waves(seed, x, y * 2, 2) > 0.55 else EARTH[5])
    return rooted(slate.outlined(LEAF[3]), (4, 14))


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
    clump = Canvas(34, 28)
    crown(clump, shape + petals, (3, 7, 28, 18), LEAF[2:8], 5)
    clump = clump.outlined(LEAF[1])
    head = sketch(BLOSSOMS[shape], PETALS[petals])
    halo = head.padded().outlined(LEAF[1])
    for x, y in ((12, 2), (21, 2), (5, 7), (28, 7), (17, 8), (10, 12), (23, 13)):
        clump.rect(x, y + 5, 1, 6, LEAF[2])
        clump.paste(halo, x - halo.width // 2, y - random.randint(0, 1))
    return clump.shadowed(2, 18, 31, 9)


def long_grass(seed: str, ramp: Ramp) -> Canvas:
    """Fans of arching blades."""
    random = Random(seed)
    clump = Canvas(32, 24)
    for root_x, root_y, size in ((13, 17, 14), (22, 19, 11), (9, 21, 8)):
        fan = Canvas(32, 24)
        for lean in (-0.85, 0.85, -0.45, 0.45, 0.0):
            length = size * random.uniform(0.85, 1.1) * (1 - 0.35 * abs(lean))
            knee = (round(root_x + lean * size * 0.35), round(root_y - length * 0.6))
            tip = (round(root_x + lean * size * 0.75), round(root_y - length))
            fan.line([(root_x + round(lean * 3), root_y), knee], ramp[1 if lean > 0.5 else 2], 3)
            blade = [(knee[0] - 1, knee[1]), tip, (knee[0] + 1, knee[1]), (knee[0], knee[1] + 3)]
            fan.polygon(blade, ramp[4 if lean <= 0 else 3])
        clump.paste(fan.outlined(ramp[0]))
    return clump.shadowed(3, 16, 26, 8)


def sunflower(height: int) -> Canvas:
    plant = Canvas(24, height)
    plant.rect(10, 12, 2, height - 16, LEAF[5])
    leaf = sketch(".4443.. 443321. 3221110 .111..0", LEAF[2:])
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
