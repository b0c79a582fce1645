"""Groups of props and markers that more than one map uses."""

from tools.art.levels.areas import Area, block, oval
from tools.art.levels.plan import Plan


def cottage(plan: Plan, x: float, y: float) -> Area:
    """x and y are its doorstep. Gives the tiles it covers."""
    plan.place("cottage", (x, y))
    plan.place("tulips-yellow", (x - 1.1, y + 0.35))
    plan.place("tulips-red", (x + 1.1, y + 0.4))
    plan.light((x - 0.3, y - 1.2))
    return block(int(x - 1.5), int(y - 3), int(x + 1.5), int(y))


def stall(plan: Plan, x: float, y: float) -> Area:
    """x and y are the middle of its foot. Gives the tiles it covers."""
    plan.place("stall", (x, y))
    plan.place("barrel", (x - 1.85, y - 0.3))
    plan.place("crate-apples", (x + 1.8, y - 0.15))
    plan.paint("Paving", "Cobbles", oval(x, 3, 2.2, 0.5))
    plan.mark("Trader", (x - 1, y - 0.7), (2, 1))
    plan.light((x, y - 2.1))
    return block(int(x - 2), int(y - 2), int(x + 2), int(y))


def border(plan: Plan, props: tuple[str, ...], left: float, right: float, y: float) -> None:
    """A row of plants, a little out of line."""
    for index in range(round((right - left) / 0.9) + 1):
        plan.place(props[index % len(props)], (left + index * 0.9, y + index % 2 / 8))
