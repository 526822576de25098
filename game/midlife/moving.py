"""The roll, and what each kind of space does to the player who lands on it."""

from game.core.decisions import Seat
from game.core.steps import Step, Steps
from game.midlife.cards import read_card
from game.midlife.components import Space
from game.midlife.limits import suffer
from game.midlife.state import Midlife


class Move(Step[Midlife], frozen=True):
    seat: Seat

    def run(self, state: Midlife) -> Steps:
        seat, content = self.seat, state.content
        player, roll = state.players[seat], state.roll(content.die)
        player.space, player.had_crisis = state.landing(player.space, roll), False
        place = content.board[player.space]
        state.tell("midlife.move", seat, chance=(roll,))
        match place.kind:
            case "instruction":
                return suffer(
                    state, seat, "midlife.space", place.cash, place.stress, place.divorce, card=place
                )
            case "crisis":
                return _draw_crisis(state, seat)
            case "career":
                return _pay_fee(state, seat, place)
            case "zap":
                _draw_zap(state, seat)
            case "passage":
                state.tell("midlife.passage.stop", seat, birthday=content.group_at(player.space).birthday)
        return ()


def _draw_crisis(state: Midlife, seat: Seat) -> Steps:
    card = state.next_card(state.crises)
    return read_card(state, seat, "midlife.crisis", state.content.crises[card])


def _draw_zap(state: Midlife, seat: Seat) -> None:
    card = state.draw(state.zaps)
    if card is not None:
        state.players[seat].hand.append(card)
    state.tell("midlife.zap.draw", seat, "none" if card is None else "")


def _pay_fee(state: Midlife, seat: Seat, place: Space) -> Steps:
    careers = (state.career_of(each) for each in state.seats)
    holder = next((each for each, career in enumerate(careers) if career and career.id == place.career), None)
    if holder == seat:
        state.tell("midlife.career", seat, "own", card=place)
        return ()
    paid = min(place.fee, state.players[seat].cash)
    if holder is not None:
        state.players[holder].change(cash=paid)
    line, short = "bank" if holder is None else "", place.fee - paid
    return suffer(
        state, seat, "midlife.career", cash=-paid, line=line, card=place, holder=holder, short=short
    )
