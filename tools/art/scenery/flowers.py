"""Flat things to scatter on the ground: wild flowers, clover, long grass, pebbles, leaves."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, EMBER, GOLD, LEAF, PINK, RED, STONE, VIOLET, WATER, Ramp
from tools.art.scenery.brushes import sketch
from tools.art.scenery.noise import TILE, spread

# Petals in shade, petals, petals in the light, and the eye.
PETALS: dict[str, Ramp] = {
    "white": (STONE[4], CREAM, CREAM, GOLD[1]),
    "yellow": (GOLD[1], GOLD[2], GOLD[2], GOLD[0]),
    "pink": (*PINK, GOLD[2]),
    "blue": (VIOLET[1], VIOLET[2], VIOLET[3], CREAM),
    "red": (RED[1], RED[2], RED[3], GOLD[2]),
}
GREENS = (LEAF[2], LEAF[3], LEAF[4], LEAF[6], LEAF[7])
# 0 to 3 are petals, and 4 to 8 the greens.
BLOOMS = (
    ".2. 231 .0. 656 .5.",
    "..22... .2222.. 2233110 .21310. .41104. 76.5.67 .55555.",
    ".22.22. .22221. ..331.. .21110. .10400. 7..5..7 .65556.",
    ".222. 22311 .110. 7.5.7 65556",
)
LITTER: dict[str, tuple[tuple[str, ...], Ramp]] = {
    "clover": ((".33.. 33233 .1331 ..11.", "33.33 31231 .331. .11..", "33 11"), GREENS),
    "tufts": (
        (
            "...4..... 3..3...4. 3..3.3.3. .3.2.3.2. .2.2.2.1. .1211211. ..00100..",
            ".4...3 .3.4.3 32.3.2 21.221 .11110",
            "3...3 .2.2. .111.",
        ),
        GREENS,
    ),
    "pebbles": ((".332. 33221 22211 .000.", "32 00", ".33. 3221 .00."), (LEAF[2], *STONE[2:])),
    "leaves": (("12. 011", ".21 10.", "22 .1"), (RED[1], EMBER[3], GOLD[1])),
    "petals": (("22 .1", "2", ".2 21"), PINK),
    "dew": ((".2. 212 .0.", "2 0"), (LEAF[3], CREAM, WATER[4])),
}
KINDS = (*PETALS, *LITTER)
# How many there are on each of a kind's tiles.
COUNTS = (1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6)


def scatter(kind: str, variant: int) -> Canvas:
    random = Random(f"{kind} {variant}")
    shapes, ramp = LITTER[kind] if kind in LITTER else (BLOOMS, PETALS[kind] + GREENS)
    tile = Canvas(TILE, TILE)
    for x, y in spread(random, COUNTS[variant], 9, 3):
        plant = sketch(random.choice(shapes), ramp)
        tile.paste(plant, min(x - 3, TILE - plant.width), min(y - 3, TILE - plant.height))
    return tile
