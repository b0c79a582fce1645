"""The title: golden letters under a falling star, over a farm sign."""

import math
from collections.abc import Iterator
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    OUTLINE,
    PINK,
    RED,
    VIOLET,
    WATER,
    WOOD,
    Colour,
    Ramp,
)
from tools.art.sprites import crops
from tools.art.sprites.atlas import Sprites, centred
from tools.art.sprites.brushes import bevelled, leaf, rounded, toward, twinkle

WIDTH, HEIGHT = 280, 130
Spot = tuple[float, float]

# Each letter is its advance, then the strokes of a round brush. y is up from the baseline.
LETTERS = {
    "S": (41, "26,37 17,43 5,41 1,31 13,22 26,14 25,2 11,-2 -1,5"),
    "t": (30, "6,37 6,20 6,6 10,0 16,1 | -1,26 16,26"),
    "a": (36, "20,21 11,26 2,21 0,11 4,1 12,1 20,8 | 21,26 21,6 23,0"),
    "r": (30, "1,26 1,0 | 1,14 7,23 12,26 16,25"),
    "f": (28, "20,42 13,44 7,39 6,26 6,0 | 0,26 15,26"),
    "l": (17, "1,43 1,20 1,6 3,1 5,0"),
    "F": (33, "0,0 0,38 | 0,38 24,38 | 0,20 16,20"),
    "m": (36, "0,26 0,0 | 0,17 9,26 17,22 18,0 | 18,17 27,26 35,22 36,0"),
}


def spline(stroke: str) -> Iterator[Spot]:
    """A Catmull-Rom curve through the stroke's points."""
    given = [complex(*map(float, spot.split(","))) for spot in stroke.split()]
    points = [given[0], *given, given[-1]]
    for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False):
        steps = round(3 * abs(c - b))
        for step in range(steps + 1):
            t = step / steps
            bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
            point = b + ((c - a) * t + bend) / 2
            yield point.real, point.imag


def dab(canvas: Canvas, x: float, y: float, radius: float, colour: Colour) -> None:
    for i in range(int(x - radius), int(x + radius) + 2):
        for j in range(int(y - radius), int(y + radius) + 2):
            if math.hypot(i - x, j - y) <= radius:
                canvas.put(i, j, colour)


def lettering(
    word: str, left: float, baseline: int, scale: float, arch: float, tones: Ramp
) -> Canvas:
    """A word on an arch, in bands of `tones` from its feet up."""
    canvas = Canvas(WIDTH, HEIGHT)
    for letter in word:
        advance, strokes = LETTERS[letter]
        foot = baseline - round(arch * math.sin(math.pi * (left + advance / 3) / WIDTH))
        shape = Canvas(WIDTH, HEIGHT)
        for x, y in (spot for stroke in strokes.split("|") for spot in spline(stroke)):
            dab(shape, left + x * scale, foot - y * scale, 5.3 * scale, CREAM)
        for x, y in shape.points():
            if shape.opaque(x, y):
                band = int((foot + 5 - y + (x + y) % 2) / (48 * scale) * len(tones))
                canvas.put(x, y, tones[min(len(tones) - 1, max(0, band))])
        left += round(advance * scale)
    return canvas


def extruded(face: Canvas, depth: int, side: Colour) -> Canvas:
    flat = Canvas(WIDTH, HEIGHT)
    flat.image.paste(side, mask=face.image)
    canvas = Canvas(WIDTH, HEIGHT)
    for drop in range(1, depth + 1):
        canvas.paste(flat, 0, drop)
    canvas.paste(face)
    return canvas.outlined()


def falling_star() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    path = list(spline("38,20 90,8 160,6 220,10 260,20"))
    for colour, start, width in (
        (VIOLET[2], 0.0, 7.5),
        (PINK[1], 0.25, 6),
        (GOLD[2], 0.5, 4.2),
        (CREAM, 0.7, 2),
    ):
        tail = path[int(start * len(path)) :]
        for index, (x, y) in enumerate(tail):
            dab(canvas, x, y, 0.5 + width * (index / len(tail)) ** 1.6, colour)
    centre = (263, 20)
    star = Canvas(WIDTH, HEIGHT)
    tips = [toward(centre, 36 * index - 78, 7.5 if index % 2 else 15) for index in range(10)]
    star.polygon(tips, GOLD[2])
    for index in range(0, 10, 2):
        star.polygon([centre, tips[index], tips[index + 1]], GOLD[1] if 1 < index < 7 else CREAM)
    canvas.paste(star.outlined(EMBER[2]).outlined())
    return canvas


def sign() -> Canvas:
    rng = Random("sign")
    board = Canvas(WIDTH, HEIGHT)
    for row, (left, width) in enumerate(((78, 126), (74, 132), (77, 125))):
        plank = bevelled(rounded(width, 13, WOOD[2]), WOOD[3], WOOD[1])
        for _ in range(12):
            plank.rect(
                rng.randrange(3, width - 16), rng.randrange(3, 11), rng.randrange(4, 13), 1, WOOD[1]
            )
        for x in (5, width - 7):
            plank.rect(x, 5, 2, 2, OUTLINE)
            plank.put(x, 5, EARTH[5])
        board.paste(plank, left, 82 + 13 * row)
    board = extruded(board, 3, WOOD[0]).outlined()
    word = lettering("Farm", 97, 112, 0.63, 0, (EARTH[5], CREAM, CREAM))
    board.paste(extruded(word, 2, WOOD[0]))
    return board


def harvest() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    for x, y, angles in ((76, 112, (-170, -135, -105)), (204, 112, (-10, -45, -75))):
        for angle in angles:
            leaf(canvas, (x, y), angle, 24, 10, crops.DARK_LEAVES)
    canvas.paste(crops.tomato(3), 210, 84)
    canvas.paste(crops.turnip(3), 192, 87)
    canvas.paste(crops.turnip(3), 28, 86)
    canvas.paste(crops.gourd(31, 22, crops.ORANGE), 52, 98)
    return canvas


def logo() -> Canvas:
    canvas = falling_star()
    canvas.paste(sign())
    gold = (EMBER[3], GOLD[1], GOLD[1], GOLD[2], GOLD[2], GOLD[2], CREAM)
    title = bevelled(lettering("Starfall", 22, 76, 1, 8, gold), CREAM, GOLD[0])
    canvas.paste(extruded(title, 4, RED[1]).outlined())
    canvas.paste(harvest())
    for x, y, reach in (
        (7, 36, 5),
        (22, 15, 3),
        (270, 56, 4),
        (104, 25, 4),
        (134, 19, 2),
        (6, 62, 2),
        (262, 84, 3),
    ):
        twinkle(canvas, x, y, reach, WATER[4] if reach % 2 else GOLD[2])
    return canvas


def sprites() -> Sprites:
    yield "logo", centred(logo())
