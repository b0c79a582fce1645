"""The farmer's animations as data. Points are from between the feet; left mirrors right."""

from dataclasses import dataclass, replace

from tools.art.canvas import Point


@dataclass(frozen=True)
class Pose:
    hands: tuple[Point, Point]
    """The free hand, then the one that holds the tool."""
    feet: tuple[Point, Point] = ((-3, 0), (3, 0))
    body: Point = (0, 0)
    nod: Point = (0, 0)
    hat_lift: int = 0
    face: str = ""
    tool: str = ""
    angle: int = 0
    behind: bool = False
    """Whether the tool is on the far side of the body."""
    swoosh: bool = False


FRONT = Pose(((-7, -11), (6, -11)))
SIDE = Pose(((1, -11), (-1, -11)), feet=((1, 0), (-1, 0)))
STANDING = {"down": FRONT, "up": FRONT, "right": SIDE}
BRACED = ((-4, 0), (4, 0))

FRONT_WALK = [
    Pose(((-7, -12), (6, -9)), ((-3, 1), (3, -2)), body=(0, 1)),
    Pose(((-7, -13), (5, -10)), ((-3, 0), (3, -3))),
    Pose(((-7, -12), (6, -11)), ((-3, 0), (3, -1))),
    Pose(((-7, -9), (6, -12)), ((-3, -2), (3, 1)), body=(0, 1)),
    Pose(((-6, -10), (6, -13)), ((-3, -3), (3, 0))),
    Pose(((-7, -11), (6, -12)), ((-3, -1), (3, 0))),
]
SIDE_WALK = [
    Pose(((5, -12), (-5, -11)), ((-5, -1), (4, 0)), body=(0, 1)),
    Pose(((3, -11), (-4, -11)), ((-4, -2), (1, 0))),
    Pose(((0, -11), (0, -11)), ((1, -2), (-2, 0))),
    Pose(((-6, -11), (3, -11)), ((4, 0), (-5, -1)), body=(0, 1)),
    Pose(((-4, -11), (2, -11)), ((1, 0), (-4, -2))),
    Pose(((1, -11), (-2, -11)), ((-2, 0), (1, -2))),
]


def swing(tool: str) -> dict[str, list[Pose]]:
    """Lift, wind up, strike, recover."""
    down = [
        Pose(((4, -12), (8, -15)), angle=-45),
        Pose(((7, -16), (13, -20)), body=(0, -1), angle=-90),
        Pose(((-2, -8), (0, -5)), BRACED, body=(0, 2), nod=(0, 1), angle=90, swoosh=True),
        Pose(((-2, -10), (0, -8)), BRACED, body=(0, 1), angle=90),
    ]
    up = [
        Pose(((-6, -12), (9, -15)), angle=-45),
        Pose(((-6, -14), (10, -19)), body=(0, 1), angle=45),
        Pose(((-3, -20), (4, -28)), BRACED, body=(0, -1), nod=(0, 1), angle=-90, swoosh=True),
        Pose(((-3, -18), (4, -24)), BRACED, angle=-90),
    ]
    right = [
        Pose(((5, -12), (7, -14)), SIDE.feet, angle=-45),
        Pose(((-3, -17), (-8, -16)), BRACED, body=(-1, 0), nod=(-1, 0), angle=-150, behind=True),
        Pose(((5, -10), (8, -9)), BRACED, body=(2, 2), nod=(1, 0), angle=15, swoosh=True),
        Pose(((4, -10), (6, -10)), BRACED, body=(1, 1), angle=0),
    ]
    views = {"down": down, "up": up, "right": right}
    return {view: [replace(pose, tool=tool) for pose in poses] for view, poses in views.items()}


def watering(view: str) -> list[Pose]:
    x, y = {"down": (2, -10), "up": (9, -18), "right": (7, -14)}[view]
    rest = STANDING[view]
    steps = (("can", 1), ("can", -1), ("can/pouring", -1), ("can/pouring", 0))
    return [
        replace(rest, hands=(rest.hands[0], (x, y + dip)), nod=(0, int(tool != "can")), tool=tool)
        for tool, dip in steps
    ]


