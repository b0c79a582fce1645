"""The shape of a terrain tile: which of its pixels the terrain covers, given its corners."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random

from tools.art.canvas import Point
from tools.art.palette import OUTLINE
from tools.art.scenery.brushes import sketch
from tools.art.scenery.noise import TILE, blend, chance, ease, waves

# Corners are bits: top left 1, top right 2, bottom left 4, bottom right 8.
ALL_CORNERS = 15
WOBBLE = 7
TUFTS = (".0...0. .00.00. 0000000 .00000.", "..0.. 0.0.0 00000 00000 .000.", ".0.0 .000 0000 000.")


@dataclass(frozen=True)
class Patch:
    corners: int
    variant: int

    def seed(self, name: str) -> str:
        return f"{name} {self.corners} {self.variant}"

    def depth(self, x: float, y: float) -> float:
        """Roughly how many pixels inside the terrain a point is; negative outside."""
        across, down = (min(1, max(0, (value + 0.5) / TILE)) for value in (x, y))
        has = [float(self.corners >> bit & 1) for bit in range(4)]
        u, v = (blend(share, ease(share), 0.35) for share in (across, down))
        cover = blend(blend(has[0], has[1], u), blend(has[2], has[3], u), v)
        # Variants differ only away from their sides, so any two of them meet.
        middle = math.sin(math.pi * across) * math.sin(math.pi * down)
        bulge = (0.7, -0.7, 0.1, -0.25)[self.variant % 4] + 0.6 * waves(self.seed("edge"), x, y, 8)
        return (cover - 0.5) * TILE + WOBBLE * middle * bulge * 4 * cover * (1 - cover)

    def tufted(self, x: int, y: int, fray: float) -> float:
        """`depth`, judged a whole tuft at a time, which gives the edge blades."""
        across, down = tuft_offsets()[x % TILE, y % TILE]
        root_x, root_y = x + across, y + down
        return self.depth(root_x, root_y) + fray * (2 * chance(root_x % TILE, root_y % TILE) - 1)


@cache
def tuft_offsets() -> dict[Point, Point]:
    """For each pixel of a tile, the way to the root of the tuft that covers it."""
    random = Random("tufts")
    offsets = {(x, y): (0, 0) for x in range(TILE) for y in range(TILE)}
    for row in range(0, TILE, 2):
        for column in range(row % 4, TILE, 4):
            tuft = sketch(random.choice(TUFTS), [OUTLINE])
            left, top = column + random.randint(-1, 1), row + random.randint(0, 1)
            for x, y in tuft.points():
                if tuft.opaque(x, y):
                    offsets[(left + x) % TILE, (top + y) % TILE] = (tuft.width // 2 - x, 2 - y)
    return offsets


def patches(edge_variants: int, full_variants: int) -> list[Patch]:
    edges = [Patch(c, variant) for variant in range(edge_variants) for c in range(1, ALL_CORNERS)]
    return edges + [Patch(ALL_CORNERS, variant) for variant in range(full_variants)]
