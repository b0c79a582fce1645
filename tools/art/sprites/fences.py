"""The fences that the player builds: fresh, pale wood lashed with rope."""

from tools.art.canvas import Canvas
from tools.art.palette import CLEAR, CREAM, OUTLINE, SHADOW, STONE, WOOD
from tools.art.sprites.atlas import Sprites, centred, trimmed
from tools.art.sprites.brushes import inked, rounded
from tools.art.sprites.soil import DOWN, LEFT, RIGHT, TILE, UP

HEIGHT = 48
X, Y = 16, 28
# Bleached, since darker wood vanishes against the soil.
WEATHERED = {WOOD[4]: CREAM, WOOD[3]: STONE[4], WOOD[2]: STONE[3], WOOD[1]: STONE[2]}


def post(width: int, height: int, cracked: bool) -> Canvas:
    canvas = rounded(width, height, WOOD[3], 1)
    canvas.rect(width - 2, 1, 2, height - 2, WOOD[2])
    canvas.rect(1, height - 2, width - 2, 2, WOOD[2])
    canvas.paste(rounded(width, 4, WOOD[4], 1))
    canvas.rect(2, 1, width - 4, 1, CREAM)
    canvas.rect(2, 11, 1, height - 14, WOOD[2])
    canvas.rect(0, 6, width, 3, WOOD[1])
    for x in range(0, width, 2):
        canvas.line([(x, 7), (x + 1, 6)], WOOD[4])
    if cracked:
        middle = width // 2
        canvas.polygon([(middle, 0), (width, 0), (width, 3), (middle + 1, 2)], CLEAR)
        canvas.line([(middle, 1), (middle - 1, 5), (middle + 1, 9), (middle - 1, 13)], OUTLINE)
    return inked(canvas)


def rails_across(canvas: Canvas, left: int, right: int, cracked: bool) -> None:
    canvas.rect(left, Y + 3, right - left, 3, SHADOW)
    for top in (Y - 9, Y - 3):
        for row, colour in enumerate((OUTLINE, WOOD[4], WOOD[3], WOOD[2], OUTLINE)):
            canvas.rect(left, top + row, right - left, 1, colour)
    if cracked:
        x = (left + right) // 2 + (2 if left >= X else -2 if right <= X else 0)
        canvas.rect(x - 2, Y - 9, 4, 5, OUTLINE)
        canvas.polygon([(x - 1, Y - 9), (x + 1, Y - 9), (x, Y - 5), (x - 1, Y - 5)], CLEAR)
        canvas.line([(x + 1, Y - 2), (x - 1, Y)], OUTLINE)


def rails_along(canvas: Canvas, top: int, bottom: int, cracked: bool) -> None:
    columns = (OUTLINE, WOOD[3], WOOD[2], WOOD[2], WOOD[1], OUTLINE, SHADOW, SHADOW, SHADOW)
    for column, colour in enumerate(columns):
        canvas.rect(X - 3 + column, top, 1, bottom - top, colour)
    if cracked:
        canvas.line([(X - 2, top + 3), (X, top + 5), (X + 1, top + 3)], OUTLINE)


def fence(joins: int, cracked: bool) -> Canvas:
    canvas = Canvas(TILE, HEIGHT)
    if joins == 0:
        rails_across(canvas, 4, TILE - 4, cracked)
        for x in (1, TILE - 9):
            canvas.ellipse(x - 1, Y + 3, 10, 5, SHADOW)
            canvas.paste(post(6, 18, cracked), x, Y - 13)
    else:
        canvas.ellipse(X - 7, Y + 2, 14, 6, SHADOW)
        if joins & UP:
            rails_along(canvas, Y - 22, Y, cracked)
        if joins & LEFT:
            rails_across(canvas, 0, X, cracked)
        if joins & RIGHT:
            rails_across(canvas, X, TILE, cracked)
        canvas.paste(post(8, 19, cracked), X - 5, Y - 14)
        if joins & DOWN:
            rails_along(canvas, Y + 1, Y + 10, cracked)
            canvas.rect(X - 3, Y, 6, 1, OUTLINE)
    return canvas.recoloured(WEATHERED) if cracked else canvas


def sprites() -> Sprites:
    for joins in range(16):
        yield f"fence/whole/{joins}", trimmed(fence(joins, cracked=False), (X, Y))
        yield f"fence/cracked/{joins}", trimmed(fence(joins, cracked=True), (X, Y))
    yield "lab/fence", centred(fence(LEFT | RIGHT, cracked=False).crop(0, Y - 19, TILE, TILE))
