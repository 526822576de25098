"""The bet on the babyometer: a rare result pays more, and those who bet alike share the prize."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from game.core.decisions import Option, Seat
from game.core.events import Looks
from game.core.fields import Record
from game.core.steps import Facts
from game.party.rounds import NUMBERS, Heats, Prizes, party_game
from game.party.visible import BabyometerTable


class Content(Record, frozen=True):
    babies: Annotated[tuple[Annotated[int, Meta(ge=0, le=9)], ...], Meta(min_length=10, max_length=10)]
    prizes: Prizes


class Babyometer(Heats[Content], kw_only=True):
    """A guest's pick is the number of babies that they bet on."""

    ID = "party.babyometer"

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.content.prizes

    def prize_for(self, babies: int) -> int:
        return self.prize // self.content.babies.count(babies)

    def options(self, seat: Seat) -> tuple[Option, ...]:
        return tuple(Option(f"bet:{bet}", bet) for bet in sorted(set(self.content.babies)))

    def preference(self, seat: Seat, pick: int) -> tuple[int, ...]:
        """Among bets of equal worth, the likeliest."""
        return (*super().preference(seat, pick), self.content.babies.count(pick))

    def prospects(self, seat: Seat, pick: int) -> Facts:
        ways, others = self.content.babies.count(pick), self.picked(pick)
        share = self.prize_for(pick) // (len(others) + 1)
        return {"ways": ways, "others": others, "share": share, "worth": share * ways // len(NUMBERS)}

    def spin(self) -> None:
        number = self.roll(len(NUMBERS))
        babies = self.content.babies[number - 1]
        winners = self.picked(babies)
        if not winners:
            self.tell("party.babyometer.spin", None, "nobody", (number,), babies=babies)
            return
        share = self.share(self.prize_for(babies), winners)
        line = "shared" if len(winners) > 1 else ""
        self.tell("party.babyometer.spin", None, line, (number,), babies=babies, winners=winners, share=share)

    def table_looks(self) -> Looks:
        return asdict(BabyometerTable(babies=list(self.content.babies)))


GAME = party_game(Babyometer, Content)
