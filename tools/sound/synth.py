"""Oscillators, filters and mixing. Times are in seconds and pitches in hertz."""

import numpy as np
from numpy.typing import NDArray

RATE = 32000
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

Wave = NDArray[np.float64]
Partial = tuple[float, float, float]
"""A multiple of the pitch, its gain, and the seconds in which it falls to 1/e."""


def pitch(note: str) -> float:
    """The frequency of a note such as `F#4`."""
    semitone = SEMITONES[note[0]] + note.count("#") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def eased(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    """Fades both ends to zero, so that neither clicks."""
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2)


def oscillator(hertz: Wave) -> Wave:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def glide(start: float, end: float, seconds: float) -> Wave:
    """A dying sine that slides in pitch: a thud going down, a bubble going up."""
    share = clock(seconds) / seconds
    return eased(oscillator(start * (end / start) ** share) * np.exp(-4 * share))


def struck(hertz: float, partials: list[Partial], attack: float = 0.002) -> Wave:
    time = clock(5 * max(decay for _, _, decay in partials))
    wave = np.zeros_like(time)
    for multiple, gain, decay in partials:
        if hertz * multiple < RATE * 0.4:
            wave += gain * np.sin(2 * np.pi * hertz * multiple * time) * np.exp(-time / decay)
    return eased(wave, attack)


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keeps what lies between two frequencies. Wraps round, so a loop stays a loop."""
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float) -> Wave:
    rng = np.random.default_rng(round(seconds * 1000 + low + high))
    wave = band(rng.standard_normal(round(seconds * RATE)), low, high)
    return np.asarray(wave / (3 * wave.std()))


def puff(seconds: float, low: float, high: float, attack: float = 0.002) -> Wave:
    return eased(noise(seconds, low, high) * np.exp(-5 * clock(seconds) / seconds), attack)


def rustle(seconds: float, low: float, high: float) -> Wave:
    """Noise that swells and flutters, like leaves."""
    flutter = 0.3 + np.abs(noise(seconds, 12, 45))
    return eased(noise(seconds, low, high) * flutter, seconds * 0.2, seconds * 0.75)


def whoosh(seconds: float, start: float, end: float) -> Wave:
    share = clock(seconds) / seconds
    air = noise(seconds, 20, 350) * oscillator(start * (end / start) ** share)
    return eased(air, seconds * 0.3, seconds * 0.7)


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is when it starts, its gain and its wave."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, gain, wave in parts:
        first = round(start * RATE)
        total[first : first + len(wave)] += gain * wave
    return total


def echoed(wave: Wave, seconds: float, wet: float) -> Wave:
    """Adds a soft reverberation that lasts `seconds`."""
    room = puff(seconds, 250, 3500, attack=0.03)
    length = len(wave) + len(room)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size))[:length]
    return mix((0, 1, wave), (0, wet * float(np.linalg.norm(wave) / np.linalg.norm(tail)), tail))


def looped(wave: Wave, seconds: float) -> Wave:
    """Folds what rings on past the end back over the start."""
    length = round(seconds * RATE)
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))
