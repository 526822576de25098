"""What the log holds in words for a report, which could not work it out without the pack that was played."""

from collections.abc import Sequence

from msgspec.structs import replace

from game import catalog
from game.bots.debrief import debrief_of
from game.core.decisions import Answer, Seat
from game.core.reports import Report, Row
from game.core.teller import Teller
from game.records.log import Choice, End
from game.wild import minigames


def choice_line(teller: Teller, seat: Seat, answer: Answer) -> Choice:
    """Call before the answer is given."""
    match, question = teller.match, teller.match.question_for(seat)
    if question.private:
        return Choice(seat, private=True)
    legal, option = tuple(option.id for option in question.legal), question.option(answer.option)
    amount = answer.amount if option.amount else None
    choice = Choice(seat, legal, answer.option, amount, answer.typed or None, together=question.together)
    is_a_decision = question.is_real and not (option.free or teller.words.asks[question.ask].unaided)
    if not is_a_decision or question.ask == minigames.ASK or match.edition.game.id not in catalog.GAMES:
        return choice
    asked, given, rows = teller.decided(seat, answer)
    return replace(choice, round=match.state.round, question=asked, answer=given, rows=rows)


def with_sheets(end: End, teller: Teller, history: Sequence[Report]) -> End:
    match, names = teller.match, teller.sentences.names
    sheets = tuple(_printed(teller.sheet(seat)) for seat in match.state.seats)
    debriefs = tuple(_printed(debrief_of(match.edition, names, seat, history)) for seat in match.state.seats)
    return replace(end, sheets=sheets, debriefs=debriefs if any(debriefs) else ())


def _printed(rows: Sequence[Row]) -> tuple[Row, ...]:
    """Without what only the screen and the ear need."""
    return tuple(
        Row(str(row.label), str(row.value), section=str(row.section), strong=row.strong, amount=row.amount)
        for row in rows
    )
