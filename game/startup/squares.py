"""What each square does to the company that lands on it."""

from collections.abc import Callable

from game.core.decisions import ROLL, Answer, Decision, Seat
from game.core.steps import Step, Steps
from game.startup.state import Startup
from game.wild.bills import Bill, Notice, paid


def land(startup: Startup, seat: Seat) -> Steps:
    """Every square but Marketing, which also needs to know whether the fee was paid."""
    return _LANDINGS[startup.content.board[startup.players[seat].space].kind](startup, seat)


def market(startup: Startup, seat: Seat, has_paid: bool) -> Steps:
    company = startup.players[seat]
    before = company.visitors
    if has_paid:
        company.visitors *= 2
        startup.tell("startup.marketing.double", seat, before=before)
    else:
        company.visitors = startup.content.halved(before)
        startup.tell(
            "startup.marketing.halve", seat, "" if company.visitors < before else "floor", before=before
        )
    return ()


class Mania(Step[Startup], frozen=True):
    """Roll once more, for visitors. The piece does not move."""

    seat: Seat

    def ask(self, startup: Startup) -> Decision:
        return Decision(self.seat, "mania", ROLL)

    def resolve(self, startup: Startup, answer: Answer) -> Steps:
        roll = startup.roll()
        gained = roll * startup.content.mania_visitors
        startup.players[self.seat].visitors += gained
        startup.tell("startup.mania", self.seat, chance=(roll,), gained=gained)
        return ()


def _mania(startup: Startup, seat: Seat) -> Steps:
    return [Mania(seat)]


def _payday(startup: Startup, seat: Seat) -> Steps:
    company, content = startup.players[seat], startup.content
    pay = content.pay_for(company.visitors) * content.payday_exact_times
    company.cash += pay
    startup.tell("startup.payday.exact", seat, pay=pay)
    paid(startup, seat, pay)
    return ()


def _stuck(startup: Startup, seat: Seat) -> Steps:
    company = startup.players[seat]
    company.stuck = True
    startup.tell("startup.stuck", seat, trouble=startup.content.board[company.space].trouble)
    return ()


def _visitors(startup: Startup, seat: Seat) -> Steps:
    company = startup.players[seat]
    gained = startup.content.board[company.space].visitors
    company.visitors += gained
    startup.tell("startup.visitors", seat, gained=gained)
    return ()


def _bonus(startup: Startup, seat: Seat) -> Steps:
    bonus, startup.pot = startup.pot, 0
    startup.players[seat].cash += bonus
    startup.tell("startup.bonus", seat, "" if bonus else "empty", bonus=bonus)
    return ()


def _spike(startup: Startup, seat: Seat) -> Steps:
    company, card = startup.players[seat], startup.content.spikes[startup.next_card(startup.spikes)]
    company.cash += card.cash
    company.visitors += card.visitors
    startup.tell("startup.spike", seat, "cash" if card.cash else "visitors", card=card)
    return ()


def _slump(startup: Startup, seat: Seat) -> Steps:
    return Slump(seat, startup.next_card(startup.slumps)).present(startup)


class Slump(Bill[Startup], frozen=True):
    card: int

    def notice(self, startup: Startup) -> Notice:
        card = startup.content.slumps[self.card]
        return Notice(min(card.cash, startup.players[self.seat].cash), card.icon, card.text)

    def pay(self, startup: Startup) -> Steps:
        company, card = startup.players[self.seat], startup.content.slumps[self.card]
        if card.cash:
            lost = startup.pay_into_pot(self.seat, card.cash)
            line = "cash" if lost == card.cash else "all-cash" if lost else "no-cash"
        else:
            lost = min(card.visitors, company.visitors - startup.content.least_visitors)
            company.visitors -= lost
            line = "visitors" if lost == card.visitors else "most-visitors" if lost else "no-visitors"
        startup.tell("startup.slump", self.seat, line, card=card, lost=lost)
        return ()


def _finish(startup: Startup, seat: Seat) -> Steps:
    is_first = sum(map(startup.has_finished, startup.seats)) == 1
    if is_first:
        startup.players[seat].visitors += startup.content.finish_visitors
    startup.tell("startup.finish", seat, "first" if is_first else "")
    return ()


_LANDINGS: dict[str, Callable[[Startup, Seat], Steps]] = {
    "payday": _payday,
    "mania": _mania,
    "stuck": _stuck,
    "visitors": _visitors,
    "bonus": _bonus,
    "spike": _spike,
    "slump": _slump,
    "finish": _finish,
}
