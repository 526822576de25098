"""Bills, the loans that they force, and paying loans back."""

from game.core.decisions import Amount, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.life.state import Life


def loans_needed(life: Life, seat: Seat, bill: int) -> int:
    short = bill - life.players[seat].cash
    return -(-short // life.content.loan.amount) if short > 0 else 0


def borrow_for(life: Life, seat: Seat, bill: int, line: str = "", **cause: int) -> None:
    driver = life.players[seat]
    if loans := loans_needed(life, seat, bill):
        lent = loans * life.content.loan.amount
        driver.loans += loans
        driver.cash += lent
        facts: Facts = {**cause, "loans": loans, "lent": lent, "bill": bill}
        life.tell("life.loan.take", seat, line, **facts)


def pay(life: Life, seat: Seat, bill: int, line: str = "", **cause: int) -> None:
    """Takes the bill from the player, after any loans that it forces. The caller tells the payment."""
    borrow_for(life, seat, bill, line, **cause)
    life.players[seat].cash -= bill


def settle(life: Life, seat: Seat, amount: int) -> str:
    """Gains an amount above zero or pays one below it, and says which it was."""
    if amount < 0:
        pay(life, seat, -amount)
        return "loss"
    life.players[seat].cash += amount
    return "gain"


class WithBank(Step[Life], frozen=True):
    """A decision before a spin, at which a player in debt may also repay loans."""

    seat: Seat

    def decision(
        self, life: Life, ask: str, options: tuple[Option, ...], tricks: tuple[Option, ...] = ()
    ) -> Decision:
        driver = life.players[self.seat]
        if not driver.loans:
            return Decision(self.seat, ask, options + tricks)
        most = min(driver.loans, driver.cash // life.content.loan.dearest)
        if most:
            repay = Option("repay", amount=Amount(1, most, start=most), free=True)
        else:
            repay = Option("repay", blocked="repay-cash", free=True)
        return Decision(self.seat, ask, (*options, repay, *tricks))

    def act(self, life: Life, answer: Answer) -> Steps:
        raise NotImplementedError

    def resolve(self, life: Life, answer: Answer) -> Steps:
        if answer.option != "repay":
            return self.act(life, answer)
        driver, spin = life.players[self.seat], life.spin()
        cost = answer.amount * life.content.loan.cost(spin)
        driver.loans -= answer.amount
        driver.cash -= cost
        life.tell(
            "life.loan.repay",
            self.seat,
            "",
            (spin.number,),
            colour=spin.colour,
            loans=answer.amount,
            cost=cost,
        )
        return (self,)

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        loan, loans = life.content.loan, max(amount, 1)
        return {"black": loans * loan.black, "red": loans * loan.red, "needed": loan.dearest}
