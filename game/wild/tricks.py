"""Playing a Trick on your turn, and defending yourself against one."""

from collections.abc import Callable
from typing import Any, cast

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.wild.bills import CLAIM, CLAIM_OR_KEEP
from game.wild.components import TrickId
from game.wild.duels import challenge
from game.wild.hands import ON_MOVES, ON_RIVALS
from game.wild.money import affordable, change_cash
from game.wild.state import AnyWild

PLAYABLE = (*ON_MOVES, *ON_RIVALS)
_BACK = Option("back")


def trick_options(state: AnyWild, seat: Seat) -> tuple[Option, ...]:
    """A game adds these to the question that a spin or a roll answers. None stands in the way of that."""
    if not state.wild or seat in state.wild.played:
        return ()
    held = (trick for trick in dict.fromkeys(state.wild.hands[seat]) if trick in PLAYABLE)
    return tuple(Option(trick, blocked=_why_not(state, seat, trick), free=True) for trick in held)


def trick_effect(state: AnyWild, option: Option) -> Facts:
    """The facts for one of `trick_options`; nothing for any other."""
    return {"trick": state.content.tricks[option.id]} if option.id in PLAYABLE else {}


def play_trick(
    state: AnyWild, seat: Seat, answer: Answer, asker: Step[Any], go: Callable[[], Steps]
) -> Steps:
    """For an answer among `PLAYABLE`. `go` spins or rolls, and `asker` is asked again if that is not done."""
    trick = cast(TrickId, answer.option)
    if trick in ON_RIVALS:
        return (PickVictim(seat, trick), asker)
    state.extras.steering = trick
    return go()


def _why_not(state: AnyWild, seat: Seat, trick: TrickId) -> str:
    if trick in ON_MOVES:
        return "wild-driven" if seat in state.extras.back_seats else ""
    return "" if victims(state, seat, trick) else f"wild-no-{trick}"


def victims(state: AnyWild, seat: Seat, trick: TrickId) -> list[Seat]:
    if trick == "lawsuit":
        return state.doing_better(seat)
    rivals = [rival for rival in state.contenders() if rival != seat]
    if trick == "duel":
        return rivals
    taken = state.extras.cut_ins if trick == "cut-in" else state.extras.back_seats
    return [rival for rival in rivals if rival not in taken and state.hooks.still_moves(state, rival)]


def at_stake(state: AnyWild, trick: TrickId, giver: Seat, victim: Seat) -> int:
    terms = state.terms
    stakes = {"lawsuit": terms.lawsuit, "cut-in": terms.cut_in, "duel": terms.duel}.get(trick, 0)
    return state.dollars(stakes, giver, victim)


class PickVictim(Step[AnyWild], frozen=True):
    seat: Seat
    trick: TrickId

    def ask(self, state: AnyWild) -> Decision | None:
        if len(state.players) == 2:
            return None
        options = (Option(f"victim:{each}", each) for each in victims(state, self.seat, self.trick))
        return Decision(self.seat, f"wild-{self.trick}-whom", (*options, _BACK))

    def advise(self, state: AnyWild, decision: Decision) -> str:
        return max(decision.options[:-1], key=lambda option: state.score(option.value)).id

    def facts(self, state: AnyWild) -> Facts:
        return {"trick": state.content.tricks[self.trick]}

    def effect(self, state: AnyWild, option: Option, amount: int) -> Facts:
        if option.value is None:
            return {}
        rival = option.value
        return {
            "player": rival,
            "place": state.ranks()[rival],
            "amount": at_stake(state, self.trick, self.seat, rival),
            "cover": state.content.tricks["insurance"] if state.may_play(rival, "insurance") else None,
        }

    def run(self, state: AnyWild) -> Steps:
        return (Strike(self.seat, self.trick, 1 - self.seat),)

    def resolve(self, state: AnyWild, answer: Answer) -> Steps:
        return () if answer.value is None else (Strike(self.seat, self.trick, answer.value),)


class Strike(Step[AnyWild], frozen=True):
    """The Trick takes effect, unless its victim claims on their Insurance."""

    giver: Seat
    trick: TrickId
    victim: Seat

    def ask(self, state: AnyWild) -> Decision | None:
        is_insured = state.may_play(self.victim, "insurance")
        return Decision(self.victim, "wild-defend", CLAIM_OR_KEEP) if is_insured else None

    def advise(self, state: AnyWild, decision: Decision) -> str:
        return (
            "endure" if state.hooks.wants_to_lose(state, self.victim) and self.trick != "back-seat" else CLAIM
        )

    def facts(self, state: AnyWild) -> Facts:
        return {
            "kind": self.trick,
            "trick": state.content.tricks[self.trick],
            "picture": state.content.tricks[self.trick].icon,
            "cover": state.content.tricks.get("insurance"),
            "threat": f"threat-{self.trick}",
            "giver": self.giver,
            "victim": self.victim,
            "amount": at_stake(state, self.trick, self.giver, self.victim),
        }

    def resolve(self, state: AnyWild, answer: Answer) -> Steps:
        # The giver has seen the answer, and cannot now pick another victim.
        state.reveals += 1
        if answer.option != CLAIM:
            return self.run(state)
        state.spend(self.giver, self.trick)
        state.spend(self.victim, "insurance")
        state.tell("wild.trick.insurance", self.victim, "blocked", played="insurance", **self.facts(state))
        return ()

    def run(self, state: AnyWild) -> Steps:
        giver, victim = self.giver, self.victim
        facts: Facts = self.facts(state) | {"played": self.trick}
        after: Steps = ()
        if self.trick == "lawsuit":
            facts["amount"] = -affordable(state, victim, -facts["amount"])
            after = change_cash(state, {victim: -facts["amount"], giver: facts["amount"]})
        state.spend(giver, self.trick)
        if self.trick == "duel":
            return challenge(state, giver, victim, facts)
        if self.trick != "lawsuit":
            (state.extras.cut_ins if self.trick == "cut-in" else state.extras.back_seats)[victim] = giver
        state.tell(f"wild.trick.{self.trick}", giver, **facts)
        return after
