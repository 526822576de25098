"""Opportunity: choosing a deck, and what each kind of deal card does."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Steps
from game.ratrace.assets import ConsiderAsset, asset_facts
from game.ratrace.audits import audit
from game.ratrace.bank import WithBanking, charge
from game.ratrace.cards import Asset, Quote, Repair
from game.ratrace.judgement import prefers_big
from game.ratrace.returns import WorkOutReturn, thinks_first
from game.ratrace.shares import Trade, quote_facts, split
from game.ratrace.state import RatRace

_SIZES = (Option("small"), Option("big"))


class ChooseDeal(WithBanking, frozen=True):
    def ask(self, state: RatRace) -> Decision:
        return Decision(self.seat, "deal", _SIZES + self.banking(state))

    def advise(self, state: RatRace, decision: Decision) -> str:
        return "big" if prefers_big(state, self.seat) else "small"

    def choose(self, state: RatRace, answer: Answer) -> Steps:
        index = state.next_card(state.big_deals if answer.option == "big" else state.small_deals)
        card, size = state.content.deals[index], f"{answer.option}-deal"
        if isinstance(card, Asset):
            is_unseen = thinks_first(state, self.seat)
            if state.recorder:
                facts = asset_facts(state, index)
                facts |= {"yearly": None} if is_unseen else {}
                state.tell(
                    "ratrace.deal", self.seat, "unworked" if is_unseen else "asset", size=size, **facts
                )
            return [*[WorkOutReturn(self.seat, index)] * is_unseen, ConsiderAsset(self.seat, index)]
        if isinstance(card, Quote):
            if state.recorder:
                state.tell("ratrace.deal", self.seat, "quote", size=size, **quote_facts(state, index))
            return [Trade(seat, index) for seat in state.racers(self.seat)]
        if isinstance(card, Repair):
            return _repair(state, self.seat, card)
        return split(state, self.seat, card)

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        deck = state.content.big_deals if option.id == "big" else state.content.small_deals
        downs = [card.down for card in deck if isinstance(card, Asset)] or [0]
        return {"least": min(downs), "most": max(downs)}


def _repair(state: RatRace, seat: Seat, card: Repair) -> Steps:
    assets, kinds = state.content.assets, state.content.plurals(card.assets)
    if not any(assets[holding.card].asset in card.assets for holding in state.players[seat].assets):
        state.tell("ratrace.deal.cost", seat, "spared", card=card, kinds=kinds)
        return ()
    paid = charge(state, seat, card.cost)
    state.tell("ratrace.deal.cost", seat, card=card, kinds=kinds, paid=paid)
    return audit(state, seat)
