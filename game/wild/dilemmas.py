"""Dilemmas: one player picks between two answers while the others guess, and what it put off falls due."""

from game.core.chance import DIE
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.core.together import Answers, Together
from game.wild.components import Dilemma, Way
from game.wild.hands import gain_trick
from game.wild.money import Share, affordable, award, change_cash, share_facts
from game.wild.outcomes import likely_gain, on_average, rule_of_thumb, table_changes
from game.wild.state import AnyWild, Due

WAYS = (Option("way:left", 0), Option("way:right", 1))


class MaybeDilemma(Step[AnyWild], frozen=True):
    """Ends a turn."""

    seat: Seat

    def run(self, state: AnyWild) -> Steps:
        seats = state.contenders()
        if state.chance.below(state.terms.dilemma_one_in) or self.seat not in seats:
            return ()
        cards = [
            card for card, each in enumerate(state.content.dilemmas) if seats[1:] or not each.needs_rivals
        ]
        if not cards:
            return ()
        card = state.draw_unseen(cards, state.extras.dilemmas_seen)
        state.tell("wild.dilemma", self.seat, **_about(state, self.seat, card))
        return (FaceDilemma(self.seat, card),)


def _about(state: AnyWild, decider: Seat, card: int) -> Facts:
    dilemma: Dilemma = state.content.dilemmas[card]
    return {"decider": decider, "dilemma": dilemma, "icons": [way.icon for way in dilemma.ways]}


def _terms(state: AnyWild, seat: Seat, way: Way) -> Facts:
    """`terms` names the phrase that tells what an answer does."""
    now, rivals = state.dollars(way.now, seat), table_changes(state, seat, way)
    if way.odds:
        terms = "free-gamble" if not way.loses else "gamble" if now else "dodge"
    elif way.later:
        terms = "later"
    elif way.trick:
        terms = "trick" if len(state.extras.hands[seat]) < state.terms.most_tricks else "no-room"
    elif way.ahead_pay:
        terms = "ahead" if rivals else "none-ahead"
    else:
        terms = "behind" if rivals else "sure" if now else "nothing"
    return {
        "terms": f"way-{terms}",
        "answer": way,
        "amount": now,
        "odds": way.odds,
        "loss": -state.dollars(way.loses, seat),
        "later": state.dollars(way.later, seat),
        "rounds": way.rounds,
        "rivals": list(rivals),
        "total": abs(sum(rivals.values())),
    }


class PickWay(Step[AnyWild], frozen=True):
    """The decider's answer, or another player's guess at it."""

    seat: Seat
    decider: Seat
    card: int

    def ways(self, state: AnyWild) -> tuple[Way, Way]:
        dilemma: Dilemma = state.content.dilemmas[self.card]
        return dilemma.ways

    def ask(self, state: AnyWild) -> Decision:
        if self.seat != self.decider:
            return Decision(self.seat, "wild-guess", WAYS)
        return Decision(self.seat, "wild-dilemma" if state.contenders()[1:] else "wild-dilemma-alone", WAYS)

    def advise(self, state: AnyWild, decision: Decision) -> str:
        is_predictable = self.seat != self.decider and not state.setup.players[self.decider].is_human
        return WAYS[
            (rule_of_thumb if is_predictable else on_average)(state, self.decider, self.ways(state))
        ].id

    def facts(self, state: AnyWild) -> Facts:
        return _about(state, self.decider, self.card) | {"prize": state.dollars(state.terms.guess, self.seat)}

    def effect(self, state: AnyWild, option: Option, amount: int) -> Facts:
        ways = self.ways(state)
        gain, other = (int(round(likely_gain(state, self.decider, way), -2)) for way in ways)
        gain, other = (other, gain) if option.value else (gain, other)
        return _terms(state, self.decider, ways[option.value]) | {"gain": gain, "other": other}

    def resolve(self, state: AnyWild, answer: Answer) -> Steps:
        seat, way = self.seat, self.ways(state)[answer.value]
        facts = _about(state, seat, self.card) | _terms(state, seat, way) | {"way": answer.value}
        dice: tuple[int, ...] = (state.roll(),) if way.odds else ()
        is_lost = bool(dice) and dice[0] <= DIE - way.odds
        changes = {each: affordable(state, each, by) for each, by in table_changes(state, seat, way).items()}
        own = affordable(state, seat, facts["loss" if is_lost else "amount"])
        own -= sum(by for by in changes.values() if by < 0)
        after = change_cash(state, changes | {seat: own})
        if way.later:
            state.extras.dues.append(Due(seat, state.round + way.rounds, facts["later"], self.card))
        facts |= {
            "story": way.lost if is_lost else way.text,
            "amount": abs(own),
            "result": "way-gains" if own > 0 else "way-pays" if own else "way-even" if dice else None,
            "payers": [each for each, by in changes.items() if by < 0],
            "gainers": [each for each, by in changes.items() if by > 0],
        }
        state.tell("wild.dilemma", seat, "lost" if is_lost else "won" if dice else "answered", dice, **facts)
        if way.trick:
            gain_trick(state, seat)
        return after


class FaceDilemma(Together[AnyWild], frozen=True):
    SEALED = True

    seat: Seat
    card: int

    def parts(self, state: AnyWild) -> Steps:
        seats = state.contenders()
        return [PickWay(each, self.seat, self.card) for each in state.around(self.seat) if each in seats]

    def reveal(self, state: AnyWild, answers: Answers) -> Steps:
        answer = answers[self.seat]
        right = [
            seat for seat, guess in answers.items() if seat != self.seat and guess.option == answer.option
        ]
        prizes = {seat: state.dollars(state.terms.guess, seat) for seat in right}
        after = [*PickWay(self.seat, self.seat, self.card).resolve(state, answer)]
        if len(answers) > 1:
            after += award(state, "wild.guess", prizes)
            shares = share_facts(Share(*each) for each in prizes.items())
            line = "" if right else "nobody"
            state.tell(
                "wild.guess", None, line, decider=self.seat, right=right, winnings="winnings", **shares
            )
        return after


class FallDue(Step[AnyWild], frozen=True):
    due: Due

    def run(self, state: AnyWild) -> Steps:
        seat = self.due.seat
        state.extras.dues.remove(self.due)
        if seat not in state.contenders():
            return ()
        amount = affordable(state, seat, self.due.amount)
        after = change_cash(state, {seat: amount})
        line, dilemma = "due" if self.due.amount > 0 else "owed", state.content.dilemmas[self.due.dilemma]
        state.tell("wild.dilemma", seat, line, dilemma=dilemma, amount=abs(amount))
        return after
