"""What the party rounds share: in each heat all pick in secret, the picks are shown, and a wheel spins."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.core.chance import Chance
from game.core.decisions import Decision, Option, Seat
from game.core.events import Figures, Looks
from game.core.fields import Positive
from game.core.setup import Setup
from game.core.state import State
from game.core.steps import Facts, Step, Steps
from game.core.together import Answers, Together
from game.core.visible import CashFigures
from game.party.visible import PickLooks

C = TypeVar("C")

NUMBERS = range(1, 11)
# Shares are rounded down to this, so that they are quick to say.
_SMALLEST_NOTE = 1000

# One sum for each heat.
Prizes = Annotated[tuple[Positive, ...], Meta(min_length=1, max_length=20)]
# One for each seat.
Picks = Sequence[int | None]
Gains = dict[Seat, int]


def seats_on(picks: Picks, pick: int) -> tuple[Seat, ...]:
    return tuple(seat for seat, each in enumerate(picks) if each == pick)


class Guest(Struct):
    cash: int = 0
    # What they chose at the latest reveal.
    pick: int | None = None


class PartyRound(State[Guest, C], kw_only=True):
    # The game's id, with which each of its slugs begins.
    ID: ClassVar[str]

    # False in a save of release 0.1.0, which plays on by the rules of `in_turn.py`.
    at_once: bool = False
    heats_played: int = 0
    # Money that the next winner gets on top of their prize.
    pot: int = 0

    # What each round supplies.

    @property
    def prizes(self) -> tuple[int, ...]:
        raise NotImplementedError

    def options(self) -> tuple[Option, ...]:
        """Each option's value is the pick that it stands for."""
        raise NotImplementedError

    def appeal(self, seat: Seat, pick: int) -> int:
        """How good a pick looks at a glance. The best is the default."""
        raise NotImplementedError

    def prospects(self, seat: Seat, pick: int) -> Facts:
        """The figures in an option's words."""
        return {}

    def outcomes(self, picks: Picks) -> list[Gains]:
        """For each slice of the wheel, what it would add to the fortunes after these picks."""
        raise NotImplementedError

    def begin_heat(self) -> None:
        pass

    def show_picks(self) -> None:
        self.tell_picks()

    def spin(self) -> None:
        """Its event is the table's, so that the screen points at nobody while the wheel turns."""
        raise NotImplementedError

    # What they share.

    @classmethod
    def deal(cls, content: C, setup: Setup, chance: Chance) -> Self:
        return cls(chance=chance, players=[Guest() for _ in setup.players], at_once=True)

    @property
    def prize(self) -> int:
        return self.prizes[self.heats_played]

    @property
    def picks(self) -> Picks:
        return [guest.pick for guest in self.players]

    def stakes(self) -> Facts:
        return {
            "heat": self.heats_played + 1,
            "heats": len(self.prizes),
            "prize": self.prize,
            "jackpot": self.prize + self.pot,
        }

    def tell_picks(self, line: str = "", **facts: Any) -> None:
        """The words get `pick1` and `seats1` for the first option, and so on."""
        for place, option in enumerate(self.options(), 1):
            facts[f"pick{place}"] = option.value
            facts[f"seats{place}"] = seats_on(self.picks, option.value) or None
        self.tell(f"{self.ID}.reveal", None, line, picks=self.picks, **facts)

    def shared(self, dollars: int, winners: Sequence[Seat]) -> Gains:
        note = _SMALLEST_NOTE if self.at_once else 1
        return {seat: dollars // len(winners) // note * note for seat in winners}

    def pay(self, gains: Gains) -> Facts:
        """The winners take the pot too. Returns who they are, and what each has won."""
        self.pot = 0
        for seat, dollars in gains.items():
            self.players[seat].cash += dollars
        return {"winners": tuple(gains), "share": max(gains.values())}

    def is_finished(self) -> bool:
        return self.heats_played == len(self.prizes)

    def figures(self, seat: Seat) -> Figures:
        return asdict(CashFigures(cash=self.players[seat].cash))

    def looks(self, seat: Seat) -> Looks:
        return asdict(PickLooks(pick=self.players[seat].pick))


AnyRound = PartyRound[Any]


class Explain(Step[AnyRound], frozen=True):
    def run(self, party: AnyRound) -> Steps:
        party.tell(f"{party.ID}.setup", None)
        return ()


class BeginHeat(Step[AnyRound], frozen=True):
    def run(self, party: AnyRound) -> Steps:
        party.begin_heat()
        return [PickTogether()]


class SealedPick(Step[AnyRound], frozen=True):
    seat: Seat

    def ask(self, party: AnyRound) -> Decision:
        return Decision(self.seat, "sealed", party.options())

    def advise(self, party: AnyRound, decision: Decision) -> str:
        return max(decision.options, key=lambda option: party.appeal(self.seat, option.value)).id

    def facts(self, party: AnyRound) -> Facts:
        return party.stakes()

    def effect(self, party: AnyRound, option: Option, amount: int) -> Facts:
        return party.prospects(self.seat, option.value)


class PickTogether(Together[AnyRound], frozen=True):
    SEALED = True

    def parts(self, party: AnyRound) -> Steps:
        return [SealedPick(seat) for seat in party.seats]

    def reveal(self, party: AnyRound, answers: Answers) -> Steps:
        for seat, answer in answers.items():
            party.players[seat].pick = answer.value
        party.show_picks()
        party.spin()
        party.heats_played += 1
        return ()
