"""Performs a score from scores/ in stereo: a seamless loop, or an opening that rings out."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import msgspec
import notation
import numpy as np
from instruments import DRUMS, note
from variations import VARIATIONS, Note
from waves import Wave, band, gain, limited, loudest, room, samples, shaped

LEVEL, CEILING = -21, -6
STRUM_SECONDS = 0.011
RING_SECONDS = 1.2


class Section(msgspec.Struct, forbid_unknown_fields=True):
    chords: str
    melody: str


class Part(msgspec.Struct, forbid_unknown_fields=True):
    """One player, who plays the melody unless given a pattern.

    A pattern fills one bar, or several with `|` between. `1` to `4` are notes of the chord, `8` its
    octave, `<` leads into the next chord, `x` is the whole chord or a drum beat, `o` is a soft one,
    `.` holds and `-` rests.
    """

    instrument: str
    level: float  # Decibels, against the other parts.
    pattern: str = ""
    lowest: str = "G3"
    octave: int = 0
    pan: float = 0.0
    room: float = 0.3
    echo: float = 0.0
    during: list[int] | None = None  # Which of the band's line-ups it plays in, from 1.


class Stretch(msgspec.Struct, forbid_unknown_fields=True):
    """One recording. A section that comes again takes the next of the `variations`, so none repeats."""

    form: str
    variations: tuple[str, ...] = ("plain", "runs", "descant", "outline")
    # The stretch that leads into this one, whose sections count as heard.
    after: str = ""
    faster: int = 0
    # In semitones.
    higher: int = 0
    # Those who join the band.
    parts: list[Part] = []


class Score(msgspec.Struct, forbid_unknown_fields=True):
    tempo: int
    stretches: dict[str, Stretch]
    sections: dict[str, Section]
    parts: list[Part]
    # The band goes through so many line-ups, one to a section, and starts again.
    line_ups: int = 4
    beats: int = 4
    swing: float = 0.5  # The share of a beat that its first quaver takes.

    def seconds(self, beat: float) -> float:
        swung = np.interp(beat % 1, [0, 0.5, 1], [0, self.swing, 1])
        return float(beat // 1 + swung) * 60 / self.tempo


class Bar(msgspec.Struct):
    line_up: int
    chords: list[list[int]]
    melody: list[Note]


def bars_of(score: Score, stretch: Stretch) -> Iterator[Bar]:
    heard = Counter(score.stretches[stretch.after].form.split() if stretch.after else ())
    steps = 2 * score.beats
    for place, name in enumerate(stretch.form.split()):
        if heard[name] == len(stretch.variations):
            raise ValueError(f"Section {name} comes more often than it has variations.")
        section, vary = score.sections[name], VARIATIONS[stretch.variations[heard[name]]]
        heard[name] += 1
        for names, melody in zip(section.chords.split("|"), section.melody.split("|"), strict=True):
            if notation.steps_in(melody) != steps:
                raise ValueError(f"In section {name}, this does not fill one bar: {melody.strip()}")
            chords = [notation.chord(chord) for chord in names.split()]
            notes = vary(
                list(notation.notes(melody)), [chords[n * len(chords) // steps] for n in range(steps)]
            )
            yield Bar(
                place % score.line_ups + 1,
                [[pitch + stretch.higher for pitch in chord] for chord in chords],
                [(start, length, pitch + stretch.higher) for start, length, pitch in notes],
            )


def pitches_for(sign: str, chord: list[int], following: list[int], lowest: int) -> list[int]:
    def fold(pitch: int) -> int:
        return lowest + (pitch - lowest) % 12

    if sign in "xo":
        return sorted({fold(pitch) for pitch in chord})
    if sign == "<":
        return [fold(following[0]) - 1]
    return [fold(chord[0]) + (12 if sign == "8" else chord[int(sign) - 1] - chord[0])]


def strokes(score: Score, part: Part, bars: list[Bar], number: int) -> Iterator[tuple[float, Wave]]:
    """What a part plays in one bar, and when."""
    bar, first = bars[number], number * score.beats

    def span(beat: float, beats: float) -> tuple[float, float]:
        start = score.seconds(first + beat)
        return start, round(0.94 * (score.seconds(first + beat + beats) - start), 2)

    if not part.pattern:
        for step, length, pitch in bar.melody:
            start, seconds = span(step / 2, length / 2)
            accent = 1.0 if step % 2 == 0 or length > 1 else 0.82
            yield start, accent * note(part.instrument, pitch + 12 * part.octave, seconds)
        return
    patterns = part.pattern.split("|")
    pattern = patterns[number % len(patterns)]
    # A chord that fills the bar is struck again where the bar has two.
    pattern *= len(bar.chords) if len(pattern) == 1 else 1
    beats = score.beats / len(pattern)
    ahead = [*bar.chords, bars[(number + 1) % len(bars)].chords[0]]
    for step, sign in enumerate(pattern):
        if sign in ".-":
            continue
        length = len(pattern) - step - len(pattern[step + 1 :].lstrip("."))
        force = 0.55 if sign == "o" else 1.0
        if part.instrument in DRUMS:
            yield span(step * beats, 0)[0], force * DRUMS[part.instrument]((number + step) % 7)
            continue
        index = step * len(bar.chords) // len(pattern)
        # A held note gives way when the chord changes under it.
        length = min(length, (index + 1) * len(pattern) // len(bar.chords) - step)
        start, seconds = span(step * beats, length * beats)
        pitches = pitches_for(sign, ahead[index], ahead[index + 1], notation.pitch(part.lowest))
        for order, pitch in enumerate(pitches):
            yield start + order * STRUM_SECONDS, force * note(part.instrument, pitch, seconds)


def perform(path: Path, name: str) -> Wave:
    score = msgspec.toml.decode(path.read_bytes(), type=Score)
    stretch = score.stretches[name]
    score.tempo += stretch.faster
    bars = list(bars_of(score, stretch))
    rings_out = any(other.after == name for other in score.stretches.values())
    seconds = score.seconds(len(bars) * score.beats) + RING_SECONDS * rings_out
    length = samples(seconds) // 256 * 256  # Quick to transform.
    touch = np.random.default_rng(1)
    stereo, send = np.zeros((2, length)), np.zeros(length)
    for part in score.parts + stretch.parts:
        track = np.zeros(length + samples(8))
        for number, bar in enumerate(bars):
            if part.during is None or bar.line_up in part.during:
                for start, wave in strokes(score, part, bars, number):
                    # No two notes are struck quite alike. All sit just after the join of the loop.
                    at = samples(start + 0.03 + touch.uniform(0, 0.007))
                    track[at : at + len(wave)] += wave * touch.uniform(0.85, 1)
        track[: samples(8)] += track[length:]  # What rings past the end is heard at the start.
        track = track[:length] * gain(part.level) / loudest(track, 2.0)
        angle = (part.pan + 1) * np.pi / 4
        stereo += np.outer([np.cos(angle), np.sin(angle)], track)
        for repeat in range(1, 4 if part.echo else 1):
            stereo[repeat % 2] += np.roll(track, samples(repeat * 45 / score.tempo)) * part.echo**repeat
        send += part.room * track
    stereo = np.array([band(side + room(send, 1.7, seed), 35, 9000) for seed, side in enumerate(stereo)])
    if rings_out:
        stereo = np.array([shaped(side, 0.03, RING_SECONDS) for side in stereo])
    return limited(stereo * gain(LEVEL) / np.sqrt(np.mean(stereo**2)), gain(CEILING)).T
