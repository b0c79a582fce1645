"""Packs named sprites into one PNG, with a JSON index of rectangles and anchors."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from tools.art.canvas import WORLD_SCALE, Canvas, Point

# As wide as the meteors' sheet, which the game stacks under this one.
WIDTH = 1200
GAP = 2


@dataclass(frozen=True)
class Sprite:
    canvas: Canvas
    anchor: Point


Sprites = Iterator[tuple[str, Sprite]]


def centred(canvas: Canvas) -> Sprite:
    return Sprite(canvas, (canvas.width // 2, canvas.height // 2))


def standing(canvas: Canvas) -> Sprite:
    return Sprite(canvas, (canvas.width // 2, canvas.height))


def trimmed(canvas: Canvas, anchor: Point) -> Sprite:
    box = canvas.image.getbbox()
    assert box is not None, "the sprite is blank"
    left, top, right, bottom = box
    return Sprite(
        canvas.crop(left, top, right - left, bottom - top), (anchor[0] - left, anchor[1] - top)
    )


def shelved(sprites: Mapping[str, Sprite]) -> dict[str, Point]:
    """Fills rows from the left, tallest sprites first."""
    places = {}
    x, y, shelf_height = GAP, GAP, 0
    for name in sorted(sprites, key=lambda name: -sprites[name].canvas.height):
        canvas = sprites[name].canvas
        if x + canvas.width + GAP > WIDTH:
            x, y, shelf_height = GAP, y + shelf_height + GAP, 0
        places[name] = x, y
        x += canvas.width + GAP
        shelf_height = max(shelf_height, canvas.height)
    return places


def save(sprites: Mapping[str, Sprite], path: Path) -> None:
    places = shelved(sprites)
    height = max(y + sprites[name].canvas.height for name, (_, y) in places.items()) + GAP
    sheet = Canvas(WIDTH, height)
    entries = []
    for name, sprite in sorted(sprites.items()):
        sheet.paste(sprite.canvas, *places[name])
        numbers = (*places[name], sprite.canvas.width, sprite.canvas.height, *sprite.anchor)
        entries.append(f'  "{name}": {[number * WORLD_SCALE for number in numbers]}')
    sheet.save(path)
    path.with_suffix(".json").write_text("{\n" + ",\n".join(entries) + "\n}\n")
