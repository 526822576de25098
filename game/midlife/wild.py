"""What Wild rules need to know of Midlife Meltdown."""

from statistics import fmean

from game.core.decisions import Seat
from game.core.steps import Steps
from game.midlife.limits import Reckon
from game.midlife.moving import Move, holder_of
from game.midlife.prospects import SPACES_A_TURN, outlook, turns_left
from game.midlife.state import Midlife
from game.wild.hooks import Hooks

# What a card, a space or a fee usually brings, when it brings cash at all.
_USUAL_PAY = 3_000


class WildHooks(Hooks[Midlife]):
    PATIENCE = 4.0

    def stage(self, state: Midlife, seat: Seat) -> float:
        return state.content.group_of[state.players[seat].space] / len(state.content.groups)

    def add_cash(self, state: Midlife, seat: Seat, amount: int) -> None:
        state.players[seat].change(cash=amount)

    def aftermath(self, state: Midlife, seat: Seat) -> Steps:
        return (Reckon(seat, state.players[seat].limits_held(state.content.limits)),)

    def wants_to_lose(self, state: Midlife, seat: Seat) -> bool:
        return state.players[seat].declared

    def still_moves(self, state: Midlife, seat: Seat) -> bool:
        return state.players[seat].space != state.content.finish

    def dice(self, state: Midlife, how: int) -> tuple[int, int]:
        return 1, state.content.die

    def landing(self, state: Midlife, seat: Seat, how: int, distance: int) -> int:
        return state.landing(state.players[seat].space, distance)

    def move(self, state: Midlife, seat: Seat, how: int, dice: tuple[int, ...], distance: int) -> Steps:
        return Move(seat).go(state, distance, is_steered=True)

    def rounds_left(self, state: Midlife) -> float:
        return (state.content.finish - max(player.space for player in state.players)) / SPACES_A_TURN

    def next_pay(self, state: Midlife, seat: Seat) -> float:
        return _USUAL_PAY

    def worth(self, state: Midlife, seat: Seat, how: int, distance: int) -> float:
        content, player, turns = state.content, state.players[seat], turns_left(state)
        place = content.board[self.landing(state, seat, how, distance)]

        def gain(cash: int = 0, stress: int = 0, divorce: int = 0) -> float:
            then = player.after(player.floored(cash, stress, divorce))
            return outlook(then, content, turns) - outlook(player, content, turns)

        match place.kind:
            case "instruction":
                return gain(place.cash, place.stress, place.divorce)
            case "career" if (holder := holder_of(state, place)) != seat:
                return gain(-place.fee) - (0 if holder is None else place.fee / len(state.rivals(seat)))
            case "crisis":
                shifts = zip(
                    *((card.cash, card.stress, card.divorce) for card in content.crises), strict=True
                )
                return gain(*(round(fmean(each)) for each in shifts))
            case "zap":
                return content.tally.zap * (1 if turns > 3 else -1)
            case "passage":
                return max(0, gain(content.gifts.cash))
        return 0
