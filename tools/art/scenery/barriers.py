"""Fences and low cottage walls, for each of the 16 ways of joining their neighbours."""

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, EARTH, LEAF, SHADOW, STONE, WOOD
from tools.art.scenery.brushes import Box, masonry, rooted, sketch, slab, stamp
from tools.art.scenery.noise import TILE

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
# Pieces are drawn past the tile's sides and cropped, so that joins get no outline.
BLEED = 4
PAINT = (*STONE[2:5], CREAM)
PAINTED_POST = "..3333.. .333332. 33333332 22222211 .000000. " + ".333221. " * 12 + ".222110. " * 3
# A picket in a row that runs away from us.
WEEDS = "...5..... .4.4..5.. .3.3.4..4 4.232.3.3 32121232. .1211211. ..00000.."
NEAR_PICKET = "..33.. .3332. " + "333322 " * 3 + "222211 " * 10
POST = """
.4444443. 444444433 344444332 233333221 332222211 332222211 332122211 332122211 332222211
332222211 332222111 332222111 332222211 322222211 321222211 321222211 222222111 .2111111.
"""


def arms(joins: int) -> list[tuple[int, int]]:
    """The left and width of each sideways arm."""
    spans = ((LEFT, -BLEED), (RIGHT, TILE // 2))
    return [(left, TILE // 2 + BLEED) for side, left in spans if joins & side]


def finished(piece: Canvas, shadows: list[Box]) -> Canvas:
    tile = Canvas(TILE, TILE)
    for box in shadows:
        tile.rect(*box, SHADOW)
    tile.paste(piece.outlined(), -BLEED, -BLEED)
    return tile


def fence(joins: int) -> Canvas:
    """Painted white, unlike the fences that the player builds.

    The foot is 20 pixels down, on the lower side of the hitbox that a `Fence` tile gets.
    """
    piece = Canvas(TILE + 2 * BLEED, TILE + 2 * BLEED)
    shadows = [(11, 19, 13, 4), (13, 23, 9, 1)]
    for left, width in arms(joins):
        for top in (9, 15):
            stamp(piece, left + BLEED, top + BLEED, f"{'2' * width} {'1' * width}", PAINT)
        shadows.append((left, 19, width, 3))
    for side, x in ((LEFT, -2), (LEFT, 5), (RIGHT, 23), (RIGHT, 30)):
        if joins & side:
            stamp(piece, x + BLEED, 5 + BLEED, ".33. " + "3332 " * 12 + "2221 1111", PAINT)
    for side, top in ((UP, -4), (DOWN, 12)):
        if joins & side:
            shadows += [(19, y, 8 - y % 8, 4) for y in range(top, top + 20, 4)]
    tile = finished(piece, shadows)
    picket = sketch(NEAR_PICKET, PAINT).padded().outlined()
    if joins & UP:
        tile.paste(picket, 12, -7)
    tile.paste(sketch(PAINTED_POST, PAINT).padded().outlined(), 11, 0)
    rooted(tile, (11, 22), (21, 23))
    for top in (11, 18, 25) if joins & DOWN else ():
        tile.paste(picket, 12, top)
    # The hitbox of a run down the screen is wider than its pickets; weeds show where it ends.
    for x, y in ((3, 14), (19, 12), (4, 24), (20, 23)) if joins & DOWN else ():
        if y > 20 or not joins & (LEFT | RIGHT):
            stamp(tile, x, y, WEEDS, LEAF[1:])
    return tile


def wall(joins: int) -> Canvas:
    """A waist-high wall of plaster on stone, with a timber rail."""
    piece = Canvas(TILE + 2 * BLEED, TILE + 2 * BLEED)
    shadows = [(12, 20, 12, 4)]
    for left, width in arms(joins):
        piece.rect(left + BLEED, 6 + BLEED, width, 8, CREAM)
        piece.rect(left + BLEED, 7 + BLEED, width, 2, EARTH[4])
        masonry(piece, (left + BLEED, 13 + BLEED, width, 8), STONE[1:5], 4)
        slab(piece, (left + BLEED, 2 + BLEED, width, 5), WOOD[1:2] + WOOD[3:5])
        shadows.append((left, 20, width, 4))
    for side, top, height in ((UP, -BLEED, 12), (DOWN, 8, TILE)):
        if joins & side:
            slab(piece, (13 + BLEED, top + BLEED, 7, height), WOOD[1:2] + WOOD[3:5])
            shadows.append((20, top, 4, 24))
    if joins not in (UP | DOWN, LEFT | RIGHT):
        stamp(piece, 12 + BLEED, 3 + BLEED, POST, WOOD)
        stamp(piece, 12 + BLEED, 1 + BLEED, " ".join(POST.split()[:8]), WOOD)
    return finished(piece, shadows)


def wall_hitboxes(joins: int) -> list[Box]:
    left = 0 if joins & LEFT else 12
    right = TILE if joins & RIGHT else 20
    top = 0 if joins & UP else 8
    bottom = TILE if joins & DOWN else 16
    across, along = (left, 8, right - left, 8), (12, top, 8, bottom - top)
    if not joins & (UP | DOWN):
        return [across]
    return [across, along] if joins & (LEFT | RIGHT) else [along]
