"""The press-your-luck hospital: each night adds to an insurance claim, unless the doctor catches you."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import asdict

from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.events import Figures, Looks
from game.core.fields import Positive, Record
from game.core.order import OrderOfPlay
from game.core.setup import Setup
from game.core.steps import Facts, Step, Steps
from game.party.rounds import NUMBERS, Guest, PartyRound, closing, opening, party_game
from game.party.visible import ClaimFigures, HospitalLooks

STAY_OR_GO = (Option("stay"), Option("home"))


class Content(Record, frozen=True):
    first_claim: Positive
    claim_rate: Positive
    nights: Annotated[int, Meta(ge=1, le=9)]


class Hospital(PartyRound[Content], kw_only=True):
    """A round of turns is one night."""

    ID = "party.hospital"

    # Each seat's claim, which is 0 once they have left.
    claims: list[int]

    @classmethod
    def deal(cls, content: Content, setup: Setup, chance: Chance) -> Self:
        players = [Guest() for _ in setup.players]
        return cls(chance=chance, players=players, claims=[content.first_claim] * len(players))

    def is_finished(self) -> bool:
        return not any(self.claims)

    def figures(self, seat: Seat) -> Figures:
        return asdict(ClaimFigures(cash=self.players[seat].cash, claim=self.claims[seat]))

    def looks(self, seat: Seat) -> Looks:
        return asdict(HospitalLooks(in_bed=bool(self.claims[seat])))

    def fortune(self, seat: Seat) -> int:
        return self.players[seat].cash + self.claims[seat]


class Night(Step[Hospital], frozen=True):
    """On night N, a spin of N or less loses the claim, and a higher one adds to it."""

    seat: Seat

    def ask(self, ward: Hospital) -> Decision:
        return Decision(self.seat, "night", STAY_OR_GO)

    def advise(self, ward: Hospital, decision: Decision) -> str:
        odds = self.facts(ward)
        has_rivals_in_bed = sum(ward.claims) > ward.claims[self.seat]
        should_stay = odds["to_beat"] or (has_rivals_in_bed and odds["gain"] > odds["loss"])
        return "stay" if should_stay else "home"

    def resolve(self, ward: Hospital, answer: Answer) -> Steps:
        if answer.option == "home":
            return [GoHome(self.seat)]
        number, night = ward.roll(len(NUMBERS)), ward.round
        if number <= night:
            lost, ward.claims[self.seat] = ward.claims[self.seat], 0
            ward.tell("party.hospital.caught", self.seat, chance=(number,), lost=lost, night=night)
            return ()
        added = number * ward.content.claim_rate
        ward.claims[self.seat] += added
        ward.tell("party.hospital.stay", self.seat, chance=(number,), added=added, night=night)
        return [GoHome(self.seat)] if night == ward.content.nights else ()

    def facts(self, ward: Hospital) -> Facts:
        night, claim = ward.round, ward.claims[self.seat]
        best_at_home = max(guest.cash for guest in ward.players)
        return {
            "night": night,
            "gain": sum(NUMBERS[night:]) * ward.content.claim_rate // len(NUMBERS),
            "loss": claim * night // len(NUMBERS),
            # Going home with less than somebody has already taken cannot win.
            "to_beat": best_at_home if best_at_home > claim else 0,
        }


class Morning(Step[Hospital], frozen=True):
    """The biggest claim chooses first on the next night, so that the others know what to beat."""

    def run(self, ward: Hospital) -> Steps:
        ward.pass_lead(max(ward.around(ward.first), key=ward.claims.__getitem__))
        return ()


class GoHome(Step[Hospital], frozen=True):
    seat: Seat

    def run(self, ward: Hospital) -> Steps:
        claim, ward.claims[self.seat] = ward.claims[self.seat], 0
        ward.players[self.seat].cash += claim
        ward.tell("party.hospital.home", self.seat, claim=claim)
        return ()


def _turn(ward: Hospital, seat: Seat) -> Steps:
    night = [Night(seat)] if ward.claims[seat] else []
    return [*night, Morning()] if ward.is_last(seat) else night


def _closing(ward: Hospital, out_of_time: bool) -> Steps:
    waiting = (GoHome(seat) for seat in ward.seats if ward.claims[seat])
    return [*waiting, *closing(ward, out_of_time)]


GAME = party_game(Hospital, Content, OrderOfPlay(opening=opening, turn=_turn, closing=_closing))
