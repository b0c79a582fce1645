"""The sounds of the pinball table. Those heard most are short, soft and on one scale."""

import numpy as np

from tools.sound.effects import LOUD, PLAIN, SOFT, boom, bubbles, clack, knock, scatter
from tools.sound.instruments import bass, guitar, marimba, music_box, run, strings
from tools.sound.synth import (
    Wave,
    clock,
    eased,
    echoed,
    glide,
    mix,
    noise,
    oscillator,
    pitch,
    puff,
    rustle,
    struck,
    whoosh,
)

# E minor pentatonic has no semitones, so any number of its notes can sound at once.
SCALE = "E4 G4 A4 B4 D5 E5 G5 A5 B5 D6 E6 G6 A6 B6 D7"


def chime(hertz: float, ring: float) -> Wave:
    """Its partials are octaves and a fifth, which stay in the scale's chord."""
    partials = [(1, 1, ring), (2, 0.22, ring / 2), (3, 0.05, ring / 3), (4, 0.1, ring / 6)]
    return struck(hertz, [(float(n), gain, decay) for n, gain, decay in partials], attack=0.003)


def church_bell(hertz: float, ring: float) -> Wave:
    modes = [(0.5, 0.3, 1), (1, 1, 0.8), (1.004, 0.3, 0.8), (1.5, 0.3, 0.5), (2, 0.5, 0.45)]
    modes += [(3.01, 0.25, 0.22), (4.2, 0.14, 0.1)]
    return struck(hertz, [(n, gain, share * ring) for n, gain, share in modes], attack=0.001)


def spring(hertz: float, seconds: float) -> Wave:
    """A note that leaps up to its pitch and quivers there."""
    share = clock(seconds) / seconds
    quiver = 0.05 * np.sin(2 * np.pi * 26 * clock(seconds)) * (1 - share)
    bend = hertz * (1 - 0.45 * np.exp(-15 * share) + quiver)
    return eased((oscillator(bend) + 0.3 * oscillator(2 * bend)) * np.exp(-5 * share))


def rumble(seconds: float) -> Wave:
    return noise(seconds, 60, 420) * (0.6 + np.abs(noise(seconds, 4, 14)))


def notes() -> dict[str, tuple[int, Wave]]:
    """The ear is keenest near the top of the scale, so those notes are shorter and quieter."""
    return {
        f"note-{step}": (SOFT - step // 3, chime(pitch(note), 0.13 - 0.005 * step))
        for step, note in enumerate(SCALE.split())
    }


def piece_sounds() -> dict[str, tuple[int, Wave]]:
    gulp = glide(pitch("E5"), pitch("E4"), 0.12)
    jackpot = mix(
        (0, 0.9, gulp),
        (0.05, 0.6, bass(pitch("E3"), 0.4)),
        (0.08, 0.6, run(music_box, "E5 G5 B5 D6 E6 B6", 0.05, 0.16)),
    )
    return {
        "bumper": (PLAIN, mix((0, 1, spring(pitch("B3"), 0.26)), (0, 0.35, knock(pitch("B4"))))),
        "bell": (PLAIN, church_bell(pitch("B5"), 0.3)),
        "well": (SOFT, mix((0, 1, gulp), (0.07, 0.6, chime(pitch("E6"), 0.06)))),
        "well-big": (LOUD, echoed(jackpot, 0.5, 0.3)),
        "flipper": (
            PLAIN,
            mix((0, 0.6, knock(520)), (0, 0.7, whoosh(0.09, 700, 1700)), (0.04, 1, clack(300))),
        ),
        "crusher": (
            LOUD,
            mix(
                (0, 0.8, boom(0.25)),
                (0, 1, scatter(8, 0.2, 170, 420)),
                (0, 1, rustle(0.3, 400, 3000)),
                (0.16, 0.25, run(music_box, "B5 E6 G6", 0.04, 0.02)),
            ),
        ),
        "mud": (
            SOFT,
            mix(
                (0, 1, glide(260, 110, 0.13)),
                (0, 0.7, puff(0.14, 250, 1100, 0.015)),
                (0.06, 0.6, bubbles(4, 0.14, 180, 380)),
            ),
        ),
        "place": (PLAIN, mix((0, 1, glide(210, 110, 0.1)), (0, 0.8, knock(pitch("G4"))))),
        "turn": (SOFT - 3, mix((0, 0.6, knock(pitch("B5"))), (0.03, 1, knock(pitch("E6"))))),
        "take-back": (SOFT, mix((0, 0.5, knock(pitch("D4"))), (0.01, 1, glide(240, 760, 0.13)))),
    }


def season_sounds() -> dict[str, tuple[int, Wave]]:
    charm = mix(
        (0, 0.7, run(music_box, "G5 A5 B5 D6 E6 G6", 0.06, 0.25)),
        (0, 0.4, run(strings, "G4 D5", 0, 0.2)),
    )
    payment = mix(
        (0, 0.3, scatter(10, 0.4, 1900, 3200)),
        (0.4, 0.6, run(guitar, "G3 D4 G4 B4", 0.04, 0.4)),
        (0.4, 0.7, church_bell(pitch("G5"), 0.45)),
    )
    comet = mix(
        (0, 1, eased(rumble(2.2), 1.5, 0.5)),
        (0, 0.5, whoosh(2.2, 1400, 260)),
        (0, 0.5, run(strings, "E2 B2 E3 G3", 0.25, 1)),
    )
    comet_hit = mix(
        (0, 1, boom(0.4)), (0, 0.7, clack(150)), (0, 0.6, church_bell(pitch("E4"), 0.25))
    )
    comet_burst = mix(
        (0, 1.4, boom(1.2)),
        (0, 0.9, puff(0.8, 400, 4500)),
        (0.15, 0.3, run(music_box, SCALE, 0.06, 0.4)),
        (0.1, 0.4, run(strings, "G3 D4 B4", 0, 0.9)),
    )
    return {
        "stone-landing": (
            LOUD,
            mix(
                (0, 1.2, boom(0.9)),
                (0, 0.7, clack(130)),
                (0, 0.6, eased(rumble(0.7), 0.02, 0.6)),
                (0.1, 0.2, scatter(6, 0.4, 220, 520)),
            ),
        ),
        "stone-hit": (PLAIN, mix((0, 1, clack(pitch("E3"))), (0, 0.8, glide(140, 62, 0.24)))),
        "feed": (
            SOFT - 3,
            mix((0, 1, glide(520, 800, 0.06)), (0.04, 0.5, chime(pitch("G5"), 0.04))),
        ),
        "ripen": (
            PLAIN,
            mix((0, 0.8, glide(240, 620, 0.12)), (0.07, 0.7, run(marimba, "G5 B5 D6", 0.06, 0.1))),
        ),
        "charm": (PLAIN, echoed(charm, 0.7, 0.35)),
        "payment": (LOUD, echoed(payment, 0.7, 0.25)),
        "coin-count": (SOFT - 3, struck(pitch("G6"), [(1, 1, 0.022), (2.76, 0.3, 0.01)], 0.001)),
        "comet": (LOUD, comet),
        "comet-hit": (LOUD, comet_hit),
        "comet-burst": (LOUD, echoed(comet_burst, 1, 0.3)),
    }
