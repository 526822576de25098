"""The hard computer's own rules, which its search starts from. It prices everything, and borrows to invest.

The numbers here and in `appraisal.py` suit our own content: they are those that won soonest in trials.
"""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from game.core.chance import Chance, odds_of_totals
from game.core.decisions import Answer, Decision
from game.core.steps import Step
from game.ratrace import appraisal
from game.ratrace.assets import ConsiderAsset, Haggle, WeighCounter
from game.ratrace.earner import Earner
from game.ratrace.fast_track import Visit
from game.ratrace.forecast import bills, on_the_fast_track, shares_worth
from game.ratrace.judgement import is_good_buy
from game.ratrace.market import ConsiderSale
from game.ratrace.shares import Trade
from game.ratrace.state import RatRace
from game.ratrace.strategy import amount_of, debt_to_clear, strategy

BIG_DEAL_MEANS = 10_500
# How many times over a share must be able to rise to be bought with cash, and with a loan.
WORTH_CASH = 2.5
WORTH_A_LOAN = 4.5
# The part of a good quote at which to sell. A heavy loan brings it down.
WORTH_SELLING = 0.5


def invest(state: RatRace, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
    rule = _RULES.get(decision.ask)
    return rule(state, step, decision) if rule else strategy(state, step, decision, chance)


def _dream(state: RatRace, step: Step[Any], decision: Decision) -> Answer:
    """The one that the first roll on the Fast Track is likeliest to reach."""
    content = state.content
    odds = odds_of_totals(content.escape.dice)
    return Answer(max(decision.options, key=lambda option: odds.get(option.value - content.gate, 0)).id)


def _turn(state: RatRace, step: Step[Any], decision: Decision) -> Answer:
    player, first = state.players[decision.seat], decision.options[0]
    if first.id != "repay-roll" and _banking(state, player):
        return Answer("bank")
    # One die passes fewer pay checks, which is good when they cost money.
    return Answer("dice:1" if first.kind == "dice" and player.cash_flow < 0 else first.id)


def _bank(state: RatRace, step: Step[Any], decision: Decision) -> Answer:
    return _banking(state, state.players[decision.seat]) or Answer("leave")


def _banking(state: RatRace, player: Earner) -> Answer | None:
    """Owes as little as leaves enough for the next pay check, and clears other debts only to escape."""
    bank = state.content.bank
    spare, kept = player.cash + player.cash_flow, bank.step - bank.payment
    if spare < 0:
        loan = -(spare // kept) * bank.step if kept > 0 else 0
        return Answer("borrow", loan) if 0 < loan <= player.credit(bank) else None
    repayable = player.repayable(bank)
    if amount := min(repayable, spare // kept * bank.step) if kept > 0 else repayable:
        return Answer("repay", amount)
    kind = None if player.bank_loan else debt_to_clear(player, lambda debt: False)
    return Answer(f"pay-off:{kind}") if kind else None


def _deal(state: RatRace, step: Step[Any], decision: Decision) -> Answer:
    player, content = state.players[decision.seat], state.content
    owing = bills(content, player)
    means = player.cash - player.bank_loan + 4.7 * (player.income - owing) - 0.6 * (owing - player.passive)
    # Shares can be sold only when a Small Deal quotes them.
    means -= 0.3 * shares_worth(content, player) * max(0, 1 - appraisal.ease(content, player))
    return Answer("big" if means >= BIG_DEAL_MEANS else "small")


def _asset(state: RatRace, step: ConsiderAsset, decision: Decision) -> Answer:
    """Asks the most that is still a fair price to some rival, if that beats keeping the card."""
    buying, gain = decision.options[0], _gain(state, step.seat, step.card)
    if asking := amount_of(decision, "offer"):
        prices, takers = range(asking.least, asking.most + 1, asking.step), step.takers(state)
        fair = bisect_left(
            prices, True, key=lambda price: not any(is_good_buy(state, t, step.card, price) for t in takers)
        )
        if fair and prices[fair - 1] > gain:
            return Answer("offer", prices[fair - 1])
    return Answer(buying.id if gain and not buying.blocked else "pass")


def _gain(state: RatRace, seat: int, card: int, fee: int = 0) -> float:
    """What the right to buy is worth: nothing, if it would not be used."""
    player, content = state.players[seat], state.content
    if content.assets[card].down + fee > player.means(content.bank):
        return 0
    return max(0, appraisal.gain_by_buying(state, seat, card, fee))


def _haggle(state: RatRace, step: Haggle, decision: Decision) -> Answer:
    counter = amount_of(decision, "counter")
    if counter and _gain(state, decision.seat, step.card, counter.first):
        return Answer("counter", counter.first)
    return Answer(decision.options[0].id if _gain(state, decision.seat, step.card, step.price) else "decline")


def _counter(state: RatRace, step: WeighCounter, decision: Decision) -> Answer:
    return Answer("accept" if step.counter > _gain(state, step.seller, step.card) else "decline")


def _sale(state: RatRace, step: ConsiderSale, decision: Decision) -> Answer:
    player, content = state.players[step.seat], state.content
    for option in () if player.can_escape else decision.options:
        if option.kind == "sell":
            holding = player.assets[option.value]
            if appraisal.gain_by_selling(content, player, holding, content.buyers[step.card]) > 0:
                return Answer(option.id)
    return Answer("keep")


def _quote(state: RatRace, step: Trade, decision: Decision) -> Answer:
    player, content, quote = state.players[step.seat], state.content, state.content.quotes[step.card]
    cash, credit, held = (amount_of(decision, f"{way}-shares") for way in ("buy", "borrow", "sell"))
    if dividend := content.share[quote.share].dividend:
        to_escape = (player.expenses - player.passive) // dividend + 1
        return Answer("buy-shares", to_escape) if cash and 0 < to_escape <= cash.most else Answer("pass")
    rise, owing, bank = content.good_quotes[quote.share] / quote.price, bills(content, player), content.bank
    if held and 1 / rise >= WORTH_SELLING * (1 - 0.8 * min(1, player.bank_loan / (5 * owing))):
        return Answer("sell-shares", held.most)
    if credit and rise >= WORTH_A_LOAN:
        loan = int(player.cash_flow - appraisal.CUSHION * owing) // bank.payment * bank.step
        if (count := (player.cash + loan) // quote.price) >= credit.least:
            return Answer("borrow-shares", credit.nearest(count))
    return Answer("buy-shares", cash.most) if cash and rise >= WORTH_CASH else Answer("pass")


def _charity(state: RatRace, step: Step[Any], decision: Decision) -> Answer:
    """A second die brings pay checks sooner, which helps only when they pay."""
    return decision.default_answer() if state.players[decision.seat].cash_flow > 0 else Answer("pass")


def _fast_turn(state: RatRace, step: Step[Any], decision: Decision) -> Answer:
    if len(decision.options) == 1:
        return decision.default_answer()
    turns = appraisal.turns_by_dice(state, state.players[decision.seat])
    return Answer(min(decision.options, key=lambda option: turns[option.value]).id)


def _visit(state: RatRace, step: Visit, decision: Decision) -> Answer:
    player, content = state.players[step.seat], state.content
    paying = appraisal.turns_after_paying(content, player, step.card(state), player.cash)
    return Answer("pay" if paying < on_the_fast_track(content, player, player.cash) else "pass")


_RULES: dict[str, Callable[[Any, Any, Decision], Answer]] = {
    "dream": _dream,
    "turn": _turn,
    "bank": _bank,
    "deal": _deal,
    "asset": _asset,
    "haggle": _haggle,
    "counter": _counter,
    "sale": _sale,
    "quote": _quote,
    "charity": _charity,
    "fast-turn": _fast_turn,
    "fast-business": _visit,
    "fast-venture": _visit,
    "fast-gift": _visit,
}
