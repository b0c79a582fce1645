"""Writes any shipped map that is missing from maps/."""

import argparse

from tools.art.levels import arena, farm, millpond, orchard, puzzles, starter, tmx, workshop
from tools.art.tiled_xml import MAPS

LEVELS = {
    "farm": farm.plan,
    "millpond": millpond.plan,
    "orchard": orchard.plan,
    "arena": arena.plan,
    "starter": starter.plan,
    "workshop": workshop.plan,
} | puzzles.LEVELS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.art.levels", description=__doc__)
    parser.add_argument(
        "--overwrite", action="store_true", help="replace the maps, losing any edits made in Tiled"
    )
    overwrite: bool = parser.parse_args().overwrite
    for name, plan in LEVELS.items():
        path = MAPS / f"{name}.tmx"
        if path.exists() and not overwrite:
            print(f"kept {path.name}; --overwrite replaces it")
        else:
            tmx.write_map(plan(), path)
            print(f"wrote {path.name}")


if __name__ == "__main__":
    main()
