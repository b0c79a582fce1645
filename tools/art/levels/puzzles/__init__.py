"""The puzzles, numbered in the order that they are played."""

from functools import partial

from tools.art.levels.puzzles import angles, masses, materials, timing
from tools.art.levels.puzzles.layout import plan
from tools.art.levels.puzzles.puzzle import Puzzle

PUZZLES = angles.PUZZLES + materials.PUZZLES + masses.PUZZLES + timing.PUZZLES


def name(number: int, puzzle: Puzzle) -> str:
    return f"{number:02}-{puzzle.title.lower().replace(' ', '-')}"


NAMES = [name(number, puzzle) for number, puzzle in enumerate(PUZZLES, 1)]
LEVELS = {
    f"puzzles/{this}": partial(plan, puzzle, following)
    for puzzle, this, following in zip(PUZZLES, NAMES, [*NAMES[1:], None], strict=True)
}
