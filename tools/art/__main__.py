"""Redraws the art: all of it, or the parts named."""

import argparse
import importlib

# Each is a module or package of tools.art with a `generate() -> None`.
GENERATORS: list[str] = [
    "fonts",
    "meteors",
    "sprites",
    "scenery",
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.art", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(GENERATORS))
    parts: list[str] = parser.parse_args().parts or GENERATORS
    for part in parts:
        if part not in GENERATORS:
            parser.error(f"no part named {part!r}; choose from {', '.join(GENERATORS)}")
    for part in parts:
        print(f"drawing {part}", flush=True)
        importlib.import_module(f"tools.art.{part}").generate()


if __name__ == "__main__":
    main()
