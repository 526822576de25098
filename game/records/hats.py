"""The hats that achievements unlock. `art/cast/hats.py` draws them."""

from collections.abc import Collection
from typing import NamedTuple

from language import tr_later


class Hat(NamedTuple):
    # Pass it to `tr`.
    name: str
    achievement: str


HATS = {
    "party": Hat(tr_later("Party hat"), "life.retired"),
    "crown": Hat(tr_later("Crown"), "life.richest"),
    "mortarboard": Hat(tr_later("Mortarboard"), "life.resit"),
    "chef": Hat(tr_later("Chef's hat"), "ratrace.first-deal"),
    "cowboy": Hat(tr_later("Cowboy hat"), "ratrace.escape"),
    "top_hat": Hat(tr_later("Top hat"), "ratrace.tycoon"),
    "propeller": Hat(tr_later("Propeller cap"), "startup.exit"),
    "pirate": Hat(tr_later("Pirate hat"), "startup.leader"),
    "wizard": Hat(tr_later("Wizard's hat"), "startup.unicorn"),
    "bunny": Hat(tr_later("Rabbit ears"), "midlife.sixty"),
    "flowers": Hat(tr_later("Flower crown"), "midlife.graceful"),
    "horns": Hat(tr_later("Horned helmet"), "midlife.meltdown"),
}


def unlocked_hats(achievements: Collection[str]) -> list[str]:
    return [id for id, hat in HATS.items() if hat.achievement in achievements]


def hat_for(achievement: str) -> Hat | None:
    return next((hat for hat in HATS.values() if hat.achievement == achievement), None)
