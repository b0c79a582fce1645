"""The villagers who come to see the beacon lit: standing, and cheering."""

from tools.art.canvas import Canvas
from tools.art.palette import GRASS, PINK, SKIN, STONE, WATER, Colour
from tools.art.sprites.brushes import drawings

WIDTH, HEIGHT = 30, 40
# The colour of each one's sleeves.
CLOTHES: dict[str, Colour] = {
    "baker": STONE[4],
    "fisher": WATER[1],
    "granny": PINK[0],
    "child": GRASS[2],
}


def villager(name: str, cheering: bool) -> Canvas:
    body = drawings("villagers")[name]
    left, top = (WIDTH - body.width) // 2, HEIGHT - 2 - body.height - 2 * cheering
    shoulder = top + body.height - (9 if name == "child" else 12)
    reach = 5 if name == "child" else 7
    arm = Canvas(WIDTH, HEIGHT)
    x = WIDTH // 2 - reach
    hand = (x - 5, shoulder - 5) if cheering else (x - 2, shoulder + 5)
    arm.line([(x, shoulder + 1), hand], CLOTHES[name], 3)
    arm.rect(hand[0] - 1, hand[1] - 1, 3, 3, SKIN[1 if name == "fisher" else 2])
    arm.paste(arm.mirrored())
    arm.paste(body, left, top)
    return arm.outlined().shadowed(6, HEIGHT - 5, 18, 5)
