"""The big birthdays: a life crisis forced by a rival, and the gift on moving on."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.midlife.components import Content
from game.midlife.hypnosis import ChoosePhrase
from game.midlife.limits import suffer
from game.midlife.midlifer import Midlifer, Shift, foreseen
from game.midlife.state import Midlife
from game.midlife.zaps import ZapToo


def crisis_options(state: Midlife, seat: Seat) -> tuple[Option, ...]:
    """One for each rival who stands on a Passage."""
    options: tuple[Option, ...] = ()
    passages = state.content.passages
    for rival, player in enumerate(state.players):
        if player.space in passages and rival != seat and not player.visits:
            blocked = state.out_of_reach(seat, rival) or _shelter(player, state.content)
            options += (Option(f"crisis:{rival}", rival, blocked=blocked),)
    return options


def crisis_shift(kind: str, victim: Midlifer, content: Content) -> Shift:
    passage = content.passage
    return (
        -(victim.cash * passage.cash_percent // 100) if kind == "money" else 0,
        passage.stress if kind == "stress" else 0,
        passage.divorce if kind == "divorce" else 0,
    )


def gift_shift(kind: str, player: Midlifer, content: Content) -> Shift:
    gifts = content.gifts
    return player.floored(
        gifts.cash if kind == "cash" else 0,
        gifts.stress if kind == "stress" else 0,
        gifts.divorce if kind == "divorce" else 0,
    )


class ChooseCrisis(Step[Midlife], frozen=True):
    seat: Seat
    victim: Seat

    def ask(self, state: Midlife) -> Decision:
        career, victim = state.career_of(self.seat), state.players[self.victim]
        untrained = "" if career and career.hypnotises else "not-a-hypnotist"
        options = (
            Option("stress"),
            Option("money"),
            Option("divorce"),
            Option("hypnosis", blocked=untrained or ("already-hypnotised" if victim.phrase else "")),
            Option("back"),
        )
        return Decision(self.seat, "life-crisis", options)

    def facts(self, state: Midlife) -> Facts:
        return {
            "victim": self.victim,
            "birthday": state.content.group_at(state.players[self.victim].space).birthday,
        }

    def effect(self, state: Midlife, option: Option, amount: int) -> Facts:
        victim = state.players[self.victim]
        return foreseen(victim, crisis_shift(option.id, victim, state.content), state.content)

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        kind, victim = answer.option, state.players[self.victim]
        if kind == "back":
            return state.restart_turn(self.seat)
        victim.had_crisis = True
        zap_too = ZapToo(self.seat, self.victim)
        if kind == "hypnosis":
            return (ChoosePhrase(self.seat, self.victim), zap_too)
        shift = crisis_shift(kind, victim, state.content)
        return (*suffer(state, self.victim, f"midlife.passage.{kind}", *shift, giver=self.seat), zap_too)


class ChooseGift(Step[Midlife], frozen=True):
    seat: Seat

    def ask(self, state: Midlife) -> Decision:
        player = state.players[self.seat]
        options = (
            Option("cash"),
            Option("stress", blocked="" if player.stress else "no-stress"),
            Option("divorce", blocked="" if player.divorce else "no-divorce"),
            Option("nothing"),
        )
        return Decision(self.seat, "gift", options)

    def advise(self, state: Midlife, decision: Decision) -> str:
        return "nothing" if state.players[self.seat].declared else "cash"

    def facts(self, state: Midlife) -> Facts:
        return {"birthday": state.content.group_at(state.players[self.seat].space).birthday}

    def effect(self, state: Midlife, option: Option, amount: int) -> Facts:
        player = state.players[self.seat]
        return foreseen(player, gift_shift(option.id, player, state.content), state.content)

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        shift = gift_shift(answer.option, state.players[self.seat], state.content)
        return suffer(state, self.seat, "midlife.passage.leave", *shift, "" if any(shift) else "nothing")


def _shelter(player: Midlifer, content: Content) -> str:
    if player.had_crisis:
        return "had-crisis"
    return "too-calm" if player.stress <= content.passage.safe_stress else ""
