"""The star-lighthouse, from ruin to lit. Every stage stands on the same foot."""

import math

from tools.art.canvas import Canvas
from tools.art.palette import (
    CLEAR,
    CREAM,
    EARTH,
    GOLD,
    GRASS,
    OUTLINE,
    RED,
    STONE,
    VIOLET,
    WATER,
    WOOD,
    Colour,
    faded,
)
from tools.art.scenery.brushes import masonry, rooted, shade, slab
from tools.art.scenery.cottage import greenery
from tools.art.scenery.flowers import PETALS
from tools.art.scenery.noise import chance
from tools.art.sprites.brushes import ball, inked, painted, rounded, star, twinkle
from tools.art.sprites.figure import Figure

WIDTH, HEIGHT = 64, 112
MIDDLE, GALLERY, PLINTH, GROUND = 32, 42, 92, 106
FOOT = (MIDDLE, GROUND)
FRAMES = 4
# From the shaded side of the tower to its lit side.
WHITEWASH = (STONE[2], STONE[3], STONE[4], CREAM)
BAND = (RED[0], RED[1], RED[2], RED[3])
BARE = STONE[1:]


def shaft(top: int, paint: bool) -> Canvas:
    """The tapering tower, up to row `top`, in courses that curve round it."""
    canvas = Canvas(WIDTH, HEIGHT)
    for x, y in canvas.points():
        across = (x + 0.5 - MIDDLE) / (10.5 + 6 * (y - GALLERY) / (PLINTH - GALLERY))
        if not (top <= y <= PLINTH and abs(across) <= 1):
            continue
        row = y - round(2 * math.sqrt(1 - across * across))
        tone = 2 if across < -0.8 else 3 if across < -0.1 else 2 if across < 0.45 else 1
        tone -= across > 0.82
        brick, along = divmod(round(math.asin(across) * 13) + row // 4 % 2 * 4, 8)
        joint = row % 4 == 0 or along == 0
        if joint and (not paint or chance("whitewash", brick, row // 4) < 0.22):
            tone = max(0, tone - 1)
        banded = (row + round(across * 4)) // 11 % 2 == 1
        canvas.put(x, y, ((BAND if banded else WHITEWASH) if paint else BARE)[tone])
    return canvas


def tower(top: int, paint: bool, glass: Colour) -> Canvas:
    canvas = shaft(top, paint)
    masonry(canvas, (13, PLINTH, 38, GROUND - PLINTH), STONE[:4])
    shade(canvas, (41, PLINTH, 10, GROUND - PLINTH))
    slab(canvas, (12, PLINTH - 1, 40, 3), STONE[2:])
    for y in (53, 70):
        if y > top + 2:
            canvas.paste(inked(rounded(4, 7, glass, 1)), MIDDLE - 3, y)
            canvas.rect(MIDDLE - 3, y + 9, 6, 1, STONE[4])
    canvas.paste(rounded(16, 24, STONE[4], 7).crop(0, 0, 16, 19), MIDDLE - 8, GROUND - 19)
    canvas.paste(rounded(12, 24, OUTLINE, 5).crop(0, 0, 12, 17), MIDDLE - 6, GROUND - 17)
    return canvas


def hang_door(canvas: Canvas) -> None:
    canvas.paste(rounded(10, 24, WATER[1], 4).crop(0, 0, 10, 16), MIDDLE - 5, GROUND - 16)
    for x in (-3, 0, 3):
        canvas.rect(MIDDLE + x, GROUND - 14, 1, 14, WATER[0])
    twinkle(canvas, MIDDLE - 1, GROUND - 11, 2, GOLD[2])
    canvas.put(MIDDLE + 3, GROUND - 6, GOLD[2])


def lantern(canvas: Canvas, glass: tuple[Colour, ...]) -> None:
    """The gallery, the glazed room and its dome."""
    top = Figure(WIDTH, HEIGHT)
    top.add(ball(26, 24, VIOLET).crop(0, 0, 26, 11), 19, 9)
    top.block(GOLD[:3], 31, 2, 2, 5)
    top.oval(GOLD, 30, 5, 4, 4)
    room = Canvas(22, 18, glass[0])
    room.paste(ball(26, 24, glass), -2, -3)
    for x in (0, 21):
        room.rect(x, 0, 1, 18, GOLD[0])
    top.add(room, 21, 22)
    top.block(GOLD[:3], 17, 19, 30, 3)
    top.shape(STONE[1:4], 19, 44, 44, 44, 41, 47, 22, 47)
    top.block(STONE[2:], 15, 41, 34, 3)
    for x in (15, 18, 45, 48):
        top.rect(x, 35, 1, 5, STONE[3])
    for x in (14, 44):
        top.rect(x, 34, 6, 1, STONE[4])
    canvas.paste(top)


def scaffold(canvas: Canvas, poles: tuple[int, int], decks: tuple[int, ...]) -> None:
    frame = Figure(WIDTH, HEIGHT)
    left, right = poles
    for x in poles:
        frame.block(WOOD[2:], x, decks[0] - 7, 2, GROUND - decks[0] + 7)
    for y in decks:
        frame.scratch(WOOD[3], left + 2, y + 3, right - 1, y + 12)
        frame.block(WOOD[2:], left - 2, y, right - left + 6, 2)
    canvas.paste(frame)


def grounded(canvas: Canvas) -> Canvas:
    picture = canvas.outlined().shadowed(4, GROUND - 6, 58, 11)
    return rooted(picture, (14, GROUND + 2), (21, GROUND + 3), (45, GROUND + 2), (52, GROUND + 1))


def ruin() -> Canvas:
    canvas = tower(58, paint=False, glass=OUTLINE)
    for x in range(WIDTH):
        broken = 58 + max(0, x - 20) // 4 * 4 - 4 * (chance("ruin", x // 4) < 0.3)
        canvas.rect(x, 0, 1, min(broken, 84), CLEAR)
    canvas.line([(22, 74), (25, 78), (23, 82), (25, 86)], STONE[0])
    canvas = canvas.outlined()
    greenery(canvas, (14, 72, 5, 30), 22, GRASS[1:])
    rubble = Figure(WIDTH, HEIGHT)
    dome = ball(20, 20, VIOLET[:3]).crop(0, 0, 20, 9)
    dome.line([(12, 0), (10, 4), (13, 8)], OUTLINE)
    rubble.add(dome, 42, 95)
    for x, y in ((3, 101), (8, 104), (6, 97), (40, 104), (55, 104)):
        rubble.block(STONE[1:4], x, y, 7, 4)
    canvas.paste(rubble)
    return rooted(canvas.shadowed(2, GROUND - 5, 61, 11), (19, GROUND + 2), (50, GROUND + 3))


def half_built() -> Canvas:
    canvas = tower(54, paint=False, glass=OUTLINE)
    for x in (20, 29, 38):
        slab(canvas, (x, 50, 6, 4), STONE[2:])
    hang_door(canvas)
    canvas = grounded(canvas)
    scaffold(canvas, (5, 16), (62, 80))
    scaffold(canvas, (46, 57), (62, 80))
    crane = Figure(WIDTH, HEIGHT)
    crane.scratch(EARTH[5], 60, 61, 38, 28, 36, 30, 36, 40)
    crane.stroke(WOOD[2:], 2, 52, 60, 38, 30)
    crane.oval(GOLD[:3], 35, 27, 5, 5)
    crane.block(STONE[2:], 32, 40, 9, 5)
    canvas.paste(crane)
    return canvas


def unlit() -> Canvas:
    canvas = tower(GALLERY, paint=True, glass=WATER[0])
    hang_door(canvas)
    canvas = grounded(canvas)
    lantern(canvas, (VIOLET[0], WATER[0], WATER[0]))
    canvas.line([(25, 30), (30, 25)], WATER[2])
    canvas.line([(27, 32), (33, 26)], WATER[1])
    scaffold(canvas, (47, 57), (62, 80))
    return canvas


def lit(frame: int) -> Canvas:
    body = tower(GALLERY, paint=True, glass=GOLD[2])
    hang_door(body)
    body = grounded(body)
    lantern(body, (GOLD[0], GOLD[1], GOLD[1]))
    pulse = (0, 1, 2, 1)[frame]
    body.paste(star(8).recoloured({GOLD[2]: CREAM, GOLD[1]: (GOLD[2], CREAM)[pulse > 1]}), 24, 23)
    for x in (12, 42):
        greenery(body, (x, GROUND - 3, 9, 3), 12, PETALS["pink" if x < MIDDLE else "yellow"])

    def halo(x: float, y: float) -> Colour:
        return faded(GOLD[2], 24 * max(0, math.ceil((28 + pulse - math.hypot(x, y)) / 5)))

    canvas = Canvas(WIDTH, HEIGHT)
    canvas.paste(painted(60, 60, halo), 2, 1)
    canvas.paste(body)
    for index, (x, y) in enumerate(((8, 16), (55, 12), (6, 42), (57, 38))):
        twinkle(canvas, x, y, (1, 2, 3, 2)[(frame + index) % FRAMES], GOLD[2])
    return canvas


def beam() -> Canvas:
    """A wedge of light that points right and fades in steps."""

    def light(x: float, y: float) -> Colour | None:
        along = (x + 90) / 180
        spread = abs(y) / (4 + 22 * along)
        if spread > 1:
            return None
        return faded(GOLD[2], round((1 - along) * 8) * (21 if spread < 0.55 else 10))

    return painted(180, 52, light)
