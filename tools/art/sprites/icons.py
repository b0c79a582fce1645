"""The 16 x 16 icons, and the window's."""

from tools.art.canvas import Canvas
from tools.art.palette import GOLD, GRASS, VIOLET, WATER
from tools.art.sprites.atlas import Sprites, centred
from tools.art.sprites.brushes import drawings, inked, rounded, twinkle

SIZE = 16


def framed(drawing: Canvas) -> Canvas:
    left, top = (SIZE - drawing.width) // 2, (SIZE - drawing.height) // 2
    return drawing.crop(-left, -top, SIZE, SIZE).outlined()


def icon(name: str) -> Canvas:
    return framed(drawings("icons")[name])


def seed_packet(crop: str) -> Canvas:
    packet = drawings("icons")["packet"].copy()
    packet.paste(drawings("icons")[f"small/{crop}"], 2, 3)
    return framed(packet)


def window_icon() -> Canvas:
    """The farmer under a falling star."""
    canvas = rounded(30, 30, VIOLET[0], 5)
    twinkle(canvas, 4, 5, 1, WATER[4])
    canvas.rect(1, 25, 28, 2, GRASS[1])
    canvas.rect(3, 27, 24, 2, GRASS[0])
    people = drawings("people")
    canvas.paste(inked(people["head/down"]), 3, 17)
    canvas.paste(inked(people["hat"]).crop(0, 0, 24, 12), 3, 7)
    twinkle(canvas, 24, 5, 4, GOLD[2])
    return inked(canvas)


def sprites() -> Sprites:
    for name in drawings("icons"):
        if name.startswith("small/"):
            crop = name.removeprefix("small/")
            yield f"icon/{crop}-seeds", centred(seed_packet(crop))
        elif name != "packet":
            yield f"icon/{name}", centred(icon(name))
    table = drawings("piece_icons") | drawings("table_icons")
    table["flipper-right"] = table["flipper"].mirrored()
    table["turn-left"] = table["turn-right"].mirrored()
    for name, drawing in table.items():
        yield f"icon/{name}", centred(framed(drawing))
