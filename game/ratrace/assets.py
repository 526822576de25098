"""Buying the asset on a deal card, or selling the card to another player."""

from msgspec.structs import replace

from game.core.decisions import Amount, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.ratrace.audits import audit
from game.ratrace.bank import PASS, WithBanking, cover
from game.ratrace.earner import Holding
from game.ratrace.judgement import card_worth, is_good_buy
from game.ratrace.state import RatRace
from game.ratrace.statement import preview, purchase_preview

_BUY = Option("buy")
_BORROW_AND_BUY = Option("borrow-buy")
_TOO_DEAR = Option("buy", blocked="means")
_DECLINE = Option("decline")


def asset_facts(state: RatRace, card: int) -> Facts:
    asset = state.content.assets[card]
    return {
        "card": asset,
        "kind": state.content.asset_kind[asset.asset],
        "units": asset.units if asset.units > 1 else None,
        "mortgage": asset.mortgage or None,
        "yearly": asset.yearly_return,
        "loan_rate": state.content.bank.yearly_rate,
    }


def buy(state: RatRace, seat: Seat, card: int) -> Steps:
    player, asset = state.players[seat], state.content.assets[card]
    cover(state, seat, asset.down)
    player.cash -= asset.down
    player.gain_asset(Holding(card, asset.cash_flow))
    state.tell("ratrace.deal.buy", seat, card=asset)
    return audit(state, seat)


def _buying(state: RatRace, seat: Seat, price: int) -> Option:
    player = state.players[seat]
    if price <= player.cash:
        return _BUY
    return _BORROW_AND_BUY if price <= player.means(state.content.bank) else _TOO_DEAR


def _most_for_card(state: RatRace, seat: Seat, card: int) -> int:
    """The highest price that leaves this player enough for the down payment."""
    spare = state.players[seat].means(state.content.bank) - state.content.assets[card].down
    return spare - spare % state.content.haggling.step


class ConsiderAsset(WithBanking, frozen=True):
    card: int
    # A card is offered round the table only once.
    offered: bool = False

    def ask(self, state: RatRace) -> Decision:
        asset = state.content.assets[self.card]
        buying = _buying(state, self.seat, asset.down)
        options = [buying, PASS]
        if asset.may_pass_on and not self.offered and self.takers(state):
            step, most = state.content.haggling.step, state.content.haggling.most
            fair = Amount(step, most, step).nearest(card_worth(state, self.card))
            options.append(Option("offer", amount=Amount(step, most, step, fair)))
        return Decision(self.seat, "asset", (*options, *self.banking(state)))

    def advise(self, state: RatRace, decision: Decision) -> str:
        buying = decision.options[0]
        return buying.id if not buying.blocked and is_good_buy(state, self.seat, self.card) else "pass"

    def choose(self, state: RatRace, answer: Answer) -> Steps:
        asset = state.content.assets[self.card]
        if answer.option == "offer":
            state.tell("ratrace.deal.pass-on", self.seat, "asked", card=asset, price=answer.amount)
            return [Haggle(self.seat, self.card, answer.amount, self.takers(state))]
        if answer.option == "pass":
            state.tell("ratrace.deal", self.seat, "lapsed", card=asset)
            return ()
        return buy(state, self.seat, self.card)

    def takers(self, state: RatRace) -> tuple[Seat, ...]:
        return tuple(
            seat for seat in state.racers(self.seat)[1:] if _most_for_card(state, seat, self.card) > 0
        )

    def facts(self, state: RatRace) -> Facts:
        return asset_facts(state, self.card)

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        asset = state.content.assets[self.card]
        if option.id == "offer":
            return preview(state, self.seat, amount)
        return purchase_preview(state, self.seat, option, asset.down, asset.cash_flow)


class Haggle(Step[RatRace], frozen=True):
    """The first of `takers` accepts the asking price, counters or declines."""

    seller: Seat
    card: int
    price: int
    takers: tuple[Seat, ...]

    def ask(self, state: RatRace) -> Decision | None:
        if not self.takers:
            return None
        seat, step = self.takers[0], state.content.haggling.step
        buying = _buying(state, seat, self.price + state.content.assets[self.card].down)
        options = [buying, _DECLINE]
        if (most := min(self.price - step, _most_for_card(state, seat, self.card))) >= step:
            half = Amount(step, most, step).nearest(self.price // 2)
            options.insert(1, Option("counter", amount=Amount(step, most, step, half)))
        return Decision(seat, "haggle", tuple(options))

    def advise(self, state: RatRace, decision: Decision) -> str:
        buying = decision.options[0]
        good = not buying.blocked and is_good_buy(state, decision.seat, self.card, self.price)
        return buying.id if good else "decline"

    def run(self, state: RatRace) -> Steps:
        return [ConsiderAsset(self.seller, self.card, offered=True)]

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        seat = self.takers[0]
        if answer.option == "counter":
            state.tell("ratrace.deal.pass-on", seat, "countered", price=answer.amount)
            return [WeighCounter(self.seller, self.card, self.price, self.takers, answer.amount)]
        if answer.option == "decline":
            return self.move_on(state, seat)
        return self.settle(state, self.price)

    def move_on(self, state: RatRace, decliner: Seat) -> Steps:
        state.tell("ratrace.deal.pass-on", decliner, "declined")
        return [Haggle(self.seller, self.card, self.price, self.takers[1:])]

    def settle(self, state: RatRace, price: int) -> Steps:
        buyer, asset = self.takers[0], state.content.assets[self.card]
        cover(state, buyer, price + asset.down)
        state.players[buyer].cash -= price
        state.players[self.seller].cash += price
        state.tell("ratrace.deal.pass-on", self.seller, buyer=buyer, card=asset, price=price)
        return buy(state, buyer, self.card)

    def facts(self, state: RatRace) -> Facts:
        asked = {"seller": self.seller, "asked": self.price, "yearly": self._yearly(state, self.price)}
        return asset_facts(state, self.card) | asked

    def _yearly(self, state: RatRace, price: int) -> int:
        """The price of the card is cash put in too."""
        asset = state.content.assets[self.card]
        return replace(asset, cost=asset.cost + price, down=asset.down + price).yearly_return

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        asset = state.content.assets[self.card]
        price = amount or self.price
        bought = purchase_preview(state, self.takers[0], option, asset.down + price, asset.cash_flow)
        return bought | {"yearly": self._yearly(state, price)}


class WeighCounter(Haggle, frozen=True):
    counter: int

    def ask(self, state: RatRace) -> Decision:
        return Decision(self.seller, "counter", (Option("accept"), _DECLINE))

    def advise(self, state: RatRace, decision: Decision) -> str:
        return "decline" if is_good_buy(state, self.seller, self.card) else "accept"

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        return (
            self.settle(state, self.counter)
            if answer.option == "accept"
            else self.move_on(state, self.seller)
        )

    def facts(self, state: RatRace) -> Facts:
        return super().facts(state) | {"buyer": self.takers[0], "counter": self.counter}

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        return preview(state, self.seller, self.counter)
