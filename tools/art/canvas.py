"""A small picture measured in art pixels. Boxes are x, y, width, height."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import oxipng
from PIL import Image, ImageDraw

from tools.art.palette import CLEAR, OUTLINE, SHADOW, Colour

ROOT = Path(__file__).resolve().parents[2]
WORLD_SCALE = 2
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))

Point = tuple[int, int]


class Canvas:
    def __init__(self, width: int, height: int, fill: Colour = CLEAR) -> None:
        self.width = width
        self.height = height
        self.image = Image.new("RGBA", (width, height), fill)

    @staticmethod
    def from_text(text: str, legend: Mapping[str, Colour]) -> Canvas:
        """One word a row and one letter a pixel; `.` is clear."""
        rows = text.split()
        canvas = Canvas(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                if letter != ".":
                    canvas.put(x, y, legend[letter])
        return canvas

    @staticmethod
    def from_image(image: Image.Image) -> Canvas:
        canvas = Canvas(*image.size)
        canvas.image = image
        return canvas

    def points(self) -> Iterator[Point]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def get(self, x: int, y: int) -> Colour:
        """Clear outside the canvas."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            return CLEAR
        pixel = self.image.getpixel((x, y))
        assert isinstance(pixel, tuple)
        return pixel[0], pixel[1], pixel[2], pixel[3]

    def opaque(self, x: int, y: int) -> bool:
        return self.get(x, y)[3] == 255

    def put(self, x: int, y: int, colour: Colour) -> None:
        """Does nothing outside the canvas."""
        if 0 <= x < self.width and 0 <= y < self.height:
            self.image.putpixel((x, y), colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self.image.paste(colour, (x, y, x + width, y + height))

    def ellipse(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        ImageDraw.Draw(self.image).ellipse((x, y, x + width - 1, y + height - 1), colour)

    def line(self, points: Sequence[Point], colour: Colour, width: int = 1) -> None:
        ImageDraw.Draw(self.image).line(points, colour, width)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        ImageDraw.Draw(self.image).polygon(points, colour)

    def paste(self, other: Canvas, x: int = 0, y: int = 0) -> None:
        """Draws `other` on top, blending by its alpha."""
        self.image.alpha_composite(other.image, (x, y))

    def crop(self, x: int, y: int, width: int, height: int) -> Canvas:
        return Canvas.from_image(self.image.crop((x, y, x + width, y + height)))

    def copy(self) -> Canvas:
        return Canvas.from_image(self.image.copy())

    def padded(self, margin: int = 1) -> Canvas:
        return self.crop(-margin, -margin, self.width + 2 * margin, self.height + 2 * margin)

    def mirrored(self) -> Canvas:
        return Canvas.from_image(self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT))

    def transposed(self) -> Canvas:
        """Rows become columns, so what was lit from the top left still is."""
        return Canvas.from_image(self.image.transpose(Image.Transpose.TRANSPOSE))

    def recoloured(self, swaps: Mapping[Colour, Colour]) -> Canvas:
        before = np.asarray(self.image)
        after = before.copy()
        for old, new in swaps.items():
            after[(before == old).all(axis=2)] = new
        return Canvas.from_image(Image.fromarray(after).copy())

    def outlined(self, colour: Colour = OUTLINE) -> Canvas:
        """The same size, so leave a clear border or call `padded` first."""
        solid = np.pad(np.asarray(self.image)[..., 3] == 255, 1)
        beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
        result = self.copy()
        result.image.paste(colour, mask=Image.fromarray(beside & ~solid[1:-1, 1:-1]))
        return result

    def shadowed(self, x: int, y: int, width: int, height: int) -> Canvas:
        """This picture standing on an oval contact shadow."""
        result = Canvas(self.width, self.height)
        result.ellipse(x, y, width, height, SHADOW)
        result.paste(self)
        return result

    def scaled(self, factor: int = WORLD_SCALE) -> Canvas:
        size = (self.width * factor, self.height * factor)
        return Canvas.from_image(self.image.resize(size, Image.Resampling.NEAREST))

    def save(self, path: Path, scale: int = WORLD_SCALE) -> None:
        """Writes a PNG, at world size unless told otherwise."""
        path.parent.mkdir(parents=True, exist_ok=True)
        self.scaled(scale).image.save(path)
        # Lossless. It halves the web page's pictures, with a palette where one can hold them.
        oxipng.optimize(path, grayscale_reduction=False)
