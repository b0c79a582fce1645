"""Every picture in the props tileset. Maps refer to them by position, so add only at the end."""

from dataclasses import dataclass
from functools import cache

from tools.art.canvas import Canvas
from tools.art.palette import CREAM, GOLD, LEAF, RED, WOOD
from tools.art.scenery import animals, cottage, farmyard, furniture, landmarks, stall, trees, wild
from tools.art.scenery.brushes import Box
from tools.art.scenery.flowers import PETALS

# A prop with a class is that marker or piece wherever it is placed.
CLASSES = {
    "apple-large": "Large",
    "apple-large-2": "Large",
    "apple-small": "Small",
    "bed": "Bed",
    "beehive": "Hive",
    "hay": "Hay",
    "lamp": "Light",
    "scarecrow": "Scarecrow",
    "signpost": "Sign",
    "stall": "Trader",
    "well": "Well",
}


@dataclass(frozen=True)
class Prop:
    name: str
    frames: tuple[Canvas, ...]
    hitbox: Box | None = None
    flat: bool = False
    frame_ms: int = 0
    # The frames to show, when not each once in turn.
    order: tuple[int, ...] = ()


def plain(name: str, picture: Canvas) -> Prop:
    """Solid only by the rule of the layer that it is put on."""
    return Prop(name, (picture,))


def flat(name: str, picture: Canvas) -> Prop:
    return Prop(name, (picture,), flat=True)


