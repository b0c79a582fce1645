"""Shapes that several sprites share, and the reader of the drawings folder."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from tools.art.canvas import SIDES, Canvas, Point
from tools.art.palette import (
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    GRASS,
    LEAF,
    OUTLINE,
    PINK,
    RED,
    SKIN,
    STONE,
    VIOLET,
    WATER,
    WOOD,
    Colour,
    Ramp,
    rgb,
)

WHITE = rgb("ffffff")

Shader = Callable[[float, float], Colour | None]

# The letters of the drawings, each group dark to light.
LETTERS = {
    "KWO": (OUTLINE, CREAM, EMBER[3]),
    "gyY": GOLD[:3],
    "zsS": SKIN,
    "mrRo": RED,
    "dhwtT": WOOD,
    "nbBcC": WATER,
    "12345": STONE,
    "fFlLi": (LEAF[2], GRASS[0], GRASS[1], GRASS[3], GRASS[4]),
    "qpP": PINK,
    "uvVx": VIOLET,
    "E67": EARTH[1:4],
}
LEGEND = {
    letter: colour
    for letters, colours in LETTERS.items()
    for letter, colour in zip(letters, colours, strict=True)
}


@cache
def drawings(file: str) -> dict[str, Canvas]:
    """A file of drawings is blocks of letters, each under its name."""
    text = (Path(__file__).parent / "drawings" / f"{file}.txt").read_text()
    blocks = (block.split("\n", 1) for block in text.split("\n\n"))
    return {name: Canvas.from_text(rows, LEGEND) for name, rows in blocks}


def inked(canvas: Canvas) -> Canvas:
    """Outlined, and so one pixel larger on every side."""
    return canvas.padded().outlined()


def toward(origin: tuple[float, float], degrees: float, along: float, aside: float = 0) -> Point:
    """The pixel `along` a heading from `origin`, and `aside` to the heading's right."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return round(origin[0] + along * cos - aside * sin), round(
        origin[1] + along * sin + aside * cos
    )


def ball(width: int, height: int, tones: Sequence[Colour]) -> Canvas:
    """An ellipse lit from the top left."""
    canvas = Canvas(width, height)
    for x, y in canvas.points():
        u, v = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        if u * u + v * v <= 1:
            shade = min(0.999, math.hypot(u + 0.35, v + 0.42) / 1.42) ** 0.9
            canvas.put(x, y, tones[-1 - int(shade * len(tones))])
    return canvas


def rounded(width: int, height: int, colour: Colour, radius: int = 2) -> Canvas:
    canvas = Canvas(width, height)
    for x, y in canvas.points():
        beyond_x = max(0, radius - x, x - (width - 1 - radius))
        beyond_y = max(0, radius - y, y - (height - 1 - radius))
        if math.hypot(beyond_x, beyond_y) <= radius + 0.3:
            canvas.put(x, y, colour)
    return canvas


def bevelled(canvas: Canvas, light: Colour, dark: Colour) -> Canvas:
    """Lights the top and left edges of a shape, and shades the others."""
    result = canvas.copy()
    for x, y in canvas.points():
        if not canvas.opaque(x, y):
            continue
        if not (canvas.opaque(x, y + 1) and canvas.opaque(x + 1, y)):
            result.put(x, y, dark)
        elif not (canvas.opaque(x, y - 1) and canvas.opaque(x - 1, y)):
            result.put(x, y, light)
    return result


def leaf(
    canvas: Canvas, base: Point, degrees: float, length: float, width: float, tones: Ramp = GRASS
) -> None:
    """Adds an outlined leaf, pale above its midrib and dark below."""
    layer = Canvas(canvas.width, canvas.height)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    for x, y in layer.points():
        along = ((x - base[0]) * cos + (y - base[1]) * sin) / length
        aside = ((y - base[1]) * cos - (x - base[0]) * sin) * (1 if cos > 0 else -1)
        if 0 <= along <= 1 and abs(aside) <= max(0.55, width / 2 * math.sin(math.pi * along**1.3)):
            tone = 3 if aside < -0.5 else 1 if aside > 0.5 else 2
            layer.put(x, y, tones[tone + (tone == 3 and along > 0.6) - (along < 0.3)])
    canvas.paste(layer.outlined(LEAF[0]))


def twinkle(canvas: Canvas, x: int, y: int, reach: int, colour: Colour) -> None:
    """Adds a four-pointed star with a pale heart."""
    for i in range(-reach, reach + 1):
        for j in range(-reach, reach + 1):
            spread = abs(i) ** 0.6 + abs(j) ** 0.6
            if spread <= reach**0.6 + 1e-6:
                canvas.put(x + i, y + j, CREAM if abs(i) + abs(j) <= reach // 3 else colour)


def star(radius: float, waist: float = 0.48) -> Canvas:
    """A five-pointed star, each point lit on its left."""
    notch = radius * waist
    tenth = math.pi / 5

    def shade(x: float, y: float) -> Colour | None:
        turn = (math.atan2(x, -y) + tenth) % (2 * tenth) - tenth
        along, aside = math.hypot(x, y) * math.cos(turn), math.hypot(x, y) * abs(math.sin(turn))
        if aside * (radius - notch * math.cos(tenth)) > (radius - along) * notch * math.sin(tenth):
            return None
        if math.hypot(x + 0.7, y + 0.7) < radius / 4:
            return CREAM
        return GOLD[2 - (x + y > radius / 3)]

    side = 2 * math.ceil(radius)
    return painted(side, side, shade)


def painted(width: int, height: int, shade: Shader) -> Canvas:
    """Asks `shade` for the colour at each pixel's centre, measured from the picture's middle."""
    canvas = Canvas(width, height)
    for x, y in canvas.points():
        colour = shade(x + 0.5 - width / 2, y + 0.5 - height / 2)
        if colour:
            canvas.put(x, y, colour)
    return canvas


def disc(radius: int, shade: Shader) -> Canvas:
    """Asks `shade` for the colour at each distance from the centre and angle in radians."""

    def polar(x: float, y: float) -> Colour | None:
        reach = math.hypot(x, y)
        return shade(reach, math.atan2(y, x)) if reach <= radius else None

    return painted(2 * radius, 2 * radius, polar)


def facing_light(angle: float) -> int:
    """1 on the top left of a round thing, -1 on its bottom right, and 0 between."""
    return round(-math.cos(angle - math.pi / 4) * 0.9)


def edged(canvas: Canvas, colour: Colour = OUTLINE) -> Canvas:
    """Outlined on the inside, so that the shape stays exactly as it was."""
    result = canvas.copy()
    for x, y in canvas.points():
        if canvas.opaque(x, y) and not all(canvas.opaque(x + i, y + j) for i, j in SIDES):
            result.put(x, y, colour)
    return result


def paste_centred(canvas: Canvas, other: Canvas, across: int = 0, down: int = 0) -> None:
    left, top = (canvas.width - other.width) // 2, (canvas.height - other.height) // 2
    canvas.paste(other, left + across, top + down)
