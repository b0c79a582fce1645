"""The effects. Those with a pitch keep to the music's key, G major or E minor."""

import numpy as np

from tools.sound.instruments import bass, flute, guitar, marimba, music_box, run, strings
from tools.sound.synth import (
    Wave,
    clock,
    eased,
    echoed,
    glide,
    looped,
    mix,
    noise,
    oscillator,
    pitch,
    puff,
    rustle,
    struck,
    whoosh,
)

# Loudness in decibels below full scale, by how much attention a sound deserves.
FAINT, SOFT, PLAIN, LOUD = -32, -26, -22, -19
RAIN_SECONDS = 6


def knock(hertz: float) -> Wave:
    wood = struck(hertz, [(1, 1, 0.04), (2.3, 0.6, 0.025), (3.9, 0.35, 0.014)], attack=0.001)
    return mix((0, 1, wood), (0, 0.4, puff(0.04, 800, 4000)))


def clack(hertz: float) -> Wave:
    modes = [(1, 1, 0.035), (1.58, 0.8, 0.03), (2.71, 0.6, 0.02), (4.3, 0.4, 0.012)]
    body = glide(hertz / 2, hertz / 3, 0.14)
    return mix((0, 1, struck(hertz, modes, 0.001)), (0, 0.8, body), (0, 0.7, puff(0.05, 900, 5000)))


def boom(seconds: float) -> Wave:
    return mix((0, 1, glide(150, 42, seconds)), (0, 1.3, puff(seconds, 70, 700)))


def scatter(count: int, seconds: float, low: float, high: float, wooden: bool = False) -> Wave:
    """Pieces falling, each quieter than the last."""
    rng = np.random.default_rng(count)
    piece = knock if wooden else clack
    shares = (np.arange(count) + rng.uniform(0, 0.7, count)) / count
    return mix(*((s * seconds, (1 - s) ** 1.5, piece(rng.uniform(low, high))) for s in shares))


def bubbles(count: int, seconds: float, low: float, high: float) -> Wave:
    rng = np.random.default_rng(count)
    drops = [glide(hertz, hertz * 1.6, 0.05) for hertz in rng.uniform(low, high, count)]
    return mix(*((rng.uniform(0, seconds), rng.uniform(0.2, 1), drop) for drop in drops))


def whistle() -> Wave:
    time = clock(1.2)
    hertz = 1500 * 0.36 ** ((time / 1.2) ** 1.3) * (1 + 0.006 * np.sin(2 * np.pi * 9 * time))
    tone = oscillator(hertz) * (0.6 + noise(1.2, 20, 160))
    return eased(tone + 0.8 * time * noise(1.2, 150, 900), 0.7, 0.1)


def creak() -> Wave:
    time = clock(0.5)
    hertz = (130 - 110 * time) * (1 + 0.12 * noise(0.5, 8, 40))
    return eased(np.sum([oscillator(hertz * n) / n for n in range(2, 12)], axis=0), 0.08, 0.15)


def rain() -> Wave:
    patter = looped(bubbles(260, RAIN_SECONDS, 1100, 3200), RAIN_SECONDS)
    wash = noise(RAIN_SECONDS, 500, 4500) + 0.7 * noise(RAIN_SECONDS, 120, 900)
    return mix((0, 1, wash), (0, 0.6, patter))


def farm_sounds() -> dict[str, tuple[int, Wave]]:
    return {
        "step": (FAINT, mix((0, 1, puff(0.09, 250, 1600, 0.008)), (0, 0.4, glide(150, 90, 0.07)))),
        "hoe": (
            PLAIN,
            mix(
                (0, 1, glide(190, 80, 0.14)),
                (0, 1.2, puff(0.22, 300, 2400)),
                (0.07, 0.3, rustle(0.2, 900, 3500)),
            ),
        ),
        "plant": (
            SOFT,
            mix(
                (0, 0.5, puff(0.1, 400, 2200, 0.01)),
                (0.02, 1, glide(330, 520, 0.1)),
                (0.1, 0.7, glide(440, 700, 0.1)),
            ),
        ),
        "water": (
            SOFT,
            mix((0, 1, rustle(0.6, 1400, 5000)), (0.04, 0.55, bubbles(20, 0.45, 550, 1500))),
        ),
        "harvest": (
            PLAIN,
            mix(
                (0, 0.5, rustle(0.12, 900, 4000)),
                (0.04, 1, glide(260, 800, 0.1)),
                (0.11, 0.6, run(marimba, "D5 G5", 0.07, 0.12)),
            ),
        ),
        "chop": (
            PLAIN,
            mix((0, 1, knock(290)), (0, 1, puff(0.12, 700, 4500)), (0, 0.6, glide(170, 90, 0.12))),
        ),
        "tree-fall": (
            LOUD,
            mix(
                (0, 0.35, creak()),
                (0.2, 0.6, rustle(0.9, 900, 4500)),
                (0.5, 1, boom(0.5)),
                (0.5, 0.6, scatter(5, 0.35, 180, 420, wooden=True)),
            ),
        ),
        "shake": (
            SOFT,
            mix(
                (0, 1, rustle(0.3, 1200, 5000)),
                (0.17, 0.8, rustle(0.35, 1000, 4200)),
                (0, 0.2, knock(170)),
            ),
        ),
        "build": (PLAIN, mix((0, 0.8, knock(330)), (0.11, 0.8, knock(370)), (0.22, 1, knock(494)))),
        "crack": (
            PLAIN,
            mix((0, 1, scatter(5, 0.09, 450, 1100, wooden=True)), (0, 1, puff(0.14, 1200, 5500))),
        ),
        "break": (
            LOUD,
            mix(
                (0, 1, puff(0.25, 500, 4500)),
                (0, 0.6, boom(0.25)),
                (0, 0.9, scatter(9, 0.45, 240, 750, wooden=True)),
            ),
        ),
        "crush": (
            PLAIN,
            mix(
                (0, 1, glide(300, 80, 0.18)),
                (0, 1, rustle(0.22, 400, 2800)),
                (0.03, 0.35, bubbles(5, 0.12, 250, 550)),
            ),
        ),
    }


