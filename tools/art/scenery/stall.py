"""The market stall and its trader."""

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, EARTH, EMBER, GOLD, GRASS, RED, SHADOW, STONE, VIOLET, WOOD
from tools.art.scenery.brushes import ball, boards, rooted, shade, slab, stamp
from tools.art.sprites.brushes import drawings, inked

STRIPES = (VIOLET[1:4], (STONE[4], CREAM, CREAM))
PRODUCE = (
    RED,
    (RED[2], EMBER[3], GOLD[1], GOLD[2]),
    GRASS[0:2] + GRASS[3:5],
    (*VIOLET[1:], CREAM),
)


def awning(canvas: Canvas) -> None:
    for stripe in range(9):
        dark, face, light = STRIPES[stripe % 2]
        left, top_left = 3 + stripe * 10, 12 + stripe * 8
        canvas.polygon([(top_left, 3), (top_left + 8, 3), (left + 9, 22), (left, 22)], face)
        canvas.rect(top_left, 3, 8, 2, light)
        canvas.ellipse(left, 22, 10, 9, dark)
        canvas.rect(left, 23, 10, 3, dark)
        canvas.rect(left, 21, 10, 2, light)
    stamp(
        canvas,
        44,
        10,
        "....2.... ...232... 222232221 .2233221. ..22221.. .221.121. .1.....1.",
        GOLD,
    )


def tray(canvas: Canvas, x: int, y: int, kind: int) -> None:
    canvas.rect(x, y + 2, 18, 10, WOOD[0])
    for left, top in ((3, 0), (9, 0), (1, 3), (6, 3), (11, 3)):
        canvas.ellipse(x + left - 1, y + top, 8, 7, WOOD[0])
        ball(canvas, (x + left, y + top, 6, 6), PRODUCE[kind])
    slab(canvas, (x + 1, y + 8, 16, 4), WOOD[2:5])


def stall(frame: int) -> Canvas:
    booth = Canvas(100, 90)
    boards(booth, (10, 26, 76, 40), 6, WOOD[0:3])
    slab(booth, (12, 45, 72, 3))
    for index, x in enumerate((14, 21, 28, 63, 70, 77)):
        jar = (*PRODUCE[index % 4][1:4], EARTH[5])
        stamp(booth, x, 38, ".333. .000. 12110 12110 11110 11100 .000.", jar)
    shade(booth, (10, 26, 76, 40))
    shade(booth, (10, 26, 76, 10))
    booth.paste(trader(frame), 24, 32)
    for x in (7, 85):
        slab(booth, (x, 26, 4, 56))
    boards(booth, (6, 68, 84, 15), 5)
    slab(booth, (4, 61, 88, 8), WOOD[2:5])
    shade(booth, (6, 69, 84, 2))
    for kind, x in enumerate((5, 22, 56, 73)):
        tray(booth, x, 55, kind)
    booth.polygon([(39, 63), (56, 63), (56, 75), (48, 80), (47, 80), (39, 75)], VIOLET[1])
    booth.rect(39, 63, 18, 5, VIOLET[2])
    ball(booth, (44, 69, 8, 8), GOLD)
    awning(booth)
    ground = Canvas(100, 90)
    ground.rect(7, 72, 90, 15, SHADOW)
    ground.paste(booth.outlined())
    return rooted(ground, (8, 86), (88, 86))


def trader(frame: int) -> Canvas:
    """From the waist up."""
    figure = Canvas(48, 30)
    upright = inked(drawings("people")["trader"])
    figure.paste(upright, 24 - upright.width // 2, frame)
    return figure
