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
    return Chance.seeded(match.seed, match.question_for(seat).seat, match.answered)


def at_random(decision: Decision, chance: Chance) -> Answer:
    """Picks evenly among the legal options, and then among the legal amounts."""
    legal = decision.legal
    option = legal[0] if len(legal) == 1 else chance.pick(legal)
    if option.amount:
        least, most, step = option.amount.least, option.amount.most, option.amount.step
        return Answer(option.id, least + step * chance.below((most - least) // step + 1))
    return _as_offered(option)


def by_strategy(match: Match, chance: Chance) -> Answer:
    return _advice(match.view(match.pending_question.seat), chance)


def advice_for(match: Match, seat: Seat) -> Answer:
    """The normal computer's answer, for any of the seats that are asked."""
    if forced := _forced(match.question_for(seat)):
        return forced
    return _advice(match.view(seat), own_chance(match, seat), seat=seat)


def think(match: Match, kind: Kind) -> Iterator[Answer | None]:
    """Yields None after each short slice of thought, and the answer last."""
    if kind == "cpu:hard" and not _forced(match.pending_question):
        chance, view = own_chance(match), match.view(match.pending_question.seat)
        advice = _advice(view, chance, match.edition.game.wits.expert)
        yield from search(view, advice, alternatives(view, advice), chance)
    else:
        yield decide(match, kind)


def decide(match: Match, kind: Kind) -> Answer:
    decision = match.pending_question
    if forced := _forced(decision):
        return forced
    if kind == "cpu:random":
        return at_random(decision, own_chance(match))
    if kind == "cpu:hard":
        return next(answer for answer in think(match, kind) if answer)
    chance, view = own_chance(match), match.view(decision.seat)
    advice = _advice(view, chance)
    wits = match.edition.game.wits
    if kind == "cpu:easy" and chance.below(100) < wits.whims:
        whims = [answer for answer in alternatives(view, advice) if answer.kind not in wits.rash]
        return chance.pick(whims or [advice])
    return advice


def _as_offered(option: Option) -> Answer:
    return Answer(
        option.id, option.amount.first if option.amount else 0, option.value if option.letters else ""
    )


def _forced(decision: Decision) -> Answer | None:
    """The answer to a spin, a roll or anything else that leaves no choice."""
    only = None
    for option in decision.options:
        if not option.blocked:
            if only or option.amount:
                return None
            only = option
    return _as_offered(only) if only else None


def _advice(view: Match, chance: Chance, expert: Strategy | None = None, seat: Seat | None = None) -> Answer:
    decision = view.decision_for(seat)
    return (expert or view.edition.game.strategy)(view.state, view.step_for(decision.seat), decision, chance)


def alternatives(match: Match, advice: Answer) -> list[Answer]:
    """Free actions are left to the strategy, so that no computer can go round in circles."""
    decision, weighs = match.pending_question, match.edition.game.wits.weighs
    answers = []
    for option in decision.options:
        if not (option.blocked or option.free) and (weighs is None or weighs(decision, option)):
            answers.append(_as_offered(option))
            answers += [Answer(option.id, mark) for _, mark in option.amount.marks] if option.amount else []
    return [answer for answer in dict.fromkeys(answers) if answer != advice]
