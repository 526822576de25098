"""The roll, and what each kind of space does to the player who lands on it."""

from msgspec.structs import replace

from game.core.decisions import Seat
from game.core.steps import Step, Steps
from game.midlife.cards import read_card
from game.midlife.components import Card, Space
from game.midlife.limits import suffer
from game.midlife.state import Midlife
from game.wild.bills import Bill, Notice, paid
from game.wild.moves import steered


class Move(Step[Midlife], frozen=True):
    seat: Seat

    def run(self, state: Midlife) -> Steps:
        return steered(state, self.seat) or self.go(state, state.roll(state.content.die))

    def go(self, state: Midlife, roll: int, is_steered: bool = False) -> Steps:
        seat, content = self.seat, state.content
        player = state.players[seat]
        left, player.space, player.had_crisis = player.space, state.landing(player.space, roll), False
        if is_steered:
            state.tell("midlife.move", seat, "steered", spaces=player.space - left)
        else:
            state.tell("midlife.move", seat, chance=(roll,))
        match content.board[player.space].kind:
            case "instruction":
                return FollowSpace(seat).present(state)
            case "crisis":
                return FollowCrisis(seat, state.next_card(state.crises)).present(state)
            case "career":
                return PayFee(seat).present(state)
            case "zap":
                _draw_zap(state, seat)
            case "passage":
                state.tell("midlife.passage.stop", seat, birthday=content.group_at(player.space).birthday)
        return ()


class Follow(Bill[Midlife], frozen=True):
    """A space or a card. A Trick touches its cash alone: a loss as a bill, and a gain as a pay day."""

    def printed(self, state: Midlife) -> Card:
        raise NotImplementedError

    def follow(self, state: Midlife, card: Card) -> Steps:
        raise NotImplementedError

    def notice(self, state: Midlife) -> Notice:
        card = self.printed(state)
        bill = min(-card.cash, state.players[self.seat].cash)
        return Notice(bill, card.icon, "" if card.stress or card.divorce else card.text)

    def pay(self, state: Midlife) -> Steps:
        card = self.printed(state)
        after = self.follow(state, card)
        if state.winners is None:
            paid(state, self.seat, card.cash)
        return after

    def waive(self, state: Midlife) -> Steps:
        card = self.printed(state)
        return self.follow(state, replace(card, cash=0)) if card.stress or card.divorce else ()


class FollowSpace(Follow, frozen=True):
    def printed(self, state: Midlife) -> Card:
        return state.content.board[state.players[self.seat].space]

    def follow(self, state: Midlife, card: Card) -> Steps:
        return suffer(state, self.seat, "midlife.space", card.cash, card.stress, card.divorce, card=card)


class FollowCrisis(Follow, frozen=True):
    card: int

    def printed(self, state: Midlife) -> Card:
        return state.content.crises[self.card]

    def follow(self, state: Midlife, card: Card) -> Steps:
        return read_card(state, self.seat, "midlife.crisis", card)


def _draw_zap(state: Midlife, seat: Seat) -> None:
    card = state.draw(state.zaps)
    if card is not None:
        state.players[seat].hand.append(card)
    state.tell("midlife.zap.draw", seat, "none" if card is None else "")


def holder_of(state: Midlife, place: Space) -> Seat | None:
    careers = (state.career_of(each) for each in state.seats)
    return next((each for each, career in enumerate(careers) if career and career.id == place.career), None)


class PayFee(Bill[Midlife], frozen=True):
    def notice(self, state: Midlife) -> Notice:
        player = state.players[self.seat]
        place = state.content.board[player.space]
        is_own = holder_of(state, place) == self.seat
        return Notice(0 if is_own else min(place.fee, player.cash), place.icon, place.text)

    def pay(self, state: Midlife) -> Steps:
        seat = self.seat
        place = state.content.board[state.players[seat].space]
        if (holder := holder_of(state, place)) == seat:
            state.tell("midlife.career", seat, "own", card=place)
            return ()
        fee = min(place.fee, state.players[seat].cash)
        if holder is not None:
            state.players[holder].change(cash=fee)
        line, short = "bank" if holder is None else "", place.fee - fee
        after = suffer(
            state, seat, "midlife.career", cash=-fee, line=line, card=place, holder=holder, short=short
        )
        if holder is not None and state.winners is None:
            paid(state, holder, fee)
        return after
