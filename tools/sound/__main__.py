"""Writes every sound to assets/sounds, each at its set loudness."""

import io
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from tools.sound import effects, music, table
from tools.sound.synth import RATE, Wave, band, eased

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
MUSIC_LOUDNESS = -24
PEAK = 0.7
COMPRESSION = 0.8


def levelled(wave: Wave, decibels: float) -> Wave:
    """Sets the loudest fifth of a second, not counting bass that small speakers lose."""
    window = RATE // 5
    energy = np.cumsum(band(np.pad(wave, window), 120, RATE) ** 2)
    loudest = np.sqrt(np.max(energy[window:] - energy[:-window]) / window)
    scaled = wave * 10 ** (decibels / 20) / loudest
    return np.asarray(PEAK * np.tanh(scaled / PEAK))


def trimmed(wave: Wave) -> Wave:
    """Drops the tail that is too quiet to hear."""
    audible = np.flatnonzero(np.abs(wave) > 0.004 * np.abs(wave).max())
    return eased(wave[: audible[-1]], attack=0.0005)


def save(name: str, wave: Wave) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, 1, format="OGG", compression_level=COMPRESSION
    ) as file:
        # The encoder overflows its stack when given a whole tune at once.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    encoded.seek(0)
    path = FOLDER / f"{name}.ogg"
    # Each encoding has a random serial number, so an unchanged sound keeps its old file.
    if not path.exists() or not np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0]):
        path.write_bytes(encoded.getvalue())
        print(f"wrote {path.name}")


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    sounds = effects.farm_sounds() | effects.night_sounds() | effects.interface_sounds()
    sounds |= table.notes() | table.piece_sounds() | table.season_sounds()
    for name, (loudness, wave) in sounds.items():
        save(name, levelled(trimmed(wave), loudness))
    save("rain", levelled(effects.rain(), effects.FAINT))
    save("music-day", levelled(music.day(), MUSIC_LOUDNESS))
    save("music-night", levelled(music.night(), MUSIC_LOUDNESS))
    save("music-finale", levelled(music.finale(), MUSIC_LOUDNESS + 1))


if __name__ == "__main__":
    main()
