"""Clover Hollow, the first farm: one round field in the middle of an open table."""

from tools.art.levels import homestead, nature, table
from tools.art.levels.areas import block, oval, trail
from tools.art.levels.plan import Plan


def playfield(plan: Plan) -> None:
    table.field(plan, block(7, 4, 10, 5) | block(8, 3, 9, 6))
    table.pieces(plan, "Hive", (14, 2))
    table.pieces(plan, "Scarecrow", (3, 7))
    plan.meteor((14, 6), 24, "A", (90, 130), 1.2)
    plan.meteor((18, 9), 12, "B", (-170, -40), -2.5)
    plan.meteor((8, 7), 6, "A", (200, -110), 3)
    plan.meteor((15, 12.5), 28, "B", (-40, -90), 0.8)
    plan.meteor((21, 10), 17, "A", (-140, 60), -1.5)
    plan.meteor((11, 12), 9, "B", (60, 190), 4)


def lane(plan: Plan) -> None:
    stops = ((2, 9), (4, 9), (4, 3), (24, 3), (24, 9), (28, 9))
    plan.paint("Paths", "Path", trail(*stops, radius=0.62))
    plan.lamps((3.2, 3.2), (24.9, 3.3), (3.4, 15.7), (24.7, 15.7))
    plan.place("signpost", (25.2, 8.2))
    homestead.border(plan, ("lavender", "daisies", "cosmos"), 6, 9.6, 2.5)
    homestead.border(plan, ("sunflower", "sunflower-2"), 17.6, 21.2, 2.5)
    plan.place("telescope", (10.8, 2.6))
    plan.place("cherry", (4.9, 2.3))


def yard(plan: Plan) -> None:
    plan.place("mailbox", (3.4, 10.8))
    plan.place("cat", (1.9, 9.3))
    plan.place("coop", (1.7, 13))
    plan.place("hen", (3.3, 12.6), (4.1, 13.8), (2.4, 14))
    plan.place("woodpile", (24.8, 11.2))
    plan.place("cart", (24.6, 13.3))
    plan.place("butterfly", (8, 2.2), (25, 6))
    plan.place("maple", (26, 6.6))


def waterside(plan: Plan) -> None:
    nature.pond(plan, oval(17, 17.4, 4.6, 2.8))
    plan.place("reeds", (14.2, 15.6), (19.8, 15.6))
    plan.place("reeds-2", (13.1, 16.4), (20.8, 16.4))
    plan.place("lily", (15.6, 16.4))
    plan.place("lily-pads", (19, 17))
    plan.place("duck", (17.4, 15.6))
    plan.join("Fence", "Fence", block(6, 15, 11, 15))
    plan.place("stone", (22, 15.1))


def plan() -> Plan:
    farm = table.lay("Clover Hollow", "Meadow", start=(5, 5))
    built = homestead.cottage(farm, 1.95, 8.6) | homestead.stall(farm, 14, 3.65)
    for part in (playfield, lane, yard, waterside):
        part(farm)
    clearing = block(3, 2, 24, 3) | block(1, 8, 4, 14) | block(23, 7, 25, 14)
    nature.grow_wild(farm, table.SURROUND | built | clearing | block(13, 16, 21, 17))
    return farm
