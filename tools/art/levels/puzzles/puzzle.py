"""What a puzzle is made of. Tiles count from the top left of its table.

In a drawing:  W well   L well that pulls   P pond   B bumper   C crusher   M mud   H hay
               # hedge, which deadens   ~ stream, which sinks
               * flowers, which meteors cross but nothing is built on
"""

from dataclasses import dataclass

from tools.art.levels.areas import Area, Spot

# A kind, a column, a row, and degrees clockwise.
Piece = tuple[str, float, float, int]


@dataclass(frozen=True)
class Shower:
    """`at` is the tile of its middle, `heading` is in degrees, and `band` is in pixels."""

    at: Spot
    heading: int
    count: int = 8
    size: int = 4
    speed: int = 340
    start: float = 0.5
    interval: float = 0.3
    band: Spot = (16, 16)
    kind: str = "A"


@dataclass(frozen=True)
class Puzzle:
    title: str
    hint: str
    lesson: str
    place: str
    drawing: str
    showers: tuple[Shower, ...]
    pieces: str
    solution: tuple[Piece, ...]
    goal: int = 6
    charge_goal: int = 0
    # Pieces that the drawing cannot show, because they are turned.
    fixed: tuple[Piece, ...] = ()

    def tiles(self, letters: str | None = None) -> Area:
        rows = enumerate(self.drawing.split())
        cells = ((x, y, letter) for y, row in rows for x, letter in enumerate(row))
        return {(x, y) for x, y, letter in cells if letters is None or letter in letters}
