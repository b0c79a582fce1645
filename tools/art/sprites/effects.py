"""Particles, glows and the marks that the game draws on the ground."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import CLEAR, CREAM, EARTH, EMBER, GOLD, LEAF, OUTLINE, VIOLET, WATER, faded
from tools.art.sprites.atlas import Sprite, Sprites, centred
from tools.art.sprites.brushes import WHITE, ball, drawings, inked, toward, twinkle


def stardust(frame: int) -> Canvas:
    canvas = Canvas(22, 22)
    canvas.paste(inked(drawings("small_things")[f"star/{frame % 2}"]), 4, 4)
    for turn, colour in ((45, VIOLET[3]), (225, WATER[4])):
        twinkle(canvas, *toward((10, 10), turn + frame // 2 * 90, 10), 1 + frame % 2, colour)
    return canvas


def spark(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    if frame < 2:
        twinkle(canvas, 8, 8, 4 + 3 * frame, GOLD[2])
    if frame > 0:
        for angle in range(45, 360, 90 if frame == 1 else 45):
            ends = [toward((8, 8), angle, reach) for reach in (1 + 2 * frame, 4 + frame)]
            canvas.line(ends, (CREAM, GOLD[2], EMBER[3])[frame - 1])
    return canvas


def dust(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    size = (5, 7, 5, 3)[frame]
    tones = [faded(tone, 230 - 35 * frame) for tone in (EARTH[4], EARTH[5], CREAM)]
    for angle in (-90, 30, 150):
        x, y = toward((8, 9 - frame / 2), angle, 1.5 + frame * 1.2)
        canvas.paste(ball(size, size, tones), x - size // 2, y - size // 2)
    return canvas


def splash(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    width, height = 6 + 3 * frame, 3 + frame
    left, top = 8 - width // 2, 9 - height // 2
    canvas.ellipse(left, top, width, height, faded(WATER[4], 240 - 50 * frame))
    canvas.ellipse(left + 1, top + 1, width - 2, height - 2, CLEAR)
    for side in (-1, 0, 1) if frame < 3 else ():
        canvas.rect(8 + side * (2 + 2 * frame), (6, 3, 4)[frame] + abs(side), 1, 2, WATER[4])
    return canvas


def burst(frame: int) -> Canvas:
    """A flash, then a ring of fire that cools and breaks up."""
    rng = Random("burst")
    canvas = Canvas(48, 48)
    if frame == 0:
        twinkle(canvas, 24, 24, 17, GOLD[2])
        canvas.ellipse(17, 17, 15, 15, CREAM)
        return canvas
    heat = (*EMBER[1:], CREAM)[max(0, 3 - frame) :][:3]
    for angle in range(0, 360, 40):
        size = (14, 12, 8, 4)[frame - 1] + rng.randrange(-2, 2)
        x, y = toward((24, 24), angle + rng.uniform(-9, 9), (7, 12, 16, 19)[frame - 1])
        canvas.paste(ball(size, size, heat), x - size // 2, y - size // 2)
        twinkle(canvas, *toward((24, 24), angle + 20, 14 + 2 * frame), int(frame < 4), GOLD[2])
    if frame < 3:
        twinkle(canvas, 24, 24, 18 - 6 * frame, CREAM)
    return canvas


def glow() -> Canvas:
    canvas = Canvas(64, 64)
    for x, y in canvas.points():
        fade = max(0, 1 - (math.hypot(x - 31.5, y - 31.5) / 32) ** 2)
        canvas.put(x, y, faded(WHITE, round(255 * fade**3)))
    return canvas


def marker(frame: int) -> Canvas:
    canvas = Canvas(32, 32)
    for x, y in canvas.points():
        across, down = abs(x - 15.5), abs(y - 15.5)
        reach, off_axis = math.hypot(across, down), min(across, down)
        ring = 13.8 < reach < 15.8 and off_axis > 3
        tick = off_axis < 1 and 9 - 2 * frame < reach < 16 - 2 * frame
        if ring or tick:
            canvas.put(x, y, WHITE)
    return canvas


def cursor(frame: int) -> Canvas:
    canvas = Canvas(32, 32)
    near, far = 1 + frame, 31 - frame
    for x in (near, far - 7):
        for y in (near, far - 7):
            canvas.rect(x, y, 7, 7, WHITE)
    canvas.rect(near + 2, near + 2, far - near - 4, far - near - 4, CLEAR)
    return canvas.outlined(faded(OUTLINE, 130))


def raindrop() -> Canvas:
    canvas = Canvas(4, 10)
    for y in range(10):
        canvas.put(3 - y // 3, y, faded(WATER[4], 60 + 18 * y))
    return canvas


def sprites() -> Sprites:
    small = drawings("small_things")
    animations = (
        ("stardust", stardust, 4),
        ("fx/spark", spark, 4),
        ("fx/dust", dust, 4),
        ("fx/splash", splash, 4),
        ("fx/burst", burst, 5),
        ("marker", marker, 2),
        ("cursor", cursor, 2),
    )
    for name, draw, frames in animations:
        for frame in range(frames):
            yield f"{name}/{frame}", centred(draw(frame))
    for frame in range(4):
        yield f"fx/leaf/{frame}", centred(small[f"leaf/{frame}"].padded().outlined(LEAF[2]))
    for frame, size in enumerate((4, 3, 2)):
        yield f"fx/ember/{frame}", centred(ball(size, size, EMBER[3 - frame : 5 - frame]))
    for name in ("fx/chip", "fx/clod", "fx/rock"):
        yield name, centred(inked(small[name]))
    yield "fx/drop", centred(small["drop"])
    yield "fx/rain", centred(raindrop())
    yield "glow", centred(glow())
    yield "pixel", Sprite(Canvas(2, 2, WHITE), (1, 1))
