"""The steps with which a round saved by release 0.1.0 plays to its end: each chooses in turn, in the open."""

from typing import Any, TypeVar

from game.core.decisions import SPIN, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.party.rounds import AnyRound, PartyRound

C = TypeVar("C")


def is_last(party: AnyRound, seat: Seat) -> bool:
    return seat == party.around(party.first)[-1]


def pass_lead(party: AnyRound, seat: Seat) -> None:
    """The next turn is this seat's, in a new round."""
    party.first, party.turn = seat, party.around(seat)[-1]


class InTurnRound(PartyRound[C], kw_only=True):
    """A round in which the last to choose spun for them all."""

    def options_in_turn(self, seat: Seat) -> tuple[Option, ...]:
        return self.options()

    def prospects_in_turn(self, seat: Seat, pick: int) -> Facts:
        """What a pick offers as things stand. Its "worth" is the winnings to expect."""
        raise NotImplementedError

    def choose_in_turn(self, seat: Seat, pick: int) -> None:
        self.players[seat].pick = pick
        self.tell(f"{self.ID}.pick", seat, pick=pick)


class Pick(Step[InTurnRound[Any]], frozen=True):
    seat: Seat

    def ask(self, party: InTurnRound[Any]) -> Decision | None:
        decision = Decision(self.seat, "pick", party.options_in_turn(self.seat))
        return None if len(decision.legal) == 1 else decision

    def advise(self, party: InTurnRound[Any], decision: Decision) -> str:
        return max(decision.legal, key=lambda option: self.effect(party, option, 0)["worth"]).id

    def run(self, party: InTurnRound[Any]) -> Steps:
        (only,) = (option for option in party.options_in_turn(self.seat) if not option.blocked)
        party.choose_in_turn(self.seat, only.value)
        return ()

    def resolve(self, party: InTurnRound[Any], answer: Answer) -> Steps:
        party.choose_in_turn(self.seat, answer.value)
        return ()

    def facts(self, party: InTurnRound[Any]) -> Facts:
        return party.stakes()

    def effect(self, party: InTurnRound[Any], option: Option, amount: int) -> Facts:
        return party.prospects_in_turn(self.seat, option.value)


class Spin(Step[InTurnRound[Any]], frozen=True):
    seat: Seat

    def ask(self, party: InTurnRound[Any]) -> Decision:
        return Decision(self.seat, "spin", SPIN)

    def resolve(self, party: InTurnRound[Any], answer: Answer) -> Steps:
        party.spin()
        party.heats_played += 1
        for guest in party.players:
            guest.pick = None
        pass_lead(party, party.around(party.first)[1])
        return ()

    def facts(self, party: InTurnRound[Any]) -> Facts:
        return party.stakes()


def turn_in_a_heat(party: InTurnRound[Any], seat: Seat) -> Steps:
    return [Pick(seat), Spin(seat)] if is_last(party, seat) else [Pick(seat)]
