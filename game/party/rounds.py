"""What the party rounds share: guests who play for cash, and heats in which all choose before one spin."""

from pathlib import Path
from typing import Annotated, Any, ClassVar, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.core.chance import Chance
from game.core.decisions import SPIN, Answer, Decision, Option, Seat
from game.core.events import Figures, Looks
from game.core.fields import Positive
from game.core.order import OrderOfPlay
from game.core.rulebook import Game
from game.core.setup import MOST_SEATS, Setup
from game.core.state import Line, State
from game.core.steps import Facts, Step, Steps
from game.core.turns import Crown, PickFirst
from game.core.visible import CashFigures
from game.party.visible import PickLooks

C = TypeVar("C")

NUMBERS = range(1, 11)

# One sum for each heat.
Prizes = Annotated[tuple[Positive, ...], Meta(min_length=1, max_length=20)]


class Guest(Struct):
    cash: int = 0
    # What they chose in this heat.
    pick: int | None = None


class PartyRound(State[Guest, C], kw_only=True):
    # The game's id, with which each of its slugs begins.
    ID: ClassVar[str]

    @classmethod
    def deal(cls, content: C, setup: Setup, chance: Chance) -> Self:
        return cls(chance=chance, players=[Guest() for _ in setup.players])

    def figures(self, seat: Seat) -> Figures:
        return asdict(CashFigures(cash=self.players[seat].cash))

    def is_last(self, seat: Seat) -> bool:
        return seat == self.around(self.first)[-1]

    def pass_lead(self, seat: Seat) -> None:
        """Choosing late is an advantage, so the lead moves. The next turn is this seat's, in a new round."""
        self.first, self.turn = seat, self.around(seat)[-1]


class Explain(Step[PartyRound[Any]], frozen=True):
    def run(self, party: PartyRound[Any]) -> Steps:
        party.tell(f"{party.ID}.setup", None)
        return ()


class Heats(PartyRound[C], kw_only=True):
    """In each heat everyone chooses in turn, and the last to choose spins for them all."""

    heats_played: int = 0

    @property
    def prizes(self) -> tuple[int, ...]:
        raise NotImplementedError

    def options(self, seat: Seat) -> tuple[Option, ...]:
        """Each option's value is the pick that it stands for."""
        raise NotImplementedError

    def prospects(self, seat: Seat, pick: int) -> Facts:
        """What a pick offers as things stand. Its "worth" is the winnings to expect."""
        raise NotImplementedError

    def preference(self, seat: Seat, pick: int) -> tuple[int, ...]:
        """The pick for which this is greatest is the default."""
        return (self.prospects(seat, pick)["worth"],)

    def choose(self, seat: Seat, pick: int) -> None:
        self.players[seat].pick = pick
        self.tell(f"{self.ID}.pick", seat, pick=pick)

    def spin(self) -> None:
        """Its event is the table's, so that the screen points at nobody while the wheel turns."""
        raise NotImplementedError

    @property
    def prize(self) -> int:
        return self.prizes[self.heats_played]

    def picked(self, pick: int) -> tuple[Seat, ...]:
        return tuple(seat for seat, guest in enumerate(self.players) if guest.pick == pick)

    def share(self, dollars: int, winners: tuple[Seat, ...]) -> int:
        """Pays equal shares, and returns the size of one."""
        for seat in winners:
            self.players[seat].cash += dollars // len(winners)
        return dollars // len(winners)

    def is_finished(self) -> bool:
        return self.heats_played == len(self.prizes)

    def looks(self, seat: Seat) -> Looks:
        return asdict(PickLooks(pick=self.players[seat].pick))

    def stakes(self) -> Facts:
        return {"heat": self.heats_played + 1, "heats": len(self.prizes), "prize": self.prize}


class Pick(Step[Heats[Any]], frozen=True):
    seat: Seat

    def ask(self, party: Heats[Any]) -> Decision | None:
        decision = Decision(self.seat, "pick", party.options(self.seat))
        return None if len(decision.legal) == 1 else decision

    def advise(self, party: Heats[Any], decision: Decision) -> str:
        return max(decision.legal, key=lambda option: party.preference(self.seat, option.value)).id

    def run(self, party: Heats[Any]) -> Steps:
        party.choose(
            self.seat, next(option.value for option in party.options(self.seat) if not option.blocked)
        )
        return ()

    def resolve(self, party: Heats[Any], answer: Answer) -> Steps:
        party.choose(self.seat, answer.value)
        return ()

    def facts(self, party: Heats[Any]) -> Facts:
        return party.stakes()

    def effect(self, party: Heats[Any], option: Option, amount: int) -> Facts:
        return party.prospects(self.seat, option.value)


class Spin(Step[Heats[Any]], frozen=True):
    seat: Seat

    def ask(self, party: Heats[Any]) -> Decision:
        return Decision(self.seat, "spin", SPIN)

    def resolve(self, party: Heats[Any], answer: Answer) -> Steps:
        party.spin()
        party.heats_played += 1
        for guest in party.players:
            guest.pick = None
        party.pass_lead(party.around(party.first)[1])
        return ()

    def facts(self, party: Heats[Any]) -> Facts:
        return party.stakes()


def opening(party: PartyRound[Any]) -> Steps:
    return [Explain(), PickFirst(f"{party.ID}.first")]


def closing(party: PartyRound[Any], out_of_time: bool) -> Steps:
    return [Crown(f"{party.ID}.winner", "time" if out_of_time else "played")]


def _turn_in_a_heat(party: Heats[Any], seat: Seat) -> Steps:
    return [Pick(seat), Spin(seat)] if party.is_last(seat) else [Pick(seat)]


IN_HEATS = OrderOfPlay(opening=opening, turn=_turn_in_a_heat, closing=closing)


def _sheet(party: PartyRound[Any], seat: Seat) -> list[Line]:
    return [Line(figure) for figure in party.figures(seat)]


def _best_prospect(party: Any, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
    return decision.default_answer()


def party_game(state: type[PartyRound[Any]], content: type[Struct], order: OrderOfPlay = IN_HEATS) -> Game:
    folder = Path(__file__).parent / "content" / state.ID.removeprefix("party.")
    return Game(
        id=state.ID,
        fewest=2,
        most=MOST_SEATS,
        state=state,
        content=content,
        folder=folder,
        order=order,
        sheet=_sheet,
        strategy=_best_prospect,
    )
