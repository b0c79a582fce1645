"""The headland at night, with the village across the bay. The beacon stands in its middle."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import (
    CLEAR,
    CREAM,
    EARTH,
    GOLD,
    LEAF,
    OUTLINE,
    PINK,
    RED,
    STONE,
    VIOLET,
    WATER,
    Colour,
    faded,
)
from tools.art.scenery.brushes import stamp
from tools.art.scenery.ground import BLADES
from tools.art.scenery.noise import chance, waves
from tools.art.scenery.trees import bush, pine
from tools.art.sprites.brushes import ball, twinkle
from tools.art.sprites.interface import NIGHT

WIDTH, HEIGHT, HORIZON = 320, 180, 112
SKY = (NIGHT, NIGHT, VIOLET[0], VIOLET[0], VIOLET[1], VIOLET[2], PINK[1], PINK[2])
DITHER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
MOON_X = 262
HOUSES = ((14, 1), (27, -3), (38, 2), (52, -1), (64, 2), (77, 1), (21, -10), (44, -8))


def graded(tones: tuple[Colour, ...], share: float, x: int, y: int) -> Colour:
    """Bands of colour, dithered only where they meet."""
    band, within = divmod(max(0, min(0.999, share)) * (len(tones) - 1), 1)
    return tones[int(band) + ((within - 0.2) / 0.6 > DITHER[y % 4][x % 4] / 16)]


def sky(canvas: Canvas) -> None:
    random = Random("sky")
    for y in range(HORIZON):
        for x in range(WIDTH):
            canvas.put(x, y, graded(SKY, (y / HORIZON) ** 1.7, x, y))
    for _ in range(150):
        x, y = random.randrange(WIDTH), int(random.triangular(0, 88, 0))
        canvas.put(x, y, random.choice((VIOLET[2], VIOLET[2], VIOLET[3], WATER[3], CREAM)))
    for x, y, reach in ((22, 16, 2), (98, 30, 1), (212, 12, 2), (300, 52, 2), (56, 54, 1)):
        twinkle(canvas, x, y, reach, GOLD[2])
    for x, y, length in ((62, 30, 22), (112, 16, 12), (222, 50, 16), (296, 20, 13)):
        for step in range(length):
            tail = Canvas(1, 1, faded(GOLD[2], 255 - 255 * step // length))
            canvas.paste(tail, x + step, y - step // 2)
        twinkle(canvas, x, y, 1, CREAM)
    moon = ball(22, 22, (GOLD[2], CREAM, CREAM))
    moon.ellipse(-6, -4, 22, 22, CLEAR)
    canvas.paste(moon, MOON_X - 13, 20)


def sea(canvas: Canvas) -> None:
    random = Random("sea")
    for y in range(HORIZON, HEIGHT):
        for x in range(WIDTH):
            depth = (y - HORIZON) / 44
            canvas.put(x, y, graded((VIOLET[2], VIOLET[1], WATER[0], WATER[0], NIGHT), depth, x, y))
    for _ in range(90):
        x, y = random.randrange(WIDTH), random.randrange(HORIZON + 1, HEIGHT)
        canvas.rect(x, y, random.randint(3, 9), 1, VIOLET[2] if y < HORIZON + 13 else WATER[1])
    for y in range(HORIZON + 1, HORIZON + 38, 2):
        length = random.randint(3, 8 + (y - HORIZON) // 3)
        left = MOON_X - length // 2 + random.randint(-4, 4)
        canvas.rect(left, y, length, 1, PINK[2] if y < HORIZON + 18 else VIOLET[3])


def far_shore(canvas: Canvas) -> None:
    for x in range(WIDTH):
        for seed, rise, colour in (
            ("far", max(30 - x * 0.2, (x - 282) * 0.4), VIOLET[1]),
            ("near", 24 - (x / 22) ** 2, VIOLET[0]),
        ):
            height = round(rise + 4 * waves(seed, x, 0, 16, 512) * min(1, max(0, rise / 8)))
            if height > 0:
                canvas.rect(x, HORIZON + 1 - height, 1, height, colour)
    for x, drop in sorted(HOUSES, key=lambda house: house[1]):
        y = HORIZON - 8 + drop
        canvas.rect(x, y, 9, 6, STONE[1])
        canvas.rect(x + 7, y, 2, 6, STONE[0])
        canvas.polygon([(x - 1, y), (x + 2, y - 4), (x + 6, y - 4), (x + 9, y)], RED[drop % 2])
        for window in (1, 4):
            canvas.rect(x + window, y + 2, 2, 2, GOLD[2])
        for ripple in range(3 if drop > -4 else 0):
            canvas.rect(x + ripple % 2, HORIZON + 2 + 2 * ripple, 5 - ripple, 1, GOLD[1])


def brow(x: int) -> int:
    """The row at which the headland's grass begins."""
    return round(129 + 22 * (1 - math.cos((x - WIDTH / 2) / 62)) / 2 + 1.4 * chance("brow", x))


def turf(canvas: Canvas) -> None:
    """Lit in a pool under the beacon, with a path up to its door."""
    random = Random("turf")
    for x in range(WIDTH):
        for y in range(brow(x), HEIGHT):
            light = 1 - math.hypot((x - WIDTH / 2) / 175, (y - 146) / 52)
            bend = WIDTH / 2 + 7 * math.sin((y - 138) / 11)
            if y > 138 and abs(x - bend) < 5 + (y - 138) * 0.3 + 1.5 * chance("path", y):
                canvas.put(x, y, graded(EARTH[1:5], light, x, y))
            else:
                canvas.put(x, y, graded(LEAF[:5], light + 0.2 * (y == brow(x)), x, y))
    for _ in range(260):
        x, y = random.randrange(WIDTH), random.randrange(132, HEIGHT)
        if canvas.get(x, y) in LEAF[1:] and y > brow(x) + 2:
            tone = LEAF.index(canvas.get(x, y))
            stamp(canvas, x, y, random.choice(BLADES), LEAF[tone - 1 : tone + 2])


def woods(canvas: Canvas) -> None:
    """The farm's own trees, two tones darker for the night."""
    moonlit = dict(zip(LEAF, (OUTLINE, NIGHT, *LEAF), strict=False))
    for picture, x, y in (
        (pine("ending 1", 50, 86), 288, 84),
        (pine("ending 2", 40, 62), -14, 112),
        (bush("ending 3", (46, 32), LEAF[:7]), 268, 156),
        (bush("ending 4", (40, 28), LEAF[:7]), 4, 160),
    ):
        canvas.paste(picture.recoloured(moonlit), x, y)


def headland() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    for layer in (sky, sea, far_shore, turf, woods):
        layer(canvas)
    return canvas
