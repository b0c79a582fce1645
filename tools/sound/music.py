"""The three tunes. A melody is `note:length` in eighth notes; `-` is a rest and `|` a bar line."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from tools.sound.instruments import Instrument, bass, flute, guitar, marimba, music_box, strings
from tools.sound.synth import Wave, echoed, glide, looped, mix, pitch, puff

Part = tuple[float, float, Wave]

# The bass note, then four to pick from.
CHORDS = {
    "G": "G2 G3 B3 D4 G4",
    "Am": "A2 A3 C4 E4 A4",
    "Bm": "B2 F#3 B3 D4 F#4",
    "B": "B2 F#3 B3 D#4 F#4",
    "C": "C3 G3 C4 E4 G4",
    "D": "D3 F#3 A3 D4 F#4",
    "Em": "E2 G3 B3 E4 G4",
}

DAY_CHORDS = "G D Em C G C Am D  G D Em C Am D G G  C D Bm Em C G Am D"
DAY_OPENING = "B4:2 D5:1 G5:3 D5:2 | F#5:2 E5:1 D5:3 A4:2 | B4:2 E5:1 G5:3 F#5:1 G5:1 |"
DAY_QUESTION = f"""{DAY_OPENING} E5:6 -:2 |
    D5:2 B4:1 D5:3 G5:2 | E5:2 C5:1 E5:3 G5:2 | A5:2 G5:1 E5:3 C5:1 B4:1 | A4:6 -:2"""
DAY_ANSWER = f"""{DAY_OPENING} A5:3 G5:1 E5:4 |
    C5:2 E5:1 A5:3 G5:2 | F#5:2 E5:1 D5:3 F#5:2 | G5:6 -:2 | -:4 D5:1 B4:1 A4:1 B4:1"""
DAY_BRIDGE = """E5:3 D5:1 C5:2 E5:2 | F#5:3 E5:1 D5:2 A5:2 | B5:3 A5:1 F#5:2 D5:2 |
    G5:3 F#5:1 E5:4 | E5:2 G5:1 A5:3 G5:2 | D5:2 G5:1 B4:3 D5:2 | C5:2 B4:1 A4:3 E5:2 |
    D5:4 C5:2 A4:2"""

NIGHT_CHORDS = """Em Em C C G G D D  Em Em C C Am Bm Em Em
    C D G Em Am D G B  Em Em C C Am B Em B"""
NIGHT_OPENING = "B5:3 G5:2 F#5:1 | E5:3 B4:3 | E5:2 G5:1 B5:2 A5:1 | G5:6 |"
NIGHT_VERSE = f"""{NIGHT_OPENING} D6:3 B5:2 A5:1 | G5:3 D5:3 | F#5:2 G5:1 A5:2 B5:1 | A5:6 |
    {NIGHT_OPENING} C6:3 B5:2 A5:1 | F#5:3 D5:2 F#5:1 | E5:6 | -:6"""
NIGHT_BRIDGE = """G4:2 C5:1 E5:3 | F#5:2 E5:1 D5:3 | B4:2 D5:1 G5:3 | F#5:2 G5:1 E5:3 |
    C5:2 E5:1 A5:3 | F#5:3 D5:2 C5:1 | B4:3 D5:3 | D#5:3 F#5:3"""
NIGHT_CLOSE = f"{NIGHT_OPENING} A5:3 E5:2 C5:1 | D#5:3 F#5:3 | E5:6 | -:3 F#5:2 A5:1"

# The night's opening at a gallop, over chords that every note of a bounce agrees with.
FINALE_CHORDS = "Em Em C C G G D D  Em Em C C Am D Em D"
FINALE_RISE = """E5:1 G5:1 B5:1 E6:2 D6:1 | B5:2 A5:1 G5:2 A5:1 | E5:1 G5:1 B5:1 E6:2 D6:1 | E6:6 |
    A5:2 B5:1 C6:2 E6:1 | D6:2 B5:1 A5:2 F#5:1 | G5:2 F#5:1 E5:3 | D5:1 E5:1 F#5:1 A5:3"""
FINALE_TUNE = f"""{NIGHT_OPENING} D6:3 B5:2 A5:1 | G5:3 D5:3 | F#5:2 G5:1 A5:2 B5:1 | A5:6 |
    {FINALE_RISE}"""


