"""The normal computer: it hurts the leader, rests while that pays, and declares on better odds."""

from math import sqrt
from typing import Any

from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Step
from game.midlife.hypnosis import SayPhrase
from game.midlife.midlifer import Shift
from game.midlife.passages import ChooseCrisis, crisis_shift, gift_shift
from game.midlife.prospects import LUCK_A_TURN, meltdown_chance, odds, outlook, relief, turns_left
from game.midlife.state import Midlife
from game.midlife.zaps import OPEN_HAND, ChooseTarget, ChooseZap, ZapToo, zap_in_hand

# What it is worth to spend a turn on a rival, and not on the track's bills.
_SITTING_STILL = 900
# How much a blow counts when it lands on anyone but the strongest rival.
_ALSO_RAN = 0.4
# A phrase costs about this much worth for each turn that is left.
_HYPNOSIS_A_TURN = 120
_CRISES = ("stress", "money", "divorce")


def strategy(state: Midlife, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
    seat = decision.seat
    legal = decision.legal
    if len(legal) == 1:
        return Answer(legal[0].id)
    match step:
        case ZapToo():
            worthwhile = _Plot(state, seat).best_zap(ChooseZap(seat, step.victim))[0] > 0
            return Answer(OPEN_HAND.id if worthwhile else "done")
        case ChooseZap():
            slot = _Plot(state, seat).best_zap(step)[1]
            return Answer(decision.options[slot].id)
        case ChooseTarget():
            plot, targets = _Plot(state, seat), [option.value for option in legal if option.kind == "target"]
            return Answer(f"target:{max(targets, key=lambda rival: plot.zap(step.slot, rival))}")
        case ChooseCrisis():
            return Answer(_Plot(state, seat).best_crisis(step.victim)[1])
        case SayPhrase() if decision.ask == "recall":
            return Answer(next(option.id for option in legal if option.value == state.players[seat].phrase))
    match decision.ask:
        case "turn":
            return Answer(_turn(state, seat, legal))
        case "gift":
            return Answer(max(legal, key=lambda gift: _after_gift(state, seat, gift.id)).id)
        case "limit":
            return Answer("declare" if _should_declare(state, seat) else "retreat")
        case "career":
            fees = {each.id: sum(state.content.fees(state.content.careers[each.value])) for each in legal}
            return Answer(chance.pick([id for id in fees if fees[id] == max(fees.values())]))
        case "phrase":
            return Answer(chance.pick([option for option in legal if not option.letters]).id)
    return decision.default_answer()


class _Plot:
    """Weighs what one seat could do to its rivals, in dollars of advantage."""

    def __init__(self, state: Midlife, seat: Seat) -> None:
        self.state, self.seat, self.turns = state, seat, turns_left(state)
        self.outlooks = [outlook(player, state.content, self.turns) for player in state.players]
        self.strongest = max(state.rivals(seat), key=self.outlooks.__getitem__)

    def weight(self, rival: Seat) -> float:
        return 1 if rival == self.strongest or self.state.players[rival].declared else _ALSO_RAN

    def harm(self, rival: Seat, shift: Shift) -> float:
        then = outlook(self.state.players[rival].after(shift), self.state.content, self.turns)
        return (self.outlooks[rival] - then) * self.weight(rival)

    def zap(self, slot: int, rival: Seat) -> float:
        card = zap_in_hand(self.state, self.seat, slot)
        shift = self.state.players[rival].floored(card.cash, card.stress, card.divorce)
        return self.harm(rival, shift) + self.state.content.tally.zap

    def best_zap(self, step: ChooseZap) -> tuple[float, int]:
        """The gain and the card's place in the hand; with no target, the place of "back"."""
        plays = (
            (self.zap(slot, rival), slot)
            for slot in range(len(self.state.players[self.seat].hand))
            for rival in step.targets(self.state, zap_in_hand(self.state, self.seat, slot))
        )
        return max(plays, default=(float("-inf"), -1))

    def best_crisis(self, victim: Seat) -> tuple[float, str]:
        player, career = self.state.players[victim], self.state.career_of(self.seat)
        crises = [
            (self.harm(victim, crisis_shift(kind, player, self.state.content)), kind) for kind in _CRISES
        ]
        if career and career.hypnotises and not player.phrase and not player.declared:
            crises.append((_HYPNOSIS_A_TURN * self.turns * self.weight(victim), "hypnosis"))
        return max(crises)


def _turn(state: Midlife, seat: Seat, legal: list[Option]) -> str:
    plot = _Plot(state, seat)
    leading = plot.outlooks[seat] > plot.outlooks[plot.strongest]
    racing = leading and state.content.finish - state.players[seat].space <= state.content.die
    # A declared player needs the track's troubles, and a leader near Finish wants the match over.
    bar = 4 * _SITTING_STILL if state.players[seat].declared or racing else -_SITTING_STILL
    moves = [(float(bar), "roll")]
    for option in legal:
        if option.kind == "crisis":
            harm = plot.best_crisis(option.value)[0]
            moves.append((harm + max(0, plot.best_zap(ChooseZap(seat, option.value))[0]), option.id))
        elif option.id == OPEN_HAND.id:
            moves.append((plot.best_zap(ChooseZap(seat))[0], option.id))
    return max(moves)[1]


def _after_gift(state: Midlife, seat: Seat, gift: str) -> float:
    player, content = state.players[seat], state.content
    return outlook(player.after(gift_shift(gift, player, content)), content, turns_left(state))


def _should_declare(state: Midlife, seat: Seat) -> bool:
    player, content, turns = state.players[seat], state.content, turns_left(state)
    rested, spread = player.worth(content) + relief(player, content, turns), LUCK_A_TURN * sqrt(2 * turns + 1)
    on_cash = 1.0
    for rival in state.rivals(seat):
        on_cash *= odds((rested - outlook(state.players[rival], content, turns)) / spread)
    return meltdown_chance(player, content, turns) > on_cash
