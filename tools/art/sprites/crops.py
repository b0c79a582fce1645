"""Four crops in four stages. Each stands a little below the middle of its tile."""

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    GRASS,
    LEAF,
    OUTLINE,
    RED,
    SHADOW,
    STONE,
    VIOLET,
    WATER,
    WOOD,
    Ramp,
    faded,
)
from tools.art.sprites.atlas import Sprites, trimmed
from tools.art.sprites.brushes import ball, drawings, inked, leaf

WIDTH, HEIGHT = 40, 48
TILE_CENTRE = (20, 30)
X, GROUND = 20, 37
DARK_LEAVES = LEAF[2:7]
SEA_GREEN = (LEAF[1], WATER[1], WATER[2], WATER[3], WATER[4])
ORANGE = (RED[1], RED[2], EMBER[3], EMBER[3], GOLD[1])


def plot(width: int) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.ellipse(X - width // 2, GROUND - 2, width + 1, 6, SHADOW)
    return canvas


def mound() -> Canvas:
    """Each crop's shoot has its own outline, so that none is told by colour alone."""
    canvas = plot(16)
    canvas.paste(ball(15, 6, EARTH[2:5]).padded().outlined(EARTH[0]), X - 8, GROUND - 4)
    return canvas


def stand(canvas: Canvas, drawing: str, across: int = 0, rise: int = 0) -> Canvas:
    picture = inked(drawings("plants")[drawing])
    canvas.paste(picture, X - picture.width // 2 + across, GROUND + 1 - rise - picture.height)
    return canvas


def fan(canvas: Canvas, y: int, angles: tuple[int, ...], length: float, width: float) -> None:
    for index, angle in enumerate(angles):
        tones = DARK_LEAVES if index < len(angles) - 3 else GRASS
        leaf(canvas, (X, y), angle, length, width, tones)


def turnip(stage: int) -> Canvas:
    if stage == 0:
        return stand(mound(), "turnip")
    canvas = plot(6 + 4 * stage)
    if stage == 1:
        fan(canvas, GROUND - 3, (-135, -45, -92), 10, 6)
        canvas.paste(inked(ball(7, 5, VIOLET[1:])), X - 4, GROUND - 5)
    elif stage == 2:
        fan(canvas, GROUND - 5, (-160, -20, -125, -55, -90), 12, 6)
        canvas.paste(inked(ball(11, 8, VIOLET[1:])), X - 6, GROUND - 8)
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
        return stand(mound(), "tomato")
    canvas = plot(6 + 4 * stage)
    if stage == 1:
        return stand(canvas, "tomato/staked")
    height = 19 + 3 * stage
    cane = Canvas(2, height, WOOD[3])
    cane.rect(1, 1, 1, height, WOOD[2])
    canvas.paste(inked(cane), X - 1, GROUND - height)
    for index, rise in enumerate(range(height - 8, 0, -5)):
        tones = GRASS if index % 2 == 0 else DARK_LEAVES
        length = 5 + stage + min(index, 2) * 1.5
        leaf(canvas, (X, GROUND - rise), -150 - 9 * index, length, 5, tones)
        leaf(canvas, (X + 1, GROUND - rise + 1), -35 + 9 * index, length, 5, tones)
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
        return stand(mound(), "pumpkin")
    canvas = plot(8 + 6 * stage)
    if stage == 1:
        fan(canvas, GROUND - 1, (-170, -10), 12, 8)
        stand(canvas, "pumpkin/tendril", 1, 2)
    elif stage == 2:
        fan(canvas, GROUND - 4, (-120, -60, -175, -5), 13, 9)
        canvas.paste(gourd(13, 9, LEAF[3:]), X - 7, GROUND - 11)
    else:
        fan(canvas, GROUND - 8, (-125, -50, -165, -15), 16, 10)
        canvas.paste(gourd(23, 16, ORANGE), X - 12, GROUND - 17)
    return canvas


def moonflower(stage: int) -> Canvas:
    """A blue crook that straightens, buds, and opens as a crescent."""
    if stage == 0:
        return stand(mound(), "moonflower")
    canvas = plot(8 + 4 * stage)
    stand(canvas, ("moonflower/crook", "moonflower/bud", "moonflower/bloom")[stage - 1])
    for angle in (-160, -20, -135, -45)[: 2 if stage < 3 else 4]:
        leaf(canvas, (X, GROUND - 1), angle, 6 + 2 * stage, 5, SEA_GREEN)
    return canvas


def flattened() -> Canvas:
    """Ash-grey stalks, crossed in a scorch: nothing green, and nothing upright."""
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.ellipse(X - 13, GROUND - 12, 26, 15, faded(OUTLINE, 150))
    return stand(canvas, "dead")


def sprites() -> Sprites:
    for crop in (turnip, tomato, pumpkin, moonflower):
        for stage in range(4):
            yield f"crop/{crop.__name__}/{stage}", trimmed(crop(stage), TILE_CENTRE)
    yield "crop/flattened", trimmed(flattened(), TILE_CENTRE)
