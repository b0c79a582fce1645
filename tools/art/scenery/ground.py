"""Grass, and the terrains that lie over it: shade, sun, path, field, cobbles and floor."""

import math
from collections.abc import Callable
from functools import cache
from random import Random

from tools.art.canvas import SIDES, Canvas, Point
from tools.art.palette import CLEAR, CREAM, EARTH, GRASS, LEAF, SHADOW, STONE, WOOD, Ramp, faded
from tools.art.scenery.brushes import stamp
from tools.art.scenery.noise import TILE, chance, spread, waves
from tools.art.scenery.terrain import Patch

# 0 is a tone darker than the turf, and 2 a tone lighter.
BLADES = (
    "0.0 .0.",
    "2.. 0.2 0.0",
    "..2.. 2.0.. 0.0.0 .0.0.",
    ".2 20 0.",
    "2.2 .2.",
    "0",
    "2 2",
    "2...2 .0.0. .0.0.",
    "0.. .0.",
)
GRIT = ("00", "0", "22", "2", "000. ..00", ".22. 2111 .00.", "22 00", "222")
CLODS = (".22. 2111 .000", "22. 100", ".222. 21111 .0000", "0", "00", "2", ".2 00")
WEEDS = (
    "33...32 .22.21. ..121.. ..000..",
    "..3.. 3.2.3 .212. .000.",
    ".3.3. 32.21 .111. ..00.",
    ".55. 5544 .000",
)
KERBS = (
    "..111... .14431.. 1433321. 1333221. 0222210. .00000..",
    "........ ..1111.. .144331. .133221. .022210. ..0000..",
    "........ ........ ..111... .14321.. .02210.. ..000...",
)
# Light and shade down one ridge of the field, two pixels to a step.
RIDGE = (faded(EARTH[1], 70), CLEAR, *[faded(EARTH[3], 90)] * 4, CLEAR, CLEAR)
TURF_EDGE = faded(LEAF[2], 110)


def turf(seed: str, ramp: Ramp) -> Canvas:
    random = Random(seed)
    tile = Canvas(TILE, TILE, ramp[1])
    for x, y in spread(random, random.randint(6, 12), 6, 2):
        stamp(tile, min(x - 2, TILE - 5), y - 2, random.choice(BLADES), ramp)
    return tile


def lawn(variant: int) -> Canvas:
    return turf(f"lawn {variant}", LEAF[4:7])


def cut_out(texture: Canvas, inside: Callable[[int, int], bool]) -> Canvas:
    tile = Canvas(TILE, TILE)
    for x, y in tile.points():
        if inside(x, y):
            tile.put(x, y, texture.get(x, y))
    return tile


def grass_patch(patch: Patch, ramp: Ramp) -> Canvas:
    return cut_out(turf(patch.seed("patch"), ramp), lambda x, y: patch.tufted(x, y, 7) > -1)


def shady_grass(patch: Patch) -> Canvas:
    return grass_patch(patch, LEAF[3:6])


def sunny_grass(patch: Patch) -> Canvas:
    return grass_patch(patch, LEAF[5:8])


def forest_floor(patch: Patch) -> Canvas:
    return grass_patch(patch, LEAF[2:5])


def sunk_in_grass(texture: Canvas, inside: Callable[[int, int], bool], lip: Ramp) -> Canvas:
    """Bare ground, with the turf's edge standing a little above it."""
    tile = cut_out(texture, inside)
    for x, y in tile.points():
        if not inside(x, y):
            if any(inside(x + i, y + j) for i, j in SIDES):
                tile.put(x, y, TURF_EDGE)
        elif not inside(x, y - 1):
            tile.put(x, y, lip[0])
        elif not inside(x, y - 2) or not inside(x - 1, y):
            tile.put(x, y, lip[1])
    return tile


def blotch(patch: Patch, name: str, x: int, y: int) -> float:
    """Noise that fades out toward the tile's sides."""
    middle = math.sin(math.pi * x / TILE) * math.sin(math.pi * y / TILE)
    return math.sqrt(middle) * waves(patch.seed(name), x, y * 2, 8) + 0.2 * waves(name, x, y * 2, 2)


def path(patch: Patch) -> Canvas:
    random = Random(patch.seed("path"))
    dirt = Canvas(TILE, TILE, EARTH[4])
    for x, y in dirt.points():
        worn = blotch(patch, "worn", x, y)
        if patch.depth(x, y) + 3 * waves("verge", x, 2 * y, 4) < 1:
            dirt.put(x, y, EARTH[3])
        elif abs(worn) > 0.42:
            dirt.paste(Canvas(1, 1, faded(EARTH[3 if worn > 0 else 5], 90)), x, y)
    for x, y in spread(random, random.randint(5, 9), 6):
        stamp(dirt, x - 2, y - 1, random.choice(GRIT), EARTH[3:6])
    tile = sunk_in_grass(dirt, lambda x, y: patch.tufted(x, y, 2.2) > -2, EARTH[2:4])
    for x, y in spread(random, 7, 8, 4):
        if -4 < patch.depth(x, y) < 3:
            if random.random() < 0.3:
                stamp(tile, x - 2, y - 2, ".332. 33221 02210 .000.", (EARTH[2], *STONE[2:]))
            else:
                stamp(tile, x - 3, y - 3, "...3... 3..2..3 .2.2.2. .21212. ..000..", GRASS)
    return tile


