"""Each instrument takes a pitch and how long the note is held."""

from collections.abc import Callable

import numpy as np

from tools.sound.synth import Wave, clock, eased, mix, noise, oscillator, pitch, struck

Instrument = Callable[[float, float], Wave]


def marimba(hertz: float, held: float) -> Wave:
    ring = min(0.4, 0.06 + held / 2)
    return struck(hertz, [(1, 1, ring), (4, 0.25, ring / 4), (9.2, 0.05, 0.012)])


def music_box(hertz: float, held: float) -> Wave:
    ring = min(0.8, 0.1 + held * 0.7)
    overtones = [(2, 0.25, ring / 2), (3, 0.08, ring / 3), (5.4, 0.06, ring / 8)]
    return struck(hertz, [(1, 0.8, ring), (1.003, 0.2, ring), *overtones])


def guitar(hertz: float, held: float) -> Wave:
    """A string plucked a fifth of the way along; high partials die first."""
    ring = 0.2 + held / 2
    partials = [(float(n), np.sin(n * 0.6) / n**1.3, ring / n**0.7) for n in range(1, 11)]
    return struck(hertz, partials, attack=0.004)


def bass(hertz: float, held: float) -> Wave:
    ring = held * 0.55
    return struck(hertz, [(1, 1, ring), (2, 0.5, ring * 0.7), (3, 0.18, ring / 2)], attack=0.01)


def flute(hertz: float, held: float) -> Wave:
    time = clock(held + 0.06)
    vibrato = 1 + 0.004 * np.sin(2 * np.pi * 5 * time) * np.minimum(1, time / 0.5)
    tone = sum(gain * oscillator(n * hertz * vibrato) for n, gain in ((1, 1), (2, 0.2), (3, 0.08)))
    breath = 0.03 * noise(held + 0.06, hertz, 3 * hertz)
    return eased((breath + tone) * np.exp(-0.5 * time), 0.05, 0.12)


def strings(hertz: float, held: float) -> Wave:
    time = clock(held + 0.7)
    wave = np.zeros_like(time)
    for detune in (0.997, 1, 1.004):
        for n in range(1, 5):
            wave += np.sin(2 * np.pi * n * detune * hertz * time + 900 * detune) / (3 * n**1.7)
    return eased(wave, 0.6, 0.8)


def run(instrument: Instrument, notes: str, gap: float, last: float) -> Wave:
    """Notes `gap` apart, the final one held for `last`."""
    names = notes.split()
    lengths = [gap] * (len(names) - 1) + [last]
    waves = (instrument(pitch(name), held) for name, held in zip(names, lengths, strict=True))
    return mix(*((index * gap, 1, wave) for index, wave in enumerate(waves)))
