"""A step that asks several seats at once."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from msgspec.structs import replace

from game.core.decisions import Answer, Decision, Seat
from game.core.steps import Step, Steps

S = TypeVar("S")

# One for each direction of a pad.
MOST_SEALED_OPTIONS = 4

Answers = dict[Seat, Answer]


class Together(Step[S], frozen=True):
    """The match holds each answer until the last is in, so their order changes nothing."""

    # Whether an answer is hidden from the other seats until the reveal.
    SEALED: ClassVar[bool] = False

    def parts(self, state: S, /) -> Steps:
        """An ordinary step for each seat, in the order in which the printed rules would ask them.

        Each gives its seat's question, advice and facts. One that asks nothing is left out, and is not run.
        Which seats are asked must not depend on who is a computer, as that can change meanwhile.
        """
        raise NotImplementedError

    def reveal(self, state: S, answers: Answers, /) -> Steps:
        """What happens when all have answered, or nobody was asked. The answers are in seat order.

        Unless a step says otherwise, each part resolves its own.
        """
        asked = self.asking(state)
        return [step for seat, answer in answers.items() for step in asked[seat][0].resolve(state, answer)]

    def asking(self, state: S, /) -> dict[Seat, tuple[Step[S], Decision]]:
        """Each asked seat's part and question. A seat that is asked alone gets an ordinary decision."""
        asked = [(part, question) for part in self.parts(state) if (question := part.ask(state))]
        if len(asked) == 1:
            return {question.seat: (part, question) for part, question in asked}
        if self.SEALED and any(len(question.options) > MOST_SEALED_OPTIONS for _, question in asked):
            raise ValueError(f"{type(self).__name__} is sealed, and has over {MOST_SEALED_OPTIONS} options")
        return {
            question.seat: (part, replace(question, together=True, sealed=self.SEALED))
            for part, question in asked
        }

    def ask(self, state: S, /) -> Decision | None:
        return next((question for _, question in self.asking(state).values()), None)

    def run(self, state: S, /) -> Steps:
        return self.reveal(state, {})

    def resolve(self, state: S, answer: Answer, /) -> Steps:
        (seat,) = self.asking(state)
        return self.reveal(state, {seat: answer})


def first_claims(answers: Answers, priority: Iterable[Seat]) -> tuple[Answers, dict[Seat, Seat]]:
    """Gives each option to the first in `priority` who chose it.

    Returns the answers that stand, and for each other seat the one that it lost to, both in that order.
    """
    holders: dict[str, Seat] = {}
    granted, beaten = {}, {}
    for seat in priority:
        if seat in answers:
            holder = holders.setdefault(answers[seat].option, seat)
            if holder == seat:
                granted[seat] = answers[seat]
            else:
                beaten[seat] = holder
    return granted, beaten
