"""Repeatable randomness that wraps round, so that tiles meet without a seam."""

import math
from functools import cache
from random import Random

TILE = 32


@cache
def chance(*key: int | str) -> float:
    """A number from 0 to 1 that depends on `key` alone."""
    return Random(repr(key)).random()


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def blend(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def waves(seed: str, x: float, y: float, size: int, period: int = TILE) -> float:
    """Smooth noise from -1 to 1, with bumps `size` apart."""
    column, row = math.floor(x / size), math.floor(y / size)
    across, down = ease(x / size - column), ease(y / size - row)
    cells = period // size

    def along(j: int) -> float:
        left, right = (chance(seed, i % cells, j % cells) for i in (column, column + 1))
        return blend(left, right, across)

    return 2 * blend(along(row), along(row + 1), down) - 1


def spread(random: Random, count: int, gap: float, margin: int = 3) -> list[tuple[int, int]]:
    """Up to `count` points in a tile, no two closer than `gap`."""
    points: list[tuple[int, int]] = []
    for _ in range(count * 12):
        point = (random.randrange(margin, TILE - margin), random.randrange(margin, TILE - margin))
        if len(points) < count and all(math.dist(point, other) >= gap for other in points):
            points.append(point)
    return sorted(points, key=lambda point: point[1])
