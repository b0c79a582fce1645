"""Puzzles that each bring in a piece or a shape."""

from tools.art.levels.puzzles.puzzle import Puzzle, Shower

PUZZLES = (
    Puzzle(
        "On the Curve",
        "A bumper sends a spark away from its centre. Clip its edge.",
        lesson="circles",
        place="garden",
        drawing="""
            ..............
            .............P
            ..............
            .....WWW......
            ......WWW.....
            ..............
            P.............
            ..............
        """,
        showers=(
            Shower((1, 1.4), 0, count=5, band=(16, 4)),
            Shower((12, 5.6), 180, count=5, band=(16, 4)),
        ),
        pieces="bumper:3",
        solution=(("bumper", 7, 1, 0), ("bumper", 6, 6, 0)),
        goal=8,
        charge_goal=33,
    ),
    Puzzle(
        "Second Wind",
        "These sparks are too slow to get anywhere. A bumper gives more than it takes.",
        lesson="moving-walls",
        place="orchard",
        drawing="""
            ..WWW.........
            ..............
            ..............
            ..............
            ..............
            ..............
            ..............
            .........WWW..
        """,
        showers=(
            *(
                Shower((x, 3.5), heading, speed=70, interval=1.0, count=4, band=(4, 4))
                for x, heading in ((4, 180), (9, 0))
            ),
        ),
        pieces="bumper:3",
        solution=(("bumper", 2, 4, 0), ("bumper", 11, 3, 0)),
        goal=7,
        charge_goal=27,
    ),
    Puzzle(
        "Soft Landing",
        "Hay stops the part of a move that goes into it. The rest slides on.",
        lesson="axes",
        place="yard",
        drawing="""
            ..............
            ..............
            ..............
            ........##....
            .........W....
            .........W....
            .........#....
            .......P......
        """,
        showers=(Shower((0.5, 0), 45, speed=440, band=(8, 8)),),
        pieces="hay:2",
        solution=(("hay", 5, 5, 0),),
        goal=6,
        charge_goal=14,
    ),
    Puzzle(
        "Sticky Ground",
        "This well pulls, but fast sparks slip past it. Slow them down.",
        lesson="sensors",
        place="lakeside",
        drawing="""
            ..............
            .............P
            ..............
            .......L......
            ..............
            P.............
            ..............
            ..............
        """,
        showers=(
            Shower((1, 1.1), 0, count=4, interval=0.5, speed=320),
            Shower((13, 4.9), 180, count=4, interval=0.5, speed=320),
        ),
        pieces="mud:3",
        solution=(("mud", 6, 1, 0), ("mud", 8, 5, 0)),
        goal=7,
        charge_goal=21,
    ),
    Puzzle(
        "One Way Only",
        "A gate is a wall from one side, and open air from the other.",
        lesson="platforms",
        place="yard",
        drawing="""
            ..............
            ..............
            P...........W.
            ..............
            ..............
            .....WWW......
            ..............
            ..............
        """,
        showers=(
            Shower((2, 2), 0, count=5),
            Shower((10, 2), 180, count=5, start=3.5),
        ),
        pieces="gate:2",
        solution=(("gate", 6, 2, 135),),
        goal=9,
        charge_goal=19,
    ),
    Puzzle(
        "Long Rocks",
        "A long rock spins off at any angle. Bounce it close to where it must go.",
        lesson="turning",
        place="quarry",
        drawing="""
            ..............
            ..............
            ..............
            .............P
            ..............
            ........WWW...
            ..............
            ..............
        """,
        showers=(Shower((1, 3), 0, size=7, kind="B", interval=0.5),),
        pieces="deflector:2",
        solution=(("deflector", 9, 3, 45),),
        goal=6,
        charge_goal=25,
    ),
)
