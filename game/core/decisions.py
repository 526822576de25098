"""What a seat is asked and may answer: the one definition of what is legal."""

import unicodedata
from typing import Any

from msgspec import Struct

from language.letters import letter_count

Seat = int


class Amount(Struct, frozen=True):
    least: int
    most: int
    step: int = 1
    # What is offered first; `least` if left out.
    start: int | None = None
    # Amounts worth a shortcut, each with a key into the words' phrases, such as ("afford", 12).
    marks: tuple[tuple[str, int], ...] = ()

    @property
    def first(self) -> int:
        return self.least if self.start is None else self.start

    def nearest(self, number: int) -> int:
        """The greatest legal amount that is no more than `number`, or else the least."""
        return self.least + max(0, min(number, self.most) - self.least) // self.step * self.step


class Option(Struct, frozen=True):
    """One thing to choose. The part of the id before any colon finds its words."""

    id: str
    # What the option stands for, such as a card or a seat. Its step reads it back from the answer.
    value: Any = None
    amount: Amount | None = None
    # The most characters, for an option that takes text.
    letters: int = 0
    # Why it is out of reach, as a key into the words' reasons.
    blocked: str = ""
    # A free action, such as banking, leads back to the same decision.
    free: bool = False

    @property
    def kind(self) -> str:
        return self.id.partition(":")[0]

    @property
    def first_amount(self) -> int:
        return self.amount.first if self.amount else 0


class Answer(Struct, frozen=True):
    option: str
    amount: int = 0
    typed: str = ""
    # The chosen option's value. The match fills it in.
    value: Any = None

    @property
    def kind(self) -> str:
        return self.option.partition(":")[0]


class Refused(Exception):
    """An answer that changed nothing. `reason` is a key into the words' reasons."""

    def __init__(self, reason: str, option: Option | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.option = option


class Decision(Struct, frozen=True):
    seat: Seat
    # A key into the words' asks.
    ask: str
    options: tuple[Option, ...]
    # The id of the sensible choice; the first option if left out. The match fills it in from `Step.advise`.
    default: str = ""
    private: bool = False
    # Other seats are asked at the same time, and nothing happens until all have answered.
    together: bool = False
    # Asked together, and the answer is hidden until then. It has at most four options.
    sealed: bool = False

    @property
    def legal(self) -> list[Option]:
        return [option for option in self.options if not option.blocked]

    @property
    def is_real(self) -> bool:
        """Whether it has more than one answer. A free action is none."""
        answers = [option for option in self.legal if not option.free]
        return len(answers) > 1 or any(
            each.amount and each.amount.least < each.amount.most for each in answers
        )

    def option(self, id: str) -> Option:
        for option in self.options:
            if option.id == id:
                return option
        raise Refused("no-such-option")

    def default_answer(self) -> Answer:
        option = self.option(self.default) if self.default else self.options[0]
        return Answer(option.id, option.first_amount)

    def accept(self, seat: Seat, answer: Answer) -> Answer:
        """The answer as its step will get it, or `Refused`."""
        if seat != self.seat:
            raise Refused("wrong-seat")
        option = self.option(answer.option)
        if option.blocked:
            raise Refused(option.blocked, option)
        if option.amount is None:
            if answer.amount:
                raise Refused("no-amount", option)
        elif type(answer.amount) is not int or option.amount.nearest(answer.amount) != answer.amount:
            raise Refused("bad-amount", option)
        if option.letters:
            typed = plain(answer.typed)
            if not typed:
                raise Refused("empty-text", option)
            if letter_count(typed) > option.letters:
                raise Refused("long-text", option)
            return Answer(option.id, answer.amount, typed, option.value)
        return Answer(option.id, answer.amount, "", option.value)


def plain(typed: str) -> str:
    """Typed text on one line, without the control characters that a paste can bring."""
    unprintable = ("Cc", "Cs", "Zl", "Zp")
    line = "".join(" " if unicodedata.category(sign) in unprintable else sign for sign in typed).strip()
    # Joiners alone would make a name that nobody can see.
    return line if any(unicodedata.category(sign) not in ("Cf", "Zs") for sign in line) else ""


ROLL = (Option("roll"),)
SPIN = (Option("spin"),)
