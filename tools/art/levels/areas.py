"""Sets of grid points. Terrain is painted on tile corners; fences and markers on tiles."""

import math
from itertools import pairwise

from tools.art.canvas import Point

Spot = tuple[float, float]
Area = set[Point]


def block(left: int, top: int, right: int, bottom: int) -> Area:
    """Both ends included."""
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}


def oval(x: float, y: float, across: float, down: float) -> Area:
    around = block(int(x - across), int(y - down), int(x + across) + 1, int(y + down) + 1)
    return {(i, j) for i, j in around if math.hypot((i - x) / across, (j - y) / down) <= 1}


def trail(*stops: Spot, radius: float = 0.8) -> Area:
    area: Area = set()
    for (x, y), (next_x, next_y) in pairwise(stops):
        for step in range(33):
            share = step / 32
            area |= oval(x + (next_x - x) * share, y + (next_y - y) * share, radius, radius)
    return area | bridges(area)


def bridges(area: Area) -> Area:
    """The points that widen each place where an area hangs together only by a diagonal."""
    return {
        (x, y + 1)
        for x, y in area
        for side in (x - 1, x + 1)
        if (side, y + 1) in area and (side, y) not in area
    }


def grown(area: Area, by: int = 1) -> Area:
    return {point for x, y in area for point in block(x - by, y - by, x + by, y + by)}


def shrunk(area: Area) -> Area:
    return {(x, y) for x, y in area if block(x - 1, y - 1, x + 1, y + 1) <= area}


def corners_of(tiles: Area) -> Area:
    return {point for x, y in tiles for point in block(x, y, x + 1, y + 1)}


def touching(corners: Area) -> Area:
    """The tiles that have any of these corners."""
    return {point for x, y in corners for point in block(x - 1, y - 1, x, y)}


def rectangles(tiles: Area) -> list[tuple[int, int, int, int]]:
    """Covers the tiles with few boxes: x, y, width and height."""
    left, boxes = set(tiles), []
    while left:
        x, y = min(left, key=lambda tile: (tile[1], tile[0]))
        width = height = 1
        while (x + width, y) in left:
            width += 1
        while block(x, y + height, x + width - 1, y + height) <= left:
            height += 1
        left -= block(x, y, x + width - 1, y + height - 1)
        boxes.append((x, y, width, height))
    return boxes
