"""Builds each of the farmer's frames from a drawn head and torso, posed limbs and a tool."""

from PIL import Image

from tools.art.canvas import Canvas, Point
from tools.art.palette import CREAM, OUTLINE, SKIN, STONE, WATER, WOOD, faded
from tools.art.sprites.atlas import Sprites, trimmed
from tools.art.sprites.brushes import bevelled, drawings, rounded, toward
from tools.art.sprites.poses import ACTIONS, FALLEN, MOODS, Pose

SIZE = 72
FOOT = (36, 52)
TORSO_TOP, HEAD_TOP, HAT_TOP = -17, -27, -37
HANDLE = 14
FAR_SIDE = {ramp[tone]: ramp[tone - 1] for ramp in (WATER, WOOD) for tone in (1, 2, 3)}

# Polygons as (along the handle, to its leading side).
BLADES = {
    "hoe": ((12, -1), (14, -1), (14, 4), (12, 7), (10, 7), (12, 3)),
    "axe": ((10, -2), (13, -2), (13, 2), (15, 6), (8, 6), (10, 2)),
}
HOE_FROM_ABOVE = ((11, -2), (11, 2), (15, 3), (15, -3))


def at(*offsets: Point) -> Point:
    return FOOT[0] + sum(x for x, _ in offsets), FOOT[1] + sum(y for _, y in offsets)


def placed(name: str, *offsets: Point) -> Canvas:
    """A drawing on a layer of its own, hung from the middle of its top edge."""
    layer, drawing = Canvas(SIZE, SIZE), drawings("people")[name]
    layer.paste(drawing, *at((-drawing.width // 2, 0), *offsets))
    return layer


def leg(view: str, pose: Pose, index: int) -> Canvas:
    side_on = view == "right"
    hip_x = (1, -1)[index] if side_on else (-3, 3)[index]
    left, top = at((hip_x - 2, -9), pose.body)
    x, y = at(pose.feet[index], (-2, -4))
    layer = Canvas(SIZE, SIZE)
    layer.polygon([(left, top), (left + 3, top), (x + 3, y), (x, y)], WATER[2])
    layer.line([(left + 3, top), (x + 3, y)], WATER[1])
    layer.rect(x, y - 1, 4, 1, WATER[3])
    layer.paste(drawings("people")["boot/side" if side_on else "boot/front"], x, y)
    return layer.recoloured(FAR_SIDE) if side_on and index == 0 else layer


def arm(view: str, pose: Pose, index: int) -> Canvas:
    shoulder_x = (1, -1)[index] if view == "right" else (-6, 5)[index]
    (x, y), (hand_x, hand_y) = at((shoulder_x, -15), pose.body), at(pose.hands[index])
    layer = Canvas(SIZE, SIZE)
    for step in range(6, -1, -1):
        spot = round(x + (hand_x - x) * step / 6) - 1, round(y + (hand_y - y) * step / 6) - 1
        layer.paste(rounded(3, 3, CREAM if step < 3 else SKIN[2], int(step < 6)), *spot)
    shaded = layer.recoloured({CREAM: STONE[4], SKIN[2]: SKIN[1]})
    for px, py in layer.points():
        if layer.opaque(px, py) and not layer.opaque(px, py + 1):
            layer.put(px, py, shaded.get(px, py))
    return layer


def head(view: str, pose: Pose) -> Canvas:
    layer = placed(f"head/{pose.face or view}", (0, HEAD_TOP), pose.body, pose.nod)
    if pose.hat_lift:
        layer.paste(placed("crown", (0, HEAD_TOP - 3), pose.body, pose.nod))
    hat = "hat/back" if view == "up" else "hat"
    layer.paste(placed(hat, (0, HAT_TOP - pose.hat_lift), pose.body, pose.nod))
    return layer


def tool(view: str, pose: Pose) -> Canvas:
    if pose.tool not in BLADES:
        grip = (0, -7) if pose.tool == "sling" else (3, -1)
        return placed(pose.tool, pose.hands[1], grip)
    hand, layer = at(pose.hands[1]), Canvas(SIZE, SIZE)
    layer.line([toward(hand, pose.angle, -3), toward(hand, pose.angle, HANDLE)], WOOD[3], 2)
    from_above = pose.tool == "hoe" and view != "right" and abs(pose.angle) == 90
    corners = HOE_FROM_ABOVE if from_above else BLADES[pose.tool]
    blade = Canvas(SIZE, SIZE)
    blade.polygon([toward(hand, pose.angle, *corner) for corner in corners], STONE[3])
    layer.paste(bevelled(blade, CREAM, STONE[2]))
    return layer


def swoosh(pose: Pose) -> Canvas:
    """The crescent that the blade has just swept."""
    hand, layer = at(pose.hands[1]), Canvas(SIZE, SIZE)
    lags = range(10, 90, 8)
    outer = [toward(hand, pose.angle - lag, HANDLE + 2) for lag in lags]
    inner = [toward(hand, pose.angle - lag, HANDLE - 3 + lag / 16) for lag in reversed(lags)]
    layer.polygon(outer + inner, faded(CREAM, 190))
    return layer


def edged(limb: Canvas, body: Canvas) -> Canvas:
    """Outlines a limb, in a softer blue where it crosses the overalls."""
    result = limb.outlined()
    for x, y in result.points():
        if result.get(x, y) == OUTLINE and body.opaque(x, y) and body.get(x, y) != OUTLINE:
            result.put(x, y, WATER[0] if body.get(x, y) in WATER else body.get(x, y))
    return result


def frame(view: str, pose: Pose) -> Canvas:
    body = leg(view, pose, 0)
    body.paste(leg(view, pose, 1))
    body.paste(placed(f"torso/{view}", (0, TORSO_TOP), pose.body))
    body = body.outlined()
    face = head(view, pose).outlined()
    free_arm, tool_arm = (edged(arm(view, pose, index), body) for index in (0, 1))
    held = [tool(view, pose).outlined()] if pose.tool else []
    if view == "up":
        layers = [*held, free_arm, tool_arm, body, face]
    elif pose.behind:
        layers = [free_arm, *held, body, tool_arm, face]
    elif view == "right":
        layers = [free_arm, body, tool_arm, face, *held]
    else:
        layers = [body, free_arm, tool_arm, face, *held]
    canvas = swoosh(pose) if pose.swoosh else Canvas(SIZE, SIZE)
    for layer in layers:
        canvas.paste(layer)
    return canvas


def sprites() -> Sprites:
    for action, views in ACTIONS.items():
        for view, poses in views.items():
            for index, pose in enumerate(poses):
                canvas = frame(view, pose)
                yield f"farmer/{action}/{view}/{index}", trimmed(canvas, FOOT)
                if view == "right":
                    yield f"farmer/{action}/left/{index}", trimmed(canvas.mirrored(), FOOT)
    for mood, poses in MOODS.items():
        for index, pose in enumerate(poses):
            yield f"farmer/{mood}/{index}", trimmed(frame("down", pose), FOOT)
    lying = frame("down", FALLEN).image.transpose(Image.Transpose.ROTATE_90)
    yield "farmer/fallen/0", trimmed(Canvas.from_image(lying), (32, 46))
