"""The one palette. Ramps run dark to light, cool in the shade and warm in the light."""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]


def rgb(code: str, alpha: int = 255) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue, alpha


def ramp(codes: str) -> Ramp:
    return tuple(rgb(code) for code in codes.split())


def faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha


CLEAR: Colour = (0, 0, 0, 0)
OUTLINE = rgb("2b1d33")
CREAM = rgb("fff6e0")
SHADOW = rgb("1d3540", 84)

GRASS = ramp("3f8048 5a9c48 72b04c 8fc455 c3df70")
LEAF = (*ramp("1d3540 22504a 2d6848"), *GRASS)
EARTH = ramp("4a2c33 6e4238 96613f bd8a53 d9ae6e ecd094")
WOOD = (EARTH[0], *ramp("7d4733 a8683a cf9350"), EARTH[5])
STONE = ramp("3c3852 5c5a75 84839a aeb0bd d9dadb")
WATER = ramp("27477f 3273ab 3f97c4 6cc4d8 bdeeee")
RED = ramp("6b2440 a5343f d6503f f08256")
GOLD = (*ramp("c47f2a eeb238 ffdf6b"), CREAM)
SKIN = ramp("b86f55 e8a57c fbd3a8")
PINK = ramp("c2547f ee8aa8 ffc6cf")
VIOLET = ramp("3d2a66 6544a3 9a6fd6 cfa9f2")
EMBER = (RED[0], RED[1], RED[2], rgb("ff8c32"), GOLD[2])
