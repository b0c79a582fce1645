"""Builds a picture from shapes, each lit from the top left and outlined over those before it."""

from tools.art.canvas import Canvas, Point
from tools.art.palette import Colour, Ramp
from tools.art.sprites.brushes import ball, inked


def pairs(numbers: tuple[int, ...]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def modelled(mask: Canvas, tones: Ramp) -> Canvas:
    """Shades a flat shape in three tones, dark to light."""
    result = mask.copy()
    for x, y in mask.points():
        if not mask.opaque(x, y):
            continue
        if not (mask.opaque(x, y - 1) and mask.opaque(x - 1, y)):
            result.put(x, y, tones[2])
        elif not (mask.opaque(x + 1, y + 1) and mask.opaque(x + 2, y)):
            result.put(x, y, tones[0])
    return result


class Figure(Canvas):
    """Corners and stops are given as x, y, x, y..."""

    def shape(self, tones: Ramp, *corners: int) -> None:
        mask = Canvas(self.width, self.height)
        mask.polygon(pairs(corners), tones[1])
        self.paste(modelled(mask, tones).outlined())

    def stroke(self, tones: Ramp, width: int, *stops: int) -> None:
        mask = Canvas(self.width, self.height)
        mask.line(pairs(stops), tones[1], width)
        self.paste(modelled(mask, tones).outlined())

    def block(self, tones: Ramp, x: int, y: int, width: int, height: int) -> None:
        right, bottom = x + width - 1, y + height - 1
        self.shape(tones, x, y, right, y, right, bottom, x, bottom)

    def oval(self, tones: Ramp, x: int, y: int, width: int, height: int) -> None:
        self.add(ball(width, height, tones), x, y)

    def add(self, picture: Canvas, x: int, y: int) -> None:
        self.paste(inked(picture), x - 1, y - 1)

    def scratch(self, colour: Colour, *stops: int) -> None:
        """A plain line, with no outline."""
        self.line(pairs(stops), colour)
