"""Strokes that many pictures share. The light comes from the top left."""

import math
from collections.abc import Sequence
from random import Random

from tools.art.canvas import Canvas, Point
from tools.art.palette import GRASS, SHADOW, WOOD, Colour, Ramp

Box = tuple[int, int, int, int]


def tone(ramp: Ramp, light: float) -> Colour:
    """The ramp's colour for `light`, from 0 (darkest) to 1."""
    return ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))]


def ball_light(across: float, down: float) -> float:
    """How lit a ball of radius 1 is at this offset from its centre."""
    out = math.sqrt(max(0.0, 1 - across * across - down * down))
    return 0.36 - 0.26 * across - 0.40 * down + 0.26 * out


def stamp(canvas: Canvas, x: int, y: int, text: str, ramp: Sequence[Colour]) -> None:
    """Draws a pixel grid whose digits index `ramp`."""
    canvas.paste(sketch(text, ramp), x, y)


def sketch(text: str, ramp: Sequence[Colour]) -> Canvas:
    return Canvas.from_text(text, {str(index): colour for index, colour in enumerate(ramp)})


def ball(canvas: Canvas, box: Box, ramp: Ramp) -> None:
    left, top, width, height = box
    for y in range(height):
        for x in range(width):
            across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
            if math.hypot(across, down) <= 1:
                canvas.put(left + x, top + y, tone(ramp, ball_light(across, down)))


def slab(canvas: Canvas, box: Box, ramp: Ramp = WOOD[1:4]) -> None:
    """A bevelled block in three tones: shade, face and light."""
    x, y, width, height = box
    canvas.rect(x, y, width, height, ramp[0])
    canvas.rect(x, y, width - 1, height - 1, ramp[2])
    canvas.rect(x + 1, y + 1, width - 2, height - 2, ramp[1])


def boards(canvas: Canvas, box: Box, pitch: int, ramp: Ramp = WOOD[1:4]) -> None:
    """Level planks with a little grain."""
    x, y, width, height = box
    random = Random(repr(box))
    for top in range(y, y + height, pitch):
        depth = min(pitch, y + height - top)
        slab(canvas, (x, top, width, depth), ramp)
        for _ in range(width // 14 if depth > 3 else 0):
            left = x + random.randrange(1, width - 6)
            row = top + random.randrange(1, depth - 1)
            canvas.rect(left, row, random.randint(2, 5), 1, random.choice((ramp[0], ramp[2])))


def masonry(canvas: Canvas, box: Box, ramp: Ramp, course: int = 5) -> None:
    """Rounded stones in four tones, the first being the mortar."""
    x, y, width, height = box
    random = Random(repr(box))
    wall = Canvas(width, height, ramp[0])
    for top in range(0, height, course):
        left = -random.randrange(6)
        while left < width:
            length = random.randint(6, 10)
            face = random.choice((1, 2, 2))
            wall.rect(left, top, length - 1, course - 1, ramp[face])
            wall.rect(left + 1, top, length - 3, 1, ramp[face + 1])
            wall.put(left + length - 2, top + course - 2, ramp[face - 1])
            left += length
    canvas.paste(wall, x, y)


def shade(canvas: Canvas, box: Box, colour: Colour = SHADOW) -> None:
    """Darkens what is already drawn inside `box`."""
    x, y, width, height = box
    veil = Canvas(width, height)
    for i, j in veil.points():
        if canvas.opaque(x + i, y + j):
            veil.put(i, j, colour)
    canvas.paste(veil, x, y)


def rooted(canvas: Canvas, *spots: Point) -> Canvas:
    """Blades of grass across the foot of a thing, so that it stands in the lawn."""
    for x, y in spots:
        stamp(canvas, x - 2, y - 3, "..2.. 2.1.2 1.1.1 .000.", GRASS[1:4])
    return canvas
