"""The pieces that lie flush with the ground. They lack the dark outline that marks a solid."""

import math

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    GOLD,
    GRASS,
    LEAF,
    OUTLINE,
    PINK,
    STONE,
    VIOLET,
    WATER,
    Colour,
)
from tools.art.sprites.brushes import ball, disc, facing_light, twinkle


def ripple(canvas: Canvas, x: int, y: int, radius: int, colour: Colour) -> None:
    """A ring with two breaks in it."""

    def shade(reach: float, angle: float) -> Colour | None:
        return colour if reach > radius - 1 and math.sin(2 * angle + radius) < 0.8 else None

    canvas.paste(disc(radius, shade), x - radius, y - radius)


def mud(struck: bool) -> Canvas:
    def shade(reach: float, angle: float) -> Colour:
        shore = 18.6 + 0.9 * math.sin(5 * angle) + 0.6 * math.sin(8 * angle + 1)
        if reach > 21:
            return EARTH[3]
        if reach > shore:
            return EARTH[4] if facing_light(angle) < 0 and reach < shore + 1.2 else EARTH[3]
        if reach > shore - 1.6 and facing_light(angle) >= 0:
            return EARTH[0]
        stirred = math.sin(reach * 0.8 - angle + 0.7 * math.sin(3 * angle))
        return EARTH[2] if stirred > 0.72 and reach < shore - 2 else EARTH[1]

    canvas = disc(22, shade)
    for x, y, size in ((12, 14, 6), (27, 25, 7), (26, 10, 4), (14, 29, 4)):
        if struck:
            ripple(canvas, x + size // 2, y + size // 2, size - 1, EARTH[5])
        else:
            canvas.ellipse(x, y + 1, size, size, EARTH[0])
            canvas.paste(ball(size, size, (EARTH[2], EARTH[2], EARTH[3], EARTH[5])), x, y)
    return canvas


def pond(struck: bool) -> Canvas:
    def shade(reach: float, angle: float) -> Colour:
        wobble = math.sin(4 * angle + 1) + 0.6 * math.sin(7 * angle)
        if reach > 25.6 + 0.3 * wobble:
            return EARTH[4 if facing_light(angle) < 0 else 3]
        if reach > 24.4 + 0.3 * wobble:
            return EARTH[1] if facing_light(angle) > 0 else WATER[4]
        if reach > 22 + 0.6 * wobble:
            return WATER[3 - (facing_light(angle) > 0)]
        return WATER[2] if reach > 15 + 1.3 * wobble else WATER[1]

    canvas = disc(28, shade)
    for x, y, length in ((20, 22, 6), (24, 24, 4), (30, 33, 5), (13, 33, 4), (27, 45, 5)):
        canvas.rect(x, y, length, 1, WATER[3 if x != 24 else 2])
    for radius in (7, 13, 19) if struck else ():
        ripple(canvas, 28, 28, radius, WATER[4])
    for x, y, size in ((34, 11, 9), (42, 21, 6), (13, 38, 7)):
        canvas.ellipse(x, y + 1, size, size, LEAF[1])
        canvas.paste(ball(size, size, GRASS[1:4]), x, y)
        canvas.line([(x + size // 2, y + size // 2), (x + size - 1, y + size - 2)], WATER[1])
    canvas.rect(36, 13, 3, 2, PINK[1])
    canvas.put(37, 12, PINK[2])
    return canvas


def well(struck: bool, phase: float = 0) -> Canvas:
    """A ring of flagstones round a whirlpool of starlight. `phase` turns it, from 0 to 1."""
    depths = (OUTLINE, VIOLET[0], WATER[0], WATER[1], WATER[2], WATER[3], WATER[4], CREAM)
    if struck:
        depths = (CREAM, CREAM, GOLD[2], GOLD[1], GOLD[1], GOLD[2], CREAM, CREAM)

    def shade(reach: float, angle: float) -> Colour:
        if reach > 17.1:
            return GOLD[1] if struck else STONE[1]
        if reach > 14.4:
            if (angle / math.tau * 12 + 0.1) % 1 < 0.16:
                return STONE[1]
            return (STONE[3], STONE[4], CREAM)[min(2, facing_light(angle) + 1 + struck)]
        if reach > 13.3:
            return depths[6]
        arm = math.sin(3 * angle + reach * 0.62 + phase * math.tau)
        level = reach / 3.9 + (arm > 0.1) * min(1.5, reach / 4) + (arm > 0.75) * min(1.3, reach / 6)
        return depths[min(7, int(level))]

    canvas = disc(18, shade)
    if struck:
        twinkle(canvas, 17, 17, 9, CREAM)
    return canvas
