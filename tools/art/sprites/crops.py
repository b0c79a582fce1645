"""Three crops in four stages. Each stands a little below the middle of its tile."""

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    GRASS,
    LEAF,
    RED,
    SHADOW,
    STONE,
    VIOLET,
    WOOD,
    Ramp,
)
from tools.art.sprites.atlas import Sprites, trimmed
from tools.art.sprites.brushes import ball, inked, leaf

WIDTH, HEIGHT = 40, 48
TILE_CENTRE = (20, 30)
X, GROUND = 20, 37
DARK_LEAVES = LEAF[2:7]
WILTED = (EARTH[1], EARTH[2], EARTH[3], EARTH[4], EARTH[4])
BRUISED = (EARTH[1], EARTH[2], GRASS[1], EARTH[3], EARTH[4])
ORANGE = (RED[1], RED[2], EMBER[3], EMBER[3], GOLD[1])


def plot(width: int) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.ellipse(X - width // 2, GROUND - 2, width + 1, 6, SHADOW)
    return canvas


def sown(seed: Ramp) -> Canvas:
    """A mound with its seeds showing, and the first green tip."""
    canvas = plot(16)
    canvas.paste(ball(15, 8, EARTH[1:5]).padded().outlined(EARTH[0]), X - 8, GROUND - 7)
    for x, y in ((-4, -3), (0, -1), (3, -3)):
        canvas.rect(X + x, GROUND + y, 2, 2, seed[0])
        canvas.put(X + x, GROUND + y, seed[1])
    leaf(canvas, (X, GROUND - 5), -60, 5, 3)
    return canvas


def fan(canvas: Canvas, y: int, angles: tuple[int, ...], length: float, width: float) -> None:
    for index, angle in enumerate(angles):
        tones = DARK_LEAVES if index < len(angles) - 3 else GRASS
        leaf(canvas, (X, y), angle, length, width, tones)


def turnip(stage: int) -> Canvas:
    if stage == 0:
        return sown((VIOLET[2], VIOLET[3]))
    canvas = plot(6 + 4 * stage)
    if stage == 1:
        fan(canvas, GROUND, (-140, -40, -92), 10, 5)
    elif stage == 2:
        fan(canvas, GROUND - 3, (-160, -20, -125, -55, -90), 12, 6)
        canvas.paste(inked(ball(7, 5, VIOLET[1:])), X - 4, GROUND - 5)
    else:
        fan(canvas, GROUND - 9, (-160, -20, -125, -55, -90), 15, 7)
        root = ball(15, 13, (STONE[3], STONE[4], CREAM, CREAM))
        top = ball(15, 13, (VIOLET[1], VIOLET[2], VIOLET[2], VIOLET[3]))
        for x in range(root.width):
            root.paste(top.crop(x, 0, 1, 5 + (x % 3 == 1)), x, 0)
        canvas.paste(inked(root), X - 8, GROUND - 12)
    return canvas


def tomato(stage: int) -> Canvas:
    if stage == 0:
        return sown((RED[2], RED[3]))
    canvas = plot(6 + 4 * stage)
    height = (0, 16, 25, 28)[stage]
    cane = Canvas(2, height, WOOD[3])
    cane.rect(1, 1, 1, height, WOOD[2])
    canvas.paste(inked(cane), X - 1, GROUND - height)
    for index, rise in enumerate(range(height - 8, 0, -5)):
        tones = GRASS if index % 2 == 0 else DARK_LEAVES
        length = 5 + stage + min(index, 2) * 1.5
        leaf(canvas, (X, GROUND - rise), -150 - 9 * index, length, 5, tones)
        leaf(canvas, (X + 1, GROUND - rise + 1), -35 + 9 * index, length, 5, tones)
    if stage > 1:
        size, tones = (7, (RED[1], RED[2], RED[2], RED[3])) if stage == 3 else (4, GRASS[2:])
        fruit = ball(size, size, tones)
        fruit.put(size // 4, size // 3, CREAM)
        fruit.rect(size // 2 - 1, 0, 3, 1, GRASS[0])
        for x, y in ((-9, -17), (2, -21), (3, -10), (-7, -8)):
            canvas.paste(inked(fruit), X + x, GROUND + y)
    return canvas


def gourd(width: int, height: int, tones: Ramp) -> Canvas:
    """Five ribs, the outer ones first, under a stalk."""
    canvas = Canvas(width, height + 3)
    rib = width * 2 // 5 | 1
    for share, drop in ((0, 1), (1, 1), (0.22, 0), (0.78, 0), (0.5, 0)):
        lobe = ball(rib, height - 2 * drop, tones[1:]).padded()
        lobe = lobe if drop else lobe.outlined(tones[0])
        canvas.paste(lobe, round(share * (width - rib)) - 1, 2 + drop)
    canvas.rect(width // 2 - 1, 1, 3, 4, LEAF[2])
    canvas.rect(width // 2, 0, 2, 3, GRASS[1])
    return inked(canvas)


def pumpkin(stage: int) -> Canvas:
    if stage == 0:
        return sown((EARTH[5], CREAM))
    canvas = plot(8 + 6 * stage)
    if stage == 1:
        fan(canvas, GROUND - 1, (-155, -25), 10, 8)
    elif stage == 2:
        fan(canvas, GROUND - 4, (-120, -60, -175, -5), 13, 9)
        canvas.paste(gourd(13, 9, LEAF[3:]), X - 7, GROUND - 11)
    else:
        fan(canvas, GROUND - 8, (-125, -50, -165, -15), 16, 10)
        canvas.paste(gourd(23, 16, ORANGE), X - 12, GROUND - 17)
    return canvas


def flattened() -> Canvas:
    canvas = plot(24)
    for angle, length, tones in (
        (-165, 13, WILTED),
        (-30, 11, BRUISED),
        (160, 12, BRUISED),
        (8, 14, WILTED),
    ):
        leaf(canvas, (X, GROUND - 3), angle, length, 7, tones)
    stalk = Canvas(WIDTH, HEIGHT)
    stalk.line([(X, GROUND - 2), (X - 1, GROUND - 10), (X - 5, GROUND - 8)], EARTH[4], 2)
    canvas.paste(stalk.outlined())
    return canvas


def sprites() -> Sprites:
    for crop in (turnip, tomato, pumpkin):
        for stage in range(4):
            yield f"crop/{crop.__name__}/{stage}", trimmed(crop(stage), TILE_CENTRE)
    yield "crop/flattened", trimmed(flattened(), TILE_CENTRE)
