"""The pen that Dodge is played in."""

from tools.art.levels import nature
from tools.art.levels.areas import block, oval
from tools.art.levels.plan import Plan

LEFT, TOP, RIGHT, BOTTOM = 5, 5, 26, 17


def floor(arena: Plan) -> None:
    pen = block(LEFT, TOP, RIGHT, BOTTOM)
    arena.join("Fence", "Fence", pen - block(LEFT + 1, TOP + 1, RIGHT - 1, BOTTOM - 1))
    arena.paint("Paths", "Path", oval(16, 11.5, 5.3, 3.1))
    arena.paint("Paving", "Cobbles", oval(16, 11.5, 3.6, 2.2))
    arena.place("mosaic", (16, 13.78))
    arena.mark("Start", (16, 11.1))
    crystals = ((9.6, 9), (22.4, 15.2))
    arena.place("crystal", *crystals)
    boulders = ((22.4, 9), (9.6, 15.2))
    arena.place("boulder", *boulders)
    arena.light(*((x, y - 0.6) for x, y in crystals + boulders))


def fairground(arena: Plan) -> None:
    for x in (8.5, 14.5, 20.5):
        arena.lamps((x, 5.3), (x + 3, 5.3))
        arena.place("bunting", (x + 1.5, 5.35))
        arena.place("sunflower", (x - 1.9, 5.25), (x + 4.1, 5.25))
    arena.lamps((4.7, 9.5), (4.7, 15), (27.3, 9.5), (27.3, 15), (11.5, 19.4), (20.5, 19.4))
    arena.place("cherry", (13, 4.6), (19, 4.6))
    for index, prop in enumerate(("tulips-red", "daisies", "lavender", "tulips-yellow") * 5):
        arena.place(prop, (6.5 + index, 18.5 + index % 2 / 8))
    arena.place("hay", (4.4, 12), (27.6, 12.6))
    arena.place("barrel", (4.5, 7), (27.5, 17))


def plan() -> Plan:
    arena = Plan(32, 23)
    floor(arena)
    fairground(arena)
    nature.grow_wild(arena, block(LEFT - 1, TOP - 1, RIGHT + 1, BOTTOM + 1))
    return arena
