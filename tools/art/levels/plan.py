"""A map being laid out. Positions and sizes are in tiles."""

from collections import defaultdict
from dataclasses import dataclass, field

from tools.art.canvas import Point
from tools.art.levels.areas import Area, Spot, block, touching
from tools.art.scenery.props import CLASSES, prop_named
from tools.art.tiled_xml import Properties


@dataclass(frozen=True)
class Cell:
    family: str
    joins: int = 0
    # The part of the family's variants to choose among.
    among: slice = field(default_factory=lambda: slice(None))


@dataclass(frozen=True)
class Thing:
    """A prop standing on `spot`, a box whose top left is `spot`, or else a point."""

    spot: Spot
    name: str = ""
    prop: str = ""
    size: Spot | None = None
    kind: str = ""
    degrees: int = 0
    properties: Properties = field(default_factory=dict)


class Plan:
    def __init__(self, width: int, height: int, properties: Properties) -> None:
        self.properties = properties
        # A plain map is written without its empty tile layers.
        self.is_plain = False
        self.width = width
        self.height = height
        self.tiles = block(0, 0, width - 1, height - 1)
        self.cells: defaultdict[str, dict[Point, Cell]] = defaultdict(dict)
        self.things: defaultdict[str, list[Thing]] = defaultdict(list)
        self.paint("Ground", "Grass", block(0, 0, width, height))

    def paint(self, layer: str, terrain: str, corners: Area) -> None:
        for x, y in touching(corners) & self.tiles:
            around = ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1))
            joins = sum(1 << bit for bit, corner in enumerate(around) if corner in corners)
            self.cells[layer][x, y] = Cell(terrain, joins)

    def join(self, layer: str, family: str, tiles: Area) -> None:
        for x, y in tiles:
            around = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
            joins = sum(1 << bit for bit, tile in enumerate(around) if tile in tiles)
            self.cells[layer][x, y] = Cell(family, joins)

    def sow(self, kind: str, tiles: Area, thickness: float = 0.5) -> None:
        """Flat flowers or litter; `thickness` runs from 0 to 1."""
        first = round(8 * min(1, thickness))
        cell = Cell(kind, among=slice(first, first + 4))
        self.cells["Flowers"].update(dict.fromkeys(tiles & self.tiles, cell))

    def place(self, prop: str, *spots: Spot, layer: str = "Props") -> None:
        """As scenery: the class Picture hides any class that the prop has."""
        layer = "Flat props" if prop_named(prop).flat else layer
        kind = "Picture" if prop in CLASSES else ""
        self.things[layer] += [Thing(spot, prop=prop, kind=kind) for spot in spots]

    def apple_trees(self, size: str, *spots: Spot) -> None:
        props = ("apple-large", "apple-large-2") if size == "Large" else ("apple-small",)
        for index, spot in enumerate(spots):
            self.things["Trees"].append(Thing(spot, size, props[index % len(props)]))

    def mark(self, name: str, spot: Spot, size: Spot | None = None) -> None:
        self.things["Player"].append(Thing(spot, name, size=size, kind=name))

    def light(self, *spots: Spot) -> None:
        self.things["Lights"] += [Thing(spot, "Light", kind="Light") for spot in spots]

    def lamps(self, *spots: Spot) -> None:
        self.things["Props"] += [Thing(spot, prop="lamp") for spot in spots]

    def meteor(self, spot: Spot, size: int, kind: str, velocity: Spot, spin: float) -> None:
        colour = len(self.things["Meteors"]) % 4 + 1
        motion = {"vx": float(velocity[0]), "vy": float(velocity[1]), "spin": float(spin)}
        properties: Properties = {"size": size, "kind": kind, "colour": colour, **motion}
        self.things["Meteors"].append(Thing(spot, kind="Meteor", properties=properties))
