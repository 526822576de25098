"""A player's fortune in words, with the tie-break where an equal fortune has another place."""

from game.core.decisions import Seat
from game.core.sentences import Sentences
from game.records.finale.script import script_of
from game.records.sitting import Sitting
from language import joined, percent


def amount(game: str, fortune: int) -> str:
    """With its unit, such as "$1,200" or "40% free"."""
    return Sentences({}, ()).shown(script_of(game).phrases["amount"], {"fortune": fortune})


def tie_break(sitting: Sitting, seat: Seat) -> str:
    """Such as "$1,200 in cash", or nothing."""
    state, tiers = sitting.match.state, script_of(sitting.opening.game).tie_breaks
    if not tiers:
        return ""
    score, deciding = state.score(seat), set()
    for rival in state.seats:
        if state.fortune(rival) == state.fortune(seat) and state.score(rival) != score:
            deciding.add(
                [own == theirs for own, theirs in zip(score, state.score(rival), strict=True)].index(False)
            )
    sentences, templates = sitting.teller.sentences, tiers[int(score[0])]
    parts = (
        sentences.shown(
            templates[part], {"n": score[part], "percent": percent(100 * score[part], sentences.phrases, 2)}
        )
        for part in sorted(deciding)
    )
    return joined(", ", parts)


def standing(sitting: Sitting, seat: Seat) -> str:
    phrases, shown = script_of(sitting.opening.game).phrases, sitting.teller.sentences.shown
    written = shown(phrases["amount"], {"fortune": sitting.match.state.fortune(seat)})
    tie = tie_break(sitting, seat)
    return shown(phrases["amount-and-tie"], {"amount": written, "tie": tie}) if tie else written
