"""Materials and small things that several charms share."""

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, GOLD, GRASS, RED, STONE, VIOLET, WATER, WOOD, Colour
from tools.art.sprites.brushes import twinkle
from tools.art.sprites.figure import Figure

SIZE = 24
BRASS, TIMBER, STEEL, ROCK = GOLD[:3], WOOD[1:4], STONE[2:], STONE[1:4]
SCARLET, BLUE, PURPLE, GREEN = RED[1:], WATER[1:4], VIOLET[1:], GRASS[1:4]
IVORY = (WOOD[4], CREAM, CREAM)


def blank() -> Figure:
    return Figure(SIZE, SIZE)


def glint(figure: Figure, x: int, y: int, reach: int = 2, colour: Colour = GOLD[2]) -> None:
    layer = Canvas(SIZE, SIZE)
    twinkle(layer, x, y, reach, colour)
    figure.paste(layer.outlined())


def coin(figure: Figure, x: int, y: int, size: int = 7) -> None:
    figure.oval((GOLD[0], GOLD[1], GOLD[2], GOLD[2]), x, y, size, size)
    figure.rect(x + size // 2, y + 2, 1, size - 4, GOLD[0])
