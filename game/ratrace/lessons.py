"""A lesson, and the class code that gives every machine the same one. See docs/lessons.md."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, Self

import msgspec
from msgspec import Struct

from game.core.match import BadSetup
from game.core.setup import LESSON, THINK, Player, Setup
from game.ratrace.components import Content
from language import tr

# Table options.
PROFESSION, CASH = "profession", "cash"
EXTRA_CASH = {str(amount): amount for amount in (0, 5_000, 15_000, 50_000)}
LENGTHS = (10, 15, 20, 30, None)
# How many of a pack's professions a code can name, and how many deals of the cards there are.
MOST_PROFESSIONS, SEEDS = 31, 1_700

# Nothing that looks like 0 or 1. There are 31, a prime, which the check letters rely on.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_BASE, _DATA, _CHECKS = len(_LETTERS), 6, 4
CODE_LETTERS = _DATA + _CHECKS
_FINGERPRINTS = 97
# How many values each field of a code has.
_SIZES = (SEEDS, _FINGERPRINTS, MOST_PROFESSIONS + 1, len(EXTRA_CASH), len(LENGTHS), 2, 2, 2)


class Lesson(Struct, frozen=True, kw_only=True):
    seed: int
    # Everyone's; None deals each seat its own.
    profession: int | None = None
    cash: int = 0
    rounds: int | None = 20
    think: bool = True
    audit: bool = False
    claim: bool = False

    def code(self, content: Content) -> str:
        profession = 0 if self.profession is None else self.profession + 1
        cash, length = list(EXTRA_CASH.values()).index(self.cash), LENGTHS.index(self.rounds)
        fields = (
            self.seed,
            _fingerprint(content),
            profession,
            cash,
            length,
            self.think,
            self.audit,
            self.claim,
        )
        number = 0
        for value, size in zip(fields, _SIZES, strict=True):
            number = number * size + value
        digits = _digits(number, [_BASE] * _DATA)
        letters = "".join(_LETTERS[digit] for digit in (*digits, *_checks(digits)))
        return f"{letters[:5]}-{letters[5:]}"

    @classmethod
    def of(cls, code: str, content: Content) -> Self:
        """Case, spaces and dashes do not matter. Raises `BadSetup`."""
        letters = [letter for letter in code.lower() if letter.isalnum()]
        if strange := next((letter for letter in letters if letter not in _LETTERS), None):
            raise BadSetup(tr("No class code has {letter} in it. Look at that one again.", letter=strange))
        if len(letters) != CODE_LETTERS:
            raise BadSetup(
                tr(
                    "A class code has {letters} letters and digits, not {count}.",
                    letters=CODE_LETTERS,
                    count=len(letters),
                )
            )
        digits = [*map(_LETTERS.index, letters)]
        number = sum(digit * _BASE**power for power, digit in enumerate(reversed(digits[:_DATA])))
        seed, fingerprint, profession, cash, length, think, audit, claim = _digits(number, _SIZES)
        if digits[_DATA:] != _checks(digits[:_DATA]) or seed >= SEEDS:
            raise BadSetup(tr("That code is mistyped. Check each letter."))
        if fingerprint != _fingerprint(content) or profession > len(content.professions):
            raise BadSetup(tr("That code is for other cards. Use the same pack and release as the class."))
        return cls(
            seed=seed,
            profession=profession - 1 if profession else None,
            cash=list(EXTRA_CASH.values())[cash],
            rounds=LENGTHS[length],
            think=bool(think),
            audit=bool(audit),
            claim=bool(claim),
        )

    def setup(self, players: Sequence[Player], content: Content) -> Setup:
        """Play it with `seed`. The first seat starts, so that nothing is left to other luck."""
        switches = {THINK: self.think, "audit": self.audit, "claim": self.claim}
        choices = {LESSON: self.code(content), CASH: str(self.cash)}
        choices |= {name: "on" for name, is_on in switches.items() if is_on}
        if self.profession is not None:
            choices[PROFESSION] = content.professions[self.profession].id
        return Setup(tuple(players), 0, self.rounds, choices)


def _digits(number: int, sizes: Sequence[int]) -> list[int]:
    """The first takes whatever is left."""
    digits: list[int] = []
    for size in reversed(sizes[1:]):
        number, digit = divmod(number, size)
        digits.insert(0, digit)
    return [number, *digits]


def _checks(digits: Sequence[int]) -> list[int]:
    """A Reed-Solomon code: any two class codes differ in at least five places."""
    generator = [1]
    for root in (3**power for power in range(_CHECKS)):
        generator = [(a - root * b) % _BASE for a, b in zip([*generator, 0], [0, *generator], strict=True)]
    rest = [*digits, *[0] * _CHECKS]
    for place in range(len(digits)):
        lead = rest[place]
        for offset, factor in enumerate(generator):
            rest[place + offset] = (rest[place + offset] - lead * factor) % _BASE
    return rest[-_CHECKS:]


def _fingerprint(content: Content) -> int:
    """Of the numbers alone, so that a pack which only changes words plays the same lesson."""
    tables = msgspec.to_builtins(content)
    classic = [value for key, value in tables.items() if key not in ("wild", "tricks", "dilemmas")]
    return zlib.crc32(str([*_numbers(classic)]).encode()) % _FINGERPRINTS


def _numbers(value: Any) -> Iterator[int]:
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _numbers(each)
    elif isinstance(value, int):
        yield value
