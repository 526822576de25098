"""The two best answers to a decision, for a player who cannot weigh them all."""

from msgspec import Struct
from msgspec.structs import replace

from game.bots.players import as_offered, decide
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.match import Match


class Shortlist(Struct, frozen=True):
    # Best first, each with an amount that suits it.
    answers: tuple[Answer, ...]
    # The coach's option; empty where there is no choice, or at a test of memory.
    starred: str = ""


def shortlist(match: Match, seat: Seat) -> Shortlist:
    decision = match.decision_for(seat)
    if match.edition.words.asks[decision.ask].unaided:
        # Leaving any out would give a hint.
        return Shortlist(tuple(map(as_offered, decision.legal)))
    best = decide(match, "cpu:normal", seat)
    second = _runner_up(match, decision, decision.option(best.option))
    return Shortlist((best, as_offered(second)), best.option) if second else Shortlist((best,))


def _runner_up(match: Match, decision: Decision, best: Option) -> Option | None:
    """A free action is no answer, so it is shortlisted only by the coach."""
    others = [option for option in decision.legal if option is not best and not option.free]
    if any(option.kind == best.kind for option in others):
        view = match.view(decision.seat)
        rest = replace(decision, options=tuple(each for each in decision.options if each is not best))
        advised = view.step_for(decision.seat).advise(view.state, rest)
    else:
        advised = decision.default_answer().option
    rash = match.edition.game.wits.rash
    # After an amount comes an option without one, which puts "no, thanks" before a second way to buy.
    return min(
        others,
        key=lambda option: (bool(best.amount and option.amount), option.id != advised, option.kind in rash),
        default=None,
    )
