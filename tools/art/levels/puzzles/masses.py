"""Puzzles about stones: their size and their weight."""

from tools.art.levels.puzzles.puzzle import Puzzle, Shower

PUZZLES = (
    Puzzle(
        "Rock Crusher",
        "Two stones are not enough. A crusher makes eight sparks of each, and these wells pull.",
        lesson="broad-phase",
        place="quarry",
        drawing="""
            ..............
            .............P
            ..............
            ......LL......
            ......LL......
            ..............
            P.............
            ..............
        """,
        showers=(
            Shower((1, 1.5), 0, count=1, size=18, speed=240),
            Shower((12, 5.5), 180, count=1, size=18, speed=240),
        ),
        pieces="crusher:2, deflector:1",
        solution=(("crusher", 7, 1, 0), ("crusher", 6, 6, 0)),
        goal=11,
        charge_goal=61,
    ),
    Puzzle(
        "The Sieve",
        "Stones are too big for the gap in the hay. A sieve turns them back, and lets sparks by.",
        lesson="masks",
        place="yard",
        drawing="""
            .........#....
            .........#....
            W........#....
            W........H.W..
            W........H.W..
            W........#....
            .........#....
            .........#....
        """,
        showers=(
            Shower((3, 3.47), 0, count=3, size=16, speed=260, interval=1.6, band=(4, 4)),
            Shower((3, 3.47), 0, count=5, size=0, start=5.5, band=(4, 4)),
        ),
        pieces="sieve:2",
        solution=(("sieve", 5, 3, 90),),
        goal=7,
        charge_goal=14,
    ),
    Puzzle(
        "Great and Small",
        "The sieve sorts them: sparks go on, and stones come back. Each needs a way home.",
        lesson="sensors",
        place="orchard",
        drawing="""
            ..............
            .WWW..........
            ..............
            P...****.....P
            ....****......
            P.............
            .........WWW..
            ..............
        """,
        showers=(
            Shower((4, 3.375), 0, count=3, size=16, speed=260, interval=2.0, band=(4, 4)),
            Shower((4, 3.375), 0, count=4, size=0, start=6.0, band=(4, 4)),
        ),
        pieces="deflector:3",
        solution=(("deflector", 10, 3, 45), ("deflector", 3, 5, 30)),
        goal=6,
        charge_goal=28,
        fixed=(("sieve", 7, 3, 90),),
    ),
    Puzzle(
        "Skittles",
        "A heavy stone hardly slows as it hits a spark, and the spark flies off twice as fast.",
        lesson="bounces",
        place="garden",
        drawing="""
            ..............
            ............P.
            ..............
            .......***....
            .......***....
            ......WWWWW...
            ..............
            ..............
        """,
        showers=(
            Shower((1, 1), 0, count=1, size=26, speed=280, band=(4, 4)),
            Shower((8, 3.7), 0, count=6, speed=0, start=1.0, interval=0.05, band=(72, 56)),
        ),
        pieces="deflector:2",
        solution=(("deflector", 8, 0, 60),),
        goal=5,
        charge_goal=18,
    ),
    Puzzle(
        "Many a Nudge",
        "Each spark hands a stone a little momentum. Push one into the crushers.",
        lesson="bounces",
        place="quarry",
        drawing="""
            ..............
            ............P.
            ......****....
            ......****....
            ......****....
            .....LCCCCL...
            .....WWWWWW...
            ..............
        """,
        showers=(
            Shower((1, 1), 0, count=4, band=(8, 8)),
            *(
                Shower((x, 3), 0, count=1, size=11, speed=0, start=1.5, band=(4, 4))
                for x in (6.6, 7.6, 8.6)
            ),
        ),
        pieces="deflector:2",
        solution=(("deflector", 8, 1, 45),),
        goal=7,
        charge_goal=105,
    ),
)