def field(patch: Patch) -> Canvas:
    """Broken earth, paler than the furrows that the hoe makes in it, inside a ring of stones."""
    random = Random(patch.seed("field"))
    soil = Canvas(TILE, TILE, EARTH[2])
    for x, y in soil.points():
        wander = 3 * blotch(patch, "ridge", x, y) + 1.2 * waves("crumbs", x, y, 2)
        if patch.tufted(x, y, 1) < 6:
            soil.put(x, y, EARTH[3])
        else:
            soil.paste(Canvas(1, 1, RIDGE[round(y + wander) % 16 // 2]), x, y)
    for x, y in spread(random, 10, 6):
        stamp(soil, x - 2, y - 1, random.choice(CLODS), EARTH[1:4])
    for x, y in spread(random, (0, 1, 0, 0, 2, 0, 1, 0)[patch.variant], 12, 5):
        stamp(soil, x - 3, y - 3, random.choice(WEEDS), (EARTH[1], *GRASS[1:4], STONE[2], STONE[3]))
    tile = sunk_in_grass(soil, lambda x, y: patch.tufted(x, y, 1.5) > 2.5, EARTH[1:3])
    laid: list[Point] = []
    for x, y in sorted(tile.points(), key=lambda point: chance(patch.variant, *point)):
        whole = min(x, y) >= 4 and max(x, y) < TILE - 3
        if whole and 2 < patch.depth(x, y) < 4 and all(math.dist((x, y), at) > 8 for at in laid):
            laid.append((x, y))
            stamp(tile, x - 4, y - 3, random.choice(KERBS), (EARTH[0], *STONE[1:]))
    return tile


@cache
def cobble_at(x: int, y: int) -> Point:
    """The centre of the stone that covers a pixel."""
    centres = [
        (
            i * 8 + j % 2 * 4 + round(4 * chance("cobble x", i % 4, j % 4)),
            j * 8 + round(4 * chance("cobble y", i % 4, j % 4)),
        )
        for i in range(x // 8 - 2, x // 8 + 2)
        for j in range(y // 8 - 1, y // 8 + 2)
    ]
    return min(centres, key=lambda centre: math.dist(centre, (x, y)))


def cobbles(patch: Patch) -> Canvas:
    """Sandstone setts, which thin out into the ground around them."""
    tile = Canvas(TILE, TILE)
    for x, y in tile.points():
        centre = cobble_at(x, y)
        shared = not all(6 <= value < TILE - 6 for value in centre)
        luck = chance("" if shared else patch.seed("stone"), centre[0] % TILE, centre[1] % TILE)
        # A stone on a tile's side is judged there, so that both tiles keep it or drop it.
        side_x, side_y = (-1 if at < 7 else TILE if at >= TILE - 7 else at for at in centre)
        if patch.depth(side_x, side_y) + 14 * luck < 5:
            continue
        if cobble_at(x, y + 1) != centre:
            tile.put(x, y, EARTH[2])
        elif any(cobble_at(x + i, y + j) != centre for i, j in ((1, 0), (1, 1))):
            tile.put(x, y, EARTH[3])
        elif cobble_at(x, y + 2) != centre:
            tile.put(x, y, EARTH[4])
        elif luck < 0.25 and not shared:
            tile.put(x, y, STONE[3 if cobble_at(x, y - 1) == centre else 4])
        else:
            tile.put(x, y, EARTH[5] if cobble_at(x - 1, y - 1) == centre else CREAM)
    return tile


def floor(patch: Patch) -> Canvas:
    """Floorboards with square edges that end mid-tile, under the middle of a wall."""
    random = Random(patch.seed("floor"))

    def inside(x: int, y: int) -> bool:
        return bool(patch.corners >> ((x >= 16) + 2 * (y >= 16)) & 1)

    tile = Canvas(TILE, TILE, WOOD[3])
    for top in range(0, TILE, 8):
        tile.rect(0, top + 7, TILE, 1, WOOD[2])
        tile.rect(random.randrange(24), top + random.randint(2, 5), 7, 1, EARTH[3])
        tile.rect(random.randrange(24), top, 8, 1, EARTH[4])
        if random.random() < 0.6:
            stamp(
                tile,
                random.randrange(2, 26),
                top,
                "..2.. 1.2.1 ..2.. ..2.. ..2.. 1.2.1 ..2..",
                WOOD,
            )
    tile = cut_out(tile, inside)
    for x, y in tile.points():
        for drop, colour in enumerate((WOOD[2], WOOD[1], WOOD[1], WOOD[0], SHADOW, SHADOW), 1):
            if not inside(x, y) and inside(x, y - drop):
                tile.put(x, y, colour)
                break
    return tile
