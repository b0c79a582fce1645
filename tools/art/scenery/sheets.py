"""The grid tilesets. Maps refer to tiles by position, so add only at the end of a sheet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tools.art.canvas import Canvas, Point
from tools.art.palette import CREAM, GOLD, RED, Colour, faded
from tools.art.scenery import barriers, flowers, ground, lawns, water
from tools.art.scenery.brushes import Box, stamp
from tools.art.scenery.noise import TILE
from tools.art.scenery.terrain import ALL_CORNERS, Patch, patches

CROSS = "00....00 .00..00. ..0000.. ...00... ..0000.. .00..00. 00....00"
SPROUT = "00....00 000..000 .000000. ...00... ...00... ...00... .000000."


@dataclass(frozen=True)
class Tile:
    frames: tuple[Canvas, ...]
    # The corners that the terrain covers, or the sides that it joins, as bits.
    joins: int = 0
    boxes: tuple[Box, ...] = ()
    outline: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Family:
    """Tiles that belong together; with a `terrain`, Tiled can paint them with the right edges."""

    name: str
    tiles: list[Tile]
    terrain: Literal["corner", "edge"] | None = None


def blobs(name: str, draw: Callable[[Patch], Canvas], edges: int = 4, full: int = 8) -> Family:
    return Family(name, [Tile((draw(p),), p.corners) for p in patches(edges, full)], "corner")


def waters(name: str, draw: Callable[[Patch, int], Canvas], solid: bool) -> Family:
    tiles = [
        Tile(
            tuple(draw(patch, frame) for frame in range(water.FRAMES)),
            patch.corners,
            outline=tuple(water.hitbox(patch.corners)) if solid else (),
        )
        for patch in patches(4, 8)
    ]
    return Family(name, tiles, "corner")


def marker(name: str, colour: Colour, sign: str) -> Family:
    tile = Canvas(TILE, TILE, faded(colour, 200))
    tile.rect(1, 1, TILE - 2, TILE - 2, faded(colour, 90))
    stamp(tile, 12, 12, sign, [CREAM])
    return Family(name, [Tile((tile,))])


def scatters() -> list[Family]:
    return [
        Family(kind, [Tile((flowers.scatter(kind, i),)) for i in range(len(flowers.COUNTS))])
        for kind in flowers.KINDS
    ]


def mown_lawns() -> list[Family]:
    return [
        Family(f"{name} {shade}", [Tile((lawns.mown(name, shade, i),)) for i in range(4)])
        for name in lawns.TINTS
        for shade in lawns.SHADES
    ]


@cache
def sheets() -> dict[str, list[Family]]:
    lawn = [Tile((ground.lawn(variant),), ALL_CORNERS) for variant in range(16)]
    fences = [Tile((barriers.fence(joins),), joins) for joins in range(16)]
    walls = [Tile((barriers.wall(j),), j, tuple(barriers.wall_hitboxes(j))) for j in range(16)]
    return {
        "ground": [
            Family("Grass", lawn, "corner"),
            blobs("Shady grass", ground.shady_grass),
            blobs("Sunny grass", ground.sunny_grass),
            blobs("Forest floor", ground.forest_floor),
            blobs("Path", ground.path),
            blobs("Field", ground.field),
            blobs("Cobbles", ground.cobbles, 2, 4),
        ],
        "water": [
            waters("Water", water.water, True),
            waters("Deep water", water.deep_water, False),
        ],
        "fence": [Family("Fence", fences, "edge")],
        "cottage": [Family("Wall", walls, "edge"), blobs("Floor", ground.floor, 2, 4)],
        "flowers": scatters(),
        "lawn": [*mown_lawns(), blobs("Plot", lawns.plot)],
        "markers": [marker("Collision", RED[2], CROSS), marker("Farmable", GOLD[1], SPROUT)],
    }


def pictures(families: list[Family]) -> list[Canvas]:
    """A sheet's pictures in order: every tile, and then the later frames of those that move."""
    tiles = [tile for family in families for tile in family.tiles]
    return [tile.frames[0] for tile in tiles] + [f for tile in tiles for f in tile.frames[1:]]
