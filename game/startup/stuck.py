"""Getting off a Stuck square, by paying or by rolling."""

from game.core.decisions import ROLL, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.startup.forecast import cost_of_waiting
from game.startup.state import Startup
from game.startup.turns import ROLL_AS_TOO_POOR, free_turn

ROLL_OR_PAY = (*ROLL, Option("pay"))


class GetUnstuck(Step[Startup], frozen=True):
    """Comes first in the turn; Marketing is offered only once the player is free to move."""

    seat: Seat

    def ask(self, startup: Startup) -> Decision:
        can_pay = startup.players[self.seat].cash >= startup.content.stuck_fee
        return Decision(self.seat, "stuck", ROLL_OR_PAY if can_pay else ROLL_AS_TOO_POOR)

    def resolve(self, startup: Startup, answer: Answer) -> Steps:
        company = startup.players[self.seat]
        if answer.option == "pay":
            startup.pay_into_pot(self.seat, startup.content.stuck_fee)
            company.stuck = False
            startup.tell("startup.stuck.pay", self.seat)
        else:
            roll, most = startup.roll(), startup.content.stuck_frees_up_to
            company.stuck = roll > most
            startup.tell(
                "startup.stuck.roll", self.seat, "held" if company.stuck else "free", (roll,), most=most
            )
        return () if company.stuck else [free_turn(startup, self.seat)]

    def facts(self, startup: Startup) -> Facts:
        content = startup.content
        waiting = round(cost_of_waiting(startup, self.seat), -3)
        return {"fee": content.stuck_fee, "most": content.stuck_frees_up_to, "waiting": int(waiting)}
