"""A Duel: the others back one of two players, who then play a minigame for each other's money."""

from collections.abc import Sequence

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.state import ranked
from game.core.steps import Facts, Step, Steps
from game.core.together import Answers, Together
from game.wild.minigames import Contest, draw_minigame, minigame_label
from game.wild.money import Share, affordable, award, change_cash, share_facts
from game.wild.state import AnyWild

RULE = "wild.trick.duel"


def challenge(state: AnyWild, giver: Seat, victim: Seat, facts: Facts) -> Steps:
    minigame = draw_minigame(state, (giver, victim))
    state.tell(RULE, giver, game=minigame_label(minigame), **facts)
    return (BackDuellists(minigame, (giver, victim)),)


class BackOne(Step[AnyWild], frozen=True):
    seat: Seat
    minigame: str
    duellists: tuple[Seat, Seat]

    def ask(self, state: AnyWild) -> Decision:
        return Decision(
            self.seat, "wild-back", tuple(Option(f"fancy:{each}", each) for each in self.duellists)
        )

    def facts(self, state: AnyWild) -> Facts:
        giver, victim = self.duellists
        return {
            "kind": "duel",
            "trick": state.content.tricks["duel"],
            "picture": state.content.tricks["duel"].icon,
            "giver": giver,
            "victim": victim,
            "game": minigame_label(self.minigame),
            "prize": state.dollars(state.terms.backing, self.seat),
        }

    def effect(self, state: AnyWild, option: Option, amount: int) -> Facts:
        return {"player": option.value}

    def resolve(self, state: AnyWild, answer: Answer) -> Steps:
        return ()


class BackDuellists(Together[AnyWild], frozen=True):
    SEALED = True

    minigame: str
    duellists: tuple[Seat, Seat]

    def parts(self, state: AnyWild) -> Steps:
        others = (seat for seat in state.contenders() if seat not in self.duellists)
        return [BackOne(seat, self.minigame, self.duellists) for seat in others]

    def reveal(self, state: AnyWild, answers: Answers) -> Steps:
        backed = tuple((seat, answer.value) for seat, answer in answers.items())
        return (PlayDuel(self.minigame, self.duellists, backed),)


class PlayDuel(Contest, frozen=True):
    # Each backer, with the duellist whom they fancy.
    backed: tuple[tuple[Seat, Seat], ...]

    def settle(self, state: AnyWild, scores: Sequence[int]) -> Steps:
        facts: Facts = {"minigame": minigame_label(self.minigame), "seats": self.seats, "scores": scores}
        facts["places"] = ranked(scores)
        if scores[0] == scores[1]:
            state.tell(RULE, None, "drawn", **facts)
            return ()
        winner, loser = self.seats if scores[0] > scores[1] else self.seats[::-1]
        won = -affordable(state, loser, -state.dollars(state.terms.duel, winner, loser))
        after = [*change_cash(state, {loser: -won}), *award(state, RULE, {winner: won})]
        state.tell(RULE, winner, "won", loser=loser, amount=won, **facts)
        right = {
            seat: state.dollars(state.terms.backing, seat) for seat, pick in self.backed if pick == winner
        }
        after += award(state, RULE, right)
        if right:
            shares = share_facts(Share(*each) for each in right.items())
            state.tell(RULE, None, "backed", winner=winner, winnings="winnings", **shares)
        return after