def night_sounds() -> dict[str, tuple[int, Wave]]:
    steel = [
        (1, 1, 0.11),
        (1.5, 0.5, 0.09),
        (2.76, 0.45, 0.07),
        (4.1, 0.2, 0.04),
        (5.4, 0.15, 0.03),
    ]
    return {
        "whistle": (SOFT, whistle()),
        "landing": (
            LOUD,
            mix(
                (0, 1, boom(0.7)),
                (0, 0.6, puff(0.2, 400, 2800)),
                (0.08, 0.16, scatter(7, 0.45, 500, 1300)),
            ),
        ),
        "bounce-rock": (PLAIN, clack(470)),
        "bounce-wood": (PLAIN, mix((0, 1, knock(262)), (0, 0.6, glide(200, 130, 0.16)))),
        "shield": (
            LOUD,
            mix(
                (0, 1, struck(pitch("E5"), steel)),
                (0, 1, glide(260, 130, 0.14)),
                (0, 0.6, puff(0.04, 1200, 5500)),
            ),
        ),
        "chain": (PLAIN, echoed(run(music_box, "G5 B5 D6", 0.05, 0.06), 0.4, 0.25)),
        "sling": (
            SOFT,
            mix(
                (0, 1, glide(190, 420, 0.11)),
                (0, 0.4, glide(380, 840, 0.08)),
                (0.02, 0.8, whoosh(0.16, 2200, 1100)),
            ),
        ),
        "split": (
            LOUD,
            mix(
                (0, 1, clack(330)),
                (0, 1.2, puff(0.22, 300, 3500)),
                (0.05, 0.6, scatter(4, 0.2, 400, 800)),
            ),
        ),
        "burst": (
            LOUD,
            mix(
                (0, 1, boom(0.3)),
                (0, 0.9, puff(0.3, 500, 4500)),
                (0.06, 0.2, run(music_box, "E6 B6 G6 D7", 0.05, 0.04)),
            ),
        ),
        "stardust": (SOFT, echoed(run(music_box, "B5 E6 B6", 0.045, 0.03), 0.4, 0.3)),
        "hurt": (
            LOUD,
            mix(
                (0, 0.8, boom(0.2)),
                (0, 1, glide(620, 260, 0.2)),
                (0, 0.3, glide(1860, 780, 0.16)),
                (0.1, 0.8, glide(440, 160, 0.28)),
            ),
        ),
        "dash": (SOFT, mix((0, 1, whoosh(0.24, 500, 1900)), (0, 0.5, puff(0.2, 900, 4000, 0.04)))),
    }


def interface_sounds() -> dict[str, tuple[int, Wave]]:
    dusk = mix(
        (0, 1, run(music_box, "B5 G5 E5 B4", 0.26, 0.5)), (0, 0.4, run(strings, "E3 B3 G4", 0, 1.2))
    )
    dawn = mix(
        (0, 0.7, run(guitar, "G3 D4 G4 B4", 0.09, 0.6)),
        (0.3, 0.6, run(flute, "D5 G5 A5 B5", 0.16, 0.7)),
    )
    win = mix(
        (0, 0.7, run(marimba, "G4 B4 D5 G5 E5 G5 C6 A5 F#5 A5 D6", 0.13, 0.13)),
        (0, 0.5, run(bass, "G2 C3 D3 G2", 0.48, 0.7)),
        (1.44, 0.5, run(guitar, "G3 D4 G4 B4 D5", 0.03, 0.5)),
        (1.44, 0.5, run(music_box, "G5 B5 D6 G6", 0.07, 0.5)),
    )
    lose = mix(
        (0, 0.7, run(flute, "B4 A4 G4 F#4 E4", 0.3, 0.9)),
        (0, 0.7, run(guitar, "A3 B2 E3", 0.6, 0.5)),
    )
    return {
        "coin": (PLAIN, run(music_box, "D6 G6", 0.07, 0.05)),
        "refuse": (SOFT, run(marimba, "D4 A#3", 0.1, 0.02)),
        "menu-move": (FAINT, knock(pitch("G5"))),
        "menu-select": (SOFT, run(marimba, "G5 D6", 0.06, 0.03)),
        "dusk": (PLAIN, echoed(dusk, 1, 0.4)),
        "dawn": (PLAIN, echoed(dawn, 1, 0.35)),
        "win": (LOUD, echoed(win, 1, 0.3)),
        "lose": (PLAIN, echoed(lose, 1, 0.35)),
    }
