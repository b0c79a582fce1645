"""The workshop: a bare lawn with room for 20,000 sparks."""

from tools.art.levels.plan import Cell, Plan, Thing

SIZE = (88, 50)


def plan() -> Plan:
    workshop = Plan(*SIZE, {"title": "The Workshop", "mode": "workshop"})
    workshop.is_plain = True
    # The lawn hides all the grass, and one layer is half the drawing.
    workshop.cells["Ground"].clear()
    for x, y in workshop.tiles:
        workshop.cells["Lawn"][x, y] = Cell(f"Bowling green {'dark' if (x + y) % 2 else 'light'}")
    workshop.things["Pieces"].append(Thing((0, 0), "Table", size=SIZE, kind="Table"))
    workshop.mark("Start", (SIZE[0] / 2 + 0.5, SIZE[1] / 2 + 0.5))
    return workshop