def solid(name: str, picture: Canvas, width: int, depth: int = 10, lift: int = 8) -> Prop:
    """The hitbox ends `lift` above the picture's foot, since the player's reaches their chest."""
    box = ((picture.width - width) // 2, picture.height - lift - depth, width, depth)
    return Prop(name, (picture,), box)


def woodland() -> list[Prop]:
    return [
        plain("apple-large", trees.broadleaf("apple 1", (60, 72), trees.ORCHARD)),
        plain("apple-large-2", trees.broadleaf("apple 2", (60, 72), trees.ORCHARD)),
        plain("apple-small", trees.broadleaf("apple 3", (46, 60), trees.ORCHARD)),
        solid("oak", trees.broadleaf("oak 1", (92, 108), trees.OAK), 20, 12, 12),
        solid("oak-2", trees.broadleaf("oak 2", (78, 96), trees.OAK), 18, 12, 12),
        solid("oak-3", trees.broadleaf("oak 3", (84, 100), trees.HOLLY), 18, 12, 12),
        solid("beech", trees.broadleaf("beech", (70, 98), trees.ORCHARD), 16, 12, 12),
        solid("birch", trees.broadleaf("birch", (58, 96), trees.LIME, trees.BIRCH), 12, 12, 12),
        solid("cherry", trees.broadleaf("cherry", (80, 92), trees.BLOSSOM), 18, 12, 12),
        solid("maple", trees.broadleaf("maple", (76, 94), trees.MAPLE), 18, 12, 12),
        solid("pine", trees.pine("pine 1", 62, 112), 18, 12, 12),
        solid("pine-2", trees.pine("pine 2", 50, 86), 16, 12, 12),
        plain("bush", trees.bush("bush", (40, 32), trees.HEDGE)),
        plain("bush-dark", trees.bush("dark", (46, 36), trees.OAK)),
        plain("bush-small", trees.bush("small", (28, 25), trees.HEDGE)),
        plain("bush-rose", trees.bush("rose", (38, 31), trees.OAK, PETALS["pink"])),
        plain("bush-white", trees.bush("may", (36, 30), trees.HEDGE, PETALS["white"])),
        plain("bush-blue", trees.bush("blue", (36, 30), trees.OAK, PETALS["blue"])),
    ]


def wildlife() -> list[Prop]:
    hens = (animals.hen(animals.HEN), animals.hen(animals.PECKING_HEN))
    pecking = (0, 0, 0, 0, 0, 1, 0, 1)
    return [
        solid("boulder", wild.rock("boulder", 48, 40), 38, 18),
        solid("rock", wild.rock("rock 2", 34, 28), 26, 12),
        plain("stone", wild.rock("stone", 20, 17)),
        solid("log", wild.log(), 46),
        solid("crystal", wild.star_crystal(), 28, 14),
        plain("toadstools", wild.mushrooms(RED)),
        plain("mushrooms", wild.mushrooms(WOOD[1:4])),
        plain("tulips-red", wild.flower_clump("tulip", "red")),
        plain("tulips-yellow", wild.flower_clump("tulip", "yellow")),
        plain("daisies", wild.flower_clump("daisy", "white")),
        plain("cosmos", wild.flower_clump("daisy", "pink")),
        plain("lavender", wild.flower_clump("spire", "blue")),
        plain("sunflower", wild.sunflower(46)),
        plain("sunflower-2", wild.sunflower(38)),
        plain("long-grass", wild.long_grass("long", LEAF[2:7])),
        plain("long-grass-2", wild.long_grass("pale", LEAF[3:8])),
        plain("ferns", wild.long_grass("ferns", LEAF[1:6])),
        plain("reeds", wild.reeds("reeds")),
        plain("reeds-2", wild.reeds("rushes")),
        flat("lily", wild.lily_pads(flowering=True)),
        flat("lily-pads", wild.lily_pads(flowering=False)),
        Prop("duck", (animals.duck(0), animals.duck(1)), frame_ms=600),
        Prop("hen", hens, frame_ms=220, order=pecking),
        *(
            Prop(name, tuple(animals.butterfly(i, 16, wings) for i in range(16)), frame_ms=pace)
            for name, wings, pace in (("butterfly", GOLD[1:3], 130), ("moth", (CREAM, CREAM), 150))
        ),
    ]


def buildings() -> list[Prop]:
    return [
        Prop("cottage", (cottage.front(),), (10, 64, 100, 76)),
        Prop("cottage-wing", (cottage.wing(),), (2, 8, 230, 88)),
        Prop("smoke", tuple(cottage.smoke(i, 6) for i in range(6)), frame_ms=200),
        Prop("stall", (stall.stall(0), stall.stall(1)), (6, 44, 84, 24), frame_ms=700),
        solid("bed", furniture.bed(), 34, 34, 18),
        plain("nightstand", furniture.nightstand()),
        flat("rug", furniture.rug()),
        plain("bookcase", furniture.bookcase()),
        plain("pot-red", furniture.flowerpot("red")),
        plain("pot-white", furniture.flowerpot("white")),
        solid("well", farmyard.well(), 36, 18, 10),
        plain("scarecrow", farmyard.scarecrow()),
        solid("hay", farmyard.hay_bale(), 30, 12),
        solid("barrel", farmyard.barrel(), 18),
        solid("crate", farmyard.crate(), 20),
        solid("crate-apples", farmyard.crate(0), 20),
        solid("lamp", farmyard.lamp(), 8, 6, 10),
        solid("signpost", farmyard.signpost(), 12, 6, 10),
        solid("mailbox", farmyard.mailbox(), 10, 6, 14),
        solid("bench", farmyard.bench(), 40, 8, 10),
        solid("beehive", farmyard.beehive(), 18),
        solid("woodpile", farmyard.woodpile(), 36),
        flat("dock", farmyard.dock()),
    ]


def curiosities() -> list[Prop]:
    washing = tuple(landmarks.washing_line(frame) for frame in range(3))
    return [
        Prop("windmill", landmarks.windmill(), (36, 112, 60, 36), frame_ms=200),
        Prop("washing", washing, frame_ms=280),
        Prop("cat", (animals.cat(0), animals.cat(1)), frame_ms=900),
        solid("telescope", landmarks.telescope(), 14),
        solid("cart", landmarks.cart(), 50, 16, 10),
        plain("bunting", landmarks.bunting()),
        plain("rowing-boat", landmarks.rowing_boat()),
        solid("coop", farmyard.coop(), 44, 24, 14),
        flat("mosaic", landmarks.star_mosaic()),
        flat("step", wild.stepping_stone("step")),
        flat("step-2", wild.stepping_stone("slate")),
    ]


@cache
def catalogue() -> list[Prop]:
    return woodland() + wildlife() + buildings() + curiosities()


def prop_named(name: str) -> Prop:
    return next(prop for prop in catalogue() if prop.name == name)
