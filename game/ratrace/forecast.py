"""How many turns a player is likely to need to win. The hard computer judges by it."""

from math import exp, hypot, log1p
from typing import NamedTuple

from game.core.decisions import Seat
from game.ratrace.components import Content
from game.ratrace.earner import Earner
from game.ratrace.state import RatRace

# Going out counts as this many turns, and a win as this many fewer than none.
RUIN = 142
VICTORY = 40


class Fit(NamedTuple):
    """A least-squares fit to solo matches on our own content, from `python -m benchmarks.forecast`."""

    # In the Rat Race: what each dollar weighs among the needs, and among the means.
    per_gap: float = 61.9
    per_loan: float = 8.13
    pocket: float = 3170
    per_share: float = 0.11
    per_resale: float = 1.27
    # The turns that these come to.
    base: float = 21.2
    for_needs: float = 9.31
    for_gap: float = 3.59
    head_start: float = 5.94
    # What stands between a player and ruin, besides cash flow.
    safe_cash: float = 0.749
    safe_shares: float = 0.116
    safety: float = 0.221
    # On the Fast Track.
    first_find: float = 4.49
    finds: float = 20.3
    income_price: float = 44.8
    dream_odds: float = 0.0225
    with_dice: float = 0.702


FIT = Fit()
# The turns between two Cash Flow Days.
_MONTH = 2.3


def outlook(state: RatRace, seat: Seat) -> float:
    return -turns_to_win(state, seat)


def turns_to_win(state: RatRace, seat: Seat, fit: Fit = FIT) -> float:
    player = state.players[seat]
    if seat in (state.winners or ()):
        return -VICTORY
    if player.out:
        return RUIN
    if player.entry_income:
        return on_the_fast_track(state.content, player, player.cash, fit=fit)
    return _from_the_race(state.content, player, fit) + player.missed_turns


def on_the_fast_track(
    content: Content, player: Earner, cash: int, added: int = 0, dice: int = 0, fit: Fit = FIT
) -> float:
    """With this cash, and once this much income or a choice of dice has been gained."""
    goal = content.escape.income_to_win
    left = goal - player.income_added - added
    if left <= 0:
        return 0
    finding = fit.first_find + fit.finds * left / goal
    saving = _MONTH * max(0, left * fit.income_price - cash) / (player.fast_income + added)
    turns = 1 / (1 / hypot(finding, saving) + fit.dream_odds)
    return turns * fit.with_dice if dice or player.fast_dice else turns


def bills(content: Content, player: Earner) -> int:
    """The expenses that are left once the bank loan is repaid."""
    return max(1, player.expenses - content.bank.payment_on(player.bank_loan))


def shares_worth(content: Content, player: Earner) -> float:
    """What the shares that are held for a rise should fetch."""
    return sum(stake.count * content.good_quotes.get(id, 0) for id, stake in player.shares.items())


def _from_the_race(content: Content, player: Earner, fit: Fit) -> float:
    owing, shares = bills(content, player), shares_worth(content, player)
    gap = max(0, owing - player.passive)
    resale = sum(content.resale_gains[holding.card] for holding in player.assets)
    needs = fit.per_gap * gap + fit.per_loan * player.bank_loan
    means = fit.pocket + player.cash + fit.per_share * shares + fit.per_resale * resale
    turns = fit.base + fit.for_needs * log1p(needs / means) + fit.for_gap * log1p(gap / 1000)
    # A greater income makes the Fast Track quicker, once it is reached.
    turns -= fit.head_start * log1p(max(owing, player.passive) / 1000)
    safety = (player.cash_flow + fit.safe_cash * player.cash + fit.safe_shares * shares) / owing
    return turns + (RUIN - turns) / (1 + exp(min(30, safety / fit.safety)))
