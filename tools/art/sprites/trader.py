"""The trader, standing and in portrait."""

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, GOLD, OUTLINE, PINK, RED, SKIN, STONE, VIOLET, WATER
from tools.art.sprites.atlas import Sprites, centred, standing
from tools.art.sprites.brushes import ball, bevelled, drawings, inked, rounded, twinkle

SIZE = 48
WHISKERS = (STONE[3], STONE[4], CREAM, CREAM)
CHEST_ROW = 24


def shoulders() -> Canvas:
    layer = Canvas(SIZE, SIZE)
    layer.paste(ball(44, 26, VIOLET[:3]), 2, 35)
    layer.rect(16, 36, 16, 12, GOLD[1])
    layer.rect(18, 36, 12, 12, RED[2])
    return layer.outlined()


def face() -> Canvas:
    layer = Canvas(SIZE, SIZE)
    layer.paste(ball(30, 24, WHISKERS), 9, 21)
    layer.paste(ball(16, 12, WHISKERS), 16, 35)
    for x in (7, 35):
        layer.paste(ball(6, 9, WHISKERS), x, 17)
        layer.paste(ball(5, 6, SKIN), x + (x > 24), 24)
    layer.paste(rounded(24, 19, SKIN[2], 5), 12, 14)
    layer.rect(12, 18, 24, 2, SKIN[1])
    for x in (16, 28):
        layer.paste(bevelled(rounded(6, 3, CREAM, 1), CREAM, STONE[3]), x - 1, 19)
        layer.line([(x - 1, 26), (x + 1, 24), (x + 2, 24), (x + 4, 26)], OUTLINE)
        layer.rect(x, 25, 4, 1, OUTLINE)
        layer.rect(x - 3 if x < 24 else x + 3, 28, 4, 2, PINK[1])
    layer.ellipse(18, 30, 12, 10, RED[0])
    layer.rect(21, 38, 6, 1, PINK[1])
    layer.rect(22, 37, 4, 1, PINK[1])
    curl = Canvas(SIZE, SIZE)
    curl.polygon(
        [(23, 30), (18, 30), (14, 32), (10, 30), (11, 34), (15, 35), (20, 35), (23, 33)], CREAM
    )
    curl.paste(curl.mirrored())
    layer.paste(bevelled(curl, CREAM, STONE[4]).outlined(STONE[2]))
    layer.paste(ball(6, 6, (SKIN[0], RED[3], SKIN[1], SKIN[2])), 21, 26)
    for x, y in ((13, 37), (16, 39), (20, 42), (24, 42), (28, 41), (32, 38)):
        layer.rect(x, y, 1, 2, STONE[3 if x < 24 else 2])
    return layer.outlined()


def cap() -> Canvas:
    layer = Canvas(SIZE, SIZE)
    layer.polygon([(28, 3), (36, 5), (42, 12), (42, 15), (34, 11)], VIOLET[1])
    layer.paste(ball(28, 26, VIOLET).crop(0, 0, 28, 14), 10, 2)
    layer.paste(bevelled(rounded(32, 5, GOLD[1]), GOLD[2], GOLD[0]), 8, 13)
    layer.paste(ball(5, 5, GOLD), 40, 14)
    twinkle(layer, 27, 8, 3, GOLD[2])
    return layer.outlined()


def portrait() -> Canvas:
    canvas = rounded(SIZE, SIZE, WATER[0], 3)
    for x, y, reach in ((5, 6, 2), (43, 4, 1), (3, 30, 1), (44, 29, 1)):
        twinkle(canvas, x, y, reach, WATER[3])
    for layer in (shoulders(), face(), cap()):
        canvas.paste(layer)
    return canvas


def sprites() -> Sprites:
    upright = drawings("people")["trader"]
    width, height = upright.width, upright.height
    nodding = Canvas(width, height)
    nodding.paste(upright.crop(0, CHEST_ROW, width, height - CHEST_ROW), 0, CHEST_ROW)
    nodding.paste(upright.crop(0, 0, width, CHEST_ROW), 0, 1)
    yield "trader/0", standing(inked(upright))
    yield "trader/1", standing(inked(nodding))
    yield "portrait/trader", centred(portrait())
