"""Puzzles about when a meteor arrives, and the last of all."""

from tools.art.levels.puzzles.puzzle import Puzzle, Shower

PUZZLES = (
    Puzzle(
        "In Step",
        "A spark comes every quarter turn, so each meets a sail alike. Turn the mill to time it.",
        lesson="moving-walls",
        place="mill",
        drawing="""
            ..............
            ...P.WWW.P....
            ..............
            ..............
            ..............
            ****........P.
            ****..........
            ..............
        """,
        showers=(Shower((1, 5.5), 0, count=5, interval=1.0, band=(4, 8)),),
        pieces="windmill:1, mud:1",
        solution=(("windmill", 7, 5, 0),),
        goal=4,
        charge_goal=23,
    ),
    Puzzle(
        "Mind the Sails",
        "The sparks reach each mill just as a sail does. Make them late.",
        lesson="tunnelling",
        place="mill",
        drawing="""
            .........#....
            *.....***...W.
            *.....***...W.
            ..............
            ****...**...W.
            ****...**...W.
            ..............
            .........#....
        """,
        showers=(
            *(
                Shower((0, y), 0, count=4, interval=1.0, speed=520, start=start, band=(4, 4))
                for y, start in ((1.5, 0.82), (4.5, 0.95))
            ),
        ),
        pieces="mud:2, deflector:1",
        solution=(("mud", 2, 1, 0), ("mud", 5, 4, 0)),
        goal=8,
        charge_goal=24,
        fixed=(("windmill", 9, 2.53, 0), ("windmill", 9, 5.53, 0)),
    ),
    Puzzle(
        "Harvest Home",
        "Three showers, forty sparks and one ring of wells. Use all that you know.",
        lesson="choosing",
        place="mill",
        drawing="""
            ..............
            ..............
            ..............
            ......WW......
            ......WW......
            ..............
            P.............
            ..............
        """,
        showers=(
            Shower((1, 1), 0, count=14),
            Shower((12, 6), 180, count=14),
            Shower((11, 0), 90, count=12, start=0.65),
        ),
        pieces="deflector:3, bumper:1",
        solution=(
            ("deflector", 7, 1, 45),
            ("deflector", 6, 6, 45),
            ("deflector", 11, 3, 135),
        ),
        goal=32,
        charge_goal=94,
    ),
)
