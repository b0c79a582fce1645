"""Small creatures that move on the spot."""

import math

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, EARTH, EMBER, GOLD, OUTLINE, PINK, RED, STONE, WATER, Ramp
from tools.art.scenery.brushes import sketch, stamp

FEATHERS = (OUTLINE, STONE[3], EARTH[5], CREAM, EMBER[3], RED[1], RED[2])
DUCK = """
..3333.........
.333333........
.303333........
44333332......3
54433322.....33
...333233333332
..3333333223332
..333333233332.
..233333322221.
...2222222211..
"""
HEN = """
..66..........
.666..........
.3333.......33
43033......333
.63333...33332
.6333333333332
..333332333322
..33333222222.
..23333333221.
...222222211..
.....4..4.....
....44.44.....
"""
PECKING_HEN = """
..............
...........33.
..........333.
.........3333.
......3333332.
..66333333332.
.663333233322.
.33333322222..
.30333333321..
.333.2222211..
.46..4..4.....
....44.44.....
"""
CAT = """
.2....2.............
.42..24....3232.....
.223322..33212122...
2233332233221212222.
2002200213222122222.
2223432212222222221.
.333333122222222211.
..3311331122221111..
"""


def duck(frame: int) -> Canvas:
    pond = Canvas(24, 18)
    pond.ellipse(3 - frame, 10, 19 + 2 * frame, 6 + frame, WATER[3])
    pond.ellipse(4 - frame, 10, 17 + 2 * frame, 5 + frame, WATER[1])
    pond.paste(sketch(DUCK, FEATHERS).padded().outlined(), 2, 2 + frame)
    return pond


def hen(pose: str) -> Canvas:
    return sketch(pose, FEATHERS).padded(3).outlined().shadowed(4, 13, 14, 5)


def cat(frame: int) -> Canvas:
    """Asleep, but for its tail."""
    fur = (OUTLINE, GOLD[0], GOLD[1], CREAM, PINK[1])
    body = sketch(CAT, fur).padded(4)
    stamp(
        body,
        15,
        9,
        ("........2 ........2 ..2222221 33211111.", "........2 33......2 .32222221 ..111111.")[
            frame
        ],
        fur,
    )
    return body.outlined().shadowed(3, 10, 24, 6)


def butterfly(frame: int, frames: int, wings: Ramp) -> Canvas:
    air = Canvas(40, 32)
    turn = math.tau * frame / frames
    x, y = round(17 + 15 * math.sin(turn)), round(12 + 7 * math.sin(2 * turn))
    shape = "22...22 221.122 .11011. .21012. .1...1." if frame % 2 else ". ..2.2.. ..202.. ..101.."
    stamp(air, x, y, shape, (EARTH[1], *wings))
    return air
