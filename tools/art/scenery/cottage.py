"""The cottage: a gabled front, and a wing whose wall is the back of the sleeping porch."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import (
    CLEAR,
    CREAM,
    EARTH,
    GOLD,
    LEAF,
    OUTLINE,
    RED,
    SHADOW,
    SKIN,
    STONE,
    WATER,
    WOOD,
    Ramp,
    faded,
)
from tools.art.scenery.brushes import Box, ball, masonry, rooted, shade, slab, stamp
from tools.art.scenery.flowers import PETALS
from tools.art.scenery.noise import chance, waves
from tools.art.scenery.trees import LEAVES

TIMBER = WOOD[0:3]
ROOF = (EARTH[0], *RED, SKIN[1])
PAINT = (LEAF[1], WATER[1], WATER[2])
EAVES_SHADE = faded(RED[0], 80)
PITCH = 0.72
PANE = "00000 01112 11123 11232 12322 22222"


def shingle(along: int, down: int, base: int) -> int:
    """The tone of a roof of round-ended tiles; `down` runs toward the eaves."""
    course, depth = divmod(down, 7)
    number, across = divmod(along + course % 2 * 4, 8)
    luck = chance("shingle", number, course)
    face = base + (luck > 0.94)
    if depth == 6 or (depth == 5 and across in (0, 7)):
        return base - 1
    if across == 0 and depth > 1:
        return base - 1
    return base + 1 if (depth == 5 and across < 5) or (depth == 4 and across == 1) else face


def plaster(canvas: Canvas, box: Box) -> None:
    left, top, width, height = box
    for y in range(top, top + height):
        for x in range(left, left + width):
            worn = waves("plaster", x, y * 2, 8, 256) + 0.4 * waves("grit", x, y, 2) > 0.55
            canvas.put(x, y, EARTH[5] if worn else CREAM)


def greenery(canvas: Canvas, box: Box, count: int, blooms: Ramp) -> None:
    left, top, width, height = box
    random = Random(repr(box))
    spots = [(left + random.randrange(width), top + random.randrange(height)) for _ in range(count)]
    for x, y in spots:
        stamp(canvas, x - 1, y, ".000. 00000 00000 .000.", LEAF[1:])
    for x, y in spots:
        stamp(canvas, x - 1, y - 1, random.choice(LEAVES), LEAF[random.randint(2, 4) :])
        stamp(canvas, x, y - 1, "00", LEAF[5:])
    for x, y in spots[::3]:
        stamp(canvas, x, y - 2, ".2. 231 .0.", blooms)


def window(canvas: Canvas, x: int, y: int, blooms: Ramp) -> None:
    """Lamplit, with shutters and a window box; x and y are the frame's top left."""
    for left in (x - 5, x + 16):
        slab(canvas, (left, y, 5, 17), PAINT)
        for slat in range(y + 3, y + 15, 3):
            canvas.rect(left + 1, slat, 3, 1, WATER[0])
    canvas.rect(x, y - 1, 16, 18, WOOD[0])
    canvas.rect(x + 1, y, 14, 16, WOOD[2])
    for left, top in ((2, 1), (9, 1), (2, 8), (9, 8)):
        stamp(canvas, x + left, y + top, PANE, GOLD)
    canvas.rect(x - 3, y + 17, 22, 7, WOOD[0])
    slab(canvas, (x - 2, y + 18, 20, 5))
    greenery(canvas, (x - 2, y + 15, 18, 3), 22, blooms)


def door(canvas: Canvas, x: int, y: int) -> None:
    for grow, colour in ((3, STONE[2]), (2, STONE[3]), (0, OUTLINE)):
        canvas.ellipse(x - grow, y - grow, 24 + 2 * grow, 22 + 2 * grow, colour)
        canvas.rect(x - grow, y + 11, 24 + 2 * grow, 28, colour)
    leaf = Canvas(22, 37)
    leaf.ellipse(0, 0, 22, 20, PAINT[1])
    leaf.rect(0, 10, 22, 27, PAINT[1])
    for i, j in leaf.points():
        if leaf.opaque(i, j) and i % 5 < 2:
            leaf.put(i, j, PAINT[2] if i % 5 else WATER[0])
    stamp(leaf, 7, 6, "...2... ...2... 2223221 .22321. ..221.. .21.11. .1...1.", GOLD)
    stamp(leaf, 17, 21, "21 10", GOLD)
    for top in (16, 29):
        leaf.rect(0, top, 7, 2, STONE[0])
    canvas.paste(leaf, x + 1, y + 1)
    slab(canvas, (x - 4, y + 38, 32, 6), STONE[2:5])


def gable_roof(canvas: Canvas, peak: int, depth: int) -> None:
    """Two slopes whose front edges meet at `peak`."""
    middle = canvas.width // 2
    for x in range(1, canvas.width - 1):
        out = x - middle if x >= middle else middle - 1 - x
        edge = peak + round(out * PITCH)
        base = 2 if x >= middle else 3
        for back in range(depth):
            canvas.put(x, edge - back, ROOF[shingle(back, out + 4, base)])
        canvas.put(x, edge - depth, ROOF[base + 1])
        shade(canvas, (x, edge + 5, 1, 5), EAVES_SHADE)
        for drop, index in enumerate((0, 4, 3, 3, 2, 0)):
            canvas.put(x, edge + drop, WOOD[max(0, index - (x >= middle))])
    for top in range(peak - depth - 1, peak - 1, 6):
        slab(canvas, (middle - 3, top, 6, 6), (ROOF[2], ROOF[4], ROOF[5]))


