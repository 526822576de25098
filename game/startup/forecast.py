"""Estimates from the open board: what visitors, a turn and a whole company are likely to be worth."""

from bisect import bisect
from math import exp, pi, sqrt

from msgspec import Struct

from game.core.chance import FACES
from game.core.decisions import Seat
from game.startup.components import THOUSAND
from game.startup.state import Startup

STRIDE = sum(FACES) / len(FACES)
# The chance that a passing piece lands on any one square.
LANDING = 1 / STRIDE


class Bet(Struct, frozen=True):
    """The case for paying the Marketing fee."""

    # The visitors between being doubled and being halved.
    swing: int
    paydays: int
    # What those visitors would earn, and that sum times the chance of landing.
    earnings: int
    worth: int


def horizon(startup: Startup, seat: Seat) -> int:
    """The space on which a company can expect to be sold."""
    rounds, finish = startup.setup.rounds, startup.content.finish
    if rounds is None:
        return finish
    return min(finish, startup.players[seat].space + round(STRIDE * (rounds - startup.round + 1)))


def marketing_bet(startup: Startup, seat: Seat) -> Bet:
    company, content = startup.players[seat], startup.content
    rolls = content.marketing_rolls[company.space]
    swing = company.visitors * 2 - content.halved(company.visitors)
    behind = bisect(content.paydays, company.space + rolls[0])
    paydays = max(0, bisect(content.paydays, horizon(startup, seat)) - behind)
    earnings = content.pay_for(swing) * paydays + content.price_of(swing)
    return Bet(swing, paydays, earnings, earnings * len(rolls) // len(FACES) // THOUSAND * THOUSAND)


def final_cash(startup: Startup, seat: Seat) -> float:
    """Walks the rest of the track, taking the average of each square. Spikes and Slumps about cancel out."""
    company, content = startup.players[seat], startup.content
    cash, visitors = float(company.cash), float(company.visitors)
    for square in content.board[company.space + 1 : horizon(startup, seat) + 1]:
        if square.kind == "payday":
            cash += (
                visitors / THOUSAND * content.payday_rate * (1 + LANDING * (content.payday_exact_times - 1))
            )
        elif square.kind == "marketing":
            visitors += LANDING * visitors
            cash -= LANDING * len(FACES) * content.marketing_fee
        else:
            visitors += LANDING * (
                STRIDE * content.mania_visitors if square.kind == "mania" else square.visitors
            )
    return cash + visitors / THOUSAND * content.sale_rate


def outlook(startup: Startup, seat: Seat) -> float:
    return startup.players[seat].cash if startup.players[seat].sold else final_cash(startup, seat)


def cost_of_waiting(startup: Startup, seat: Seat) -> float:
    """What the turns lost by rolling to get free are likely to cost."""
    company, content = startup.players[seat], startup.content
    turns_lost = len(FACES) / content.stuck_frees_up_to - 1
    end = horizon(startup, seat)
    if end < content.finish:
        # The rounds will run out first, so a turn lost is a turn's income lost.
        return (
            turns_lost * STRIDE * (final_cash(startup, seat) - startup.fortune(seat)) / (end - company.space)
        )
    rivals = [other.space for other in startup.players if other is not company]
    if not rivals or max(rivals) == content.finish:
        return 0
    # Only the race to Finish is at stake: a bell curve in the lead, wider the further there is to go.
    lead = (company.space - max(rivals)) / STRIDE
    spread = sqrt(1 + (content.finish - company.space) / STRIDE)
    odds_lost = exp(-((lead / spread) ** 2) / 2) / (spread * sqrt(2 * pi))
    # A prize that we lose also goes to a rival.
    return turns_lost * odds_lost * content.price_of(content.finish_visitors) * (1 + 1 / len(rivals))
