"""A player's fortune in words, with the tie-break where an equal fortune has another place."""

from game.core.decisions import Seat
from game.core.sentences import Sentences
from game.records.finale.script import script_of
from game.records.sitting import Sitting

_SENTENCES = Sentences({}, ())


def amount(game: str, fortune: int) -> str:
    """With its unit, such as "$1,200" or "40% free"."""
    return _SENTENCES.shown(script_of(game).phrases["amount"], {"fortune": fortune})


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
    return ", ".join(
        _SENTENCES.shown(
            tiers[int(score[0])][part], {"n": score[part], "percent": f"{100 * score[part]:.2f}"}
        )
        for part in sorted(deciding)
    )


def standing(sitting: Sitting, seat: Seat) -> str:
    game, tie = sitting.opening.game, tie_break(sitting, seat)
    written = amount(game, sitting.match.state.fortune(seat))
    facts = {"amount": written, "tie": tie}
    return _SENTENCES.shown(script_of(game).phrases["amount-and-tie"], facts) if tie else written
