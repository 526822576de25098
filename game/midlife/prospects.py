"""Rules of thumb for how a player will end up, from what the whole table can see."""

from math import exp, sqrt

from game.core.decisions import Seat
from game.midlife.components import HUNDRED, Content
from game.midlife.meltdown import can_melt
from game.midlife.midlifer import Midlifer
from game.midlife.state import Midlife

# What an average turn does to a player on our own board, counting what rivals do to them.
SPACES_A_TURN = 2.9
CASH_A_TURN = -100
STRESS_A_TURN = 50
DIVORCE_A_TURN = 0.09
# How far luck moves a player's worth in one turn.
LUCK_A_TURN = 2_900
# A sure meltdown is weighed as this much cash.
MELTDOWN_PRIZE = 60_000


def turns_left(state: Midlife) -> float:
    content = state.content
    front = max(content.group_start(each.space) if each.visits else each.space for each in state.players)
    turns = (content.finish - front) / SPACES_A_TURN
    return turns if state.setup.rounds is None else min(turns, state.setup.rounds - state.round + 0.5)


def relief(player: Midlifer, content: Content, turns: float) -> int:
    """The worth that the retreats which a player is at or due at will give back in the time left."""
    held, gained = player.limits_held(content.limits), 0.0
    for retreat in dict.fromkeys((*player.visits, *held)):
        if retreat == "ranch":
            stay = max(0, player.stress - content.ranch.floor) / content.ranch.sheds
            rate = content.ranch.sheds // HUNDRED * content.tally.stress
        elif retreat == "gulch":
            stay, rate = player.divorce / content.gulch.sheds, content.gulch.sheds * content.tally.divorce
        else:
            spent = player.turns_spent if player.visits[:1] == ["city"] else 0
            stay, rate = content.city.most_turns - spent, content.city.earns
        stay = min(stay, turns)
        turns -= stay
        gained += stay * rate
    return round(gained)


def meltdown_chance(player: Midlifer, content: Content, turns: float) -> float:
    """How likely a declared player is to hold all three limits before the match ends."""
    if can_melt(player, content):
        return 1
    limits, rates, root = content.limits, content.trade, sqrt(turns + 0.1)
    stress = player.stress + STRESS_A_TURN * turns - limits.stress
    divorce = player.divorce + DIVORCE_A_TURN * turns - limits.divorce
    traded = stress / HUNDRED * rates.stress + divorce * rates.divorce
    broke = traded + limits.cash - player.cash - CASH_A_TURN * turns
    return (
        odds(broke / (LUCK_A_TURN * root))
        * odds((stress + HUNDRED / 2) / (2 * STRESS_A_TURN * root))
        * odds((divorce + 0.5) / (3 * DIVORCE_A_TURN * root))
    )


def outlook(player: Midlifer, content: Content, turns: float) -> float:
    worth = player.worth(content)
    if player.declared:
        return worth + (MELTDOWN_PRIZE - worth) * meltdown_chance(player, content, turns)
    return worth + relief(player, content, turns)


def outlook_of(state: Midlife, seat: Seat) -> float:
    return outlook(state.players[seat], state.content, turns_left(state))


def odds(deviations: float) -> float:
    """Close to the normal distribution's chance of falling below this."""
    return 1 / (1 + exp(-1.7 * max(-30.0, min(30.0, deviations))))