def breathing(rest: Pose) -> list[Pose]:
    (x, y), (tool_x, tool_y) = rest.hands
    return [rest, replace(rest, hands=((x, y + 1), (tool_x, tool_y + 1)), body=(0, 1))]


ACTIONS: dict[str, dict[str, list[Pose]]] = {
    "idle": {view: breathing(rest) for view, rest in STANDING.items()},
    "walk": {"down": FRONT_WALK, "up": FRONT_WALK, "right": SIDE_WALK},
    "hoe": swing("hoe"),
    "axe": swing("axe"),
    "water": {view: watering(view) for view in STANDING},
    "pick": {
        "down": [
            Pose(((-6, -7), (5, -7)), BRACED, body=(0, 2), nod=(0, 1)),
            Pose(((-3, -2), (2, -2)), BRACED, body=(0, 4), nod=(0, 2), face="blink"),
        ],
        "up": [
            Pose(((-7, -13), (6, -13)), BRACED, body=(0, 2), nod=(0, 1)),
            Pose(((-5, -13), (4, -13)), BRACED, body=(0, 3), nod=(0, 3)),
        ],
        "right": [
            Pose(((8, -9), (6, -8)), SIDE.feet, body=(1, 2), nod=(1, 0)),
            Pose(((12, -4), (9, -3)), BRACED, body=(2, 4), nod=(3, 1)),
        ],
    },
    "sling": {
        "down": [
            Pose(((2, -12), (7, -9)), BRACED, tool="sling"),
            Pose(((-3, -14), (8, -7)), BRACED, body=(0, -1), tool="sling"),
            Pose(((-10, -14), (8, -6)), BRACED, body=(0, 1), tool="sling"),
        ],
        "up": [
            Pose(((-6, -13), (13, -17)), BRACED, tool="sling"),
            Pose(((-8, -12), (14, -19)), BRACED, body=(0, 1), tool="sling"),
            Pose(((-10, -15), (14, -20)), BRACED, body=(0, -1), tool="sling"),
        ],
        "right": [
            Pose(((6, -14), (12, -11)), BRACED, tool="sling"),
            Pose(((-8, -15), (12, -12)), BRACED, body=(-1, 0), tool="sling"),
            Pose(((-7, -11), (14, -12)), BRACED, body=(1, 0), tool="sling"),
        ],
    },
    "shield": {
        "down": [Pose(((-5, -7), (4, -7)), BRACED, body=(0, 2))],
        "up": [Pose(((-10, -19), (9, -19)), BRACED, body=(0, 2))],
        "right": [Pose(((10, -15), (9, -11)), ((4, 0), (-5, 0)), body=(1, 2))],
    },
    "dash": {
        "down": [Pose(((-11, -15), (10, -15)), ((-3, 1), (3, -4)), (0, 1), (0, 2), hat_lift=2)],
        "up": [Pose(((-10, -8), (9, -8)), ((-3, -4), (3, 1)), (0, -1), (0, 1), hat_lift=1)],
        "right": [Pose(((-6, -16), (-6, -12)), ((7, -2), (-8, -3)), (3, 1), (2, 1), hat_lift=1)],
    },
}

# These are only ever seen from the front.
MOODS = {
    "hurt": [Pose(((-11, -16), (10, -16)), ((-5, -2), (4, 0)), face="hurt", hat_lift=3)],
    "cheer": [
        Pose(((-11, -15), (10, -15)), BRACED, body=(0, 1), face="happy"),
        Pose(((-13, -25), (12, -25)), ((-4, -5), (4, -4)), (0, -4), face="happy", hat_lift=2),
    ],
}
FALLEN = Pose(((-9, -12), (8, -9)), BRACED, face="hurt", hat_lift=1)
