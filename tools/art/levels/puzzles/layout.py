"""Lays a puzzle out as a map: its table, and the place round it."""

import math
from random import Random

from tools.art.levels import nature
from tools.art.levels.areas import Area, Spot, block, corners_of, grown, rectangles, shrunk
from tools.art.levels.plan import Cell, Plan, Thing
from tools.art.levels.puzzles.places import PLACES, Place
from tools.art.levels.puzzles.puzzle import Piece, Puzzle, Shower
from tools.art.tiled_xml import Properties

LEFT, TOP, WIDTH, HEIGHT = 4, 3, 14, 8
RIGHT, BOTTOM = LEFT + WIDTH, TOP + HEIGHT
TABLE = block(LEFT, TOP, RIGHT - 1, BOTTOM - 1)
TILE_PIXELS = 64
LETTERS = {"W": "well", "P": "pond", "B": "bumper", "C": "crusher", "M": "mud", "H": "hay"}


def on_map(tiles: Area) -> Area:
    return {(LEFT + x, TOP + y) for x, y in tiles}


def centre(x: float, y: float) -> Spot:
    return LEFT + x + 0.5, TOP + y + 0.5


def piece(placed: Piece, **properties: float) -> Thing:
    kind, x, y, degrees = placed
    return Thing(centre(x, y), kind=kind.title(), degrees=degrees, properties=properties)


def shower(it: Shower) -> Thing:
    (x, y), (width, height) = centre(*it.at), (side / TILE_PIXELS for side in it.band)
    heading = math.radians(it.heading)
    properties: Properties = {
        "count": it.count,
        "start": it.start,
        "interval": it.interval,
        "size_min": it.size,
        "size_max": it.size,
        "kind": it.kind,
        "vx": float(round(it.speed * math.cos(heading))),
        "vy": float(round(it.speed * math.sin(heading))),
    }
    corner = (x - width / 2, y - height / 2)
    return Thing(corner, size=(width, height), kind="Shower", properties=properties)


def boxes(plan: Plan, tiles: Area, name: str, properties: Properties) -> None:
    for x, y, width, height in rectangles(tiles):
        box = Thing((x, y), name, size=(width, height), properties=properties)
        plan.things["Collision"].append(box)


def obstacles(plan: Plan, puzzle: Puzzle, place: Place) -> None:
    hedge, beds, stream = (on_map(puzzle.tiles(letter)) for letter in "#*~")
    boxes(plan, hedge, "Hedge", {"bounce": 0.0, "fill": "#ff2c5a3c"})
    for x, y in sorted(hedge):
        plan.place("bush", (x + 0.5, y + 0.7), layer="Forest")
        plan.place("bush-dark" if (x + y) % 2 else "bush", (x + 0.5, y + 1), layer="Forest")
    boxes(plan, beds, "Flowers", {"meteors": "pass"})
    for x, y in sorted(beds):
        plan.sow("white" if (x + y) % 2 else "pink", {(x, y)}, 1)
        plan.place(place.flowers[(x + y) % len(place.flowers)], (x + 0.5, y + 0.8), layer="Forest")
    # A stream that meets the rim runs on under it.
    beyond = {(x, y) for x, top in stream if top == TOP for y in range(-1, TOP)}
    beyond |= {
        (x, y) for x, low in stream if low == BOTTOM - 1 for y in range(low, plan.height + 1)
    }
    plan.paint("Stream", "Water", shrunk(corners_of(stream | beyond)))


def surroundings(plan: Plan, place: Place, random: Random) -> None:
    near, far = random.sample((LEFT - 2, RIGHT + 2), 2)
    plan.place(place.landmark, (near, TOP + 3.6))
    plan.mark("Start", (LEFT - 0.8, TOP + 6.4))
    plan.lamps((far, TOP + 1.4), (near, BOTTOM + 0.2))
    spots: list[Spot] = [(near, TOP + 5.2), (far, TOP + 3), (far, TOP + 4.8), (far, TOP + 7.6)]
    spots += [(LEFT + x, TOP - 0.5) for x in (1, 4.5, 9, 12.5)]
    if not place.has_lake:
        spots += [(LEFT + x, BOTTOM + 1.4) for x in (2, 6, 11.5)]
    props = random.sample(place.props, len(place.props))
    for index, (x, y) in enumerate(spots):
        if nature.tile_at(x, y) not in plan.cells["Stream"]:
            plan.place(props[index % len(props)], (x + random.uniform(-0.4, 0.4), y))
    if place.has_lake and not plan.cells["Stream"]:
        nature.pond(plan, block(-1, BOTTOM + 1, plan.width + 1, plan.height + 1))
        for prop in ("duck", "lily", "lily-pads", "rowing-boat"):
            plan.place(prop, (random.uniform(LEFT, RIGHT), BOTTOM + random.uniform(1.6, 2.4)))
    wet = set(plan.cells["Stream"]) | set(plan.cells["Water"])
    clearing = grown(TABLE) | block(1, TOP, RIGHT + 2, BOTTOM + 1) | wet
    nature.mottle(plan, clearing)
    nature.wild_flowers(plan, clearing - grown(wet))
    nature.forest(plan, clearing)


def plan(puzzle: Puzzle, following: str | None) -> Plan:
    assert on_map(puzzle.tiles()) == TABLE, f"{puzzle.title} is not {WIDTH} by {HEIGHT}"
    properties: Properties = {
        "title": puzzle.title,
        "hint": puzzle.hint,
        "lesson": puzzle.lesson,
        "mode": "puzzle",
        "rules": "rules.toml",
        "pieces": puzzle.pieces,
        "goal": puzzle.goal,
        **({"charge_goal": puzzle.charge_goal} if puzzle.charge_goal else {}),
        **({"next": f"{following}.tmx"} if following else {}),
    }
    made, place = Plan(RIGHT + LEFT, BOTTOM + TOP, properties), PLACES[puzzle.place]
    made.is_plain = True
    for x, y in TABLE:
        made.cells["Lawn"][x, y] = Cell(f"{place.lawn} {'dark' if (x + y) % 2 else 'light'}")
    drawn = [(kind, x, y, 0) for key, kind in LETTERS.items() for x, y in sorted(puzzle.tiles(key))]
    made.things["Pieces"] = [
        Thing((LEFT, TOP), size=(WIDTH, HEIGHT), kind="Table"),
        *map(piece, [*drawn, *puzzle.fixed]),
        *(piece(("well", x, y, 0), pull=500.0) for x, y in sorted(puzzle.tiles("L"))),
    ]
    made.things["Showers"] = list(map(shower, puzzle.showers))
    made.things["Solution"] = list(map(piece, puzzle.solution))
    obstacles(made, puzzle, place)
    surroundings(made, place, Random(puzzle.title))
    return made
