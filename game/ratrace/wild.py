"""What Wild rules need to know of Rat Race."""

from statistics import fmean

from game.core.chance import DIE
from game.core.decisions import Seat
from game.core.steps import Steps
from game.ratrace.audits import audit
from game.ratrace.bank import raise_cash
from game.ratrace.cards import Business, Dream, Loss, Venture
from game.ratrace.earner import Earner
from game.ratrace.forecast import turns_to_win
from game.ratrace.state import RatRace
from game.ratrace.turns import Roll
from game.wild.hooks import Hooks

# Rules of thumb: the pay checks for which a child is paid, and what a deal and the Market bring in dollars.
_MONTHS = 12
_DEAL = 800
_MARKET_AN_ASSET = 1_200
# On the Fast Track: what a dollar of income is worth, and a win.
_INCOME = 100
_WIN = 10_000_000


class WildHooks(Hooks[RatRace]):
    """`how` is the count of dice."""

    PATIENCE = 1.5

    def stage(self, state: RatRace, seat: Seat) -> float:
        return float(bool(state.players[seat].entry_income))

    def can_change_place(self, state: RatRace, seat: Seat) -> bool:
        """Among those who are out, cash only breaks a tie."""
        if not state.players[seat].out:
            return True
        return any(state.score(rival)[:-1] == state.score(seat)[:-1] for rival in state.rivals(seat))

    def may_end_suddenly(self, state: RatRace) -> bool:
        return any(player.entry_income or player.can_escape for player in state.players)

    def still_moves(self, state: RatRace, seat: Seat) -> bool:
        return not state.players[seat].out

    def raise_cash(self, state: RatRace, seat: Seat, bill: int) -> int:
        return raise_cash(state, seat, bill)

    def aftermath(self, state: RatRace, seat: Seat) -> Steps:
        """A forced loan changes the statement."""
        return audit(state, seat) if state.players[seat].in_race else ()

    def usual_move(self, state: RatRace, seat: Seat) -> int:
        return state.dice_choices(state.players[seat])[0]

    def dice(self, state: RatRace, how: int) -> tuple[int, int]:
        return how, DIE

    def landing(self, state: RatRace, seat: Seat, how: int, distance: int) -> int:
        return state.content.track.walk(state.players[seat].space, distance)[-1]

    def move(self, state: RatRace, seat: Seat, how: int, dice: tuple[int, ...], distance: int) -> Steps:
        return Roll(seat, how).go(state, (), distance)

    def rounds_left(self, state: RatRace) -> float:
        """The forecast is for one who plays alone, and the first of several is sooner."""
        return max(1.0, 0.7 * min(turns_to_win(state, seat) for seat in state.seats))

    def next_pay(self, state: RatRace, seat: Seat) -> float:
        player = state.players[seat]
        return player.fast_income or max(0, player.cash_flow)

    def discount(self, state: RatRace, seat: Seat) -> float:
        """Cash in hand buys deals, and a loan is dear."""
        return 0.95

    def worth(self, state: RatRace, seat: Seat, how: int, distance: int) -> float:
        """Pay days are left out, as a piece passes them sooner or later."""
        player, content = state.players[seat], state.content
        at = self.landing(state, seat, how, distance)
        if player.entry_income:
            return _fast(state, player, at)
        match content.ring[at - 1]:
            case "opportunity":
                return _DEAL
            case "market":
                return _MARKET_AN_ASSET * len(player.assets)
            case "splurge":
                return -fmean(card.cost for card in content.splurges)
            case "baby" if player.children < content.work.most_children:
                return -_MONTHS * content.professions[player.profession].per_child
            case "downsized":
                return -player.expenses - content.work.downsized_turns * _DEAL
        return 0


def _fast(state: RatRace, player: Earner, at: int) -> float:
    card = state.content.fast[at]
    if isinstance(card, Loss):
        return -player.cash * card.percent / 100
    if isinstance(card, Dream):
        return _WIN * (at == player.dream and player.cash >= player.dream_price)
    if isinstance(card, Business) and at not in state.owners and card.price <= player.cash:
        is_win = player.income_added + card.cash_flow >= state.content.escape.income_to_win
        return _WIN if is_win else _INCOME * card.cash_flow - card.price
    if isinstance(card, Venture) and at not in state.owners and card.stake <= player.cash:
        return max(0, (card.cash + _INCOME * card.cash_flow) * card.ways / DIE - card.stake)
    return 0
