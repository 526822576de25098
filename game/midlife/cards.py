"""Reading a Crisis card or a Zap to the table, and following it."""

from typing import Any

from game.core.decisions import Seat
from game.core.steps import Steps
from game.midlife.components import Card
from game.midlife.hypnosis import phrase_test
from game.midlife.limits import Reckon, reckoning
from game.midlife.meltdown import has_melted
from game.midlife.state import Midlife


def read_card(state: Midlife, seat: Seat, rule: str, card: Card, **facts: Any) -> Steps:
    player = state.players[seat]
    held = player.limits_held(state.content.limits)
    shift = player.change(card.cash, card.stress, card.divorce)
    state.tell_shift(rule, seat, shift, card=card, **facts)
    if player.phrase and not has_melted(player, state.content):
        # The phrase belongs to the reading, so it comes before any retreat.
        return (phrase_test(state, seat), Reckon(seat, held))
    return reckoning(state, seat, held)
