"""The Old Orchard: two small beds, far apart, with apple trees in the way between them."""

from tools.art.levels import homestead, nature, table
from tools.art.levels.areas import block, oval, trail
from tools.art.levels.plan import Plan


def playfield(plan: Plan) -> None:
    table.field(plan, block(3, 3, 4, 5) | {(5, 3)} | block(13, 4, 14, 6) | {(12, 6)})
    table.pieces(plan, "Hive", (5, 7), (12, 2))
    table.pieces(plan, "Scarecrow", (2, 7))
    plan.apple_trees("Small", (12.5, 8.4), (15.5, 11.4), (20.2, 7.9))


def groves(plan: Plan) -> None:
    plan.place("maple", (7.6, 2.4), (2.2, 13.6), (26.2, 14.6))
    plan.place("cherry", (11, 2.3), (1.4, 10))
    rows = ((3.4, 6.6), (3.5, 11.2), (4.6, 2.6), (13.8, 2.5))
    plan.place("apple-large", *rows, layer="Decoration")
    for index, x in enumerate(range(5, 25, 3)):
        plan.place(("apple-large-2", "apple-large")[index % 2], (x, 17), layer="Decoration")
    plan.sow("leaves", oval(2, 13, 2.4, 2) | oval(2, 4, 2.4, 2) | oval(25.5, 14, 2, 2))
    plan.sow("leaves", block(4, 14, 23, 14), 0.2)
    plan.sow("petals", oval(1.5, 9.5, 2, 1.4))
    plan.place("crate-apples", (9.5, 15.5), (3.9, 8.6), (18.5, 15.6))
    plan.place("cart", (12.6, 15.8))
    plan.place("toadstools", (6.4, 15.4), (4.1, 12.6), (21.6, 15.3))
    plan.place("mushrooms", (15.6, 15.3), (4.2, 4.8))


def yard(plan: Plan) -> None:
    stops = ((9, 0), (9, 2), (10, 3), (24, 3), (24, 10), (26, 10))
    plan.paint("Paths", "Path", trail(*stops, radius=0.62))
    plan.lamps((22.6, 2.4), (3.3, 15.6), (24.9, 12.2))
    plan.place("woodpile", (26.4, 11.6))
    plan.place("beehive", (15.4, 2.5))
    homestead.border(plan, ("sunflower", "sunflower-2"), 23.6, 24.5, 2.4)
    plan.place("butterfly", (4, 9.6), (16, 2))


def plan() -> Plan:
    farm = table.lay("The Old Orchard", "Orchard", start=(8, 6))
    built = homestead.cottage(farm, 26.05, 9.2) | homestead.stall(farm, 19, 3.65)
    for part in (playfield, groves, yard):
        part(farm)
    clearing = block(3, 2, 24, 3) | block(2, 4, 26, 14) | block(3, 15, 24, 16)
    nature.grow_wild(farm, table.SURROUND | built | clearing)
    return farm
