"""Bankruptcy: selling up until cash flow recovers, or leaving the game."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.ratrace.audits import audit
from game.ratrace.bank import pay_off, repay, repayment_effect, repayments
from game.ratrace.earner import Stake
from game.ratrace.state import RatRace
from game.ratrace.statement import preview


def go_bankrupt(state: RatRace, seat: Seat) -> Steps:
    player = state.players[seat]
    paid, player.cash, player.bankrupt = player.cash, 0, True
    state.tell("ratrace.bankrupt", seat, paid=paid, owed=-player.cash_flow)
    return [SellUp(seat)]


class SellUp(Step[RatRace], frozen=True):
    """Asks again and again, until cash flow is no longer negative or nothing is left to do."""

    seat: Seat

    def ask(self, state: RatRace) -> Decision | None:
        options = self._options(state)
        legal = [option for option in options if not option.blocked]
        if len(legal) > 1 or any(self._less_would_do(state, option) for option in legal):
            return Decision(self.seat, "sell-up", options)
        return None

    def advise(self, state: RatRace, decision: Decision) -> str:
        return max(decision.legal, key=lambda option: self._relief(state, option)).id

    def run(self, state: RatRace) -> Steps:
        for only in self._options(state):
            if not only.blocked:
                return self.resolve(
                    state, Answer(only.id, only.amount.most if only.amount else 0, "", only.value)
                )
        return self._finish(state)

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        if answer.kind == "repay":
            repay(state, self.seat, answer.amount)
        elif answer.kind == "pay-off":
            pay_off(state, self.seat, answer.value)
        else:
            player, sale = state.players[self.seat], self._sale(state, answer.value)
            if answer.kind == "give-up":
                player.lose_asset(answer.value)
            else:
                player.set_stake(answer.value, Stake(), state.content.share[answer.value].dividend)
            player.cash += sale["proceeds"]
            state.tell("ratrace.bankrupt", self.seat, "sale", **sale)
        return [*audit(state, self.seat), self]

    def facts(self, state: RatRace) -> Facts:
        return {"flow": state.players[self.seat].cash_flow}

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        if option.kind in ("repay", "pay-off"):
            return repayment_effect(state, self.seat, option, amount)
        sale = self._sale(state, option.value)
        return sale | preview(state, self.seat, sale["proceeds"], -sale["flow"])

    def _options(self, state: RatRace) -> tuple[Option, ...]:
        player = state.players[self.seat]
        if player.cash_flow >= 0:
            return ()
        return (
            *(Option(f"give-up:{index}", index) for index in range(len(player.assets))),
            *(Option(f"cash-in:{share}", share) for share in player.shares),
            *repayments(player, state.content.bank),
        )

    def _less_would_do(self, state: RatRace, option: Option) -> bool:
        """Otherwise every smaller repayment only leads back to this question, so there is no choice."""
        if option.amount is None:
            return False
        saved = state.content.bank.payment_on(option.amount.most - option.amount.step)
        return state.players[self.seat].cash_flow + saved >= 0

    def _sale(self, state: RatRace, which: int | str) -> Facts:
        player, content = state.players[self.seat], state.content
        if isinstance(which, int):
            holding = player.assets[which]
            card = content.assets[holding.card]
            title, icon, paid, flow = card.title, card.icon, card.down, holding.cash_flow
        else:
            share, stake = content.share[which], player.shares[which]
            title, icon, paid, flow = share.name, share.icon, stake.paid, share.dividend * stake.count
        proceeds = paid * content.bankruptcy.sale_percent // 100
        return {
            "sold": card.id if isinstance(which, int) else which,
            "title": title,
            "icon": icon,
            "proceeds": proceeds,
            "flow": flow,
        }

    def _relief(self, state: RatRace, option: Option) -> float:
        """Paying comes before selling, and the asset that earns least for what it raises goes first."""
        if option.kind == "repay":
            return 2000
        if option.kind == "pay-off":
            return 1000
        sale = self._sale(state, option.value)
        return float(min(999, -sale["flow"] / max(1, sale["proceeds"])))

    def _finish(self, state: RatRace) -> Steps:
        player, content = state.players[self.seat], state.content
        if player.cash_flow < 0:
            before = player.expenses
            for kind, debt in list(player.debts.items()):
                if content.debt_kind[kind].halved:
                    player.set_debt(kind, debt.owed // 2, debt.payment // 2)
            if before != player.expenses:
                state.tell("ratrace.bankrupt", self.seat, "halved", saved=before - player.expenses)
        if player.cash_flow < 0:
            player.out = True
            state.tell("ratrace.out", self.seat, flow=player.cash_flow)
            return ()
        player.missed_turns = content.bankruptcy.missed_turns
        player.bankrupt = player.missed_turns > 0
        state.tell("ratrace.bankrupt", self.seat, "survives", flow=player.cash_flow)
        return audit(state, self.seat)
