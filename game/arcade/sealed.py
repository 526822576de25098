"""The match of a sealed choice: in each heat all pick at once, in secret, and the picks are played out."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from game.arcade.state import Arcade, Minigame, minigame
from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.rulebook import Strategy, Wits
from game.core.steps import Facts, Step, Steps
from game.core.together import Answers, Together


class Sealed(Arcade, kw_only=True):
    ID: ClassVar[str]
    HEATS: ClassVar[int] = 4

    def begin_heat(self) -> None:
        pass

    def options(self) -> tuple[Option, ...]:
        """At most four. Each option's value is the pick that it stands for."""
        raise NotImplementedError

    def stakes(self) -> Facts:
        """What the question and its picture show."""
        raise NotImplementedError

    def prospects(self, pick: int) -> Facts:
        """The further figures in an option's words."""
        return {}

    def appeal(self, seat: Seat, wit: int) -> Mapping[int, int]:
        """How likely a computer is to make each pick, as one that could be foreseen is easy to beat."""
        raise NotImplementedError

    def play_out(self, picks: Sequence[int]) -> None:
        raise NotImplementedError


class SetOut(Step[Sealed], frozen=True):
    def run(self, arcade: Sealed) -> Steps:
        arcade.begin_heat()
        return ()


class PickOne(Step[Sealed], frozen=True):
    seat: Seat

    def ask(self, arcade: Sealed) -> Decision:
        return Decision(self.seat, "sealed", arcade.options())

    def facts(self, arcade: Sealed) -> Facts:
        return arcade.progress() | arcade.stakes()

    def effect(self, arcade: Sealed, option: Option, amount: int) -> Facts:
        return arcade.prospects(option.value)


class PickAll(Together[Sealed], frozen=True):
    SEALED = True

    def parts(self, arcade: Sealed) -> Steps:
        return [PickOne(seat) for seat in arcade.seats]

    def reveal(self, arcade: Sealed, answers: Answers) -> Steps:
        arcade.play_out([answer.value for answer in answers.values()])
        arcade.heats_played += 1
        return ()


def _by_appeal(wit: int) -> Strategy:
    def choose(arcade: Sealed, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
        weights = arcade.appeal(decision.seat, wit)
        return Answer(chance.pick_weighted({each.id: weights[each.value] for each in decision.options}))

    return choose


def sealed_game(state: type[Sealed]) -> Minigame:
    wits = Wits(expert=_by_appeal(2), slices=0)
    return minigame(state.ID, state, state.HEATS, lambda: [SetOut(), PickAll()], _by_appeal(1), wits)
