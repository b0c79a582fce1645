"""The pen that Dodge is played in."""

from tools.art.levels import nature
from tools.art.levels.areas import block, oval, trail
from tools.art.levels.plan import Plan

LEFT, TOP, RIGHT, BOTTOM = 5, 5, 26, 17


def plan() -> Plan:
    arena = Plan(32, 23)
    pen = block(LEFT, TOP, RIGHT, BOTTOM)
    arena.join("Fence", "Fence", pen - block(LEFT + 1, TOP + 1, RIGHT - 1, BOTTOM - 1))
    ring = oval(16, 11.5, 7.6, 4.3) - oval(16, 11.5, 5.6, 2.7)
    arena.paint("Paths", "Path", ring | oval(16, 11.5, 2.6, 1.8) | trail((9, 11.5), (23, 11.5)))
    arena.paint("Paving", "Cobbles", oval(16, 11.5, 2.2, 1.6))
    arena.mark("Start", (16, 11.5))
    crystals = ((9, 8.8), (23, 15.4))
    arena.place("crystal", *crystals)
    arena.light(*((x, y - 0.6) for x, y in crystals), (16, 11.5))
    arena.place("boulder", (23, 8.8), (9, 15.4))
    arena.lamps(
        *((x, 5.3) for x in (7, 13, 19, 25)), *((x, y) for x in (4.7, 27.3) for y in (9.5, 15))
    )
    arena.lamps((13, 19.2), (19, 19.2))
    arena.place("cherry", (10, 5), (22, 5))
    for x in (8, 12, 14.4, 16, 17.6, 20, 24):
        arena.place("sunflower", (x, 5.25))
    for index, prop in enumerate(("tulips-red", "daisies", "lavender", "tulips-yellow") * 3):
        arena.place(prop, (6.6 + index * 1.72, 18.6))
    arena.place("hay", (4.4, 12), (27.6, 12.6))
    arena.place("barrel", (4.5, 7), (27.5, 17))
    nature.grow_wild(arena, block(LEFT - 1, TOP - 1, RIGHT + 1, BOTTOM + 1))
    return arena
