"""Giving a Zap. The table sees only that a hand is opened; the card and its target are chosen in private."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.midlife.cards import read_card
from game.midlife.components import Zap
from game.midlife.midlifer import foreseen
from game.midlife.state import Midlife

OPEN_HAND = Option("hand", free=True)
_BACK = Option("back")


class ZapToo(Step[Midlife], frozen=True):
    """After forcing a life crisis, a player may Zap the same rival."""

    seat: Seat
    victim: Seat

    def ask(self, state: Midlife) -> Decision | None:
        if not state.players[self.seat].hand:
            return None
        return Decision(self.seat, "zap-too", (Option("done"), OPEN_HAND))

    def facts(self, state: Midlife) -> Facts:
        return {"victim": self.victim}

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        return (ChooseZap(self.seat, self.victim),) if answer.option == OPEN_HAND.id else ()


class ChooseZap(Step[Midlife], frozen=True):
    seat: Seat
    # After a life crisis, the only rival who may be zapped.
    victim: Seat | None = None

    def targets(self, state: Midlife, zap: Zap) -> list[Seat]:
        rivals = state.rivals(self.seat) if self.victim is None else [self.victim]
        return [rival for rival in rivals if zap.is_super or not state.out_of_reach(self.seat, rival)]

    def ask(self, state: Midlife) -> Decision:
        options = []
        for slot, card in enumerate(state.players[self.seat].hand):
            zap = state.content.zaps[card]
            blocked = "" if self.targets(state, zap) else "no-target"
            options.append(Option(f"{'super' if zap.is_super else 'zap'}:{slot}", slot, blocked=blocked))
        return Decision(self.seat, "hand", (*options, _BACK), private=True)

    def advise(self, state: Midlife, decision: Decision) -> str:
        return decision.legal[0].id

    def facts(self, state: Midlife) -> Facts:
        by_reason: dict[str, list[Seat]] = {}
        for rival in state.rivals(self.seat):
            spared = self.victim is not None and rival != self.victim
            reason = "spared" if spared else state.out_of_reach(self.seat, rival) or "in-reach"
            by_reason.setdefault(reason, []).append(rival)
        reasons = ("in-reach", "not-ahead", "other-age", "at-retreat", "spared")
        return {reason.replace("-", "_"): by_reason.get(reason) for reason in reasons}

    def effect(self, state: Midlife, option: Option, amount: int) -> Facts:
        if option.id == _BACK.id:
            return {}
        zap = zap_in_hand(state, self.seat, option.value)
        return {
            "card": zap,
            "targets": self.targets(state, zap),
            "printed": "printed",
            "is_super": zap.is_super,
        }

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        if answer.option != _BACK.id:
            return (ChooseTarget(self.seat, answer.value, self.victim),)
        return state.restart_turn(self.seat) if self.victim is None else (ZapToo(self.seat, self.victim),)


class ChooseTarget(Step[Midlife], frozen=True):
    seat: Seat
    # The card's place in the hand.
    slot: int
    victim: Seat | None = None

    def ask(self, state: Midlife) -> Decision:
        targets = ChooseZap(self.seat, self.victim).targets(state, zap_in_hand(state, self.seat, self.slot))
        options = tuple(
            Option(
                f"target:{rival}",
                rival,
                blocked="" if rival in targets else state.out_of_reach(self.seat, rival),
            )
            for rival in (state.rivals(self.seat) if self.victim is None else targets)
        )
        return Decision(self.seat, "target", (*options, _BACK), private=True)

    def advise(self, state: Midlife, decision: Decision) -> str:
        return max(decision.legal[:-1], key=lambda option: state.fortune(option.value)).id

    def facts(self, state: Midlife) -> Facts:
        zap = zap_in_hand(state, self.seat, self.slot)
        return {"card": zap, "is_super": zap.is_super}

    def effect(self, state: Midlife, option: Option, amount: int) -> Facts:
        if option.id == _BACK.id:
            return {}
        zap, rival = zap_in_hand(state, self.seat, self.slot), state.players[option.value]
        shift = rival.floored(zap.cash, zap.stress, zap.divorce)
        return foreseen(rival, shift, state.content) | {"player": option.value}

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        if answer.option == _BACK.id:
            return (ChooseZap(self.seat, self.victim),)
        card = state.players[self.seat].hand.pop(self.slot)
        state.zaps.put_under(card)
        state.reveals += 1
        zap = state.content.zaps[card]
        rule = "midlife.zap.super" if zap.is_super else "midlife.zap.play"
        return read_card(state, answer.value, rule, zap, giver=self.seat, is_super=zap.is_super)

    def seen_by(self, seat: Seat | None) -> Step[Midlife]:
        return self if seat == self.seat else ChooseZap(self.seat, self.victim)


def zap_in_hand(state: Midlife, seat: Seat, slot: int) -> Zap:
    return state.content.zaps[state.players[seat].hand[slot]]
