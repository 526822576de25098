"""The party lottery: spread a small purse over several draws, for a bigger slice of the wheel."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import asdict

from game.core.chance import Chance
from game.core.decisions import Option, Seat
from game.core.events import Figures, Looks
from game.core.fields import Positive, Record
from game.core.setup import Setup
from game.core.steps import Facts
from game.party.rounds import Guest, Heats, Prizes, party_game
from game.party.visible import LotteryTable


class Content(Record, frozen=True):
    purse: Positive
    ticket_price: Positive
    most_tickets: Annotated[int, Meta(ge=2, le=4)]
    prizes: Prizes


class Lottery(Heats[Content], kw_only=True):
    """A guest's pick is how many tickets they hold."""

    ID = "party.lottery"

    pot: int = 0

    @classmethod
    def deal(cls, content: Content, setup: Setup, chance: Chance) -> Self:
        return cls(chance=chance, players=[Guest(content.purse) for _ in setup.players])

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.content.prizes

    @property
    def tickets(self) -> list[Seat]:
        """The holder of each ticket, from ticket 1."""
        return [seat for seat in self.around(self.first) for _ in range(self.players[seat].pick or 0)]

    def cost(self, tickets: int) -> int:
        return (tickets - 1) * self.content.ticket_price

    def options(self, seat: Seat) -> tuple[Option, ...]:
        cash = self.players[seat].cash
        paid = (
            Option(f"buy:{count}", count, blocked="price" if self.cost(count) > cash else "")
            for count in range(2, self.content.most_tickets + 1)
        )
        return (Option("free", 1), *paid)

    def prospects(self, seat: Seat, pick: int) -> Facts:
        # Those still to choose hold a free ticket at least.
        total = pick + sum(guest.pick or 1 for other, guest in enumerate(self.players) if other != seat)
        cost = self.cost(pick)
        jackpot = self.prize + self.pot + cost
        return {"cost": cost, "total": total, "jackpot": jackpot, "worth": jackpot * pick // total - cost}

    def choose(self, seat: Seat, pick: int) -> None:
        guest, cost = self.players[seat], self.cost(pick)
        guest.pick = pick
        guest.cash -= cost
        self.pot += cost
        numbers = tuple(number for number, holder in enumerate(self.tickets, 1) if holder == seat)
        self.tell("party.lottery.pick", seat, "buy" if cost else "", cost=cost, numbers=numbers)

    def spin(self) -> None:
        tickets = self.tickets
        number = self.roll(len(tickets))
        winner, jackpot, self.pot = tickets[number - 1], self.prize + self.pot, 0
        self.players[winner].cash += jackpot
        self.tell("party.lottery.spin", None, chance=(number,), winners=(winner,), jackpot=jackpot)

    def stakes(self) -> Facts:
        return super().stakes() | {"jackpot": self.prize + self.pot}

    def table_figures(self) -> Figures:
        return {"pot": self.pot}

    def table_looks(self) -> Looks:
        return asdict(LotteryTable(tickets=self.tickets))


GAME = party_game(Lottery, Content)
