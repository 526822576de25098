"""All that a heat depends on: its deal, and the tape of what people did."""

import re

from msgspec import Struct

from game.arcade.hands import Hand
from game.arcade.minds import Skill
from game.core.decisions import Seat

LONGEST_TAPE = 100_000


class Entry(Struct, frozen=True, array_like=True):
    """One seat, as a heat begins."""

    hand: Hand = Hand()
    # None for a person who presses.
    skill: Skill | None = None
    # An untimed seat's.
    plan: str = ""
    score: int = 0
    # What the game has kept for it from earlier heats, such as a purse.
    kept: int = 0


class Deal(Struct, frozen=True, array_like=True):
    seed: int
    entries: tuple[Entry, ...]
    # Which heat this is, from 0.
    number: int = 0
    # What the table has been told that it is about, such as a lot and its clues.
    subject: tuple[int, ...] = ()
    # A demonstration or a practice, which shows each kind of cue in a few seconds.
    short: bool = False


class Press(Struct, frozen=True):
    time: int
    seat: Seat


class Stall(Struct, frozen=True):
    # When the heat was told of it.
    time: int
    start: int
    end: int


Input = Press | Stall

_INPUT = re.compile(r"([0-9]{1,7})(?::([0-9])|!([0-9]{1,7})-([0-9]{1,7}))")


def written(inputs: list[Input]) -> str:
    """Such as "2510:0 3020!3000-3500". It is never empty, as an answer's text cannot be."""
    words = (
        f"{each.time}:{each.seat}" if isinstance(each, Press) else f"{each.time}!{each.start}-{each.end}"
        for each in inputs
    )
    return " ".join(words) or "-"


def read(tape: str) -> list[Input]:
    """Anything that is not a press or a stall is passed over."""
    found = filter(None, map(_INPUT.fullmatch, tape.split()))
    return [
        Press(int(each[1]), int(each[2])) if each[2] else Stall(int(each[1]), int(each[3]), int(each[4]))
        for each in found
    ]