@dataclass(frozen=True)
class Metre:
    eighth: float
    per_bar: int
    swing: float = 0

    def time(self, bar: int, eighths: int = 0) -> float:
        return (bar * self.per_bar + eighths + self.swing * (eighths % 2)) * self.eighth


def melody(
    metre: Metre, first_bar: int, notes: str, voice: Instrument, gain: float
) -> Iterator[Part]:
    rng = Random(notes)
    for bar, text in enumerate(notes.split("|"), start=first_bar):
        eighths = 0
        for word in text.split():
            note, length = word.split(":")
            start = metre.time(bar, eighths)
            eighths += int(length)
            if note != "-":
                held = metre.time(bar, eighths) - start
                yield start, gain * rng.uniform(0.85, 1), voice(pitch(note), held)
        assert eighths == metre.per_bar, f"bar {bar} has {eighths} eighths"


def picked(
    metre: Metre, chords: str, pattern: str, voice: Instrument, gain: float, held: float
) -> Iterator[Part]:
    """`pattern` has a word for each eighth: the chord's notes to play, or `-`."""
    rng = Random(pattern)
    for bar, chord in enumerate(chords.split()):
        notes = CHORDS[chord].split()
        for eighths, word in enumerate(pattern.split()):
            for index in word.strip("-"):
                start = metre.time(bar, eighths) + rng.uniform(0, 0.012)
                yield start, gain * rng.uniform(0.75, 1), voice(pitch(notes[int(index)]), held)


def day() -> Wave:
    metre, bars = Metre(0.3, 8, swing=0.16), len(DAY_CHORDS.split())
    shaker = puff(0.09, 3500, 7000, attack=0.015)
    parts = mix(
        *melody(metre, 0, DAY_QUESTION, marimba, 0.6),
        *melody(metre, 8, DAY_ANSWER, flute, 0.3),
        *melody(metre, 8, DAY_ANSWER, marimba, 0.2),
        *melody(metre, 16, DAY_BRIDGE, music_box, 0.45),
        *picked(metre, DAY_CHORDS, "- 1 23 1 - 2 34 2", guitar, 0.3, 0.3),
        *picked(metre, DAY_CHORDS, "0 - - - 0 - - -", bass, 0.4, 0.8),
        *((metre.time(8, n), 0.1 if n % 4 == 2 else 0.04, shaker) for n in range(16 * 8)),
    )
    return looped(echoed(parts, 1.4, 0.3), metre.time(bars))


def night() -> Wave:
    metre, bars = Metre(0.3, 6), len(NIGHT_CHORDS.split())
    parts = mix(
        *melody(metre, 0, NIGHT_VERSE, music_box, 0.45),
        *melody(metre, 16, NIGHT_BRIDGE, flute, 0.27),
        *melody(metre, 24, NIGHT_CLOSE, music_box, 0.45),
        *picked(metre, NIGHT_CHORDS, "1 2 3 4 3 2", marimba, 0.17, 0.25),
        *picked(metre, NIGHT_CHORDS, "123", strings, 0.12, metre.time(1)),
        *picked(metre, NIGHT_CHORDS, "0 - - - - -", bass, 0.4, 1.3),
    )
    return looped(echoed(parts, 2.4, 0.45), metre.time(bars))


def finale() -> Wave:
    metre, bars = Metre(0.18, 6), len(FINALE_CHORDS.split())
    drum = mix((0, 1, glide(170, 55, 0.22)), (0, 0.4, puff(0.08, 200, 1200)))
    brush, shaker = puff(0.16, 900, 5000), puff(0.07, 3500, 7000, attack=0.01)
    parts = mix(
        *melody(metre, 0, FINALE_TUNE, flute, 0.3),
        *melody(metre, 8, FINALE_RISE, music_box, 0.25),
        *picked(metre, FINALE_CHORDS, "12 3 4 12 4 3", guitar, 0.24, 0.12),
        *picked(metre, FINALE_CHORDS, "123", strings, 0.13, metre.time(1)),
        *picked(metre, FINALE_CHORDS, "0 - 0 0 - 0", bass, 0.42, 0.3),
        *((metre.time(bar, n), 0.55, drum) for bar in range(bars) for n in (0, 3)),
        *((metre.time(bar, 3), 0.3, brush) for bar in range(bars)),
        *((metre.time(0, n), 0.07, shaker) for n in range(bars * metre.per_bar)),
    )
    return looped(echoed(parts, 1.2, 0.28), metre.time(bars))
