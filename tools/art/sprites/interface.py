"""Panels, buttons and the like. Each is cut in thirds and stretched: keep detail in corners."""

from collections.abc import Sequence

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    GOLD,
    GRASS,
    OUTLINE,
    STONE,
    VIOLET,
    WOOD,
    Colour,
    faded,
    rgb,
)
from tools.art.sprites.atlas import Sprites, centred
from tools.art.sprites.brushes import bevelled, drawings, inked, rounded, twinkle

CARD, PANEL, CONTROL = 36, 24, 12
PARCHMENT = rgb("fbebc4")
NIGHT = rgb("1f2347")

Ring = tuple[Colour, Colour]


def box(size: int, rings: Sequence[Ring], fill: Colour, radius: int = 2) -> Canvas:
    """Rings from the outside in, each with its top-left and its bottom-right colour."""
    canvas = rounded(size, size, OUTLINE, radius)
    for inset, (light, dark) in enumerate((*rings, (fill, fill)), start=1):
        side = size - 2 * inset
        ring = rounded(side, side, light, max(1, radius - inset))
        canvas.paste(bevelled(ring, light, dark), inset, inset)
    return canvas


def panel() -> Canvas:
    wood = [(WOOD[3], WOOD[1]), (WOOD[2], WOOD[2]), (WOOD[2], WOOD[2]), (WOOD[0], WOOD[0])]
    canvas = box(PANEL, [*wood, (EARTH[4], EARTH[5])], PARCHMENT, 3)
    stud = inked(bevelled(rounded(5, 5, GOLD[1], 1), GOLD[2], GOLD[0]))
    stud.put(3, 3, WOOD[1])
    for x in (0, PANEL - stud.width):
        for y in (0, PANEL - stud.height):
            canvas.paste(stud, x, y)
    return canvas


def dark_panel() -> Canvas:
    canvas = box(PANEL, [(STONE[2], STONE[1]), (VIOLET[0], VIOLET[0])], NIGHT, 3)
    for x in (2, PANEL - 3):
        for y in (2, PANEL - 3):
            twinkle(canvas, x, y, 1, GOLD[1])
    return canvas.recoloured({NIGHT: faded(NIGHT, 240)})


def card(focused: bool) -> Canvas:
    """A charm's card: night blue in a gilt frame, with a star at each corner."""
    gilt = [(CREAM, GOLD[2]), (GOLD[2], GOLD[1])] if focused else [(GOLD[1], GOLD[0])]
    mount = [(VIOLET[1], VIOLET[1])] * (3 - len(gilt))
    line = (GOLD[1], GOLD[1]) if focused else (VIOLET[2], VIOLET[2])
    canvas = box(
        CARD, [*gilt, *mount, (OUTLINE, OUTLINE), line], VIOLET[0] if focused else NIGHT, 4
    )
    for x in (5, CARD - 6):
        for y in (5, CARD - 6):
            corner = Canvas(CARD, CARD)
            twinkle(corner, x, y, 4 if focused else 3, GOLD[2] if focused else GOLD[1])
            canvas.paste(corner.outlined())
    return canvas


def raised(light: Colour, face: Colour, side: Colour) -> Canvas:
    canvas = box(CONTROL, [(light, side)], face)
    canvas.rect(1, CONTROL - 3, CONTROL - 2, 1, side)
    return canvas


def knob() -> Canvas:
    canvas = bevelled(rounded(6, 12, GOLD[2], 1), CREAM, GOLD[0])
    for y in (4, 7):
        canvas.rect(2, y, 2, 1, GOLD[0])
    return inked(canvas)


def sprites() -> Sprites:
    parts = {
        "panel": panel(),
        "panel-dark": dark_panel(),
        "card": card(focused=False),
        "card-focused": card(focused=True),
        "button": raised(PARCHMENT, EARTH[4], WOOD[2]),
        "button-focused": raised(CREAM, GOLD[2], GOLD[0]),
        "button-pressed": box(CONTROL, [(WOOD[2], GOLD[1]), (GOLD[0], GOLD[1])], GOLD[1]),
        "slot": box(CONTROL, [(WOOD[2], WOOD[1]), (EARTH[3], EARTH[5])], EARTH[4]),
        "slot-selected": box(CONTROL, [(GOLD[2], GOLD[1]), (GOLD[1], GOLD[0])], CREAM),
        "key": raised(CREAM, CREAM, STONE[3]),
        "slider-track": box(CONTROL, [(WOOD[0], WOOD[2])], WOOD[1]),
        "slider-fill": box(CONTROL, [(GRASS[4], GRASS[0])], GRASS[2]),
        "slider-knob": knob(),
        "pointer": inked(drawings("small_things")["ui/pointer"]),
    }
    for name, canvas in parts.items():
        yield f"ui/{name}", centred(canvas)
