"""The bet on the babyometer: a rare result pays more, and those who bet alike share the prize."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from game.core.decisions import Option, Seat
from game.core.events import Looks
from game.core.fields import Record
from game.core.steps import Facts
from game.party.in_turn import InTurnRound
from game.party.order import party_game
from game.party.rounds import NUMBERS, Gains, Picks, Prizes, seats_on
from game.party.visible import BabyometerTable


class Content(Record, frozen=True):
    babies: Annotated[tuple[Annotated[int, Meta(ge=0, le=3)], ...], Meta(min_length=10, max_length=10)]
    prizes: Prizes


class Babyometer(InTurnRound[Content], kw_only=True):
    """A guest's pick is the number of babies that they bet on."""

    ID = "party.babyometer"

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.content.prizes

    def prize_for(self, babies: int) -> int:
        return self.prize // self.content.babies.count(babies) + self.pot

    def options(self) -> tuple[Option, ...]:
        return tuple(Option(f"babies-{bet}", bet) for bet in range(4))

    def appeal(self, seat: Seat, pick: int) -> int:
        return self.content.babies.count(pick)

    def prospects(self, seat: Seat, pick: int) -> Facts:
        return {"ways": self.content.babies.count(pick), "share": self.prize_for(pick)}

    def outcomes(self, picks: Picks) -> list[Gains]:
        gains = {
            bet: self.shared(self.prize_for(bet), seats_on(picks, bet)) for bet in set(self.content.babies)
        }
        return [gains[babies] for babies in self.content.babies]

    def show_picks(self) -> None:
        self.tell_picks("alike" if len(set(self.picks)) == 1 else "")

    def spin(self) -> None:
        number = self.roll(len(NUMBERS))
        babies, gains = self.content.babies[number - 1], self.outcomes(self.picks)[number - 1]
        facts: Facts = {"babies": babies, "born": f"born-{babies}"}
        if gains:
            line = "shared" if len(gains) > 1 else ""
            facts |= self.pay(gains)
        elif self.at_once and self.heats_played + 1 < len(self.prizes):
            line, self.pot = "rollover", self.prize_for(babies)
            facts["pot"] = self.pot
        else:
            line = "nobody"
        self.tell("party.babyometer.spin", None, line, (number,), **facts)

    def table_looks(self) -> Looks:
        return asdict(BabyometerTable(babies=list(self.content.babies)))

    # For a save of release 0.1.0.

    def options_in_turn(self, seat: Seat) -> tuple[Option, ...]:
        return tuple(Option(f"bet:{bet}", bet) for bet in sorted(set(self.content.babies)))

    def prospects_in_turn(self, seat: Seat, pick: int) -> Facts:
        ways, others = self.content.babies.count(pick), seats_on(self.picks, pick)
        share = self.prize_for(pick) // (len(others) + 1)
        return {"ways": ways, "others": others, "share": share, "worth": share * ways // len(NUMBERS)}


GAME = party_game(Babyometer, Content)
