"""Millpond: a long field behind a fence, with a windmill stirring the open end of the table."""

from tools.art.levels import homestead, nature, table
from tools.art.levels.areas import block, oval, trail
from tools.art.levels.plan import Plan


def playfield(plan: Plan) -> None:
    table.field(plan, block(8, 3, 14, 4))
    table.pieces(plan, "Windmill", (4, 4))
    table.pieces(plan, "Pond", (12, 6))
    table.pieces(plan, "Scarecrow", (15, 7))
    plan.join("Fence", "Fence", table.on_map(block(10, 2, 12, 2) | block(5, 7, 7, 7)))


def mill(plan: Plan) -> None:
    plan.place("windmill", (25.6, 6.9))
    plan.light((25.8, 5))
    plan.place("crate", (24.3, 8.2))
    plan.place("barrel", (26.6, 7.7))
    stops = ((2, 8), (4, 8), (4, 3), (23, 3), (24, 4), (24, 7), (26, 7))
    plan.paint("Paths", "Path", trail(*stops, radius=0.62))
    plan.lamps((3.6, 2.6), (23, 2.4))
    plan.place("birch", (14.4, 2.4), (20.6, 2.2))
    plan.place("washing", (17.5, 2.5))
    homestead.border(plan, ("lavender", "daisies"), 5, 6, 2.5)
    plan.place("bench", (12.9, 2.6))


def lake(plan: Plan) -> None:
    water = block(-1, 16, 29, 19) | block(7, 15, 18, 15) | oval(27.5, 14, 4, 4.4)
    nature.pond(plan, water | oval(0.5, 14.5, 3.6, 3.6))
    nature.dock(plan, 20, 14)
    plan.place("rowing-boat", (18.6, 16.4))
    plan.place("reeds", (4, 13.6), (5.6, 15.7), (24, 12.3), (23.7, 15.2), (2.6, 11.3))
    plan.place("reeds-2", (3.8, 14.3), (6.3, 15.5), (24.6, 11), (12.6, 15.6), (25.4, 10.3))
    plan.place("lily", (9, 15.7), (25.2, 13.6), (2.4, 14.6))
    plan.place("lily-pads", (10.4, 16.5), (15.2, 15.6), (26, 15.8), (4.6, 17))
    plan.place("duck", (13.9, 16.6), (14.8, 17), (24.8, 14.8))
    plan.place("rock", (3.5, 10.4))
    plan.place("moth", (4, 12), (24, 10))


def plan() -> Plan:
    farm = table.lay("Millpond", "Water meadow", start=(8, 6))
    built = homestead.cottage(farm, 1.95, 7.5) | homestead.stall(farm, 9.4, 3.65)
    for part in (playfield, mill, lake):
        part(farm)
    clearing = block(3, 2, 24, 3) | block(0, 8, 27, 17) | block(24, 3, 27, 8)
    nature.grow_wild(farm, table.SURROUND | built | clearing)
    return farm
