"""The round, solid pieces. Each has a pale rim and an emblem, so that none passes for a stone."""

import math

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    GOLD,
    OUTLINE,
    PINK,
    RED,
    STONE,
    VIOLET,
    WATER,
    WOOD,
    Colour,
)
from tools.art.sprites.brushes import (
    disc,
    drawings,
    edged,
    facing_light,
    inked,
    paste_centred,
    star,
)


def bumper(struck: bool) -> Canvas:
    """A starred cap in a rubber ring. A blow presses the cap in."""
    cap = 7 if struck else 9

    def shade(reach: float, angle: float) -> Colour:
        light = facing_light(angle)
        if reach > cap + 0.3:
            return (PINK[1], PINK[2], CREAM)[min(2, light + 1 + (reach < cap + 1.6))]
        if reach > cap - 0.7:
            return RED[0]
        return RED[2 + light] if reach > cap - 2.6 else RED[2]

    canvas = edged(disc(13, shade))
    paste_centred(canvas, star(cap - 1.5, 0.5))
    return canvas


def crusher(struck: bool) -> Canvas:
    """A toothed steel drum, banded as a hazard."""
    turn = 0.5 if struck else 0.0

    def shade(reach: float, angle: float) -> Colour:
        light = facing_light(angle)
        tooth = abs((angle / math.tau * 8 + turn) % 1 - 0.5)
        if reach > 7.4:
            if reach > 14.6 - 11 * tooth:
                return STONE[0]
            return (STONE[3], STONE[4], CREAM)[light + 1]
        if reach > 6.6:
            return STONE[2]
        if reach > 2.9:
            return GOLD[1] if (angle / math.tau * 4 + turn + reach / 14) % 1 < 0.5 else RED[1]
        return STONE[4] if reach > 1.5 else OUTLINE

    return edged(disc(13, shade))


def bell(struck: bool) -> Canvas:
    def shade(reach: float, angle: float) -> Colour:
        return GOLD[1 + facing_light(angle)] if reach > 7.9 else WATER[0]

    canvas = edged(disc(10, shade))
    paste_centred(canvas, drawings("emblems")["bell/swung" if struck else "bell"])
    return canvas


def hive(struck: bool) -> Canvas:
    """A bee on a round of honeycomb."""

    def shade(reach: float, angle: float) -> Colour:
        if reach > 8.6:
            return (EARTH[4], EARTH[5], CREAM)[facing_light(angle) + 1]
        x, y = reach * math.cos(angle) + 12, reach * math.sin(angle) + 12
        wall = int(y) % 3 == 0 or (int(x) + 2 * (int(y) // 3)) % 4 == 0
        return WOOD[2] if wall or reach > 7.7 else GOLD[0]

    canvas = edged(disc(11, shade))
    paste_centred(canvas, inked(drawings("emblems")["bee"]), 0, -1 - struck)
    return canvas


def scarecrow(struck: bool) -> Canvas:
    """A sacking face under a pointed hat, in a ruff of straw."""

    def shade(reach: float, angle: float) -> Colour:
        if reach < 7:
            return VIOLET[0]
        return GOLD[2] if (angle / math.tau * 14) % 1 < 0.55 else GOLD[0]

    canvas = disc(10, shade)
    face = drawings("emblems")["scarecrow/startled" if struck else "scarecrow"]
    paste_centred(canvas, inked(face))
    return edged(canvas)
