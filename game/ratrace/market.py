"""The Market: buyers for assets, and events that touch every owner."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Steps
from game.core.together import Answers, Together
from game.ratrace.audits import audit
from game.ratrace.bank import WithBanking, charge
from game.ratrace.cards import Buyer, Levy, Trend
from game.ratrace.earner import Holding
from game.ratrace.judgement import is_good_sale
from game.ratrace.state import RatRace
from game.ratrace.statement import preview, purchase_preview

_KEEP = Option("keep")


def open_market(state: RatRace, seat: Seat) -> Steps:
    index = state.next_card(state.market)
    card = state.content.market[index]
    kinds = (card.asset,) if isinstance(card, Buyer) else card.assets
    owners = [owner for owner in state.racers(seat) if _owned(state, owner, kinds)]
    nobody = None if owners else "no-owners"
    if isinstance(card, Buyer):
        state.tell("ratrace.market", seat, "buyer", nobody=nobody, **_buyer_facts(state, card))
        return _offer_to(tuple(owners), index)
    state.tell(
        "ratrace.market", seat, card.kind, card=card, kinds=state.content.plurals(kinds), nobody=nobody
    )
    return [step for owner in owners for step in _feel(state, owner, card)]


def _owned(state: RatRace, seat: Seat, kinds: tuple[str, ...]) -> list[int]:
    cards = state.content.assets
    return [index for index, held in enumerate(state.players[seat].assets) if cards[held.card].asset in kinds]


def _buyer_facts(state: RatRace, card: Buyer) -> Facts:
    return {
        "card": card,
        "kind": state.content.asset_kind[card.asset],
        "flat": card.price or None,
        "per_unit": card.per_unit or None,
        "over_cost": card.over_cost or None,
        "times_cost": card.times_cost or None,
    }


def _feel(state: RatRace, seat: Seat, card: Trend | Levy) -> Steps:
    player, touched = state.players[seat], _owned(state, seat, card.assets)
    if isinstance(card, Levy):
        paid = charge(state, seat, card.cost * len(touched))
        state.tell("ratrace.market", seat, "levied", card=card, paid=paid, count=len(touched))
    else:
        for index in touched:
            holding = player.assets[index]
            player.assets[index] = Holding(holding.card, holding.cash_flow + card.cash_flow)
        change = card.cash_flow * len(touched)
        player.passive += change
        state.tell("ratrace.market", seat, "shifted", card=card, change=change)
    return audit(state, seat)


def _offer_to(owners: tuple[Seat, ...], card: int) -> Steps:
    return [ConsiderSales(owners, card)] if len(owners) > 1 else [ConsiderSale(each, card) for each in owners]


class ConsiderSales(Together[RatRace], frozen=True):
    """The buyer takes all that is offered, so the owners answer at once, and again while they have more."""

    owners: tuple[Seat, ...]
    card: int

    def parts(self, state: RatRace) -> Steps:
        return [ConsiderSale(owner, self.card) for owner in self.owners]

    def reveal(self, state: RatRace, answers: Answers) -> Steps:
        following = super().reveal(state, answers)
        again = tuple(owner for owner in self.owners if ConsiderSale(owner, self.card) in following)
        return [
            *(step for step in following if not isinstance(step, ConsiderSale)),
            *_offer_to(again, self.card),
        ]


class ConsiderSale(WithBanking, frozen=True):
    """An owner sells to the buyer, one asset at a time, until they keep the rest."""

    card: int

    def ask(self, state: RatRace) -> Decision | None:
        buyer = state.content.buyers[self.card]
        options = [Option(f"sell:{index}", index) for index in _owned(state, self.seat, (buyer.asset,))]
        if not options:
            return None
        return Decision(self.seat, "sale", (*options, _KEEP, *self.banking(state)))

    def advise(self, state: RatRace, decision: Decision) -> str:
        buyer, held = state.content.buyers[self.card], state.players[self.seat].assets
        sales = (each for each in decision.options if each.kind == "sell")
        return next(
            (each.id for each in sales if is_good_sale(state, self.seat, held[each.value], buyer)), "keep"
        )

    def choose(self, state: RatRace, answer: Answer) -> Steps:
        if answer.option == "keep":
            state.tell("ratrace.market.sell", self.seat, "kept", card=state.content.buyers[self.card])
            return ()
        player, sale = state.players[self.seat], self._sale(state, answer.value)
        if sale["proceeds"] < 0:
            sale["paid"] = charge(state, self.seat, -sale["proceeds"])
        else:
            player.cash += sale["proceeds"]
        player.lose_asset(answer.value)
        state.tell("ratrace.market.sell", self.seat, "short" if sale["proceeds"] < 0 else "", **sale)
        return [*audit(state, self.seat), self]

    def facts(self, state: RatRace) -> Facts:
        return _buyer_facts(state, state.content.buyers[self.card])

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        if option.kind != "sell":
            return {}
        sale, player = self._sale(state, option.value), state.players[self.seat]
        if player.bankrupt:
            return preview(state, self.seat, max(sale["proceeds"], -player.cash), -sale["flow"]) | sale
        return purchase_preview(state, self.seat, option, -sale["proceeds"], -sale["flow"]) | sale

    def _sale(self, state: RatRace, index: int) -> Facts:
        holding = state.players[self.seat].assets[index]
        asset = state.content.assets[holding.card]
        offer = state.content.buyers[self.card].offer_for(asset)
        return {
            "asset": asset,
            "offer": offer,
            "mortgage": asset.mortgage,
            "proceeds": offer - asset.mortgage,
            "gain": offer - asset.cost,
            "flow": holding.cash_flow,
        }
