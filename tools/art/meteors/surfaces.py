"""Paints a silhouette as a lit rock. Each mineral has a pattern as well as a colour."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tools.art.canvas import SIDES, Canvas, Point
from tools.art.meteors.shapes import Shape, extent, rim
from tools.art.palette import (
    CREAM,
    EMBER,
    GOLD,
    OUTLINE,
    PINK,
    RED,
    SKIN,
    STONE,
    VIOLET,
    WATER,
    Colour,
    Ramp,
)


class Rock:
    """A tone from 0 to 4 for each pixel inside the outline, and the pixels that glow."""

    def __init__(self, shape: Shape, seed: str) -> None:
        self.rng = Random(seed)
        self.length = extent(shape)[0]
        edge = rim(shape)
        self.points = sorted(shape - edge)
        self.depth = {p: min(math.dist(p, e) for e in edge) for p in self.points}
        self.tone = {p: self.lit(p) for p in self.points}
        self.glow: dict[Point, int] = {}

    def lit(self, point: Point) -> float:
        """Treats the rock as a dome, lit from the top left."""
        x, y = point

        def height(i: int, j: int) -> float:
            near = [self.depth.get((i + a, j + b), 0) for a, b in ((0, 0), *SIDES)]
            return float((sum(near) / 5) ** 0.8)

        slope = height(x + 1, y + 1) - height(x - 1, y - 1)
        return 2.15 + slope

    def scatter(self, count: int, apart: float, depth: float = 0) -> list[Point]:
        """Up to `count` well-spaced pixels, at least `depth` from the outline."""
        chosen: list[Point] = []
        for point in self.rng.sample(self.points, len(self.points)):
            if self.depth[point] >= depth and all(math.dist(point, c) >= apart for c in chosen):
                chosen.append(point)
        return chosen[:count]

    def crater(self, centre: Point, radius: float, molten: bool = False) -> None:
        # Whole widths give round craters; anything between gives squares and diamonds.
        width = round(2 * radius)
        radius, offset = width / 2 - 0.1, 0.5 * (1 - width % 2)
        for point in self.points:
            x, y = point[0] - centre[0] - offset, point[1] - centre[1] - offset
            distance = math.hypot(x, y)
            if distance < radius:
                shaded = math.hypot(x - 0.9, y - 0.9) > radius
                self.tone[point] = 0 if shaded else 1
                if molten and not shaded:
                    self.glow[point] = 2 if math.hypot(x - 0.5, y - 0.5) < radius - 1.7 else 1
            elif distance < radius + 1.1 and x + y > 0:
                self.tone[point] = max(3, self.tone[point] + 1)

    def craters(self, count: int, largest: float, molten: bool = False) -> None:
        for index, centre in enumerate(self.scatter(count, largest * 2 + 1.5, min(largest, 3))):
            self.crater(centre, max(1, largest * 0.78**index), molten)

    def crack(self, start: Point, heading: float, steps: int) -> None:
        """A jagged line that cools toward its tip, with a dark lip above it."""
        x, y = float(start[0]), float(start[1])
        for step in range(steps):
            point = round(x), round(y)
            if point not in self.tone:
                return
            self.glow[point] = max(self.glow.get(point, 0), 2 if step < steps * 0.45 else 1)
            if step < steps * 0.6 and self.length > 15:
                self.glow.setdefault((point[0] + 1, point[1]), 1)
                self.glow.setdefault((point[0], point[1] + 1), 0)
            if (point[0], point[1] - 1) in self.tone:
                self.tone[point[0], point[1] - 1] = 1
            way = heading + (0.55 if step // 3 % 2 else -0.55)
            x, y = x + math.cos(way), y + math.sin(way)

    def fracture(self, arms: int, reach: float) -> None:
        start = self.scatter(1, 0, max(self.depth.values()) * 0.7)[0]
        turn = self.rng.uniform(0, math.tau)
        for arm in range(arms):
            heading = turn + math.tau * (arm + self.rng.uniform(-0.15, 0.15)) / arms
            self.crack(start, heading, round(self.length * reach))


def lava_cracks(rock: Rock) -> None:
    rock.craters(len(rock.points) // 70, rock.length / 11)
    rock.fracture(4 if rock.length > 22 else 3, 0.45)
    if rock.length < 16:
        rock.fracture(3, 0.4)


def molten_craters(rock: Rock) -> None:
    rock.craters(2 + len(rock.points) // 90, 1 + rock.length / 10, molten=True)
    for point in rock.scatter(len(rock.points) // 25, 3):
        rock.tone[point] -= 1


def ice_facets(rock: Rock) -> None:
    seeds = rock.scatter(30, 2.5 + rock.length / 7)
    facet = {p: min(seeds, key=lambda seed: math.dist(p, seed)) for p in rock.points}
    tones = {seed: rock.tone[seed] + rock.rng.uniform(-0.3, 0.7) for seed in seeds}
    for (x, y), seed in facet.items():
        ridge = facet.get((x, y - 1), seed) != seed and rock.length > 14
        rock.tone[x, y] = (3 * tones[seed] + rock.tone[x, y]) / 4 + ridge
    rock.craters(len(rock.points) // 200, rock.length / 13)
    rock.fracture(2, 0.3)


def starry_bands(rock: Rock) -> None:
    phase = rock.rng.uniform(0, math.tau)
    for x, y in rock.points:
        if (x + y * 0.6 + 1.3 * math.sin(y / 2.2 + phase)) % (4 + rock.length / 7) < 1.7:
            rock.tone[x, y] -= 0.9
    rock.craters(len(rock.points) // 130, rock.length / 11)
    for index, (x, y) in enumerate(rock.scatter(2 + len(rock.points) // 70, 2 + rock.length / 7)):
        rock.glow[x, y] = 2
        if index % 2 == 0 and rock.length > 12:
            rock.glow |= {(x + i, y + j): 1 for i, j in SIDES}


@dataclass(frozen=True)
class Mineral:
    tones: Ramp
    glow: tuple[Colour, Colour, Colour]
    pattern: Callable[[Rock], None]


MINERALS = (
    Mineral(STONE, (EMBER[2], EMBER[3], EMBER[4]), lava_cracks),
    Mineral((*RED, SKIN[1]), (EMBER[2], EMBER[3], EMBER[4]), molten_craters),
    Mineral(WATER, (WATER[3], WATER[4], CREAM), ice_facets),
    Mineral((*VIOLET, PINK[2]), (PINK[1], GOLD[2], CREAM), starry_bands),
)


def painted(shape: Shape, mineral: Mineral, seed: str) -> Canvas:
    rock = Rock(shape, seed)
    mineral.pattern(rock)
    canvas = Canvas(*extent(shape))
    for x, y in shape:
        # A coloured outline on the lit side keeps the whole mask visible at night.
        lit = (x + 1, y + 1) in shape
        canvas.put(x, y, mineral.tones[rock.length < 16] if lit else OUTLINE)
    # Small rocks are mostly edge, so they need paler stone to show at night.
    small_lift = max(0, 18 - rock.length) / 10
    for point, tone in rock.tone.items():
        stone = mineral.tones[min(4, max(0, round(tone + small_lift)))]
        canvas.put(*point, mineral.glow[rock.glow[point]] if point in rock.glow else stone)
    return canvas
