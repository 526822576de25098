"""How many turns a player is likely to need to win. The hard computer judges its playouts by it.

The numbers are a least-squares fit to solo matches of the normal computer, on our own content.
"""

from __future__ import annotations

from math import exp, log1p, sqrt
from typing import TYPE_CHECKING

from game.core.decisions import Seat
from game.ratrace.components import Content
from game.ratrace.earner import Earner

if TYPE_CHECKING:
    from game.ratrace.state import RatRace

# Going out counts as this many turns, and a win as this many fewer than none.
RUIN = 142
VICTORY = 40


def turns_to_win(state: RatRace, seat: Seat) -> float:
    player = state.players[seat]
    if seat in (state.winners or ()):
        return -VICTORY
    if player.out:
        return RUIN
    if player.entry_income:
        left = max(0, 1 - player.income_added / state.content.escape.income_to_win)
        return 13 * sqrt(left) * (1 + 320_000 / (1 + player.cash + 4 * player.fast_income))
    return _from_the_race(player, state.content) + player.missed_turns


def _from_the_race(player: Earner, content: Content) -> float:
    bills = max(1, player.expenses - content.bank.payment_on(player.bank_loan))
    gap = max(0, bills - player.passive)
    shares = sum(
        stake.count * (share.low + share.high) / 2
        for id, stake in player.shares.items()
        if not (share := content.share[id]).dividend
    )
    resale = sum(content.resale_gains[holding.card] for holding in player.assets)
    needs = 20 * gap + 40 * player.bank_loan
    means = 8600 + player.cash + 0.36 * shares + 28 * resale
    # A greater income makes the Fast Track quicker, once it is reached.
    head_start = 5.25 * log1p(max(bills, player.passive) / 1000)
    turns = 25.5 + 7.7 * log1p(needs / means) + 6.2 * log1p(gap / 1000) - head_start
    safety = (player.cash_flow + 0.07 * player.cash + 0.03 * shares) / bills
    return turns + (RUIN - turns) / (1 + exp(min(30, safety / 0.29)))
