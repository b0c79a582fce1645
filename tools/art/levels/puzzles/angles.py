"""Puzzles about where a bounce goes."""

from tools.art.levels.puzzles.puzzle import Puzzle, Shower

PUZZLES = (
    Puzzle(
        "First Bounce",
        "Put a deflector in the sparks' way, and turn it until they reach the wells.",
        lesson="paddle",
        place="garden",
        drawing="""
            ..............
            ............P.
            ..............
            ..............
            ..............
            .......WWW....
            ..............
            ..............
        """,
        showers=(Shower((1, 1), 0),),
        pieces="deflector:2",
        solution=(("deflector", 9, 1, 45),),
        goal=6,
        charge_goal=25,
    ),
    Puzzle(
        "A Glancing Blow",
        "Nothing is built on flowers. Turn a deflector a little, and sparks turn twice as much.",
        lesson="polygons",
        place="garden",
        drawing="""
            ..............
            ..........WW..
            ........WWW...
            ..............
            ..............
            ......*******.
            ......******P.
            ......*******.
        """,
        showers=(Shower((0, 5.85), 0, band=(16, 8)),),
        pieces="deflector:2",
        solution=(("deflector", 3, 6, 165),),
        goal=6,
        charge_goal=24,
    ),
    Puzzle(
        "Round the Hedge",
        "A hedge takes the bounce out of a spark. Two right angles make a U-turn.",
        lesson="boxes",
        place="garden",
        drawing="""
            ..............
            ............P.
            ..............
            #######.......
            ....W.........
            ....W.........
            ....W.........
            ..............
        """,
        showers=(Shower((1, 1), 0),),
        pieces="deflector:3",
        solution=(
            ("deflector", 9, 1, 45),
            ("deflector", 9, 5, 135),
        ),
        goal=6,
        charge_goal=41,
    ),
    Puzzle(
        "Off the Rim",
        "The rim is a mirror too. Bank the sparks off it, and these wells will draw them in.",
        lesson="axes",
        place="yard",
        drawing="""
            ..............
            ..............
            ..............
            .............P
            .......#LL....
            **...**#......
            **...*P#......
            **...**#......
        """,
        showers=(Shower((0, 5.8), 0, band=(16, 8)),),
        pieces="deflector:2",
        solution=(("deflector", 3, 6, 150),),
        goal=6,
        charge_goal=25,
    ),
    Puzzle(
        "The Ford",
        "The stream swallows what crosses it. Go by the dry ground.",
        lesson="hitboxes",
        place="lakeside",
        drawing="""
            ......~~......
            ......~~......
            ......~~......
            ......~~......
            ......~~......
            ......~~.W....
            .........W....
            .........W....
        """,
        showers=(Shower((0, 1), 0),),
        pieces="deflector:3",
        solution=(("deflector", 4, 1, 45), ("deflector", 3, 7, 30)),
        goal=6,
        charge_goal=36,
    ),
    Puzzle(
        "Both Faces",
        "A deflector has two sides, and each can turn a shower.",
        lesson="paddle",
        place="yard",
        drawing="""
            ......WWW.....
            ..............
            ..............
            ****......****
            ..............
            ......WWW.....
            ..............
            ..............
        """,
        showers=(
            Shower((1, 3), 0, count=5),
            Shower((12, 3), 180, count=5, start=0.65),
        ),
        pieces="deflector:2",
        solution=(("deflector", 7, 3, 45),),
        goal=9,
        charge_goal=26,
    ),
    Puzzle(
        "The Funnel",
        "The shower is wide and the well is narrow. Lean a wall in from each side.",
        lesson="groups",
        place="orchard",
        drawing="""
            ..............
            ..............
            .............P
            ..........W...
            .............P
            ..............
            ..............
            ..............
        """,
        showers=(
            Shower((1, 2), 0, count=4),
            Shower((1, 3), 0, count=4, start=0.6),
            Shower((1, 4), 0, count=4, start=0.7),
        ),
        pieces="deflector:3",
        solution=(("deflector", 9, 2, 30), ("deflector", 10, 4, 135)),
        goal=10,
        charge_goal=27,
    ),
    Puzzle(
        "Quick as Light",
        "These cross a deflector's thickness in less than a tick. The sweep still catches them.",
        lesson="tunnelling",
        place="quarry",
        drawing="""
            ..P.P.P.P.....
            .............P
            ..............
            .......#.....P
            .......#......
            .......#.....P
            .......#.WWW..
            .......#......
        """,
        showers=(Shower((2, 7), 270, speed=1400),),
        pieces="deflector:3",
        solution=(("deflector", 2, 2, 135), ("deflector", 9, 1, 45)),
        goal=6,
        charge_goal=34,
    ),
)
