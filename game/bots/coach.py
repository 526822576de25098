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
    """It follows rules whose reasons a player can use again: normal's, or hard's that need no search."""
    return teller.handed_out(_hint(match, Teller(match, keeps_speech=True), seat))


def _hint(match: Match, teller: Teller, seat: Seat | None) -> Hint:
    decision = match.decision_for(seat)
    if unaided := teller.words.asks[decision.ask].unaided:
        text = teller.sentences.shown(unaided, {})
        return Hint(decision.default_answer(), text, for_the_ear(text), helps=False)
    is_settled = match.edition.game.wits.is_settled
    answer = decide(match, "cpu:hard" if is_settled and is_settled(decision) else "cpu:normal", seat)
    offer = teller.offer(decision.option(answer.option), answer.amount, seat)
    choice = offer.label
    if offer.amount_text not in choice:
        choice = tr("{choice}: {amount}", choice=choice, amount=offer.amount_text)
    text = in_a_row(choice, offer.hint or offer.why or offer.detail or teller.prompt(seat).why)
    return Hint(answer, text, for_the_ear(text))
