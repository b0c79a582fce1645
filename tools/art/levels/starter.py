"""The map that `starfall new` writes: one of everything, and room to add more."""

from tools.art.levels import homestead, nature
from tools.art.levels.areas import block, oval, trail
from tools.art.levels.plan import Plan


def plan() -> Plan:
    farm = Plan(30, 22)
    homestead.cottage(farm, 6, 8)
    homestead.stall(farm, 16.5, 6.4)
    homestead.field(farm, block(12, 12, 17, 14))
    lane = trail((5, 9), (6, 10), (9.5, 9.6), (13, 8.6), (16.5, 7.4), (19, 8))
    farm.paint("Paths", "Path", lane | trail((9.5, 9), (9.5, 10)))
    farm.mark("Start", (11.8, 8.6))
    farm.apple_trees("Large", (21.5, 6.6), (24.5, 9.2))
    farm.apple_trees("Small", (24.6, 6.2))
    farm.join("Fence", "Fence", block(12, 4, 14, 4))
    farm.place("sunflower", (12.6, 5.6), (13.4, 5.7), layer="Decoration")
    farm.place("scarecrow", (18.7, 12.6))
    farm.place("rock", (8.4, 17.6))
    farm.lamps((13.6, 7.2))
    nature.pond(farm, oval(5.5, 14.5, 2.2, 1.7))
    farm.place("reeds", (3.7, 14))
    farm.place("lily", (6, 15.2))
    farm.place("tulips-red", (3.9, 9.3), (19.2, 6.9))
    farm.place("tulips-yellow", (6.1, 9.35))
    farm.place("lavender", (11.2, 7))
    farm.place("duck", (5, 14.4))
    farm.meteor((15, 17), 18, "A", (120, -90), 1.5)
    nature.grow_wild(farm, block(2, 3, 27, 19))
    return farm
