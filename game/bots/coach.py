"""The coach: what to choose now, and why, in this match's numbers."""

from msgspec import Struct

from game.bots.players import decide
from game.core.decisions import Answer, Seat
from game.core.match import Match
from game.core.teller import Teller
from language import for_the_ear, in_a_row, tr


class Hint(Struct, frozen=True):
    answer: Answer
    text: str
    said: str
    # False at a test of memory, where `answer` is only the default.
    helps: bool = True


def hint(match: Match, teller: Teller, seat: Seat | None = None) -> Hint:
    """It follows the normal computer, whose rules of thumb have reasons that a player can use again."""
    return teller.handed_out(_hint(match, Teller(match, keeps_speech=True), seat))


def _hint(match: Match, teller: Teller, seat: Seat | None) -> Hint:
    decision = match.decision_for(seat)
    if unaided := teller.words.asks[decision.ask].unaided:
        text = teller.sentences.shown(unaided, {})
        return Hint(decision.default_answer(), text, for_the_ear(text), helps=False)
    answer = decide(match, "cpu:normal", seat)
    offer = teller.offer(decision.option(answer.option), answer.amount, seat)
    choice = offer.label
    if offer.amount_text not in choice:
        choice = tr("{choice}: {amount}", choice=choice, amount=offer.amount_text)
    text = in_a_row(choice, offer.hint or offer.why or offer.detail or teller.prompt(seat).why)
    return Hint(answer, text, for_the_ear(text))
