"""How a computer answers the present decision, at each level."""

from collections.abc import Iterator

from game.core.chance import Chance
from game.core.decisions import Answer, Decision
from game.core.match import Match
from game.core.setup import Kind


def own_chance(match: Match) -> Chance:
    """A computer's luck is not the match's, so that thinking never changes a roll."""
    return Chance.seeded(match.seed, match.pending.seat, match.answered)


def at_random(decision: Decision, chance: Chance) -> Answer:
    """Picks evenly among the legal options, and then among the legal amounts."""
    legal = [option for option in decision.options if not option.blocked]
    option = legal[0] if len(legal) == 1 else chance.pick(legal)
    if option.amount:
        least, most, step = option.amount.least, option.amount.most, option.amount.step
        return Answer(option.id, least + step * chance.below((most - least) // step + 1))
    return Answer(option.id, typed=option.value if option.letters else "")


def by_strategy(match: Match, chance: Chance) -> Answer:
    decision = match.pending
    view = match.view(decision.seat)
    return match.edition.game.strategy(view.state, view.stack[-1], decision, chance)


def think(match: Match, kind: Kind) -> Iterator[Answer | None]:
    """Yields None after each short slice of thought, and the answer last."""
    chance = own_chance(match)
    yield at_random(match.pending, chance) if kind == "cpu:random" else by_strategy(match, chance)


def decide(match: Match, kind: Kind) -> Answer:
    return next(answer for answer in think(match, kind) if answer)