def front() -> Canvas:
    house = Canvas(120, 164)
    plaster(house, (10, 100, 100, 48))
    gable = Canvas(120, 164)
    for left in range(10, 110, 5):
        rise = round((50 - abs(left + 2 - 60)) * PITCH)
        slab(gable, (left, 96 - rise, 5, rise + 10), WOOD[1:2] + WOOD[3:4] * 2)
    house.paste(gable)
    masonry(house, (10, 144, 100, 11), STONE[1:5])
    for left in (10, 105):
        slab(house, (left, 104, 5, 42), TIMBER)
    slab(house, (10, 103, 100, 5), TIMBER)
    shade(house, (15, 108, 90, 2), EAVES_SHADE)
    house.ellipse(50, 78, 20, 20, WOOD[0])
    house.ellipse(51, 79, 18, 18, CREAM)
    ball(house, (53, 81, 14, 14), GOLD)
    house.rect(59, 81, 2, 14, WOOD[1])
    house.rect(53, 87, 14, 2, WOOD[1])
    window(house, 22, 116, PETALS["red"])
    window(house, 82, 116, PETALS["pink"])
    door(house, 48, 116)
    gable_roof(house, 60, 57)
    greenery(house, (8, 108, 6, 44), 46, PETALS["pink"])
    greenery(house, (12, 103, 22, 5), 18, PETALS["pink"])
    ground = Canvas(120, 164)
    ground.rect(10, 150, 104, 10, SHADOW)
    ground.paste(house.outlined())
    return rooted(ground, (18, 158), (34, 157), (86, 157), (101, 158))


def chimney(canvas: Canvas, x: int, y: int) -> None:
    stack = Canvas(22, 32)
    masonry(stack, (3, 7, 16, 24), STONE[1:5], 4)
    shade(stack, (14, 7, 5, 24))
    slab(stack, (1, 1, 20, 8), STONE[2:5])
    stack.rect(5, 3, 12, 3, OUTLINE)
    shade(canvas, (x + 8, y + 16, 18, 19))
    canvas.paste(stack.outlined(), x, y)


def dormer(canvas: Canvas, x: int, y: int) -> None:
    box = Canvas(36, 38)
    box.rect(6, 17, 24, 19, CREAM)
    box.rect(11, 22, 14, 13, WOOD[0])
    for left in (12, 19):
        stamp(box, left, 23, "00000 01112 11123 11232 12322 ..... 11112 11222 12222 22222", GOLD)
    slab(box, (5, 34, 26, 3))
    gable_roof(box, 11, 9)
    shade(canvas, (x + 10, y + 20, 27, 20))
    canvas.paste(box.outlined(), x, y)


def porch_wall() -> Canvas:
    wall = Canvas(152, 50)
    plaster(wall, (1, 0, 143, 40))
    for left in range(1, 144, 6):
        slab(wall, (left, 35, min(6, 144 - left), 14))
    slab(wall, (1, 33, 143, 3), WOOD[1:2] + WOOD[3:5])
    for left in (12, 75, 139):
        slab(wall, (left, 0, 5, 49), TIMBER)
    window(wall, 100, 13, PETALS["yellow"])
    slab(wall, (35, 13, 18, 14), GOLD)
    wall.rect(37, 15, 14, 10, WATER[0])
    stamp(wall, 38, 16, "0.......2... ......122... ....11.2...0 ..11........", GOLD[1:])
    wall.rect(37, 23, 14, 2, LEAF[3])
    shade(wall, (1, 4, 143, 6), EAVES_SHADE)
    return wall


def wing() -> Canvas:
    """Its left end runs behind the gabled front."""
    house = Canvas(240, 112)
    house.paste(porch_wall(), 88, 62)
    for y in range(14, 67):
        flare = (y - 14) // 12
        for x in range(4 - flare, 235 + flare):
            house.put(x, y, ROOF[shingle(x, y - 14, 3)])
        house.rect(5 - flare, y, 2, 1, WOOD[3])
        house.rect(233 + flare, y, 2, 1, WOOD[2])
    house.rect(0, 14, 1, 53, CLEAR)
    for left in range(5, 234, 8):
        slab(house, (left, 11, min(9, 235 - left), 5), (ROOF[1], ROOF[4], ROOF[5]))
    slab(house, (89, 63, 150, 4), (WOOD[0], WOOD[2], WOOD[3]))
    for x in range(64, 126):
        shade(house, (x, 29 + round((x - 64) * PITCH), 1, 40), EAVES_SHADE)
    dormer(house, 140, 19)
    chimney(house, 196, 0)
    greenery(house, (225, 66, 8, 34), 34, PETALS["blue"])
    greenery(house, (206, 64, 24, 4), 20, PETALS["blue"])
    floor = Canvas(240, 116)
    floor.rect(104, 108, 126, 8, SHADOW)
    floor.paste(house.outlined())
    return floor


def smoke(frame: int, frames: int) -> Canvas:
    plume = Canvas(32, 48)
    for puff in range(4):
        age = (puff + frame / frames) / 4
        size = round(5 + 9 * age)
        layer = Canvas(32, 48)
        x = round(8 + 13 * age * age + 2 * waves("smoke", 0, age * 32, 8))
        layer.ellipse(
            x - size // 2,
            round(42 - 41 * age),
            size,
            size - 1,
            faded(CREAM, round(210 * (1 - age))),
        )
        plume.paste(layer)
    return plume
