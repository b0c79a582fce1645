"""Meteor silhouettes. The game's masks come from these, so a change here changes the physics."""

import math
from collections.abc import Callable
from itertools import combinations, count
from random import Random

from tools.art.canvas import SIDES, Point

Shape = frozenset[Point]
Inside = Callable[[float, float], bool]

SMALLEST = 8
THINNEST = 5
LONG_RATIO = 1.6

# Kind B's smallest sizes have too few pixels for a formula to give them a waist.
SMALL_PEANUTS = (
    ".##..##. ######## ######## ######## .######.",
    ".#######. ######### ######### ######### .###..##.",
    ".###...... #########. ########## ########## ########## .###...##.",
    ".###....##. ########### ########### ########### .#########. ..###..##..",
    "..##........ .#########.. ############ ############ ############ #####...#### .###.....##.",
    ".###......... #####....###. ############# #############"
    " ############# ############# .####....###.",
)


def extent(shape: Shape) -> Point:
    return max(x for x, _ in shape) + 1, max(y for _, y in shape) + 1


def rim(shape: Shape) -> Shape:
    return frozenset((x, y) for x, y in shape if any((x + i, y + j) not in shape for i, j in SIDES))


def boulder(rng: Random, length: int) -> Inside:
    """A ball with a few lumps and flat, broken faces."""
    lumps = [(n, rng.uniform(0.06, 0.22) / n**0.85, rng.uniform(0, math.tau)) for n in (3, 4, 5, 7)]
    faces = [(rng.uniform(0, math.tau), rng.uniform(0.8, 0.95)) for _ in range(3)]

    def edge(angle: float) -> float:
        lumpy = 1 + sum(height * math.sin(n * angle + phase) for n, height, phase in lumps)
        return min(lumpy, *(cut / max(0.1, math.cos(angle - way)) for way, cut in faces))

    # Turn the longest axis level, and scale it to the length asked for.
    level = max(
        (step * math.pi / 36 for step in range(36)), key=lambda a: edge(a) + edge(a + math.pi)
    )
    scale = length / (edge(level) + edge(level + math.pi))
    shift = scale * (edge(level) - edge(level + math.pi)) / 2

    def inside(x: float, y: float) -> bool:
        return math.hypot(x + shift, y) < scale * edge(level + math.atan2(y, x + shift))

    return inside


def peanut(rng: Random, length: int, bend: float) -> Inside:
    """Two lobes on a narrow waist. Bent, it is a bean."""
    left = max(2.4, length * rng.uniform(0.24, 0.3))
    right = max(2.2, length * rng.uniform(0.2, 0.26))
    waist = max(2.4, length * (rng.uniform(0.11, 0.14) + abs(bend) / 6))
    phase = rng.uniform(0, math.tau)
    lift = rng.random()
    discs = []
    for step in range(11):
        along = step / 10
        middle = math.sin(math.pi * along)
        radius = (left if along < 0.5 else right) * (1 - middle) + waist * middle
        x = (left - length / 2) * (1 - along) + (length / 2 - right) * along
        discs.append((x, lift + bend * length * (middle - 0.5), radius))

    def inside(x: float, y: float) -> bool:
        lump = 1 + 0.07 * math.sin(22 * x / length + phase) * math.cos(17 * y / length - phase)
        return any(math.hypot(x - cx, y - cy) < radius * lump for cx, cy, radius in discs)

    return inside


def rasterised(inside: Inside, length: int) -> Shape:
    span = range(-2, length + 2)
    middle = (length - 1) / 2
    points = [(x, y) for x in span for y in span if inside(x - middle, y - middle)]
    left, top = min(x for x, _ in points), min(y for _, y in points)
    return frozenset((x - left, y - top) for x, y in points)


def is_smooth(shape: Shape) -> bool:
    """No pixel sticks out alone, and none is missing alone."""
    width, height = extent(shape)
    for x in range(width):
        for y in range(height):
            neighbours = sum((x + i, y + j) in shape for i, j in SIDES)
            if neighbours < 2 if (x, y) in shape else neighbours > 2:
                return False
    return True


def is_long_and_hollow(shape: Shape) -> bool:
    width, height = extent(shape)
    columns = [sum((x, y) in shape for y in range(height)) for x in range(width)]
    third = width // 3
    waist = min(columns[third:-third])
    lobe = min(max(columns[:third]), max(columns[-third:]))
    return width >= LONG_RATIO * height and THINNEST <= waist <= lobe - width // 10


def is_sound(shape: Shape, length: int) -> bool:
    if extent(shape)[0] != length or not is_smooth(shape):
        return False
    return all(math.dist(a, b) < length - 0.2 for a, b in combinations(rim(shape), 2))


def silhouette(kind: str, size: int) -> Shape:
    """The first seeded attempt that is the right size and keeps its kind's rules."""
    length = SMALLEST + size
    if kind == "B" and size < len(SMALL_PEANUTS):
        rows = SMALL_PEANUTS[size].split()
        return frozenset(
            (x, y) for y, row in enumerate(rows) for x in range(length) if row[x] == "#"
        )
    bend = (0.0, 0.13, 0.04, -0.11)[size % 4]
    for attempt in count():
        rng = Random(f"{kind}{size}/{attempt}")
        outline = boulder(rng, length) if kind == "A" else peanut(rng, length, bend)
        shape = rasterised(outline, length)
        fits_kind = extent(shape)[1] > 0.84 * length if kind == "A" else is_long_and_hollow(shape)
        if fits_kind and is_sound(shape, length):
            break
    return shape
