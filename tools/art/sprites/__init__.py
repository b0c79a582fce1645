"""Everything in assets/sprites.png, and the window icon."""

from tools.art.canvas import ROOT
from tools.art.sprites import (
    atlas,
    charms,
    crops,
    effects,
    ending,
    farmer,
    fences,
    icons,
    interface,
    logo,
    marks,
    pieces,
    props,
    rim,
    soil,
    trader,
)

WORLD = (farmer, trader, crops, soil, fences, pieces, rim, marks, props, effects)
SCREENS = (icons, charms, interface, logo, ending)


def generate() -> None:
    sprites = {name: sprite for part in WORLD + SCREENS for name, sprite in part.sprites()}
    atlas.save(sprites, ROOT / "assets" / "sprites.png")
    small, large = icons.icon("meteor"), icons.window_icon()
    small.save(ROOT / "assets" / "icon-16.png", scale=1)
    large.save(ROOT / "assets" / "icon-32.png", scale=1)
    large.save(ROOT / "assets" / "icon-64.png", scale=2)
