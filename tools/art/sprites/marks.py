"""What the game lays on the table: the forecast, the turn handle and crumbs."""

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, EARTH, GOLD, OUTLINE, WOOD, Colour, faded
from tools.art.sprites.atlas import Sprites, centred
from tools.art.sprites.brushes import WHITE, disc, drawings, edged, inked, paste_centred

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
    """A little square ingot, where sparks are round and flowers have petals. A glint crosses it."""
    canvas = drawings("marks")["crumb"].copy()
    for x, y in canvas.points():
        if frame and canvas.get(x, y) in (GOLD[1], GOLD[2], EARTH[4]) and (x + y) // 2 == frame:
            canvas.put(x, y, CREAM)
    return canvas.padded().outlined(WOOD[0])


def sprites() -> Sprites:
    marks = drawings("marks")
    for name in ("stone", "spark"):
        yield f"mark/{name}", centred(inked(marks[name]))
    for name in ("dot", "arrow"):
        yield f"mark/{name}", centred(tintable(marks[name]))
    yield "mark/turn", centred(turn_handle())
    for frame in range(CRUMB_FRAMES):
        yield f"crumb/{frame}", centred(crumb(frame))
