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
    """A saw wheel in a dark drum, on a brass axle."""
    turn = 0.5 if struck else 0.0

    def shade(reach: float, angle: float) -> Colour:
        light = facing_light(angle)
        tooth = (angle / math.tau * 8 + turn) % 1
        if reach > 6.4:
            if reach > 7.4 + 5.6 * tooth:
                return RED[0]
            return CREAM if tooth > 0.8 else STONE[4 - (light < 0)]
        if reach > 4.2:
            return STONE[3 - (light > 0)]
        return GOLD[1 + light] if 1 < reach < 3.2 else OUTLINE

    return edged(disc(13, shade))


def bell(struck: bool) -> Canvas:
    def shade(reach: float, angle: float) -> Colour:
        return GOLD[1 + facing_light(angle)] if reach > 7.9 else WATER[0]

    canvas = edged(disc(10, shade))
    paste_centred(canvas, drawings("emblems")["bell/swung" if struck else "bell"])
    return canvas


def hive(struck: bool) -> Canvas:
    """A bee on a pool of honey, in a coil of straw."""

    def shade(reach: float, angle: float) -> Colour:
        if reach > 8.6:
            twist = (angle / math.tau * 12) % 1 < 0.25
            return EARTH[3] if twist else (EARTH[4], EARTH[5], CREAM)[facing_light(angle) + 1]
        return WOOD[2] if reach > 7.7 else GOLD[1]

    canvas = edged(disc(11, shade))
    paste_centred(canvas, inked(drawings("emblems")["bee"]), 0, -struck)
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
