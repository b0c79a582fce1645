"""The charms, 24 x 24, each named after the function that draws it."""

from tools.art.sprites.atlas import Sprites, centred
from tools.art.sprites.charms import farming, table


def sprites() -> Sprites:
    for draw in (*table.CHARMS, *farming.CHARMS):
        yield f"charm/{draw.__name__.replace('_', '-')}", centred(draw())
