"""The fairground table that Dodge is played on."""

from tools.art.levels import homestead, nature, table
from tools.art.levels.areas import block, grown, shrunk
from tools.art.levels.plan import Plan

BLOOMS = ("tulips-red", "daisies", "lavender", "tulips-yellow")


def playfield(plan: Plan) -> None:
    """The same either way up, with the middle left open to dodge in."""
    table.pieces(plan, "Bumper", (6, 2), (11, 2), (6, 7), (11, 7))
    table.pieces(plan, "Deflector", (2, 2), (15, 7), degrees=135)
    table.pieces(plan, "Deflector", (15, 2), (2, 7), degrees=45)
    table.pieces(plan, "Windmill", (4, 4), (13, 5))
    table.pieces(plan, "Bell", (9, 2), (8, 7))
    table.pieces(plan, "Well", (2, 5), (15, 4))


def fairground(plan: Plan) -> None:
    plan.paint("Paths", "Path", block(4, 3, 24, 15) - shrunk(block(4, 3, 24, 15)))
    pen = grown(table.TILES, 2)
    plan.join("Fence", "Fence", pen - shrunk(pen))
    for x in (6.5, 12.5, 18.5):
        plan.lamps((x, 2.3), (x + 3, 2.3))
        plan.place("bunting", (x + 1.5, 2.35))
        plan.place("sunflower", (x - 1.5, 2.25))
    plan.lamps((2.6, 7), (2.6, 12.5), (25.4, 7), (25.4, 12.5))
    homestead.border(plan, BLOOMS, 4, 24, 16.5)
    plan.place("crystal", (2.2, 9.6), (25.8, 9.6))
    plan.place("cherry", (1.8, 4.2), (26.2, 4.2))
    plan.place("hay", (2.3, 14.4), (25.7, 14.6))


def plan() -> Plan:
    arena = table.lay("The Fairground", "Bowling green", start=(8, 4))
    playfield(arena)
    fairground(arena)
    nature.grow_wild(arena, grown(table.TILES, 3))
    return arena
