"""Stumps, shields, shadows, and the things that the lab pushes about."""

from random import Random

from PIL import Image

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, GOLD, LEAF, RED, STONE, WATER, WOOD
from tools.art.sprites.atlas import Sprites, centred, standing
from tools.art.sprites.brushes import ball, bevelled, drawings, inked, leaf, rounded, twinkle

SHADOWS = {"medium": (24, 8), "round": (32, 32)}
SHIELD_LENGTHS = {"normal": 32, "wide": 48}
TURNS = {
    "down": Image.Transpose.FLIP_TOP_BOTTOM,
    "left": Image.Transpose.TRANSPOSE,
    "right": Image.Transpose.ROTATE_270,
}


def trunk(width: int, height: int) -> Canvas:
    """Bark with spreading roots, four pixels wider on each side than `width`."""
    canvas = Canvas(width + 8, height)
    base, right = height - 2, width + 3
    canvas.polygon(
        [(4, 0), (right, 0), (right, base - 5), (right + 4, base), (0, base), (4, base - 5)],
        WOOD[2],
    )
    canvas.ellipse(width // 2, base - 3, 8, 5, WOOD[2])
    canvas = bevelled(canvas, WOOD[3], WOOD[1])
    canvas.rect(right - 2, 0, 3, base, WOOD[1])
    for x in range(7, right - 2, 3):
        canvas.rect(x, base - 8 + x % 4, 1, 6, WOOD[1])
    return canvas


def stump(width: int) -> Canvas:
    cut = width // 2 + 1
    canvas = Canvas(width + 12, cut + 13)
    canvas.paste(trunk(width, cut // 2 + 10), 2, cut // 2 + 1)
    for inset, tone in enumerate((3, 4, 4, 3, 4, 4, 3)):
        if cut - inset > 1:
            canvas.ellipse(
                6 + inset, 1 + inset // 2, width - 2 * inset, cut - inset // 2 * 2, WOOD[tone]
            )
    return canvas.outlined().shadowed(0, canvas.height - 7, canvas.width, 7)


def sapling() -> Canvas:
    canvas = Canvas(26, 28)
    canvas.rect(12, 10, 2, 16, WOOD[2])
    canvas = canvas.outlined()
    for y, angle in ((19, -155), (16, -25), (12, -145), (11, -45), (10, -95)):
        leaf(canvas, (13 if angle > -90 else 12, y), angle, 9, 5)
    return canvas.shadowed(6, 23, 14, 5)


def tree() -> Canvas:
    rng = Random("tree")
    canvas = Canvas(48, 64)
    canvas.paste(trunk(10, 26), 15, 36)
    clumps = ((14, 27), (3, 23), (25, 23), (1, 13), (27, 13), (6, 4), (22, 4), (14, 1), (14, 15))
    for x, y in clumps:
        tones = LEAF[1:6] if y > 20 else LEAF[2:7]
        clump = ball(20, 18, tones)
        for _ in range(14):
            i, j = rng.randrange(3, 15), rng.randrange(3, 13)
            clump.line(
                [(i, j + 1), (i + 1, j + 2), (i + 2, j + 1)],
                clump.get(i, j - 1) if clump.opaque(i, j - 1) else tones[3],
            )
        canvas.paste(clump, x, y)
    return canvas.outlined().shadowed(8, 56, 32, 8)


def shield(length: int) -> Canvas:
    """Facing up, and as flat as its hitbox: blue boards in a studded rim, with a gold boss."""
    board = bevelled(rounded(length - 2, 8, WATER[2], 2), CREAM, STONE[2])
    board.rect(2, 1, length - 6, 1, STONE[3])
    board.rect(2, 5, length - 6, 2, WATER[1])
    for x in range(3, length // 2 - 5, 5):
        for column in (x, length - 3 - x):
            board.rect(column, 2, 1, 5, WATER[0])
            board.put(column, 1, GOLD[2])
    canvas = inked(board).crop(0, -1, length, 12)
    canvas.paste(inked(ball(10, 10, GOLD)), length // 2 - 6, 0)
    twinkle(canvas, length // 2 - 1, 5, 2, CREAM)
    return canvas


def paddle() -> Canvas:
    canvas = bevelled(rounded(62, 10, WOOD[3], 1), WOOD[4], WOOD[1])
    for x, y, length in ((9, 3, 14), (18, 6, 9), (38, 3, 8), (41, 6, 12)):
        canvas.rect(x, y, length, 1, WOOD[2])
    for x in (0, 56):
        canvas.paste(bevelled(rounded(6, 10, STONE[3], 1), STONE[4], STONE[1]), x, 0)
    twinkle(canvas, 31, 4, 3, GOLD[2])
    return inked(canvas)


def sprites() -> Sprites:
    small = drawings("small_things")
    yield "stump/small", standing(stump(14))
    yield "stump/large", standing(stump(20))
    yield "sapling", standing(sapling())
    yield "apple", centred(inked(small["apple"]))
    yield "pebble", centred(inked(small["pebble"]))
    for name, (width, height) in SHADOWS.items():
        yield f"shadow/{name}", centred(Canvas(width, height).shadowed(0, 0, width, height))
    for name, length in SHIELD_LENGTHS.items():
        facing_up = shield(length)
        yield f"shield/{name}/up", centred(facing_up)
        for way, turn in TURNS.items():
            yield (
                f"shield/{name}/{way}",
                centred(Canvas.from_image(facing_up.image.transpose(turn))),
            )
    yield "lab/tree", standing(tree())
    yield "lab/flower", standing(inked(small["flower"]).crop(-2, 0, 22, 24).shadowed(5, 20, 12, 4))
    yield "lab/ball", centred(inked(ball(14, 14, (*RED[1:], CREAM))))
    yield "lab/paddle", centred(paddle())
