"""The normal computer: it takes each sensible default, and also banks, haggles and aims its dice."""

from collections.abc import Callable
from typing import Any

from game.core.chance import Chance
from game.core.decisions import Amount, Answer, Decision
from game.core.steps import Step
from game.ratrace.assets import ConsiderAsset, Haggle, WeighCounter
from game.ratrace.audits import Sums
from game.ratrace.bank import VisitBank
from game.ratrace.components import Debt
from game.ratrace.earner import Earner
from game.ratrace.judgement import PLENTY, headroom, is_good_buy
from game.ratrace.shares import Trade
from game.ratrace.state import RatRace
from game.ratrace.turns import TakeTurn

# A debt that costs this much of itself each month is worth clearing as soon as cash allows.
COSTLY = 0.045


def strategy(state: RatRace, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
    answer = None
    if state.players[decision.seat].unclaimed and any(option.id == "claim" for option in decision.options):
        answer = Answer("claim")
    elif isinstance(step, TakeTurn):
        answer = _begin_turn(state, decision)
    elif isinstance(step, VisitBank):
        answer = _banking(state, state.players[step.seat])
    elif isinstance(step, Trade):
        answer = _trade(state, step, decision)
    elif isinstance(step, ConsiderAsset):
        answer = _offer_card(state, step, decision)
    elif isinstance(step, Haggle) and not isinstance(step, WeighCounter):
        answer = _counter(state, step, decision)
    elif isinstance(step, Sums):
        answer = step.right(state, decision)
    return answer or decision.default_answer()


def amount_of(decision: Decision, id: str) -> Amount | None:
    return next((option.amount for option in decision.options if option.id == id), None)


def _begin_turn(state: RatRace, decision: Decision) -> Answer | None:
    player = state.players[decision.seat]
    if player.entry_income:
        return _aim(state, player, decision)
    if decision.options[0].kind in ("roll", "dice") and _banking(state, player):
        return Answer("bank")
    return None


def _banking(state: RatRace, player: Earner) -> Answer | None:
    """Clears costly debts, and any debts that are all that stands in the way of an escape."""
    if player.cash_flow < 0:
        return None
    if repayable := player.repayable(state.content.bank):
        return Answer("repay", repayable)
    kind = debt_to_clear(
        player, lambda debt: debt.payment >= debt.owed * COSTLY or player.cash - debt.owed > PLENTY
    )
    return Answer(f"pay-off:{kind}") if kind else None


def debt_to_clear(player: Earner, is_worth_it: Callable[[Debt], bool]) -> str | None:
    """The dearest that they can pay, if it is worth it or if paying those in reach would free them."""
    debts = [(kind, debt) for kind, debt in player.debts.items() if debt.owed <= player.cash]
    debts.sort(key=lambda pair: pair[1].owed / max(1, pair[1].payment))
    cash, gap = player.cash, player.expenses - player.passive
    for _, debt in debts:
        if debt.owed <= cash:
            cash, gap = cash - debt.owed, gap - debt.payment
    return next((kind for kind, debt in debts if gap < 0 or is_worth_it(debt)), None)


def _aim(state: RatRace, player: Earner, decision: Decision) -> Answer | None:
    """With a choice of dice and a dream within reach, takes the count whose average is nearest."""
    if len(decision.options) == 1 or player.cash < player.dream_price:
        return None
    distance = len(state.content.track.route(player.space, player.dream) or ())
    if not distance:
        return None
    return Answer(min(decision.options, key=lambda option: abs(distance - 3.5 * option.value)).id)


def _trade(state: RatRace, step: Trade, decision: Decision) -> Answer | None:
    player, quote = state.players[step.seat], state.content.quotes[step.card]
    share = state.content.share[quote.share]
    cash, credit = amount_of(decision, "buy-shares"), amount_of(decision, "borrow-shares")
    if credit and not share.dividend and 6 * quote.price <= share.high and not player.bank_loan:
        bank = state.content.bank
        stake = (player.cash + int(headroom(player) // bank.payment) * bank.step) // quote.price
        if stake >= credit.least:
            return Answer("borrow-shares", credit.nearest(stake))
    if cash and decision.default == "buy-shares":
        return Answer("buy-shares", cash.most)
    if cash and share.dividend and player.cash > PLENTY:
        return Answer("buy-shares", cash.first)
    return None


def _offer_card(state: RatRace, step: ConsiderAsset, decision: Decision) -> Answer | None:
    asking = amount_of(decision, "offer")
    if decision.default != "pass" or not asking:
        return None
    wanted = any(is_good_buy(state, seat, step.card, asking.first) for seat in step.takers(state))
    return Answer("offer", asking.first) if wanted else None


def _counter(state: RatRace, step: Haggle, decision: Decision) -> Answer | None:
    counter = amount_of(decision, "counter")
    if decision.default == "decline" and counter:
        for price in (counter.first, counter.nearest(counter.first // 3)):
            if is_good_buy(state, decision.seat, step.card, price):
                return Answer("counter", price)
    return None
