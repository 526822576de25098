"""The bank: loans, paying off debts, and bills that force a loan."""

from functools import lru_cache

from game.core.decisions import Amount, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.ratrace.audits import audit
from game.ratrace.components import Bank
from game.ratrace.earner import Earner
from game.ratrace.state import RatRace
from game.ratrace.statement import preview
from game.wild import bills

PASS = Option("pass")
_BANK, _NO_BUSINESS = Option("bank", free=True), Option("bank", blocked="no-business", free=True)
_CLAIM = Option("claim", free=True)
_LEAVE = Option("leave")


def borrow(state: RatRace, seat: Seat, loan: int, line: str = "", **cause: int) -> None:
    player, payment = state.players[seat], state.content.bank.payment_on(loan)
    player.cash += loan
    player.bank_loan += loan
    player.expenses += payment
    warning = "negative-flow" if player.cash_flow < 0 else None
    facts: Facts = {**cause, "loan": loan, "payment": payment, "warning": warning}
    state.tell("ratrace.loan.take", seat, line, **facts)


def cover(state: RatRace, seat: Seat, price: int, line: str = "") -> None:
    """Borrows what is missing, if anything is."""
    if (shortfall := price - state.players[seat].cash) > 0:
        borrow(state, seat, state.content.bank.loan_for(shortfall), line, bill=price)


def raise_cash(state: RatRace, seat: Seat, bill: int) -> int:
    """For a bill that cannot be refused. Returns how much of it will be paid."""
    player = state.players[seat]
    if player.bankrupt or not player.in_race:
        bill = min(bill, player.cash)
    cover(state, seat, bill, "forced")
    return bill


def charge(state: RatRace, seat: Seat, bill: int) -> int:
    """Takes such a bill, and returns what was paid. The caller tells of it."""
    paid = raise_cash(state, seat, bill)
    state.players[seat].cash -= paid
    return paid


def repay(state: RatRace, seat: Seat, amount: int) -> None:
    player, payment = state.players[seat], state.content.bank.payment_on(amount)
    player.cash -= amount
    player.bank_loan -= amount
    player.expenses -= payment
    state.tell("ratrace.loan.repay", seat, amount=amount, payment=payment)


def pay_off(state: RatRace, seat: Seat, kind: str) -> None:
    player = state.players[seat]
    debt = player.debts[kind]
    player.cash -= debt.owed
    player.set_debt(kind, 0, 0)
    state.tell("ratrace.debt.repay", seat, kind=state.content.debt_kind[kind], debt=debt)


def claim(state: RatRace, seat: Seat) -> None:
    player = state.players[seat]
    amount, player.unclaimed = player.unclaimed, 0
    if not amount:
        state.tell("ratrace.paycheck.claim", seat, "nothing")
        return
    player.cash += amount
    state.tell("ratrace.paycheck", seat, amount=amount, income=player.income)
    bills.paid(state, seat, amount)


def safe_loan(player: Earner, bank: Bank) -> int:
    """The most that they can borrow before cash flow turns negative."""
    return min(player.credit(bank), max(0, player.cash_flow) // bank.payment * bank.step)


def repayments(player: Earner, bank: Bank) -> list[Option]:
    options = []
    if most := player.repayable(bank):
        mark = "whole-loan" if most == player.bank_loan else "afford"
        options.append(Option("repay", amount=Amount(bank.step, most, bank.step, most, ((mark, most),))))
    elif player.bank_loan:
        options.append(Option("repay", blocked="no-step"))
    debts = sorted(player.debts.items(), key=lambda pair: pair[1].owed)
    return options + [_pay_off(kind, debt.owed <= player.cash) for kind, debt in debts]


@lru_cache(64)
def _pay_off(kind: str, can_afford: bool) -> Option:
    return Option(f"pay-off:{kind}", kind, blocked="" if can_afford else "cash")


def repay_preview(state: RatRace, seat: Seat, amount: int) -> Facts:
    saved = state.content.bank.payment_on(amount)
    return preview(state, seat, -amount, saved) | {"price": amount, "saved": saved}


def repayment_effect(state: RatRace, seat: Seat, option: Option, amount: int) -> Facts:
    if option.kind == "repay":
        return repay_preview(state, seat, amount or state.content.bank.step)
    debt = state.players[seat].debts[option.value]
    return preview(state, seat, -debt.owed, debt.payment) | {
        "kind": state.content.debt_kind[option.value],
        "price": debt.owed,
        "saved": debt.payment,
        "yearly": round(debt.payment * 12 * 100 / max(1, debt.owed)),
    }


class WithBanking(Step[RatRace], frozen=True):
    """A decision from which a player, on their own turn, can visit the bank and come back."""

    seat: Seat

    def banking(self, state: RatRace) -> tuple[Option, ...]:
        if state.turn != self.seat:
            return ()
        player, bank = state.players[self.seat], state.content.bank
        has_business = (
            player.credit(bank)
            or player.repayable(bank)
            or any(debt.owed <= player.cash for debt in player.debts.values())
        )
        visit = _BANK if has_business else _NO_BUSINESS
        return (visit, _CLAIM) if state.setup.is_on("claim") else (visit,)

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        if answer.option == "bank":
            return [VisitBank(self.seat), self]
        if answer.option == "claim":
            claim(state, self.seat)
            return [self]
        return self.choose(state, answer)

    def choose(self, state: RatRace, answer: Answer) -> Steps:
        raise NotImplementedError


class VisitBank(Step[RatRace], frozen=True):
    seat: Seat

    def ask(self, state: RatRace) -> Decision:
        player, bank = state.players[self.seat], state.content.bank
        if credit := player.credit(bank):
            safe = safe_loan(player, bank)
            marks = (("safe-loan", safe),) if safe else ()
            loan = Option("borrow", amount=Amount(bank.step, credit, bank.step, None, marks))
        else:
            loan = Option("borrow", blocked="no-credit")
        return Decision(self.seat, "bank", (_LEAVE, loan, *repayments(player, bank)))

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        if answer.option == "leave":
            return ()
        if answer.option == "borrow":
            borrow(state, self.seat, answer.amount)
        elif answer.option == "repay":
            repay(state, self.seat, answer.amount)
        else:
            pay_off(state, self.seat, answer.value)
        return audit(state, self.seat)

    def facts(self, state: RatRace) -> Facts:
        return {"flow": state.players[self.seat].cash_flow, "loan_rate": state.content.bank.yearly_rate}

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        if option.id == "leave":
            return {}
        if option.id == "borrow":
            return preview(state, self.seat, loan=amount)
        return repayment_effect(state, self.seat, option, amount)
