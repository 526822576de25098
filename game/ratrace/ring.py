"""The spaces of the Rat Race ring."""

from collections.abc import Callable

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.ratrace.audits import audit
from game.ratrace.bank import PASS, WithBanking, charge, claim
from game.ratrace.deals import ChooseDeal
from game.ratrace.market import open_market
from game.ratrace.state import RatRace
from game.ratrace.statement import preview
from game.wild import bills
from game.wild.bills import Bill, Notice


def land(state: RatRace, seat: Seat) -> Steps:
    return _SPACES[state.content.ring[state.players[seat].space - 1]](state, seat)


def paycheck(state: RatRace, seat: Seat) -> Steps:
    player = state.players[seat]
    flow = player.cash_flow
    if flow > 0 and state.setup.is_on("claim"):
        player.unclaimed += flow
        state.tell("ratrace.paycheck.claim", seat, "passed")
        return ()
    player.cash += flow
    state.tell(
        "ratrace.paycheck", seat, "" if flow >= 0 else "negative", amount=abs(flow), income=player.income
    )
    bills.paid(state, seat, flow)
    return ()


class ClaimPay(Step[RatRace], frozen=True):
    """A person is asked at the end of every turn, pay day or not, so that being asked is no reminder."""

    seat: Seat

    def ask(self, state: RatRace) -> Decision | None:
        player, is_human = state.players[self.seat], state.setup.players[self.seat].is_human
        is_asked = player.unclaimed or (is_human and player.in_race)
        return Decision(self.seat, "claim", (Option("move-on"), Option("claim"))) if is_asked else None

    def advise(self, state: RatRace, decision: Decision) -> str:
        return "claim" if state.players[self.seat].unclaimed else ""

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        if answer.option == "claim":
            claim(state, self.seat)
        return ()


class ForfeitPay(Step[RatRace], frozen=True):
    """Ends a turn when pay checks must be claimed."""

    seat: Seat

    def run(self, state: RatRace) -> Steps:
        player = state.players[self.seat]
        if lost := player.unclaimed:
            player.unclaimed = 0
            state.tell("ratrace.paycheck.claim", self.seat, lost=lost)
        return ()


class GiveToCharity(WithBanking, frozen=True):
    def gift(self, state: RatRace) -> int:
        return max(0, state.players[self.seat].income) * state.content.work.charity_percent // 100

    def ask(self, state: RatRace) -> Decision:
        able = self.gift(state) <= state.players[self.seat].cash
        options = (Option("give", blocked="" if able else "cash"), PASS, *self.banking(state))
        return Decision(self.seat, "charity", options)

    def advise(self, state: RatRace, decision: Decision) -> str:
        return decision.legal[0].id

    def choose(self, state: RatRace, answer: Answer) -> Steps:
        if answer.option == "pass":
            state.tell("ratrace.charity", self.seat, "declined")
            return ()
        player, gift = state.players[self.seat], self.gift(state)
        player.cash -= gift
        player.charity_turns = state.content.work.charity_turns
        state.tell("ratrace.charity", self.seat, price=gift, income=player.income)
        return ()

    def facts(self, state: RatRace) -> Facts:
        return {"price": self.gift(state)} | preview(state, self.seat, -self.gift(state))


class PaySplurge(Bill[RatRace], frozen=True):
    card: int

    def notice(self, state: RatRace) -> Notice:
        """One that brings a debt is a purchase, and no Trick cancels it."""
        card = state.content.splurges[self.card]
        return Notice(0 if card.debt else self._cost(state), card.icon, card.text)

    def pay(self, state: RatRace) -> Steps:
        player, card = state.players[self.seat], state.content.splurges[self.card]
        paid = charge(state, self.seat, self._cost(state))
        line = ("children" if player.children else "childless") if card.per_child else ""
        if card.debt:
            old = player.debts.get(card.debt)
            player.set_debt(
                card.debt, card.owed + (old.owed if old else 0), card.payment + (old.payment if old else 0)
            )
            line = "debt"
        state.tell("ratrace.splurge", self.seat, line, card=card, paid=paid)
        return audit(state, self.seat)

    def _cost(self, state: RatRace) -> int:
        card = state.content.splurges[self.card]
        return card.cost * (state.players[self.seat].children if card.per_child else 1)


def _baby(state: RatRace, seat: Seat) -> Steps:
    player = state.players[seat]
    if player.children >= state.content.work.most_children:
        state.tell("ratrace.baby", seat, "full")
        return ()
    cost = state.content.professions[player.profession].per_child
    player.children += 1
    player.expenses += cost
    state.tell("ratrace.baby", seat, cost=cost)
    return audit(state, seat)


class Downsize(Bill[RatRace], frozen=True):
    def notice(self, state: RatRace) -> Notice:
        return Notice(state.players[self.seat].expenses, "📦", "")

    def pay(self, state: RatRace) -> Steps:
        return self._lay_off(state, charge(state, self.seat, state.players[self.seat].expenses))

    def waive(self, state: RatRace) -> Steps:
        return self._lay_off(state, 0)

    def _lay_off(self, state: RatRace, paid: int) -> Steps:
        player = state.players[self.seat]
        player.missed_turns, player.charity_turns = state.content.work.downsized_turns, 0
        state.tell("ratrace.downsized", self.seat, paid=paid)
        return audit(state, self.seat)


_SPACES: dict[str, Callable[[RatRace, Seat], Steps]] = {
    "opportunity": lambda state, seat: [ChooseDeal(seat)],
    "charity": lambda state, seat: [GiveToCharity(seat)],
    "splurge": lambda state, seat: PaySplurge(seat, state.next_card(state.splurges)).present(state),
    "market": open_market,
    "baby": _baby,
    "downsized": lambda state, seat: Downsize(seat).present(state),
}
