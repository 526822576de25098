"""The debrief after a match: the decisions that mattered most."""

from collections.abc import Sequence
from typing import Protocol

from game.core.decisions import Seat
from game.core.match import Match
from game.core.reports import Report, Row
from game.core.rulebook import Edition
from game.core.sentences import Sentences
from game.core.teller import Teller
from language import in_a_row


class Played(Protocol):
    """All that is needed of a sitting. A save keeps the history, so a continued match has the whole of it."""

    @property
    def match(self) -> Match: ...
    @property
    def teller(self) -> Teller: ...
    @property
    def history(self) -> Sequence[Report]: ...


def debrief(sitting: Played) -> list[Row]:
    """For each person, or for everyone where only computers played."""
    match, names = sitting.match, sitting.teller.sentences.names
    people = [seat for seat, player in enumerate(match.setup.players) if player.is_human]
    seats = people or match.state.seats
    return [row for seat in seats for row in debrief_of(match.edition, names, seat, sitting.history)]


def debrief_of(edition: Edition, names: Sequence[str], seat: Seat, history: Sequence[Report]) -> list[Row]:
    """A row a decision: what was done, and what came of it. Its section is the player's name."""
    pick, sentences, rows = edition.game.moments, Sentences(edition.words.phrases, names), []
    for moment in pick(edition.content, seat, history) if pick else ():
        report, lesson = moment.report, sentences.phrases[moment.lesson]
        facts = {"name": names[seat], "round": report.round, **moment.facts}
        text, said = sentences.shown(lesson, facts), sentences.spoken(lesson, facts)
        why = in_a_row(report.outcome, report.why)
        rows.append(Row(text, said=said, why=why, icon=report.icon, section=names[seat]))
    return rows
