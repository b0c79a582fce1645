"""The kerb round the table: low star-stones, each anchored at its top left corner."""

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, GOLD, STONE, VIOLET, WATER
from tools.art.sprites.atlas import Sprite, Sprites
from tools.art.sprites.brushes import bevelled, rounded

LENGTH, THICKNESS = 16, 8


def stone(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height, STONE[0])
    canvas.paste(bevelled(rounded(width - 1, height - 2, STONE[2], 1), STONE[3], STONE[1]), 0, 1)
    return canvas


def kerb(upright: bool, inner_first: bool) -> Canvas:
    """One stone, with a vein of starlight along the side that meteors strike."""
    flat = stone(LENGTH, THICKNESS)
    flat.rect(0, 0 if inner_first else THICKNESS - 1, LENGTH, 1, WATER[3])
    flat.rect(0, 1 if inner_first else THICKNESS - 2, LENGTH, 1, WATER[0])
    row = 4 if inner_first else 3
    flat.rect(6, row, 3, 1, VIOLET[3])
    flat.rect(7, row - 1, 1, 3, VIOLET[3])
    flat.put(7, row, WATER[4])
    return flat.transposed() if upright else flat


def corner() -> Canvas:
    canvas = Canvas(THICKNESS, THICKNESS, STONE[0])
    canvas.paste(bevelled(rounded(6, 6, GOLD[1], 1), GOLD[2], GOLD[0]), 1, 1)
    canvas.rect(3, 3, 2, 2, CREAM)
    return canvas


def sprites() -> Sprites:
    parts = {
        "top": kerb(upright=False, inner_first=False),
        "bottom": kerb(upright=False, inner_first=True),
        "left": kerb(upright=True, inner_first=False),
        "right": kerb(upright=True, inner_first=True),
        "corner": corner(),
    }
    for name, canvas in parts.items():
        yield f"rim/{name}", Sprite(canvas, (0, 0))
