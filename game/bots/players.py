"""How a computer answers the present decision, at each level."""

from collections.abc import Iterator

from game.bots.search import search
from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.match import Match
from game.core.rulebook import Strategy
from game.core.setup import Kind


def own_chance(match: Match, seat: Seat | None = None) -> Chance:
    """A computer's luck is not the match's, so that thinking never changes a roll."""
    question, answered = match.question_for(seat), match.answered
    return Chance.nth(
        match.seed, question.seat, answered - len(match.ready) if question.together else answered
    )


def at_random(decision: Decision, chance: Chance) -> Answer:
    """Picks evenly among the legal options, and then among the legal amounts."""
    legal = decision.legal
    option = legal[0] if len(legal) == 1 else chance.pick(legal)
    if option.amount:
        least, most, step = option.amount.least, option.amount.most, option.amount.step
        return Answer(option.id, least + step * chance.below((most - least) // step + 1))
    return as_offered(option)


def by_strategy(match: Match, chance: Chance) -> Answer:
    seat = match.pending_question.seat
    return _advice(_own_view(match, seat), seat, chance)


def think(match: Match, kind: Kind, seat: Seat | None = None) -> Iterator[Answer | None]:
    """Yields None after each short slice of thought, and the answer last.

    `seat` is one of several that are asked at once. Left out, it is the first still open.
    """
    question = match.question_for(seat)
    if kind == "cpu:hard" and not _forced(question):
        seat = question.seat
        chance, view = own_chance(match, seat), _own_view(match, seat)
        wits = match.edition.game.wits
        advice = _advice(view, seat, chance, wits.expert)
        others = [] if wits.is_settled and wits.is_settled(question) else alternatives(view, advice, seat)
        yield from search(view, advice, others, chance, seat)
    else:
        yield decide(match, kind, seat)


def decide(match: Match, kind: Kind, seat: Seat | None = None) -> Answer:
    decision = match.question_for(seat)
    if forced := _forced(decision):
        return forced
    if kind == "cpu:random":
        return at_random(decision, own_chance(match, seat))
    if kind == "cpu:hard":
        return next(answer for answer in think(match, kind, seat) if answer)
    seat = decision.seat
    chance, view = own_chance(match, seat), _own_view(match, seat)
    advice = _advice(view, seat, chance)
    wits = match.edition.game.wits
    if kind == "cpu:easy" and chance.below(100) < wits.whims:
        whims = [answer for answer in alternatives(view, advice, seat) if answer.kind not in wits.rash]
        return chance.pick(whims or [advice])
    return advice


def as_offered(option: Option) -> Answer:
    return Answer(option.id, option.first_amount, option.value if option.letters else "")


def _forced(decision: Decision) -> Answer | None:
    """The answer to a spin, a roll or anything else that leaves no choice."""
    only = None
    for option in decision.options:
        if not option.blocked:
            if only or option.amount:
                return None
            only = option
    return as_offered(only) if only else None


def _own_view(match: Match, seat: Seat) -> Match:
    """Without even the open picks of others, so that it does not matter who was quicker."""
    view = match.view(seat)
    for other in view.ready:
        view.withdraw(other)
    return view


def _advice(view: Match, seat: Seat, chance: Chance, expert: Strategy | None = None) -> Answer:
    strategy = expert or view.edition.game.strategy
    return strategy(view.state, view.step_for(seat), view.decision_for(seat), chance)


def alternatives(match: Match, advice: Answer, seat: Seat | None = None) -> list[Answer]:
    """Free actions are left to the strategy, so that no computer can go round in circles."""
    decision, weighs = match.question_for(seat), match.edition.game.wits.weighs
    answers = []
    for option in decision.options:
        if not (option.blocked or option.free) and (weighs is None or weighs(decision, option)):
            answers.append(as_offered(option))
            answers += [Answer(option.id, mark) for _, mark in option.amount.marks] if option.amount else []
    return [answer for answer in dict.fromkeys(answers) if answer != advice]
