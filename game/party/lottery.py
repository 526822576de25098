"""The party lottery: grab tickets for slices of the wheel, and hope that nobody tells on you."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from game.core.decisions import Option, Seat
from game.core.events import Figures, Looks
from game.core.fields import Natural, Record
from game.core.steps import Facts
from game.party.in_turn import InTurnRound
from game.party.order import party_game
from game.party.rounds import Gains, Picks, Prizes, seats_on
from game.party.visible import LotteryTable


class Content(Record, frozen=True):
    most_tickets: Annotated[int, Meta(ge=2, le=4)]
    prizes: Prizes
    # Only in a save of release 0.1.0, where tickets were bought.
    purse: Natural = 0
    ticket_price: Natural = 0


class Lottery(InTurnRound[Content], kw_only=True):
    """A guest's pick is how many tickets they grab."""

    ID = "party.lottery"

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.content.prizes

    def options(self) -> tuple[Option, ...]:
        return tuple(Option(f"grab:{count}", count) for count in range(1, self.content.most_tickets + 1))

    def appeal(self, seat: Seat, pick: int) -> int:
        """Two is seldom the most, and tells on three."""
        return -abs(pick - 2)

    def prospects(self, seat: Seat, pick: int) -> Facts:
        return {"fewer": pick - 1, "more": pick + 1 if pick < self.content.most_tickets else 0}

    def told_on(self, picks: Picks) -> tuple[Seat, ...]:
        """Those who grabbed the most, if anyone took just one fewer."""
        most = max(pick or 0 for pick in picks)
        return seats_on(picks, most) if self.at_once and most - 1 in picks else ()

    def tickets(self, picks: Picks) -> list[Seat]:
        """The holder of each ticket, from ticket 1."""
        out = self.told_on(picks)
        return [seat for seat in self.around(self.first) if seat not in out for _ in range(picks[seat] or 0)]

    def outcomes(self, picks: Picks) -> list[Gains]:
        return [{seat: self.prize + self.pot} for seat in self.tickets(picks)]

    def show_picks(self) -> None:
        picks = self.picks
        if out := self.told_on(picks):
            tellers = seats_on(picks, max(pick or 0 for pick in picks) - 1)
            self.tell_picks("told" if len(tellers) == 1 else "all-told", out=out, tellers=tellers)
        else:
            self.tell_picks()

    def spin(self) -> None:
        outcomes = self.outcomes(self.picks)
        number = self.roll(len(outcomes))
        won = self.pay(outcomes[number - 1])
        self.tell("party.lottery.spin", None, chance=(number,), winners=won["winners"], jackpot=won["share"])

    def table_figures(self) -> Figures:
        return {"pot": self.pot}

    def table_looks(self) -> Looks:
        return asdict(LotteryTable(tickets=self.tickets(self.picks)))

    # For a save of release 0.1.0.

    def cost(self, tickets: int) -> int:
        return (tickets - 1) * self.content.ticket_price

    def options_in_turn(self, seat: Seat) -> tuple[Option, ...]:
        cash = self.players[seat].cash
        paid = (
            Option(f"buy:{count}", count, blocked="price" if self.cost(count) > cash else "")
            for count in range(2, self.content.most_tickets + 1)
        )
        return (Option("free", 1), *paid)

    def prospects_in_turn(self, seat: Seat, pick: int) -> Facts:
        # Those still to choose hold a free ticket at least.
        total = pick + sum(guest.pick or 1 for other, guest in enumerate(self.players) if other != seat)
        cost = self.cost(pick)
        jackpot = self.prize + self.pot + cost
        return {"cost": cost, "total": total, "jackpot": jackpot, "worth": jackpot * pick // total - cost}

    def choose_in_turn(self, seat: Seat, pick: int) -> None:
        guest, cost = self.players[seat], self.cost(pick)
        guest.pick = pick
        guest.cash -= cost
        self.pot += cost
        numbers = tuple(number for number, holder in enumerate(self.tickets(self.picks), 1) if holder == seat)
        self.tell("party.lottery.pick", seat, "buy" if cost else "", cost=cost, numbers=numbers)


GAME = party_game(Lottery, Content)
