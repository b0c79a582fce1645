"""The corners of the farm that the puzzles are set in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    lawn: str
    flowers: tuple[str, ...]
    # The largest prop, which stands on one side of the table, and the lesser ones round it.
    landmark: str
    props: tuple[str, ...]
    has_lake: bool = False


PLACES = {
    "garden": Place(
        "Meadow",
        ("tulips-red", "tulips-yellow", "daisies"),
        "cherry",
        ("bench", "bush-rose", "sunflower", "mailbox", "cat", "sunflower-2", "beehive"),
    ),
    "yard": Place(
        "Meadow",
        ("daisies", "cosmos"),
        "coop",
        ("hen", "hay", "woodpile", "barrel", "hen", "crate", "scarecrow"),
    ),
    "lakeside": Place(
        "Water meadow",
        ("lavender", "daisies"),
        "birch",
        ("reeds", "rock", "reeds-2", "log", "bush-blue", "bench", "stone"),
        has_lake=True,
    ),
    "orchard": Place(
        "Orchard",
        ("cosmos", "tulips-yellow"),
        "maple",
        ("crate-apples", "toadstools", "cart", "beehive", "mushrooms", "barrel", "log"),
    ),
    "quarry": Place(
        "Bowling green",
        ("lavender", "cosmos"),
        "telescope",
        ("boulder", "crystal", "rock", "cart", "stone", "crystal", "crate"),
    ),
    "mill": Place(
        "Water meadow",
        ("tulips-red", "tulips-yellow"),
        "windmill",
        ("hay", "crate", "sunflower", "barrel", "cart", "hay", "sunflower-2"),
        has_lake=True,
    ),
}
