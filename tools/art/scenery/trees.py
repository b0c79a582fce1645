"""Trees and bushes. A crown is a heap of round clumps, each a heap of single leaves."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import (
    CREAM,
    EARTH,
    EMBER,
    GOLD,
    LEAF,
    OUTLINE,
    PINK,
    RED,
    SHADOW,
    STONE,
    VIOLET,
    WOOD,
    Ramp,
)
from tools.art.scenery.brushes import Box, ball_light, rooted, stamp, tone
from tools.art.scenery.noise import waves

ORCHARD = LEAF[0:8]
HEDGE = LEAF[1:8]
HOLLY = (LEAF[0], *LEAF[0:6])
OAK = LEAF[0:7]
LIME = (*LEAF[2:8], GOLD[2])
BLOSSOM = (VIOLET[0], RED[0], PINK[0], PINK[1], PINK[1], PINK[2], CREAM)
MAPLE = (EARTH[0], RED[0], RED[1], RED[2], EMBER[3], GOLD[1], GOLD[2])
BARK = (WOOD[0], EARTH[1], WOOD[1], WOOD[2], WOOD[3])
BIRCH = (STONE[0], STONE[2], STONE[3], STONE[4], CREAM)
LEAVES = (".00. 0000 0000 .00.", ".000 0000 000. .0..", "000. 0000 .000 ..0.", ".000. 00000 .000.")

Clump = tuple[float, float, float]


def clumps(random: Random, box: Box, radius: float) -> list[Clump]:
    """Clumps that fill a dome, from its rim to its middle, the order in which they overlap."""
    left, top, width, height = box
    reach_x, reach_y = width / 2 - radius - 1, height / 2 - radius - 1
    found: list[Clump] = []
    for share in (1.0, 0.48):
        count = max(3, round(share * math.pi * (reach_x + reach_y) / (radius * 1.5)))
        ring = []
        for index in range(count):
            angle = math.tau * ((index + random.uniform(-0.14, 0.14)) / count + 0.25 + 0.5 / count)
            out = share * random.uniform(0.88, 1.02)
            x = left + width / 2 + math.cos(angle) * reach_x * out * (0.96 + 0.2 * math.sin(angle))
            y = top + height / 2 + min(0.85, math.sin(angle)) * reach_y * out - (1 - share) * 2
            ring.append((x, y, radius * random.uniform(0.84, 1.08)))
        found += sorted(ring, key=lambda clump: -clump[1])
    return found


def crown(canvas: Canvas, seed: str, box: Box, ramp: Ramp, radius: float) -> None:
    random = Random(seed)
    left, top, width, height = box
    leaves = Canvas(canvas.width, canvas.height)
    leaves.ellipse(left + 7, top + 7, width - 14, height - 16, ramp[1])
    for centre_x, centre_y, size in clumps(random, box, radius):
        dabs = []
        for index in range(int(size * size * 0.62)):
            distance, angle = math.sqrt(index / (size * size * 0.62)), index * 2.4 + centre_x
            across, down = distance * math.cos(angle), distance * math.sin(angle)
            x, y = centre_x + across * (size - 1), centre_y + down * (size - 1.5)
            whole = ball_light(2 * (x - left) / width - 1, 2 * (y - top) / height - 1)
            light = 0.52 * whole + 0.68 * ball_light(across, down) + random.uniform(-0.16, 0.02)
            dabs.append((max(light, 0.15), round(x) - 2, round(y) - 2, random.choice(LEAVES)))
        for light, x, y, leaf in dabs:
            stamp(leaves, x, y + 1, leaf, [tone(ramp, light - 0.17)])
        for light, x, y, leaf in sorted(dabs):
            stamp(leaves, x, y + 1, leaf, [tone(ramp, light - 0.15)])
            stamp(leaves, x, y, leaf, [tone(ramp, light)])
            if random.random() < light - 0.2:
                stamp(leaves, x + 1, y, "00 0.", [tone(ramp, light + 0.16)])
    canvas.paste(leaves)


def trunk(canvas: Canvas, top: int, foot: int, girth: int, bark: Ramp) -> None:
    middle = canvas.width / 2
    for y in range(top, foot + 1):
        flare = max(0, y - foot + 7) ** 2 / 11 + max(0, top + 11 - y) * 0.5
        half = girth / 2 + flare
        for x in range(round(middle - half), round(middle + half)):
            across = (x + 0.5 - middle) / half
            if y > foot - 2 and (0.3 < abs(across) < 0.55 or (y == foot and abs(across) > 0.5)):
                continue
            grain = waves("bark", x, y * 3, 4) if bark == BIRCH else waves("bark", x * 3, y / 2, 4)
            light = 0.58 - 0.3 * across - (0.3 if grain > 0.35 else 0)
            canvas.put(x, y, tone(bark, light - (0.35 if y < top + 13 + 2 * grain else 0)))


def dappled_shadow(picture: Canvas, foot: int, width: int, height: int) -> Canvas:
    ground = Canvas(picture.width, picture.height)
    for x, y in ground.points():
        reach = math.hypot((x - picture.width / 2 - 1) / width, (y - foot + 2) / height) * 2
        if reach + 0.13 * waves("dapple", x, y * 2, 4) < 0.95:
            ground.put(x, y, SHADOW)
    ground.paste(picture)
    return ground


def broadleaf(seed: str, size: tuple[int, int], leaves: Ramp, bark: Ramp = BARK) -> Canvas:
    width, height = size
    foot = height - 9
    crown_height = round(foot * 0.85)
    tree = Canvas(width, height)
    trunk(tree, crown_height - 14, foot, width // (9 if bark == BIRCH else 6), bark)
    crown(tree, seed, (1, 1, width - 2, crown_height), leaves, 5 + width / 13)
    tree = dappled_shadow(tree.outlined(), foot, width - 6, 20)
    return rooted(tree, (width // 2 - 7, foot + 2), (width // 2 + 8, foot + 1))


def pine(seed: str, width: int, height: int) -> Canvas:
    random = Random(seed)
    foot = height - 8
    tree = Canvas(width, height)
    trunk(tree, foot - 24, foot, 8, BARK)
    tiers = height // 16
    for tier in reversed(range(tiers)):
        hem = 17 + (foot - 30) * tier // (tiers - 1)
        reach = 7 + (width / 2 - 10) * tier / (tiers - 1)
        bough(tree, random, hem, reach, 15 if tier == 0 else 24)
    return dappled_shadow(tree.outlined(), foot, width - 8, 17)


def bough(tree: Canvas, random: Random, hem: int, reach: float, height: int) -> None:
    """One skirt of a pine: sprays of needles that fan out from the stem."""
    middle = tree.width // 2
    count = max(3, round(reach / 2.4))
    fan = [2 * index / (count - 1) - 1 for index in range(count)]
    for across in sorted(fan, key=lambda across: -abs(across)):
        x = round(middle + across * reach)
        y = round(hem - across * across * reach / 4) + random.randint(-1, 1)
        stem = (middle, hem - height)
        inward = round(across * 3)
        light = 0.52 - 0.27 * across + random.uniform(-0.06, 0.06)
        spray = [stem, (x - inward - 3, y - 4), (x, y), (x - inward + 3, y - 4)]
        tree.polygon([(i, j + 3) for i, j in spray], LEAF[0])
        tree.polygon(spray, tone(LEAF[:6], light))
        glint = [(x - 2 * inward - 2, y - 8), (x - inward - 2, y - 4), (x - 1, y - 1)]
        tree.line(glint, tone(LEAF[:6], light + 0.17))


def bush(seed: str, size: tuple[int, int], leaves: Ramp, blooms: Ramp = ()) -> Canvas:
    width, height = size
    shrub = Canvas(width, height)
    crown(shrub, seed, (1, 1, width - 3, height - 5), leaves, 6)
    random = Random(seed)
    for index in range(width // 4 if blooms else 0):
        distance, angle = math.sqrt((index + 0.5) / (width // 4)), index * 2.4 + random.random()
        x = round(width / 2 - 3 + distance * math.cos(angle) * (width / 2 - 6))
        y = round(height / 2 - 5 + distance * math.sin(angle) * (height / 2 - 7))
        stamp(shrub, x, y, ".22. 2231 1110 .00.", blooms)
    return shrub.outlined(OUTLINE).shadowed(2, height - 11, width - 2, 11)
