"""Writes a plan as a Tiled map."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

from tools.art.canvas import WORLD_SCALE, Point
from tools.art.levels.plan import Plan, Thing
from tools.art.scenery.noise import TILE, chance
from tools.art.scenery.props import catalogue, prop_named
from tools.art.scenery.sheets import pictures, sheets
from tools.art.tiled_xml import MAPS, VERSIONS, Properties, add_properties, child, write

GROUND: Properties = {"draw": "ground"}
# Bottom to top.
TILE_LAYERS: dict[str, Properties] = {
    "Ground": GROUND,
    "Grass patches": GROUND,
    "Forest floor": GROUND,
    "Flowers": GROUND,
    "Paths": GROUND,
    "Lawn": GROUND,
    "Paving": GROUND,
    "Water": GROUND,
    "Under the dock": {**GROUND, "solid": False},
    "Deep water": GROUND,
    "Farmable": {},
    "Fence": {},
    "Stream": {**GROUND, "meteors": "sink"},
}
OBJECT_LAYERS = (
    "Flat props",
    "Forest",
    "Trees",
    "Props",
    "Decoration",
    "Collision",
    "Lights",
    "Pieces",
    "Meteors",
    "Player",
    "Showers",
    "Solution",
)
# Written only when a map uses them.
OPTIONAL = ("Under the dock", "Stream", "Showers", "Solution")


@cache
def first_gids() -> dict[str, int]:
    firsts, gid = {}, 1
    for name, families in sheets().items():
        firsts[name] = gid
        gid += len(pictures(families))
    return firsts | {"props": gid}


@cache
def gids() -> dict[tuple[str, int], list[int]]:
    """The variants of each family and way of joining."""
    found = defaultdict(list)
    for name, families in sheets().items():
        numbers = count(first_gids()[name])
        for family in families:
            for tile in family.tiles:
                found[family.name, tile.joins].append(next(numbers))
    return dict(found)


def choose_gids(plan: Plan, layer: str) -> dict[Point, int]:
    """A variant for each cell, where possible unlike those of its neighbours."""
    chosen: dict[Point, int] = {}
    for (x, y), cell in sorted(plan.cells[layer].items()):
        variants = gids()[cell.family, cell.joins][cell.among]
        beside = (chosen.get((x - 1, y)), chosen.get((x, y - 1)))
        fresh = [gid for gid in variants if gid not in beside] or variants
        chosen[x, y] = fresh[int(chance(layer, x, y) * len(fresh))]
    return chosen


def pixels(tiles: float) -> int:
    """In map pixels, on the grid of art pixels."""
    return round(tiles * TILE) * WORLD_SCALE


def add_thing(layer: Element, thing: Thing, number: int) -> None:
    x, y = map(pixels, thing.spot)
    gid = width = height = None
    if thing.prop:
        prop = prop_named(thing.prop)
        gid = first_gids()["props"] + catalogue().index(prop)
        width, height = prop.frames[0].width * WORLD_SCALE, prop.frames[0].height * WORLD_SCALE
        x -= prop.frames[0].width // 2 * WORLD_SCALE
    elif thing.size:
        width, height = map(pixels, thing.size)
    labels = {"name": thing.name or None, "type": thing.kind or None}
    box = {"x": x, "y": y, "width": width, "height": height, "rotation": thing.degrees or None}
    element = child(layer, "object", id=number, **labels, gid=gid, **box)
    add_properties(element, thing.properties)
    if width is None:
        child(element, "point")


def add_tile_layers(root: Element, plan: Plan, layer_ids: Iterator[int]) -> None:
    for name, properties in TILE_LAYERS.items():
        if (name in OPTIONAL or plan.is_plain) and not plan.cells[name]:
            continue
        layer = child(
            root, "layer", id=next(layer_ids), name=name, width=plan.width, height=plan.height
        )
        add_properties(layer, properties)
        chosen = choose_gids(plan, name)
        rows = (
            ",".join(str(chosen.get((x, y), 0)) for x in range(plan.width))
            for y in range(plan.height)
        )
        child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def write_map(plan: Plan, path: Path) -> None:
    side = pixels(1)
    numbers = {"width": plan.width, "height": plan.height, "tilewidth": side, "tileheight": side}
    root = Element("map", VERSIONS | {"orientation": "orthogonal", "renderorder": "right-down"})
    root.attrib |= {key: str(value) for key, value in numbers.items()} | {"infinite": "0"}
    add_properties(root, plan.properties)
    up = "../" * len(path.parent.relative_to(MAPS).parts)
    for name, gid in first_gids().items():
        child(root, "tileset", firstgid=gid, source=f"{up}tilesets/{name}.tsx")
    layer_ids, object_ids = count(1), count(1)
    add_tile_layers(root, plan, layer_ids)
    for name in OBJECT_LAYERS:
        if name in OPTIONAL and not plan.things[name]:
            continue
        layer = child(root, "objectgroup", id=next(layer_ids), name=name)
        # The boxes on Collision already keep everyone out of the forest.
        add_properties(layer, {"solid": False} if name == "Forest" else {})
        for thing in plan.things[name]:
            add_thing(layer, thing, next(object_ids))
    root.attrib |= {"nextlayerid": str(next(layer_ids)), "nextobjectid": str(next(object_ids))}
    write(root, path)
