"""The farm. Five tiles on each side of the field stay open, for meteors to skid in."""

from tools.art.levels import homestead, nature
from tools.art.levels.areas import block, grown, oval, shrunk, trail
from tools.art.levels.plan import Plan

CLEARING = (
    oval(28, 23.5, 19.5, 11.5)
    | oval(14, 24, 9.5, 10)
    | oval(38, 16, 9, 7)
    | oval(27, 8, 6, 3.6)
    | block(24, 9, 28, 13)
    | block(15, 13, 34, 16)
    | block(27, 10, 35, 13)
    | oval(39, 31, 9, 5.5)
    | oval(22, 32, 9, 4.5)
)
LANE = ((24, 19.4), (26, 18.4), (29.5, 17.4), (33, 18.3), (35, 19.3))
TRACKS = (
    ((19, 19), (19, 20), (23, 20)),
    ((35, 19), (38, 20), (42, 20), (44, 21), (47, 22), (50, 21), (54, 22)),
    ((26, 18), (26, 13), (27, 11), (26, 9)),
    ((23, 20), (23, 25), (24, 28), (26, 30), (29, 31), (33, 31), (36, 30), (38, 28), (39, 25)),
    ((39, 25), (39, 22), (38, 20)),
    ((36, 30), (39, 31)),
    ((19, 20), (14, 20), (12, 19), (11, 19)),
    ((18, 20), (18, 21)),
)


def paths(plan: Plan) -> None:
    lane = (
        trail(*LANE)
        | block(23, 19, 24, 20)
        | oval(29.6, 16.6, 2.6, 1.3)
        | oval(40, 32, 2.1, 1.3)
        | oval(11.5, 17.5, 1.2, 1.7)
        | block(44, 20, 45, 21)
    )
    crater = oval(26.5, 7.5, 1.7, 1.2)
    tracks = {corner for stops in TRACKS for corner in trail(*stops, radius=0.62)}
    plan.paint("Paths", "Path", lane | tracks | crater)
    plan.paint("Paving", "Cobbles", oval(29.6, 16, 2.2, 1.1) | block(39, 32, 41, 32))


def home(plan: Plan) -> None:
    homestead.cottage(plan, 20, 18)
    homestead.stall(plan, 29.7, 15.9)
    homestead.field(plan, block(26, 21, 33, 25))
    plan.mark("Start", (25.6, 18.3))
    plan.place("scarecrow", (34.6, 21.7))
    plan.lamps((27, 16.9), (21.8, 21.7), (36.9, 21.2), (35.4, 29.3), (23.2, 30.2))
    plan.place("cherry", (16, 17.4))
    plan.place("mailbox", (17, 19.7))
    plan.place("woodpile", (25.1, 14.3))
    plan.place("tulips-red", (20.1, 19.35), (32.3, 16.5))
    plan.place("tulips-yellow", (17.9, 19.3), (20.9, 21.6))
    plan.place("lavender", (25.15, 16.6), (16.6, 18.9), (27.4, 15.2))
    plan.place("daisies", (25.1, 17.3), (20.2, 21.9))
    plan.place("cosmos", (34.9, 22.2))
    plan.place("telescope", (25.2, 15.7))
    plan.sow("white", block(27, 19, 28, 19) | block(24, 21, 24, 22))
    plan.sow("yellow", block(30, 19, 31, 19) | {(25, 20)})
    plan.place("bush-rose", (15.6, 18.8), layer="Decoration")
    plan.place("butterfly", (25, 16.2), (13, 22), (42, 28))
    plan.place("moth", (20.5, 22), (33, 17), (28, 8))
    plan.sow("petals", oval(15, 17, 2.4, 1.6))


def field_margins(plan: Plan) -> None:
    """Nothing here is solid."""
    plan.place("step", (24.1, 23.9), (25.3, 23.7), (30.2, 27.1), (30.3, 28.3), (30, 29.6))
    plan.place("step-2", (24.7, 23.6), (29.8, 27.7), (29.7, 29), (35.5, 24.2), (37.3, 23.8))
    plan.place("step", (34.8, 24), (36.3, 23.9), (38, 24.1))
    plan.place("long-grass", (25.3, 26.3), (34.5, 26.4), (37.6, 22.5), (32.6, 29.4), (27.3, 29.3))
    plan.place("long-grass-2", (25.8, 26.8), (33.9, 26.8), (25.3, 20.9), (21.7, 26))
    plan.place("tulips-red", (33.5, 29.2))
    plan.place("daisies", (34.4, 29.6), (21.6, 24.6))
    plan.place("lavender", (37.6, 21.7))
    plan.sow("red", {(31, 27), (32, 27), (32, 28), (33, 27)}, 0.4)
    plan.sow("white", {(35, 22), (36, 22), (36, 25), (37, 25), (37, 24)}, 0.4)


