"""The press-your-luck hospital: those who stay share the night's payout, unless the doctor catches them."""

from typing import Annotated, Self

from msgspec import Meta, field
from msgspec.structs import asdict

from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.events import Figures, Looks
from game.core.fields import Natural, Positive, Record
from game.core.setup import Setup
from game.core.steps import Facts, Step, Steps
from game.party.in_turn import is_last, pass_lead
from game.party.order import crowning, party_game
from game.party.rounds import NUMBERS, Gains, PartyRound, Picks, seats_on
from game.party.visible import HOME, STAY, ClaimFigures, HospitalLooks

STAY_OR_GO = (Option("stay", STAY), Option("home", HOME))


class Content(Record, frozen=True):
    first_claim: Positive
    # Night by night, for each seat at the table.
    payouts: Annotated[tuple[Positive, ...], Meta(max_length=8)] = ()
    # Only in a save of release 0.1.0, which has no payouts.
    claim_rate: Natural = 0
    nights: Annotated[int, Meta(ge=0, le=9)] = 0


class Hospital(PartyRound[Content], kw_only=True):
    """A heat is one night."""

    ID = "party.hospital"

    # Each seat's claim, which is 0 from when it is paid or lost until the next night.
    claims: list[int] = field(default_factory=list)

    @classmethod
    def deal(cls, content: Content, setup: Setup, chance: Chance) -> Self:
        ward = super().deal(content, setup, chance)
        ward.claims = [0] * len(ward.players)
        return ward

    @property
    def prizes(self) -> tuple[int, ...]:
        return tuple(payout * len(self.players) for payout in self.content.payouts)

    @property
    def risk(self) -> int:
        """The doctor comes on a spin of this or less."""
        return self.round + self.at_once

    @property
    def tonight(self) -> Facts:
        return {"night": self.round, "risk": self.risk}

    @property
    def next_claim(self) -> int:
        """What tomorrow brings, on average, to a player whose claim is paid or lost tonight."""
        return self.content.first_claim if self.heats_played + 1 < len(self.content.payouts) else 0

    def options(self) -> tuple[Option, ...]:
        return STAY_OR_GO

    def stakes(self) -> Facts:
        return super().stakes() | self.tonight

    def appeal(self, seat: Seat, pick: int) -> int:
        """What a pick would come to on average, if half of the others stayed."""
        claim = self.claims[seat]
        if pick == HOME:
            return claim + self.next_claim
        kept = claim + self.prize * 2 // (len(self.players) + 1)
        return (kept * (len(NUMBERS) - self.risk) + self.next_claim * self.risk) // len(NUMBERS)

    def outcomes(self, picks: Picks) -> list[Gains]:
        staying, fresh = seats_on(picks, STAY), self.next_claim
        home = dict.fromkeys(seats_on(picks, HOME), fresh)
        caught = home | {seat: fresh - self.claims[seat] for seat in staying}
        return [caught] * self.risk + [home | self.shared(self.prize, staying)] * (len(NUMBERS) - self.risk)

    def pay_claim(self, seat: Seat) -> int:
        claim, self.claims[seat] = self.claims[seat], 0
        self.players[seat].cash += claim
        return claim

    def begin_heat(self) -> None:
        if back := tuple(seat for seat in self.seats if not self.claims[seat]):
            for guest in self.players:
                guest.pick = None
            for seat in back:
                # Unequal claims give players reasons to choose differently.
                self.claims[seat] = self.content.first_claim * (5 + self.chance.below(11)) // 10
            excuse = f"excuse-{self.chance.below(6) + 1}"
            line = "all" if len(back) == len(self.players) else ""
            self.tell("party.hospital.back", None, line, back=back, excuse=excuse, **self.tonight)

    def show_picks(self) -> None:
        for seat in seats_on(self.picks, HOME):
            self.pay_claim(seat)
        staying = self.picks.count(STAY)
        line = {0: "empty", 1: "alone", len(self.players): "full"}.get(staying, "")
        self.tell_picks(line, **self.tonight)

    def spin(self) -> None:
        staying = seats_on(self.picks, STAY)
        if not staying:
            return
        number = self.roll(len(NUMBERS))
        if number <= self.risk:
            lost = sum(self.claims)
            self.claims = [0] * len(self.players)
            self.tell(
                "party.hospital.caught", None, "together", (number,), out=staying, lost=lost, **self.tonight
            )
            return
        added = self.shared(self.prize, staying)[staying[0]]
        for seat in staying:
            self.claims[seat] += added
        line = "alone" if len(staying) == 1 else "together"
        self.tell("party.hospital.stay", None, line, (number,), winners=staying, added=added, **self.tonight)

    def is_finished(self) -> bool:
        return super().is_finished() if self.at_once else not any(self.claims)

    def figures(self, seat: Seat) -> Figures:
        return asdict(ClaimFigures(cash=self.players[seat].cash, claim=self.claims[seat]))

    def looks(self, seat: Seat) -> Looks:
        return asdict(HospitalLooks(pick=self.players[seat].pick, in_bed=bool(self.claims[seat])))

    def fortune(self, seat: Seat) -> int:
        return self.players[seat].cash + self.claims[seat]


class PayClaims(Step[Hospital], frozen=True):
    def run(self, ward: Hospital) -> Steps:
        if paid := tuple(seat for seat in ward.seats if ward.pay_claim(seat)):
            ward.tell("party.hospital.home", None, "last", winners=paid, **ward.tonight)
        return ()


def _closing(ward: Hospital, out_of_time: bool) -> Steps:
    return [PayClaims(), *crowning(ward, out_of_time)]


# The rest is for a save of release 0.1.0.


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
        pass_lead(ward, max(ward.around(ward.first), key=ward.claims.__getitem__))
        return ()


class GoHome(Step[Hospital], frozen=True):
    seat: Seat

    def run(self, ward: Hospital) -> Steps:
        claim = ward.pay_claim(self.seat)
        ward.tell("party.hospital.home", self.seat, claim=claim)
        return ()


def _in_turn(ward: Hospital, seat: Seat) -> Steps:
    night = [Night(seat)] if ward.claims[seat] else []
    return [*night, Morning()] if is_last(ward, seat) else night


GAME = party_game(Hospital, Content, _in_turn, _closing)
