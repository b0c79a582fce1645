"""The pieces with straight sides. They are turned in play, so none casts a shadow."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    GOLD,
    GRASS,
    LEAF,
    OUTLINE,
    RED,
    STONE,
    VIOLET,
    WATER,
    WOOD,
    Colour,
    Ramp,
    faded,
)
from tools.art.sprites.brushes import ball, bevelled, edged, painted, paste_centred

FLIPPER_PIVOT = (6, 6)


def striped(width: int, rows: Ramp) -> Canvas:
    """A bar with one colour to a row, inside its outline."""
    canvas = Canvas(width, len(rows) + 2, OUTLINE)
    for y, colour in enumerate(rows, start=1):
        canvas.rect(1, y, width - 2, 1, colour)
    return canvas


def block(width: int, height: int, tones: Ramp) -> Canvas:
    """Outlined and bevelled, in three tones from dark to light."""
    canvas = Canvas(width, height, OUTLINE)
    canvas.paste(bevelled(Canvas(width - 2, height - 2, tones[1]), tones[2], tones[0]), 1, 1)
    return canvas


def stud(size: int, tones: Ramp) -> Canvas:
    canvas = edged(ball(size, size, tones[:1]))
    canvas.paste(ball(size - 2, size - 2, tones), 1, 1)
    return edged(canvas)


def fence() -> Canvas:
    canvas = striped(32, (WOOD[4], WOOD[3], WOOD[1], WOOD[4], WOOD[3], WOOD[2]))
    for x, y in ((9, 2), (19, 5), (12, 5)):
        canvas.rect(x, y, 3, 1, WOOD[2])
    for x in (0, 24):
        canvas.paste(block(8, 8, (WOOD[3], WOOD[4], CREAM)), x, 0)
        canvas.rect(x + 3, 3, 2, 2, WOOD[2])
    return canvas


def cracked_fence() -> Canvas:
    """Split across, with the pale heartwood showing."""
    canvas = fence()
    for x in (12, 18):
        crack = [(x + 1, 1), (x - 1, 3), (x + 1, 4), (x, 6)]
        canvas.line([(i + 1, j) for i, j in crack], CREAM, 2)
        canvas.line(crack, OUTLINE)
    canvas.line([(26, 1), (28, 4), (27, 6)], OUTLINE)
    canvas.line([(4, 1), (3, 3), (5, 5)], OUTLINE)
    return edged(canvas)


def deflector() -> Canvas:
    """A mirror between brass caps."""
    canvas = striped(48, (CREAM, WATER[4], WATER[3], WATER[3], WATER[2], WATER[4]))
    for x, width in ((12, 3), (17, 1), (31, 2), (35, 1)):
        for y in range(2, 6):
            canvas.rect(x + 3 - y, y, width, 1, CREAM)
    for x in (0, 42):
        canvas.paste(block(6, 8, GOLD[:3]), x, 0)
    return canvas


def hay() -> Canvas:
    random = Random("hay")
    canvas = block(28, 20, (GOLD[0], GOLD[1], GOLD[2]))
    canvas.rect(2, 16, 25, 2, GOLD[0])
    for y in range(2, 18):
        for x in range(random.randrange(2, 6), 23, 8):
            tones = (GOLD[2], EARTH[5]) if y % 2 else (GOLD[0], GOLD[1])
            canvas.rect(x, y, random.randint(2, 4), 1, random.choice(tones))
    for x in (7, 19):
        canvas.rect(x, 1, 1, 18, RED[2])
        canvas.rect(x + 1, 1, 1, 18, RED[0])
        canvas.rect(x - 1, 9, 4, 2, RED[1])
        canvas.put(x, 9, RED[3])
    return canvas


def sieve() -> Canvas:
    """Three posts, and a chalk line to show that they belong together."""
    canvas = Canvas(54, 6)
    for left in (8, 13, 18, 32, 37, 42):
        canvas.rect(left + 1, 2, 2, 2, faded(CREAM, 150))
    for left in (0, 24, 48):
        canvas.paste(stud(6, (VIOLET[3], CREAM, CREAM)), left, 0)
    return canvas


def gate() -> Canvas:
    canvas = striped(48, (GRASS[0], LEAF[2], LEAF[2], LEAF[1]))
    chevron = Canvas.from_text("...WW... ..WWWW.. .WWiiWW. WWi..iWW", {"W": CREAM, "i": GRASS[3]})
    for x in (7, 20, 33):
        canvas.paste(chevron, x, 1)
    for x in (0, 43):
        canvas.paste(block(5, 6, GRASS[2:]), x, 0)
    return canvas


def windmill() -> Canvas:
    """Four canvas sails with red tips, on a brass hub."""

    def shade(x: float, y: float) -> Colour | None:
        along, aside = (x, y) if abs(x) > abs(y) else (y, -x)
        along, aside = abs(along), aside if along > 0 else -aside
        if abs(aside) > 3:
            return None
        if aside < -1:
            return WOOD[3]
        if along > 25 or 17 < along < 21:
            return RED[2] if aside < 1 else RED[1]
        return CREAM if aside < 1 else EARTH[5]

    canvas = edged(painted(64, 64, shade))
    paste_centred(canvas, stud(8, GOLD))
    return canvas


def flipper() -> Canvas:
    """A cream bat in a red rubber band, with its pivot on the left."""

    def shade(x: float, y: float) -> Colour | None:
        depth = 6 - 3 * (x + 24) / 48 - abs(y)
        if depth < 0:
            return None
        if depth < 2 or abs(x) > 22:
            return RED[3] if y < 0 else RED[2]
        return EARTH[5] if y > 0 and depth < 3 else CREAM

    canvas = edged(painted(48, 12, shade))
    canvas.paste(stud(6, GOLD), FLIPPER_PIVOT[0] - 3, FLIPPER_PIVOT[1] - 3)
    canvas.rect(12, 5, 14, 1, STONE[4])
    canvas.rect(12, 6, 20, 1, WATER[3])
    return canvas
