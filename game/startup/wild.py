"""What Wild rules need to know of Startup Mania."""

from bisect import bisect
from statistics import fmean

from game.core.decisions import Seat
from game.core.steps import Steps
from game.startup.components import THOUSAND
from game.startup.forecast import LANDING, STRIDE, horizon
from game.startup.state import Startup
from game.startup.turns import Move
from game.wild.hooks import Hooks


class WildHooks(Hooks[Startup]):
    """`how` is 1 where marketing has been paid for."""

    PATIENCE = 2.0

    def stage(self, startup: Startup, seat: Seat) -> float:
        return startup.players[seat].space / startup.content.finish

    def still_moves(self, startup: Startup, seat: Seat) -> bool:
        return not startup.has_finished(seat)

    def usual_move(self, startup: Startup, seat: Seat) -> int:
        return int(startup.players[seat].cash >= startup.content.marketing_fee)

    def landing(self, startup: Startup, seat: Seat, how: int, distance: int) -> int:
        return min(startup.players[seat].space + distance, startup.content.finish)

    def move(self, startup: Startup, seat: Seat, how: int, dice: tuple[int, ...], distance: int) -> Steps:
        return Move(seat, "paid" if how else "").go(startup, distance, is_steered=True)

    def rounds_left(self, startup: Startup) -> float:
        return 1.1 * (startup.content.finish - min(company.space for company in startup.players)) / STRIDE

    def next_pay(self, startup: Startup, seat: Seat) -> float:
        company, content = startup.players[seat], startup.content
        return content.pay_for(company.visitors) * any(space > company.space for space in content.paydays)

    def worth(self, startup: Startup, seat: Seat, how: int, distance: int) -> float:
        """A Pay Day counts only for what landing on it adds, as it is passed whatever is rolled."""
        content, visitors = startup.content, startup.players[seat].visitors
        at = self.landing(startup, seat, how, distance)
        paydays = max(0, bisect(content.paydays, horizon(startup, seat)) - bisect(content.paydays, at))
        pay = content.payday_rate * (1 + LANDING * (content.payday_exact_times - 1))
        visitor, square = (paydays * pay + content.sale_rate) / THOUSAND, content.board[at]
        match square.kind:
            case "payday":
                return content.pay_for(visitors) * (content.payday_exact_times - 1)
            case "marketing":
                return visitor * (visitors if how else content.halved(visitors) - visitors)
            case "mania":
                return visitor * STRIDE * content.mania_visitors
            case "bonus":
                return startup.pot
            case "stuck":
                return -content.stuck_fee / 2
            case "spike" | "slump":
                cards, sign = (content.spikes, 1) if square.kind == "spike" else (content.slumps, -1)
                return sign * fmean(card.cash + visitor * card.visitors for card in cards)
            case "finish" if not any(map(startup.has_finished, startup.seats)):
                return visitor * content.finish_visitors
        return visitor * square.visitors
