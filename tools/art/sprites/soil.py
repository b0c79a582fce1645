"""Hoed soil. Ridges run on into whichever neighbours are hoed too."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import EARTH, OUTLINE, WATER
from tools.art.sprites.atlas import Sprites, centred
from tools.art.sprites.brushes import ball, bevelled, rounded

TILE = 32
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
SOAKED = {EARTH[0]: OUTLINE, EARTH[1]: EARTH[0], EARTH[2]: EARTH[1], EARTH[3]: EARTH[2]}
RIDGE = (1, 2, 2, 2, 2, 1, 1, 1, 1, 0, 1)
GLINTS = ((6, 9), (21, 10), (12, 20), (25, 21), (7, 26))


def ridges() -> Canvas:
    """Three wavy ridges strewn with clods. It repeats both ways."""
    rng = Random("ridges")
    canvas = Canvas(TILE, TILE, EARTH[1])
    for top in (0, 11, 21):
        for x in range(TILE):
            wave = round(0.8 * math.sin(x * math.tau / 16 + top))
            for row, tone in enumerate(RIDGE):
                canvas.put(x, (top + row + wave) % TILE, EARTH[tone])
        for x in range(0, TILE, 8):
            left, y = x + rng.randrange(4), top + rng.randrange(2, 5)
            canvas.paste(ball(5, 4, (EARTH[1], EARTH[1])), left, y + 1)
            canvas.paste(ball(4, 3, (EARTH[2], EARTH[2], EARTH[3])), left, y)
            canvas.rect(x + rng.randrange(7), top + 7, 2, 1, EARTH[rng.choice((0, 2))])
    return canvas


def patch(joins: int) -> Canvas:
    left, top, right, bottom = (-8 if joins & side else 1 for side in (LEFT, UP, RIGHT, DOWN))
    shape = rounded(TILE - left - right, TILE - top - bottom, EARTH[1], 6)
    shape = bevelled(shape, EARTH[0], EARTH[0]).crop(-left, -top, TILE, TILE)
    texture = ridges()
    for x, y in shape.points():
        if shape.get(x, y) == EARTH[1]:
            shape.put(x, y, texture.get(x, y))
    return shape


def watered(dry: Canvas) -> Canvas:
    """A damp stain with a soft edge, so that it suits dry neighbours as well as wet."""
    canvas = dry.copy()
    for x, y in dry.points():
        reach = (abs(x - 15.5) ** 4 + abs(y - 15.5) ** 4) ** 0.25
        if reach < 15.2 + 1.6 * ((x + y) % 2):
            canvas.put(x, y, SOAKED.get(dry.get(x, y), dry.get(x, y)))
    for x, y in GLINTS:
        canvas.rect(x, y, 3, 1, WATER[0])
        canvas.put(x + 1, y, WATER[2])
    return canvas


def sprites() -> Sprites:
    for suffix, joins in (("", 0), *((f"/{joins}", joins) for joins in range(16))):
        dry = patch(joins)
        yield f"soil/dry{suffix}", centred(dry)
        yield f"soil/wet{suffix}", centred(watered(dry))
