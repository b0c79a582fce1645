"""The benchmark's scene as a Tiled map, for `starfall sim`."""

import math
from dataclasses import asdict
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from engine import Box, Scene

TILE = 64
PROPERTIES = {
    "size": "int",
    "kind": "string",
    "vx": "float",
    "vy": "float",
    "angle": "float",
    "spin": "float",
}


def add(parent: Element, tag: str, **values: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in values.items()})


def write_map(scene: Scene, file: Path) -> None:
    tiles = math.ceil(scene.side / TILE)
    sides = {"width": tiles, "height": tiles, "tilewidth": TILE, "tileheight": TILE}
    root = Element("map", {key: str(value) for key, value in sides.items()})
    root.attrib |= {"version": "1.10", "orientation": "orthogonal"}

    player, *posts = scene.boxes
    x, y = player.x + player.width / 2, player.y + player.height / 2
    add(add(add(root, "objectgroup", name="Player"), "object", name="Start", x=x, y=y), "point")

    # A map is a whole number of tiles, so two walls cut it down to the square.
    edges = [Box(scene.side, 0, TILE, tiles * TILE), Box(0, scene.side, tiles * TILE, TILE)]
    walls = add(root, "objectgroup", name="Walls")
    for box in posts + edges:
        add(walls, "object", **asdict(box))

    meteors = add(root, "objectgroup", name="Meteors")
    for meteor in scene.meteors:
        point = add(meteors, "object", x=meteor.x, y=meteor.y)
        properties = add(point, "properties")
        for name, kind in PROPERTIES.items():
            add(properties, "property", name=name, type=kind, value=getattr(meteor, name))
        add(point, "point")
    ElementTree(root).write(file)