def orchard(plan: Plan) -> None:
    plan.apple_trees("Large", (33.8, 15.9), (39.7, 14.9), (35.6, 18.2), (41.5, 17.8), (36.4, 28.2))
    plan.apple_trees("Small", (36.7, 14.9), (38.6, 17.8), (42.7, 14.6), (21.4, 29))
    plan.join("Fence", "Fence", block(30, 13, 34, 13) | block(36, 11, 42, 11))
    plan.place(
        "sunflower", (27.6, 14.4), (32.2, 14.4), (37, 12.4), (38.5, 12.4), layer="Decoration"
    )
    plan.place("sunflower-2", (31.6, 14.7), (37.7, 12.5), layer="Decoration")
    plan.place("beehive", (13.6, 32.4), (14.8, 32.9))
    plan.place("lavender", (12.6, 32.6), (13.7, 33.3), (15.8, 33))
    plan.place("signpost", (40.3, 22))


def waterside(plan: Plan) -> None:
    nature.pond(plan, oval(16.5, 24.4, 4.2, 2.9) | oval(13, 27, 3.8, 3.2))
    nature.dock(plan, 17, 21)
    plan.place("reeds", (20.2, 23.2), (14.3, 22.6), (9.6, 26), (17.3, 28.2), (11, 30.2))
    plan.place("reeds-2", (20.7, 23.7), (13.7, 23.1), (9.3, 26.7), (16.8, 28.7), (15.3, 22.3))
    plan.place("lily", (15.6, 25.4), (12, 28.6), (18.6, 26.2))
    plan.place("lily-pads", (13.8, 24.9), (11.2, 27.6), (14.6, 29))
    plan.place("duck", (19.7, 24.2), (14.3, 26.6))
    plan.place("rowing-boat", (16, 23.9))
    plan.place("bench", (10.9, 23.2))
    plan.place("birch", (8, 24.2), (18.4, 31.4))
    plan.place("rock", (13.2, 22.2), (15.8, 30.2))
    plan.place("stone", (19.6, 27.4), (12.3, 22.9))


def hen_yard(plan: Plan) -> None:
    plan.join("Fence", "Fence", block(9, 15, 13, 15) | block(9, 15, 9, 17) | block(13, 15, 13, 17))
    plan.place("coop", (11.1, 17.2))
    plan.place("washing", (8.6, 20.6))
    plan.place("hen", (12.6, 17.7), (10.7, 18.5), (16.2, 20.9))


def outskirts(plan: Plan) -> None:
    plan.join("Fence", "Fence", block(41, 23, 41, 26) | block(41, 26, 43, 26))
    plan.join("Fence", "Fence", block(26, 32, 29, 32) | block(32, 32, 35, 32))
    plan.place("well", (40.1, 32.4))
    plan.place("barrel", (41.1, 32.5))
    plan.place("hay", (42.7, 25.7), (43.8, 25.5))
    plan.place("windmill", (45, 19.8))
    plan.light((45, 17.9))
    plan.place("cart", (43.2, 24.2))
    plan.join("Fence", "Fence", block(47, 19, 47, 23))
    plan.place("boulder", (24.6, 34), (44.4, 30))
    plan.place("rock", (25.6, 34.3), (23, 8.6), (30.6, 7.2))
    plan.place("log", (36.5, 35), (29.4, 10.2))
    plan.place("maple", (45.3, 33.4))
    plan.place("cherry", (20.6, 35))
    plan.place("toadstools", (35.4, 35.2), (30.5, 10.4), (7, 28), (23.8, 7.2), (46.4, 33.6))
    plan.place("mushrooms", (37.6, 35.3), (24.4, 10.4), (6.4, 22))
    plan.place("crystal", (26.5, 7.9))
    plan.light((26.6, 7.2))
    plan.place("stone", (25.2, 7.1), (27.9, 8.4), (27.5, 6.6))
    plan.sow("blue", oval(26, 7, 3.4, 2.2))
    plan.sow("leaves", oval(45, 33, 2.2, 1.6))
    plan.sow("petals", oval(20, 34.5, 2.2, 1.4))
    for index, prop in enumerate(("tulips-red", "daisies", "tulips-yellow", "cosmos")):
        plan.place(prop, (26.7 + index * 0.9, 33.5), (35.3 - index * 0.9, 33.5))


def plan() -> Plan:
    farm = Plan(54, 42)
    for part in (paths, home, field_margins, orchard, waterside, hen_yard, outskirts):
        part(farm)
    nature.grow_wild(farm, grown(shrunk(CLEARING)))
    farm.meteor((29, 19.5), 24, "A", (90, 130), 1.2)
    farm.meteor((33, 23), 12, "B", (-170, -40), -2.5)
    farm.meteor((24, 24), 6, "A", (200, -110), 3)
    farm.meteor((30, 28), 28, "B", (-40, -90), 0.8)
    farm.meteor((37, 24), 17, "A", (-140, 60), -1.5)
    farm.meteor((27, 23), 9, "B", (60, 190), 4)
    return farm
