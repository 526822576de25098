"""One short note of each instrument that plays the minigames' tunes, and the sounds that they all share."""

import instruments
from effects import slide
from instruments import knock, note, wood
from waves import Wave, mix, samples, shaped

from sounds.band import DRUMS, PITCHES


def short(instrument: str) -> Wave:
    return shaped(
        note(instrument, PITCHES[instrument], 0.16 + 0.1 * (instrument == "bass"))[: samples(0.35)],
        0.001,
        0.1,
    )


RECIPES = {
    **{f"band-{name}": lambda v, name=name: short(name) for name in PITCHES},
    **{f"band-{name}": lambda v, name=name: instruments.DRUMS[name](0) for name in DRUMS},
    "count-in": lambda v: mix(
        (0, wood((880, 1320)[v])), (0, 0.6 * note("marimba", (79, 91)[v], 0.1)[: samples(0.2)])
    ),
    "whistle": lambda v: mix(
        *[
            (at, slide(length, 2150, 2300, 2250, wobble=0.03) + 0.1 * knock(length, 1500, 4000))
            for at, length in ((0, 0.12), (0.17, 0.45))
        ]
    ),
}
FREQUENT = {"band-hat", "band-shaker", "band-rim", "band-clap", "band-snare"}
