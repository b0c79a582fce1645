"""The ground of the table: quiet, so that meteors and pieces are all that catch the eye."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import EARTH, GOLD, GRASS, LEAF, WATER, faded
from tools.art.scenery.brushes import stamp
from tools.art.scenery.ground import BLADES, CLODS, RIDGE, blotch, sunk_in_grass
from tools.art.scenery.noise import TILE, spread, waves
from tools.art.scenery.terrain import ALL_CORNERS, Patch

# A wash over the turf gives each table its own green.
TINTS = {
    "Meadow": faded(LEAF[3], 50),
    "Water meadow": faded(WATER[1], 46),
    "Orchard": faded(GOLD[0], 40),
    "Bowling green": faded(LEAF[1], 110),
}
# Mown in checks, which show the grid that pieces are placed on.
SHADES = {"light": faded(GRASS[3], 34), "dark": faded(LEAF[2], 10)}
FAINT_BLADES = (faded(LEAF[2], 64), GRASS[1], faded(GRASS[3], 72))


def mown(tint: str, shade: str, variant: int) -> Canvas:
    random = Random(f"mown {shade} {variant}")
    tile = Canvas(TILE, TILE, GRASS[1])
    for x, y in spread(random, 7, 8):
        stamp(tile, x - 2, y - 2, random.choice(BLADES), FAINT_BLADES)
    for wash in (SHADES[shade], TINTS[tint]):
        tile.paste(Canvas(TILE, TILE, wash))
    return tile


def gap(patch: Patch, x: int, y: int) -> float:
    """How far a pixel is from the nearest tile that the terrain covers whole."""
    if patch.corners == ALL_CORNERS:
        return 0
    left, top, right, bottom = (max(0, reach) for reach in (x, y, TILE - 1 - x, TILE - 1 - y))
    # By the corners that each needs: the four sides, then the four corners.
    gaps = {3: top, 12: bottom, 5: left, 10: right}
    corners = ((left, top), (right, top), (left, bottom), (right, bottom))
    diagonals = {1 << bit: math.hypot(*corner) for bit, corner in enumerate(corners)}
    return min(far for bits, far in (gaps | diagonals).items() if patch.corners & bits == bits)


def plot(patch: Patch) -> Canvas:
    """Raked earth that ends just outside its tiles, with no stones to pass for sparks."""
    random = Random(patch.seed("plot"))
    soil = Canvas(TILE, TILE, EARTH[2])
    for x, y in soil.points():
        wander = 3 * blotch(patch, "ridge", x, y)
        soil.paste(Canvas(1, 1, RIDGE[round(y + wander) % 16 // 2]), x, y)
    for x, y in spread(random, 5, 8):
        stamp(soil, x - 2, y - 1, random.choice(CLODS), [faded(c, 130) for c in EARTH[1:4]])
    return sunk_in_grass(
        soil, lambda x, y: gap(patch, x, y) < 2.6 + waves("plot", x, y, 2), EARTH[1:3]
    )
