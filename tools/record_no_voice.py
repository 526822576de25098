"""Records what is played when no voice is installed: `python tools/record_no_voice.py`. Needs espeak-ng."""

import numpy as np
import soundfile

from sounds.engines import Espeak
from sounds.library import NO_VOICE_FILE

WORDS = (
    "Welcome to Windfall. This is a recording, because no voice was found on this computer. "
    "To hear the game, start your screen reader, or install the free voice, e speak N G. "
    "On Debian or Ubuntu, the package is spelled: E, S, P, E, A, K, dash, N, G. "
    "The game plays on, and will speak as soon as it can."
)
# 6 dB below full scale, like the effects.
PEAK = 0.5


def main() -> None:
    clip = Espeak().render(WORDS, rate=90, volume=100)
    wave = np.frombuffer(clip.samples, np.int16).astype(float)
    NO_VOICE_FILE.parent.mkdir(exist_ok=True)
    soundfile.write(NO_VOICE_FILE, wave * PEAK / np.abs(wave).max(), clip.rate, compression_level=0.95)
    print(f"{len(wave) / clip.rate:.1f} s, {NO_VOICE_FILE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
