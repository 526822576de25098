"""The debrief after a match: the decisions that mattered most."""

from collections.abc import Sequence
from typing import Protocol

from game.core.match import Match
from game.core.reports import Report, Row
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
    """A row a decision: what was done, and what came of it. Its section is the player's name."""
    pick, sentences = sitting.match.edition.game.moments, sitting.teller.sentences
    rows = []
    for moment in pick(sitting.match.view(None).state, sitting.history) if pick else ():
        report, lesson = moment.report, sentences.phrases[moment.lesson]
        name = "" if report.player is None else sentences.names[report.player]
        facts = {"name": name, "round": report.round, **moment.facts}
        text, said = sentences.shown(lesson, facts), sentences.spoken(lesson, facts)
        rows.append(
            Row(text, said=said, why=in_a_row(report.outcome, report.why), icon=report.icon, section=name)
        )
    return rows
