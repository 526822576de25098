"""Records the effects and tunes into sounds/audio: `python tools/studio [NAME ...]`."""

import sys
from pathlib import Path

import mastering
import music
import numpy as np
import soundfile
from waves import Wave, halved

from sounds.library import EFFECTS, SAMPLE_RATE, TUNE_RATE, TUNES, effect_file, tune_file

SCORES = Path(__file__).parent / "scores"


def record(path: Path, wave: Wave, compression: float, rate: int = SAMPLE_RATE) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", rate, wave.ndim, compression_level=compression) as file:
        # libsndfile overflows its stack when given a long Vorbis file in one piece.
        for start in range(0, len(wave), SAMPLE_RATE):
            file.write(wave[start : start + SAMPLE_RATE])
    heard, _ = soundfile.read(path)
    peak, level = 20 * np.log10([np.abs(heard).max(), np.sqrt(np.mean(heard**2))])
    seconds, kilobytes = len(heard) / rate, path.stat().st_size / 1000
    print(f"{path.stem:15}{seconds:6.1f} s{kilobytes:6.0f} kB  peak {peak:5.1f} dB  mean {level:5.1f} dB")


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in EFFECTS + TUNES]:
        sys.exit(f"There is no effect or tune called {unknown[0]}.")
    for name in names or EFFECTS + TUNES:
        if name in TUNES:
            score = SCORES / f"{name.partition('-')[0]}.toml"
            record(tune_file(name), halved(music.perform(score, name)), 0.95, TUNE_RATE)
        else:
            record(effect_file(name), mastering.perform(name), 0.7)


if __name__ == "__main__":
    main(sys.argv[1:])
