"""The map that `starfall new` writes: one of everything, and room to add more."""

from tools.art.levels import homestead, nature, table
from tools.art.levels.areas import block, oval, trail
from tools.art.levels.plan import Plan


def plan() -> Plan:
    farm = table.lay("My farm", "Meadow", start=(5, 4))
    homestead.cottage(farm, 2.4, 7.6)
    homestead.stall(farm, 14, 3.65)
    table.field(farm, block(7, 3, 10, 5))
    table.pieces(farm, "Scarecrow", (14, 2))
    table.pieces(farm, "Hive", (3, 7))
    farm.paint("Paths", "Path", trail((2, 8), (4, 8), (4, 3), (17, 3), radius=0.62))
    farm.apple_trees("Large", (20.5, 3.2), (25, 7))
    farm.apple_trees("Small", (24.6, 10.2))
    farm.join("Fence", "Fence", block(7, 2, 9, 2))
    farm.place("sunflower", (10.6, 2.5), (11.3, 2.6), layer="Decoration")
    farm.place("rock", (24.6, 13))
    farm.lamps((5.6, 2.4))
    nature.pond(farm, oval(2.5, 13, 1.6, 1.7))
    farm.place("reeds", (1.2, 12.2))
    farm.place("lily", (2.9, 13.9))
    farm.place("duck", (2.3, 13))
    farm.place("lavender", (17.4, 2.5))
    farm.meteor((14, 12), 18, "A", (120, -90), 1.5)
    nature.grow_wild(farm, block(1, 2, 26, 16))
    return farm
