"""The farm. Five tiles on each side of the field stay open, for meteors to skid in."""

from tools.art.levels import homestead, nature
from tools.art.levels.areas import block, oval, trail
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


def paths(plan: Plan) -> None:
    lane = trail((19, 19), (20, 20), (23, 19.6), (26, 18.6), (29.5, 17.4), (33, 18.4), (37, 19.6))
    lane |= trail((37, 19.6), (42, 19.5), (46, 21.5), (50, 21), (54, 22)) | trail(
        (23.5, 19), (23.5, 20)
    )
    north = trail((26, 18), (26, 15), (26.5, 12), (26, 9.5), radius=0.62)
    loop = trail(
        (23, 20),
        (22.6, 23),
        (23, 27),
        (25, 30),
        (29, 31),
        (34, 30.4),
        (38, 27.5),
        (39, 23),
        (38, 20),
        radius=0.62,
    )
    west = trail((19, 20), (15, 20), (12, 19), (10, 20), radius=0.62) | trail((18, 20), (18, 21))
    plan.paint("Paths", "Path", lane | north | loop | west)
    plan.paint("Paving", "Cobbles", oval(29.6, 16.3, 2.2, 1.2) | oval(40, 32, 1.7, 1.3))


def home(plan: Plan) -> None:
    homestead.cottage(plan, 20, 18)
    homestead.stall(plan, 29.7, 15.9)
    homestead.field(plan, block(26, 21, 33, 25))
    plan.mark("Start", (25.6, 18.3))
    plan.place("scarecrow", (34.7, 21.2))
    plan.lamps((27.1, 16.9), (21.2, 21.6), (37.2, 19), (36.6, 30.4), (23.2, 30.2))
    plan.place("cherry", (15.9, 17.2))
    plan.place("mailbox", (17.3, 19.6))
    plan.place("woodpile", (25.1, 14.6))
    plan.place("tulips-red", (20.1, 19.35))
    plan.place("tulips-yellow", (25.15, 17.1))
    plan.place("lavender", (25.15, 16.3), (16.6, 18.9))
    plan.place("bush-rose", (15.6, 18.8), layer="Decoration")
    plan.place("butterfly", (25, 16.2), (13, 22), (42, 28))
    plan.place("moth", (20.5, 22), (33, 17), (28, 8))
    plan.fill("Flowers", "petals", oval(15, 17, 2.4, 1.6))


def orchard(plan: Plan) -> None:
    plan.apple_trees("Large", (33.7, 15.6), (39.7, 14.9), (35.6, 18.2), (41.6, 17.8), (36.4, 28.2))
    plan.apple_trees("Small", (36.7, 14.9), (38.6, 17.8), (42.7, 14.6), (21.4, 29))
    plan.join("Fence", "Fence", block(28, 12, 33, 12) | block(36, 11, 42, 11))
    plan.place("sunflower", (27.6, 14), (32, 13.9), (37, 12.4), (38.5, 12.4), layer="Decoration")
    plan.place("sunflower-2", (28.1, 14.2), (31.5, 14.1), (37.7, 12.5), layer="Decoration")
    plan.place("beehive", (44.6, 16.2), (45.4, 17))
    plan.place("lavender", (43.7, 16.6), (44.3, 17.4), (45.2, 17.9))
    plan.place("signpost", (40.2, 21.6))


def waterside(plan: Plan) -> None:
    nature.pond(plan, oval(16.5, 24.4, 4.2, 2.9) | oval(13, 27, 3.8, 3.2))
    nature.dock(plan, 17, 21)
    plan.place("reeds", (20.2, 23.2), (14.3, 22.6), (9.6, 26), (17.3, 28.2), (11, 30.2))
    plan.place("reeds-2", (20.7, 23.7), (13.7, 23.1), (9.3, 26.7), (16.8, 28.7), (15.3, 22.3))
    plan.place("lily", (16.1, 23.5), (12, 28.6), (18.6, 26.2))
    plan.place("lily-pads", (14.6, 24.4), (11.2, 27.6), (14.6, 29))
    plan.place("duck", (19.6, 24.1), (14.3, 26.6))
    plan.place("bench", (11.4, 22.9))
    plan.place("birch", (8.6, 23.6), (18.4, 31.4))
    plan.place("stone", (19.6, 27.4), (12.6, 23.7), (13.4, 31.2))


def hen_yard(plan: Plan) -> None:
    plan.join("Fence", "Fence", block(9, 15, 13, 15) | block(9, 15, 9, 17) | block(13, 15, 13, 17))
    plan.place("hay", (10.6, 16.7))
    plan.place("hen", (12.2, 17.1), (11.2, 18), (16.2, 20.9))


def outskirts(plan: Plan) -> None:
    plan.join("Fence", "Fence", block(41, 23, 41, 26) | block(41, 26, 43, 26))
    plan.join("Fence", "Fence", block(26, 32, 29, 32) | block(32, 32, 35, 32))
    plan.place("well", (40.1, 32.4))
    plan.place("barrel", (41.1, 32.5))
    plan.place("hay", (42.8, 25.6), (43.9, 25.3))
    plan.place("boulder", (24.6, 34), (44.4, 30))
    plan.place("rock", (25.6, 34.3), (23, 8.6), (30.6, 7.2))
    plan.place("log", (36.5, 35), (29.4, 10.2))
    plan.place("maple", (45.3, 33.4))
    plan.place("cherry", (20.6, 35))
    plan.place("toadstools", (35.4, 35.2), (30.5, 10.4), (7, 28), (23.8, 7.2), (46.4, 33.6))
    plan.place("mushrooms", (37.6, 35.3), (24.4, 10.4), (8, 20))
    plan.place("crystal", (26.6, 7.8))
    plan.light((26.6, 7.2))
    plan.fill("Flowers", "blue", oval(26, 7, 2.4, 1.6))
    plan.fill("Flowers", "leaves", oval(45, 33, 2.2, 1.6))
    plan.fill("Flowers", "petals", oval(20, 34.5, 2.2, 1.4))
    for index, prop in enumerate(("tulips-red", "daisies", "tulips-yellow", "cosmos")):
        plan.place(prop, (26.7 + index * 0.9, 33.5), (35.3 - index * 0.9, 33.5))


def plan() -> Plan:
    farm = Plan(54, 42)
    for part in (paths, home, orchard, waterside, hen_yard, outskirts):
        part(farm)
    nature.grow_wild(farm, CLEARING)
    farm.meteor((29, 19.5), 24, "A", (90, 130), 1.2)
    farm.meteor((33, 23), 12, "B", (-170, -40), -2.5)
    farm.meteor((24, 24), 6, "A", (200, -110), 3)
    farm.meteor((30, 28), 28, "B", (-40, -90), 0.8)
    farm.meteor((37, 24), 17, "A", (-140, 60), -1.5)
    farm.meteor((27, 23), 9, "B", (60, 190), 4)
    return farm
