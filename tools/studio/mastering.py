"""Finds an effect's recipe, in effects.py or recipes/, and brings each variation to its level."""

import runpy
from pathlib import Path

import effects
import numpy as np
from waves import Wave, gain, limited, loudest, room, samples, shaped

from sounds.library import LEAD_IN_SAMPLES, VARIATIONS

# Decibels over the loudest tenth of a second. What is heard most often is quietest.
QUIET, ORDINARY, GRAND, CEILING = -27, -20, -17, -6
FREQUENT = {"focus", "type", "tick", "hop", "card"}
RARE = {"big-gain", "big-loss", "fanfare", "jackpot", "wedding", "escape", "meltdown", "win", "achievement"}

RECIPES = dict(effects.RECIPES)
for path in sorted(Path(__file__).with_name("recipes").glob("*.py")):
    names = runpy.run_path(str(path))
    RECIPES |= names["RECIPES"]
    FREQUENT |= names.get("FREQUENT", set())
    RARE |= names.get("RARE", set())


def finished(wave: Wave, level: float) -> Wave:
    dry = np.concatenate([wave, np.zeros(samples(0.03 if level == QUIET else 0.25))])
    if level != QUIET:
        padded = np.concatenate([dry, np.zeros(samples(1))])
        dry = (padded + 0.3 * room(padded, 0.7))[: len(dry)]
    dry = shaped(dry, 0.001, 0.03)
    return limited(dry * gain(level) / loudest(dry), gain(CEILING))


def perform(effect: str) -> Wave:
    """Every variation of an effect, padded to one length and laid end to end."""
    level = QUIET if effect in FREQUENT else GRAND if effect in RARE else ORDINARY
    takes = [finished(RECIPES[effect](variation), level) for variation in range(VARIATIONS[effect])]
    length = max(map(len, takes))
    return np.concatenate([np.pad(take, (LEAD_IN_SAMPLES, length - len(take))) for take in takes])
