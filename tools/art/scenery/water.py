"""Rippling water, with an earth bank where the far shore faces us."""

import math
from random import Random

from tools.art.canvas import SIDES, Canvas, Point
from tools.art.palette import EARTH, GRASS, LEAF, WATER, Colour
from tools.art.scenery.brushes import stamp
from tools.art.scenery.ground import TURF_EDGE
from tools.art.scenery.noise import TILE, chance, spread, waves
from tools.art.scenery.terrain import Patch

FRAMES = 4
BANK = (LEAF[2], EARTH[0], EARTH[1], EARTH[2], EARTH[2], EARTH[2], EARTH[1], EARTH[0])
RIPPLES = ("...... ..00..", "...... .0110.", "..00.. 00..00", "...... 0....0")


def wet(patch: Patch, x: int, y: int) -> bool:
    return patch.depth(x, y) + 0.9 * waves("shore", x, y, 4) > -4


def shore_colour(patch: Patch, x: int, y: int, frame: int) -> Colour | None:
    if not wet(patch, x, y):
        if wet(patch, x, y - 1):
            return LEAF[2]
        if wet(patch, x, y - 2) or wet(patch, x, y + 2):
            return GRASS[3]
        return TURF_EDGE if any(wet(patch, x + i, y + j) for i, j in SIDES) else None
    drop = next((up for up in range(12) if not wet(patch, x, y - up - 1)), None)
    if drop is not None and drop < len(BANK):
        cracked = 2 < drop < 6 and chance("bank", x // 2, y // 3) < 0.3
        return EARTH[1] if cracked else BANK[drop]
    if not (wet(patch, x - 1, y) and wet(patch, x + 1, y)):
        return EARTH[1]
    swell = math.sin(math.tau * (frame / FRAMES + (x + y) / TILE))
    if drop is not None:
        return WATER[4] if drop == len(BANK) and swell > -0.4 else WATER[1]
    depth = patch.depth(x, y) + waves("shore", x, y, 4)
    if depth < -2.6 + 0.7 * swell:
        return WATER[4]
    return WATER[3] if depth < 0.8 + swell else WATER[2]


def ripple(tile: Canvas, patch: Patch, frame: int, first_tone: int) -> None:
    random = Random(patch.seed(f"ripples {first_tone}"))
    for x, y in spread(random, random.randint(2, 4), 10):
        phase = (frame + random.randrange(FRAMES)) % FRAMES
        if patch.depth(x, y) > 8:
            stamp(tile, x - 3, y - 1, RIPPLES[phase], WATER[first_tone:])


def water(patch: Patch, frame: int) -> Canvas:
    tile = Canvas(TILE, TILE)
    for x, y in tile.points():
        if colour := shore_colour(patch, x, y, frame):
            tile.put(x, y, colour)
    ripple(tile, patch, frame, 3)
    return tile


def deep_water(patch: Patch, frame: int) -> Canvas:
    tile = Canvas(TILE, TILE)
    for x, y in tile.points():
        if patch.depth(x, y) + 4 * waves("deep", x, y * 4, 8) > 0:
            tile.put(x, y, WATER[1])
    ripple(tile, patch, frame, 2)
    return tile


def hitbox(corners: int) -> list[Point]:
    """The outline through the wet corners and the middle of each side that the shore crosses."""
    ring = [(1, (0, 0)), (2, (TILE, 0)), (8, (TILE, TILE)), (4, (0, TILE))]
    outline: list[Point] = []
    for (bit, here), (next_bit, there) in zip(ring, ring[1:] + ring[:1], strict=True):
        if corners & bit:
            outline.append(here)
        if bool(corners & bit) != bool(corners & next_bit):
            outline.append(((here[0] + there[0]) // 2, (here[1] + there[1]) // 2))
    return outline
