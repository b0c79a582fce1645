"""The pinball table in the middle of every map. Tiles here count from its top left."""

from tools.art.canvas import Point
from tools.art.levels.areas import Area, block, corners_of, grown
from tools.art.levels.plan import Cell, Plan, Thing

MAP_SIZE = (28, 18)
LEFT, TOP, WIDTH, HEIGHT = 5, 4, 18, 10
TILES = block(LEFT, TOP, LEFT + WIDTH - 1, TOP + HEIGHT - 1)
# No tree may stand so near that its crown hides the table.
SURROUND = grown(TILES) | block(LEFT - 2, TOP, LEFT + WIDTH + 1, TOP + HEIGHT + 1)
# Showers land on the two tiles next to the rim.
INNER = block(2, 2, WIDTH - 3, HEIGHT - 3)


def on_map(tiles: Area) -> Area:
    assert tiles <= INNER, f"{sorted(tiles - INNER)} would be in a shower's way"
    return {(LEFT + x, TOP + y) for x, y in tiles}


def centre(tile: Point) -> tuple[float, float]:
    ((x, y),) = on_map({tile})
    return x + 0.5, y + 0.5


def lay(title: str, lawn: str, start: Point, **properties: str) -> Plan:
    plan = Plan(*MAP_SIZE, {"title": title, **properties})
    for x, y in TILES:
        plan.cells["Lawn"][x, y] = Cell(f"{lawn} {'dark' if (x + y) % 2 else 'light'}")
    plan.mark("Start", centre(start))
    plan.things["Pieces"].append(Thing((LEFT, TOP), "Table", size=(WIDTH, HEIGHT), kind="Table"))
    return plan


def field(plan: Plan, tiles: Area) -> None:
    plan.paint("Paving", "Plot", corners_of(on_map(tiles)))
    plan.cells["Farmable"] |= dict.fromkeys(on_map(tiles), Cell("Farmable"))


def pieces(plan: Plan, kind: str, *tiles: Point, degrees: int = 0) -> None:
    plan.things["Pieces"] += [Thing(centre(t), kind, kind=kind, degrees=degrees) for t in tiles]
