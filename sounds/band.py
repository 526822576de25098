"""Plays a written tune on one recorded note of each instrument, so a tune can follow any beat."""

import re
from collections.abc import Iterator

from msgspec import Struct

from sounds.track import Sound

# The MIDI number of the note that was recorded. Keep within about an octave of it.
PITCHES = {
    **dict.fromkeys(("marimba", "flute", "horn", "accordion", "keys", "synth"), 72),
    **dict.fromkeys(("guitar", "pizzicato", "piano"), 60),
    "bell": 84,
    "bass": 43,
}
DRUMS = ("kick", "snare", "clap", "rim", "hat", "shaker")
# By a player's piece, as in the sound of their turn.
SEAT_INSTRUMENTS = ("marimba", "flute", "guitar", "horn", "bell", "accordion")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_PENTATONIC = (-5, -3, 0, 2, 4, 7, 9, 12)


class Part(Struct, frozen=True):
    """One instrument's line, which repeats. It has a word for each step, and `|` may mark the bars.

    A word is a note such as `F#4`, notes together such as `C4+E4`, a drum's `x`, or the rest `.`.
    """

    instrument: str
    notes: str
    volume: float = 0.6
    # How far through play it joins in, from 0 to 1.
    enters: float = 0.0

    def steps(self) -> list[list[int]]:
        """The semitones from the recorded note, at each step."""
        if self.instrument not in (*PITCHES, *DRUMS):
            raise ValueError(f"The band has no {self.instrument}")
        words = self.notes.replace("|", " ").split()
        return [[] if word == "." else [self._semitones(note) for note in word.split("+")] for word in words]

    def _semitones(self, note: str) -> int:
        if note == "x" and self.instrument in DRUMS:
            return 0
        if not (found := _NOTE.fullmatch(note)) or self.instrument in DRUMS:
            raise ValueError(f"The {self.instrument} cannot play {note}")
        pitch = _SEMITONES[found[1]] + {"#": 1, "b": -1, "": 0}[found[2]] + 12 * (int(found[3]) + 1)
        return pitch - PITCHES[self.instrument]


class Tune:
    """Write it in C major or A minor, which the seats' own notes fit."""

    def __init__(self, *parts: Part, steps_a_beat: int = 2) -> None:
        self._parts = [(part, part.steps()) for part in parts]
        self._steps_a_beat = steps_a_beat

    def beat(self, number: int, start: int, end: int, progress: float) -> Iterator[Sound]:
        """The notes of one beat, which lasts from `start` to `end`."""
        for part, steps in self._parts:
            for step in range(self._steps_a_beat if progress >= part.enters else 0):
                ms = start + (end - start) * step // self._steps_a_beat
                for semitones in steps[(number * self._steps_a_beat + step) % len(steps)]:
                    yield Sound(ms, f"band-{part.instrument}", 0, semitones, part.volume, is_music=True)

    def notes(self) -> set[Sound]:
        """Each pitch that it needs."""
        return {
            Sound(0, f"band-{part.instrument}", 0, semitones)
            for part, steps in self._parts
            for step in steps
            for semitones in step
        }


def seat_note(piece: int, rung: int) -> Sound:
    """A seat's own instrument, higher on each rung from 0. Below that it is a low, sour note."""
    semitones = _PENTATONIC[min(rung, len(_PENTATONIC) - 1)] if rung >= 0 else -11
    return Sound(0, f"band-{SEAT_INSTRUMENTS[piece]}", 0, semitones)


RUNGS = range(-1, len(_PENTATONIC))
