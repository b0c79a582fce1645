"""The meteor sheet: a column for each size, a row for each kind and colour."""

from tools.art.canvas import ROOT, Canvas
from tools.art.meteors.shapes import silhouette
from tools.art.meteors.surfaces import MINERALS, painted

CELL = 40
SIZES = 30
KINDS = "AB"


def generate() -> None:
    sheet = Canvas(CELL * SIZES, CELL * len(KINDS) * len(MINERALS))
    for size in range(SIZES):
        for kind_index, kind in enumerate(KINDS):
            shape = silhouette(kind, size)
            for colour, mineral in enumerate(MINERALS):
                rock = painted(shape, mineral, f"{kind}{size}/{colour}")
                x = size * CELL + (CELL - rock.width) // 2
                y = (kind_index * len(MINERALS) + colour) * CELL + (CELL - rock.height) // 2
                sheet.paste(rock, x, y)
    sheet.save(ROOT / "assets" / "meteors.png")
