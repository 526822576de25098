"""Ways to play a melody again without repeating it. Each keeps to the bar's chords."""

from collections.abc import Callable

import notation

# A note's first step, its length and its pitch.
Note = tuple[int, int, int]
# The chord under each step of the bar.
Harmony = list[list[int]]
_HIGHEST = notation.pitch("E6")


def _next_in(chord: list[int], pitch: int, way: int) -> int:
    """The nearest note of the chord that is a third or more away."""
    tones = {each % 12 for each in chord}
    return next(each for each in range(pitch + 3 * way, pitch + 15 * way, way) if each % 12 in tones)


def plain(notes: list[Note], harmony: Harmony) -> list[Note]:
    return notes


def runs(notes: list[Note], harmony: Harmony) -> list[Note]:
    """Long notes break into arpeggios."""
    played = []
    for start, length, pitch in notes:
        way, steps = -1 if pitch >= notation.pitch("G5") else 1, min(length, 4)
        for step in range(steps):
            played.append((start + step, 1 if step < steps - 1 else length - step, pitch))
            pitch = _next_in(harmony[start + step], pitch, way if step < 2 else -way)
    return played


def descant(notes: list[Note], harmony: Harmony) -> list[Note]:
    """The second voice of a duet, in the melody's rhythm."""
    above = all(_next_in(harmony[start], pitch, 1) <= _HIGHEST for start, _, pitch in notes)
    return [
        (start, length, _next_in(harmony[start], pitch, 1 if above else -1)) for start, length, pitch in notes
    ]


def outline(notes: list[Note], harmony: Harmony) -> list[Note]:
    """Two long notes to a bar, which let the band be heard."""
    half = len(harmony) // 4 * 2 + len(harmony) % 4
    played = []
    for start, end in ((0, half), (half, len(harmony))):
        if sung := [pitch for at, _, pitch in notes if start <= at < end]:
            played.append((start, end - start, _next_in(harmony[start], sung[0] + 3, -1)))
    return played


VARIATIONS: dict[str, Callable[[list[Note], Harmony], list[Note]]] = {
    each.__name__: each for each in (plain, runs, descant, outline)
}
