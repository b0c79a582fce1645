"""What the game lays on the table: the forecast, the turn handle and crumbs."""

import math

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, GOLD, OUTLINE, WOOD, Colour, faded
from tools.art.sprites.atlas import Sprites, centred
from tools.art.sprites.brushes import WHITE, disc, drawings, edged, inked, painted, paste_centred

CRUMB_FRAMES = 4


def tintable(drawing: Canvas) -> Canvas:
    """White, for the game to tint, with an edge that shows on any ground."""
    return drawing.recoloured({CREAM: WHITE}).padded().outlined(faded(OUTLINE, 170))


def turn_handle() -> Canvas:
    def shade(reach: float, _angle: float) -> Colour:
        return GOLD[1] if reach > 6.9 else CREAM

    canvas = edged(disc(9, shade))
    paste_centred(canvas, drawings("marks")["turn"])
    return canvas


def crumb(frame: int) -> Canvas:
    """A tiny gold link, hollow where every spark is solid. A glint runs round it."""

    def shade(x: float, y: float) -> Colour | None:
        if not 2 < abs(x) + abs(y) <= 4:
            return None
        quarter = int(math.atan2(y, x) / math.tau % 1 * CRUMB_FRAMES)
        return CREAM if quarter == frame else GOLD[1 + (y < 0)]

    return painted(10, 10, shade).outlined(faded(WOOD[0], 140))


def sprites() -> Sprites:
    marks = drawings("marks")
    for name in ("stone", "spark"):
        yield f"mark/{name}", centred(inked(marks[name]))
    for name in ("dot", "arrow"):
        yield f"mark/{name}", centred(tintable(marks[name]))
    yield "mark/turn", centred(turn_handle())
    for frame in range(CRUMB_FRAMES):
        yield f"crumb/{frame}", centred(crumb(frame))
