"""LIFE and Extreme tokens, taken from their pile or from another player."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.life.state import Life


class TakeToken(Step[Life], frozen=True):
    seat: Seat
    kind: str

    def ask(self, life: Life) -> Decision | None:
        if life.piles[self.kind]:
            return None
        holders = [rival for rival in life.rivals(self.seat) if life.players[rival].tokens[self.kind]]
        if not holders:
            return None
        options = (*(Option(f"steal:{rival}", rival) for rival in holders), Option("spare"))
        return Decision(self.seat, "steal", options)

    def advise(self, life: Life, decision: Decision) -> str:
        return max(decision.options[:-1], key=lambda option: life.fortune(option.value)).id

    def run(self, life: Life) -> Steps:
        if pile := life.piles[self.kind]:
            life.players[self.seat].tokens[self.kind].append(pile.pop())
            life.tell("life.token", self.seat, self.kind)
        else:
            life.tell("life.token.steal", self.seat, "nobody", kind=self.kind)
        return ()

    def resolve(self, life: Life, answer: Answer) -> Steps:
        if answer.option == "spare":
            life.tell("life.token.steal", self.seat, "spared")
            return ()
        theirs = life.players[answer.value].tokens[self.kind]
        life.players[self.seat].tokens[self.kind].append(theirs.pop(life.chance.below(len(theirs))))
        life.tell("life.token.steal", self.seat, kind=self.kind, rival=answer.value)
        return ()

    def facts(self, life: Life) -> Facts:
        return {"kind": self.kind, "worth": round(life.content.likely[self.kind], -3)}

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        if option.value is None:
            return {}
        held = len(life.players[option.value].tokens[self.kind])
        return {"player": option.value, "held": held, "fortune": round(life.fortune(option.value), -3)}
