"""A turn on the track: roll, Zap, force a life crisis, or trade towards a meltdown."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.midlife.meltdown import goals, trade, trade_effect, trade_options
from game.midlife.moving import Move
from game.midlife.passages import ChooseCrisis, ChooseGift, crisis_options
from game.midlife.state import Midlife
from game.midlife.zaps import OPEN_HAND, ChooseZap
from game.wild.tricks import PLAYABLE, play_trick, trick_effect, trick_options

_ROLL = Option("roll")
_WITH_ZAPS = (_ROLL, OPEN_HAND)
_WITHOUT_ZAPS = (_ROLL, Option(OPEN_HAND.id, blocked="no-zaps", free=True))


class TakeTurn(Step[Midlife], frozen=True):
    seat: Seat

    def ask(self, state: Midlife) -> Decision:
        player = state.players[self.seat]
        options = (_WITH_ZAPS if player.hand else _WITHOUT_ZAPS) + crisis_options(state, self.seat)
        if player.declared:
            options += trade_options(player, state.content)
        return Decision(self.seat, "turn", options + trick_options(state, self.seat))

    def facts(self, state: Midlife) -> Facts:
        space = state.players[self.seat].space
        stop = min(each for each in (*state.content.passages, state.content.finish) if each > space)
        victims = [option.value for option in crisis_options(state, self.seat) if not option.blocked]
        ahead = {"stop": state.content.board[stop], "distance": stop - space, "victims": victims}
        return ahead | goals(state.players[self.seat], state.content)

    def effect(self, state: Midlife, option: Option, amount: int) -> Facts:
        if option.kind.startswith("trade"):
            return trade_effect(state, self.seat, *_turned_in(option.kind, amount))
        return trick_effect(state, option) or {"player": option.value}

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        seat = self.seat
        on_passage = state.players[seat].space in state.content.passages
        roll: Steps = (ChooseGift(seat), Move(seat)) if on_passage else (Move(seat),)
        if answer.option == "roll":
            return roll
        if answer.option in PLAYABLE:
            return play_trick(state, seat, answer, ResumeTurn(seat), lambda: roll)
        if answer.option == OPEN_HAND.id:
            return (ChooseZap(seat),)
        if answer.kind == "crisis":
            return (ChooseCrisis(seat, answer.value),)
        return (*trade(state, seat, *_turned_in(answer.kind, answer.amount)), self)


class ResumeTurn(Step[Midlife], frozen=True):
    """After a Trick, which may have sent its player to a retreat."""

    seat: Seat

    def run(self, state: Midlife) -> Steps:
        return () if state.players[self.seat].visits else (TakeTurn(self.seat),)


def _turned_in(kind: str, amount: int) -> tuple[int, int]:
    return (amount, 0) if kind == "trade-stress" else (0, amount)
