"""Groups of props and markers that more than one map uses."""

from tools.art.levels.areas import Area, block, corners_of
from tools.art.levels.plan import Cell, Plan


def cottage(plan: Plan, x: int, y: int) -> Area:
    """Eight tiles by six, x and y being the porch's front left tile. Gives the tiles it covers."""
    plan.paint("Paving", "Floor", block(x + 1, y - 2, x + 4, y))
    plan.join("Porch", "Wall", block(x, y, x + 2, y) | block(x + 4, y - 2, x + 4, y))
    for prop, across, down in (
        ("cottage-wing", 1.08, -1.68),
        ("cottage", -1.06, 0.9),
        ("smoke", 4.05, -5.25),
        ("rug", 3.3, -0.25),
        ("bed", 1.45, -0.45),
        ("nightstand", 2.35, -1.45),
        ("pot-red", 4.0, -1.4),
        ("cat", 3.55, -0.55),
        ("pot-white", 0.95, 1.05),
        ("pot-red", 1.6, 1.1),
    ):
        plan.place(prop, (x + across, y + down))
    plan.mark("Bed", (x + 0.85, y - 1.9), (1.75, 1.75))
    plan.mark("Indoors", (x + 0.5, y - 2.3), (4, 2.8))
    plan.light((x + 2.35, y - 2.2), (x - 2, y - 0.3), (x - 0.1, y - 0.3))
    return block(x - 3, y - 4, x + 4, y)


def stall(plan: Plan, x: float, y: float) -> Area:
    """x and y are the middle of its foot. Gives the tiles it covers."""
    plan.place("stall", (x, y))
    plan.place("barrel", (x - 1.85, y - 0.3))
    plan.place("crate-apples", (x + 1.8, y - 0.15))
    plan.mark("Trader", (x - 1, y - 0.7), (2, 1))
    plan.light((x, y - 1.3))
    return block(int(x - 2), int(y - 2), int(x + 2), int(y))


def field(plan: Plan, tiles: Area) -> None:
    plan.paint("Paving", "Field", corners_of(tiles))
    plan.cells["Farmable"] |= dict.fromkeys(tiles, Cell("Farmable"))
