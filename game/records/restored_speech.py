"""Gives spoken forms back to the reports of a log or a format 1 save, which hold only `said`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from game.core.events import Tableau
from game.core.reports import Report
from game.core.sentences import BadTemplate, Sentences
from game.core.steps import Facts
from game.core.teller import change_words
from game.core.words import Words
from game.records.log import Start
from language import in_a_row, joined, spoken, with_speech


class RestoredSpeech:
    """Fills the templates again from a report's values, and keeps what matches the log."""

    def __init__(self, start: Start, words: Words, content: object) -> None:
        self._start, self._words, self._content = start, words, content
        self._sentences = Sentences(words.phrases, [player.name for player in start.players])

    def restored(self, reports: Iterable[Report]) -> list[Report]:
        """`reports` are those of the match, from its first."""
        tableau, restored = self._start.tableau(), []
        for report in reports:
            tableau.apply(report.changes, ())
            restored.append(self._restored(report, tableau))
        return restored

    def _restored(self, report: Report, after: Tableau) -> Report:
        facts = {
            "name": "" if report.player is None else self._sentences.names[report.player],
            "seat": report.player,
            "now": after.figures_of(report.player),
            "table": after.table_figures,
            "content": self._content,
            "dice": report.chance,
            "roll": sum(report.chance),
            **report.data,
        }
        card = text = title = why = ""
        # Another release may have had other events.
        with suppress(KeyError):
            entry = self._words.event(report.rule, report.line)
            card, text, title, why = (
                self._filled(template, facts) for template in (entry.card, entry.text, entry.title, entry.why)
            )
        rule = self._words.rules.get(report.rule)
        reasons = (why, self._filled(rule.book, facts) if rule else "", *self._changes(report, after))
        why = in_a_row(*(reason for reason in reasons if reason in report.why))
        if card != report.card and report.card in report.said:
            card = report.card
        return replace(
            report,
            text=_same_or(report.text, joined(" ", filter(None, (card, text))), _text_as_said(report, card)),
            card=_same_or(report.card, card, report.said),
            title=_same_or(report.title, title, report.title),
            why=_same_or(report.why, why, spoken(why)),
        )

    def _changes(self, report: Report, after: Tableau) -> Iterator[str]:
        for change in report.changes:
            if change.figure in self._words.figures:
                yield self._filled(*change_words(self._words, change, report.player, after))

    def _filled(self, template: str, facts: Facts) -> str:
        try:
            return self._sentences.shown(template, facts)
        except BadTemplate:
            # Of a record, such as a card, a log holds only the id.
            return ""


def _text_as_said(report: Report, card: str) -> str:
    """`said` ends with the rows, and may have added a full stop to the card."""
    said = report.said.removesuffix(in_a_row(*(row.said for row in report.rows))).strip() or report.said
    heard = spoken(card)
    return heard + said.removeprefix(in_a_row(heard)) if said.startswith(in_a_row(heard)) else said


def _same_or(logged: str, filled: str, said: str) -> str:
    if not logged:
        return ""
    if filled == logged:
        return filled
    # `lines_of` needs as many lines for the ear as for the eye.
    return with_speech(logged, said.replace("\n", " ") + "\n" * logged.count("\n"))
