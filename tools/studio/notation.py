"""Reads melodies and chord names.

A melody is notes such as `C5`, `F#4:3` (three steps long), `C4+E4` (together) and `-` (a rest).
"""

from collections.abc import Iterator

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Root, third, fifth, then the seventh, sixth or octave.
CHORDS = {
    "": (0, 4, 7, 12),
    "m": (0, 3, 7, 12),
    "7": (0, 4, 7, 10),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "sus": (0, 5, 7, 12),
}


def _root(name: str) -> tuple[int, str]:
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return SEMITONES[name[0]] + accidental, name[1 + abs(accidental) :]


def pitch(name: str) -> int:
    semitone, octave = _root(name)
    return semitone + 12 * (int(octave) + 1)


def chord(name: str) -> list[int]:
    semitone, kind = _root(name)
    return [semitone + interval for interval in CHORDS[kind]]


def steps_in(melody: str) -> int:
    return sum(int(word.partition(":")[2] or 1) for word in melody.split())


def notes(melody: str) -> Iterator[tuple[int, int, int]]:
    """The first step, length and pitch of each note."""
    step = 0
    for word in melody.split():
        names, length = word.partition(":")[0], steps_in(word)
        if names != "-":
            for name in names.split("+"):
                yield step, length, pitch(name)
        step += length
