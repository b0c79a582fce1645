"""Fills a map with what nobody planted: grass patches, wild flowers and the forest."""

import math
from random import Random

from tools.art.canvas import Point
from tools.art.levels.areas import Area, Spot, corners_of, grown, rectangles, shrunk, touching
from tools.art.levels.plan import Plan, Thing
from tools.art.scenery.noise import chance, waves

BROADLEAVES = (
    "oak",
    "oak",
    "oak-2",
    "oak-2",
    "oak-3",
    "oak-3",
    "oak-3",
    "beech",
    "birch",
    "pine-2",
)
CONIFERS = ("pine", "pine", "pine", "pine-2", "pine-2", "oak-3")
UNDERGROWTH = ("bush", "bush-dark", "bush-dark", "bush-small", "bush", "bush-white", "bush-blue")
DRIFTS = ("white", "yellow", "white", "pink", "blue")


def drift(seed: str, point: Spot, size: int) -> float:
    x, y = point
    return waves(seed, x, y * 1.4, size, 512) + 0.45 * waves(seed, x + 99, y * 1.4, 2, 512)


def mottle(plan: Plan, clearing: Area) -> None:
    corners = corners_of(plan.tiles)
    woods = corners - shrunk(corners_of(clearing))
    under_trees = {
        (round(thing.spot[0]), round(thing.spot[1] - 0.4)) for thing in plan.things["Trees"]
    }
    shady = {p for p in corners if drift("shade", p, 5) > 0.42} | grown(woods) | under_trees
    sunny = {p for p in corners if drift("sun", p, 4) > 0.2} - grown(shady)
    plan.paint("Grass patches", "Shady grass", shady)
    plan.paint("Grass patches", "Sunny grass", sunny)
    plan.paint("Forest floor", "Forest floor", corners - corners_of(clearing))


def wild_flowers(plan: Plan, clearing: Area) -> None:
    """Drifts of one colour, thickest in the middle, on tiles that are still bare."""
    used = ("Lawn", "Paths", "Paving", "Water", "Under the dock", "Flowers")
    for x, y in grown(clearing) - {tile for layer in used for tile in plan.cells[layer]}:
        bloom, luck = drift("bloom", (x, y), 3), chance("scatter", x, y)
        if bloom > 0.2 and luck < 0.85:
            colour = DRIFTS[int(chance("drift", x // 5, y // 4) * len(DRIFTS))]
            plan.sow(colour, {(x, y)}, (bloom - 0.2) * 2)
        elif luck < 0.6:
            kind = "tufts" if luck < 0.38 else "clover" if luck < 0.57 else "pebbles"
            plan.sow(kind, {(x, y)}, 0.2)


def long_grass(plan: Plan, clearing: Area) -> None:
    """Thickest at the forest's edge, and never where it would hide something."""
    random = Random("long grass")
    taken = {tile_at(*thing.spot) for things in plan.things.values() for thing in things}
    taken |= {tile for layer in ("Paths", "Paving", "Water", "Fence") for tile in plan.cells[layer]}
    table = grown(set(plan.cells["Lawn"]))
    middle = shrunk(shrunk(clearing))
    for x, y in sorted(clearing - taken - table):
        if drift("long grass", (x, y), 3) > (0.65 if (x, y) in middle else 0.15):
            kinds = ("long-grass", "long-grass-2") if (x, y) in middle else ("ferns", "long-grass")
            spot = (x + random.uniform(0.2, 0.8), y + random.uniform(0.5, 1))
            plan.place(random.choice(kinds), spot, layer="Forest")


def tile_at(x: float, y: float) -> Point:
    return math.floor(x), math.floor(y)


def forest(plan: Plan, clearing: Area) -> None:
    """Trees and undergrowth everywhere else, with boxes that keep the player out."""
    random = Random("forest")
    roads = set(plan.cells["Paths"]) | set(plan.cells["Water"]) | set(plan.cells["Fence"])
    for row in range(int(plan.height / 1.25) + 3):
        for column in range(int(plan.width / 1.8) + 2):
            x = (column + row % 2 / 2) * 1.8 + random.uniform(-0.7, 0.1)
            y = row * 1.25 + random.uniform(-0.35, 0.35)
            covers = {tile_at(x + i, y - j) for i in (-0.4, 0.4) for j in (0.3, 1.2, 2.2)}
            kinds = CONIFERS if drift("pines", (x, y), 8) > 0.1 else BROADLEAVES
            kind = "maple" if random.random() < 0.035 else random.choice(kinds)
            if not covers & clearing and tile_at(x, y - 0.3) not in roads and covers & plan.tiles:
                plan.place(kind, (x, y), layer="Forest")
    for x, y in sorted((grown(clearing) & plan.tiles) - clearing - roads):
        if random.random() < 0.8:
            spot = (x + random.uniform(0.3, 0.7), y + random.uniform(0.9, 1.25))
            plan.place(random.choice(UNDERGROWTH), spot, layer="Forest")
    for x, y, width, height in rectangles(plan.tiles - clearing):
        plan.things["Collision"].append(Thing((x, y), size=(width, height)))


def pond(plan: Plan, corners: Area) -> None:
    plan.paint("Water", "Water", corners)
    plan.paint("Deep water", "Deep water", shrunk(corners))


def dock(plan: Plan, x: int, y: int) -> None:
    """On a far bank, from the tile at x and y. The water under it moves to a layer not solid."""
    plan.place("dock", (x + 1, y + 2.55))
    for tile in touching({(x + 1, y + 1)}):
        if tile in plan.cells["Water"]:
            plan.cells["Under the dock"][tile] = plan.cells["Water"].pop(tile)


def grow_wild(plan: Plan, clearing: Area) -> None:
    mottle(plan, clearing)
    wild_flowers(plan, clearing)
    long_grass(plan, clearing)
    forest(plan, clearing)
