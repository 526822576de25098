"""Records, with espeak-ng, what is played when no voice is found: `python -m tools.record_no_voice es`."""

import sys

import numpy as np
import soundfile

from language import tr, tr_later
from language.catalogues import language_called
from language.current import using
from sounds.engines import Espeak, espeak_voice
from sounds.library import no_voice_file

WORDS = tr_later(
    "Welcome to Windfall. This is a recording, because no voice was found on this computer. "
    "To hear the game, start your screen reader, or install the free voice, e speak N G. "
    "On Debian or Ubuntu, the package is spelled: E, S, P, E, A, K, dash, N, G. "
    "The game plays on, and will speak as soon as it can."
)
# 6 dB below full scale, like the effects.
PEAK = 0.5


def main(code: str) -> None:
    with using(language_called(code)):
        clip = Espeak("-v", espeak_voice(code)).render(tr(WORDS), rate=90, volume=100)
    wave, path = np.frombuffer(clip.samples, np.int16).astype(float), no_voice_file(code)
    soundfile.write(path, wave * PEAK / np.abs(wave).max(), clip.rate, compression_level=0.95)
    print(f"{len(wave) / clip.rate:.1f} s, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(sys.argv[1])
