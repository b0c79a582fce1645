"""What stands on the table, seen from above and anchored at its pivot.

A piece's opaque pixels are its hitbox, outline and all. Marks on the ground are translucent.
"""

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    GRASS,
    PINK,
    RED,
    STONE,
    VIOLET,
    WATER,
    WOOD,
)
from tools.art.sprites.atlas import Sprite, Sprites, centred
from tools.art.sprites.brushes import edged
from tools.art.sprites.pieces import bars, flats, rounds

BRIGHTER = {
    colour: (*ramp, CREAM)[index + 1]
    for ramp in (EARTH, WOOD, STONE, WATER, RED, GOLD, PINK, VIOLET, GRASS)
    for index, colour in enumerate(ramp)
} | {RED[3]: GOLD[2], EMBER[3]: GOLD[2]}
SWIRL_FRAMES = 6


def lit(canvas: Canvas) -> Canvas:
    """Every colour a step up its ramp, and the outline turned to gold."""
    return edged(canvas.recoloured(BRIGHTER), GOLD[2])


def sprites() -> Sprites:
    plain = (bars.fence, bars.deflector, bars.hay, bars.sieve, bars.gate, bars.windmill)
    for draw in plain:
        yield f"piece/{draw.__name__}", centred(draw())
        yield f"piece/{draw.__name__}/hit", centred(lit(draw()))
    for posed in (rounds.bumper, rounds.crusher, rounds.bell, rounds.hive, rounds.scarecrow):
        yield f"piece/{posed.__name__}", centred(posed(False))
        yield f"piece/{posed.__name__}/hit", centred(lit(posed(True)))
    for flat in (flats.mud, flats.pond, flats.well):
        yield f"piece/{flat.__name__}", centred(flat(False))
        yield f"piece/{flat.__name__}/hit", centred(flat(True))
    for frame in range(SWIRL_FRAMES):
        yield f"piece/well/swirl/{frame}", centred(flats.well(False, frame / SWIRL_FRAMES))
    yield "piece/fence/cracked", centred(bars.cracked_fence())
    x, y = bars.FLIPPER_PIVOT
    for suffix, arm in (("", bars.flipper()), ("/hit", lit(bars.flipper()))):
        yield f"piece/flipper{suffix}", Sprite(arm, (x, y))
        yield f"piece/flipper-right{suffix}", Sprite(arm.mirrored(), (arm.width - x, y))
