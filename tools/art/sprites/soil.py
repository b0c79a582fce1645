"""Hoed soil. Furrows run on into whichever neighbours are hoed too."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import EARTH, OUTLINE, WATER, Ramp
from tools.art.sprites.atlas import Sprites, centred
from tools.art.sprites.brushes import bevelled, rounded

TILE = 32
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
# Trough, slope, crest and glint.
TONES = {
    "dry": (EARTH[0], EARTH[1], EARTH[2], EARTH[3]),
    "wet": (OUTLINE, EARTH[0], EARTH[1], WATER[1]),
}
FURROW = (1, 2, 2, 1, 1, 1, 0, 1)


def furrows(tones: Ramp) -> Canvas:
    rng = Random("furrows")
    canvas = Canvas(TILE, TILE)
    for top in range(0, TILE, len(FURROW)):
        for left in range(0, TILE, 4):
            wobble = int(rng.random() < 0.3)
            for row, tone in enumerate(FURROW):
                canvas.rect(left, top + (row + wobble) % len(FURROW), 4, 1, tones[tone])
            canvas.put(left + rng.randrange(4), top + rng.choice((2, 6)) + wobble, tones[1])
            if rng.random() < 0.3:
                canvas.rect(left + 1, top + 1 + wobble, 2, 1, tones[3])
    return canvas


def patch(tones: Ramp, joins: int) -> Canvas:
    left, top, right, bottom = (-8 if joins & side else 1 for side in (LEFT, UP, RIGHT, DOWN))
    shape = rounded(TILE - left - right, TILE - top - bottom, tones[1], 5)
    shape = bevelled(shape, tones[0], EARTH[3]).crop(-left, -top, TILE, TILE)
    texture = furrows(tones)
    for x, y in shape.points():
        if shape.get(x, y) == tones[1]:
            shape.put(x, y, texture.get(x, y))
    return shape


def sprites() -> Sprites:
    for state, tones in TONES.items():
        yield f"soil/{state}", centred(patch(tones, 0))
        for joins in range(16):
            yield f"soil/{state}/{joins}", centred(patch(tones, joins))
