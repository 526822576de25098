"""A turn: the bet on Marketing, the roll, and the pay days on the way."""

from typing import Literal

from game.core.decisions import ROLL, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.startup.forecast import marketing_bet
from game.startup.squares import land, market
from game.startup.state import Startup
from game.wild.bills import paid
from game.wild.moves import steered
from game.wild.tricks import PLAYABLE, play_trick, trick_effect, trick_options

PAY_OR_SKIP = (Option("pay"), Option("skip"))
ROLL_AS_TOO_POOR = (*ROLL, Option("pay", blocked="fee"))


class Launch(Step[Startup], frozen=True):
    def run(self, startup: Startup) -> Steps:
        startup.tell("startup.setup", None)
        return ()


def free_turn(startup: Startup, seat: Seat) -> Step[Startup]:
    """How the turn begins for a player who is free to move."""
    company, content = startup.players[seat], startup.content
    if not content.marketing_rolls[company.space]:
        return Move(seat)
    return OfferMarketing(seat) if company.cash >= content.marketing_fee else Move(seat, "short")


def _stakes(startup: Startup, seat: Seat) -> Facts:
    company, content = startup.players[seat], startup.content
    return {
        "rolls": content.marketing_rolls[company.space],
        "visitors": company.visitors,
        "doubled": company.visitors * 2,
        "halved": content.halved(company.visitors),
        "fee": content.marketing_fee,
    }


class OfferMarketing(Step[Startup], frozen=True):
    """Pay the fee, and a landing on Marketing this turn doubles the visitors instead of halving them."""

    seat: Seat

    def ask(self, startup: Startup) -> Decision:
        return Decision(self.seat, "marketing", PAY_OR_SKIP)

    def advise(self, startup: Startup, decision: Decision) -> str:
        return "pay" if marketing_bet(startup, self.seat).worth > startup.content.marketing_fee else "skip"

    def resolve(self, startup: Startup, answer: Answer) -> Steps:
        if answer.option == "skip":
            return [Move(self.seat, "skipped")]
        startup.pay_into_pot(self.seat, startup.content.marketing_fee)
        startup.tell("startup.marketing.fee", self.seat)
        return [Move(self.seat, "paid")]

    def facts(self, startup: Startup) -> Facts:
        bet = marketing_bet(startup, self.seat)
        verdict = "more-than-fee" if bet.worth > startup.content.marketing_fee else "less-than-fee"
        stakes = _stakes(startup, self.seat)
        return stakes | {"ways": len(stakes["rolls"]), "bet": bet, "verdict": verdict}


class Move(Step[Startup], frozen=True):
    """Roll one die and move that far. Only Pay Day acts on passing."""

    seat: Seat
    # How the player stands with a Marketing square that is in reach.
    marketing: Literal["", "paid", "skipped", "short"] = ""

    def ask(self, startup: Startup) -> Decision:
        options = (ROLL_AS_TOO_POOR if self.marketing == "short" else ROLL) + trick_options(
            startup, self.seat
        )
        return Decision(self.seat, f"move-{self.marketing}" if self.marketing else "move", options)

    @property
    def how(self) -> int:
        return int(self.marketing == "paid")

    def resolve(self, startup: Startup, answer: Answer) -> Steps:
        if answer.option in PLAYABLE:
            return play_trick(startup, self.seat, answer, self, lambda: self._roll(startup))
        return self._roll(startup)

    def effect(self, startup: Startup, option: Option, amount: int) -> Facts:
        return trick_effect(startup, option)

    def _roll(self, startup: Startup) -> Steps:
        return steered(startup, self.seat, self.how) or self.go(startup, startup.roll())

    def go(self, startup: Startup, roll: int, is_steered: bool = False) -> Steps:
        seat, content = self.seat, startup.content
        company = startup.players[seat]
        *passed, end = content.track.walk(company.space, roll)
        paydays = [space for space in passed if space in content.paydays]
        kind = content.board[end].kind
        company.space = paydays[0] if paydays else end
        if is_steered:
            startup.tell("startup.move", seat, "steered", space=end, square=kind, spaces=len(passed) + 1)
        else:
            line = "" if self.marketing == "paid" else self.marketing
            startup.tell("startup.move", seat, line, (roll,), space=end, square=kind)
        for space in paydays:
            company.space = space
            pay = content.pay_for(company.visitors)
            company.cash += pay
            startup.tell("startup.payday", seat, pay=pay)
            paid(startup, seat, pay)
        company.space = end
        if kind == "marketing":
            return market(startup, seat, has_paid=self.marketing == "paid")
        return land(startup, seat)

    def facts(self, startup: Startup) -> Facts:
        return _stakes(startup, self.seat) | {"paid": self.marketing == "paid"} if self.marketing else {}
