"""What a report says, from a log alone."""

from collections.abc import Sequence
from typing import NamedTuple

from game import catalog
from game.bots.debrief import debrief_of
from game.core.decisions import Seat
from game.core.reports import Row
from game.core.rulebook import Edition
from game.core.setup import LESSON, RULES
from game.records.log import Choice, LoggedMatch
from game.records.standings import amount
from game.records.statistics import fortunes
from language import in_a_row, number, tr


class Decided(NamedTuple):
    round: int
    question: str
    answer: str
    rows: tuple[Row, ...]
    amount: int | None


class PlayerReport(NamedTuple):
    name: str
    # None where the log stops early, or nobody won.
    place: int | None
    sheet: Sequence[Row]
    # At the end of each of the match's `rounds`.
    fortunes: list[int]
    decisions: list[Decided]
    debrief: list[str]
    # What was tested, the answers that were right, and all that were given.
    scores: list[tuple[str, int, int]]


class MatchReport:
    def __init__(self, match: LoggedMatch) -> None:
        self._match, start = match, match.start
        self._edition: Edition | None = (
            catalog.edition(start.game) if start.game in catalog.EVERY_GAME else None
        )
        self.title = tr(
            "{game}: match report", game=self._edition.words.name if self._edition else start.game
        )
        self.rounds = list(dict.fromkeys([0, *(report.round for report in match.reports)]))
        self.notes = self._notes()
        self._lines = fortunes(start, match.reports)
        self.players = [self._player(seat) for seat in range(len(start.players))]

    def fortune(self, figure: int) -> str:
        return amount(self._match.start.game, figure) if self._edition else number(figure)

    def _notes(self) -> list[str]:
        start, end, notes = self._match.start, self._match.end, []
        if code := start.settings.get(LESSON):
            notes.append(tr("Class code: {code}", code=code))
        if start.settings.get(RULES) == "wild":
            notes.append(tr("Played by Wild rules."))
        if start.chosen is None:
            notes.append(tr("An older release began this match, and kept less of each decision."))
        if start.told:
            notes.append(tr("The log begins in the middle of the match, so what came before is missing."))
        if end is None:
            cut = tr("The log is cut short in round {round}, before the end.", round=self.rounds[-1])
            notes.append(in_a_row(cut, tr("This report gives what it holds.")))
        elif end.winners:
            names = [start.players[seat].name for seat in end.winners]
            notes.append(tr("Won in round {round} by {names:series}.", round=self.rounds[-1], names=names))
        else:
            notes.append(tr("Nobody won."))
        return notes

    def _player(self, seat: Seat) -> PlayerReport:
        match, end = self._match, self._match.end
        return PlayerReport(
            match.start.players[seat].name,
            end.ranks[seat] if end and end.ranks and end.winners else None,
            end.sheets[seat] if end and end.sheets else self._figures(seat),
            self._lines[seat],
            [_decided(choice) for choice in match.choices if choice.player == seat],
            [row.label for row in (end.debriefs[seat] if end and end.debriefs else self._debrief(seat))],
            self._scores(seat),
        )

    def _scores(self, seat: Seat) -> list[tuple[str, int, int]]:
        own = [report for report in self._match.reports if report.player == seat]
        audits = [report.data for report in own if _has_marks(report.data)]
        asked, slips = (sum(marks[key] for marks in audits) for key in ("asked", "slips"))
        returns = [report.line == "right" for report in own if report.rule == "ratrace.return"]
        scores = (
            (tr("Audit answers right"), asked - slips, asked),
            (tr("Returns worked out right"), sum(returns), len(returns)),
        )
        return [score for score in scores if score[2]]

    def _figures(self, seat: Seat) -> list[Row]:
        """Where the log holds no sheet."""
        tableau, rows = self._match.start.tableau(), []
        for report in self._match.reports:
            tableau.apply(report.changes, ())
        for key, figure in tableau.figures[seat].items():
            words = self._edition.words.figures.get(key) if self._edition else None
            value = words.written(figure) if words else number(figure)
            rows.append(Row(words.label if words else key, value, amount=figure))
        return rows

    def _debrief(self, seat: Seat) -> list[Row]:
        """Where the log holds none. It needs the whole story, and the cards that were played with."""
        start = self._match.start
        if not self._edition or start.told or start.settings.get("pack"):
            return []
        try:
            return debrief_of(self._edition, [each.name for each in start.players], seat, self._match.reports)
        except (LookupError, TypeError, AssertionError):
            # The log is of another release, or has been edited.
            return []


def _has_marks(data: dict[str, object]) -> bool:
    return type(data.get("asked")) is int and type(data.get("slips")) is int


def _decided(choice: Choice) -> Decided:
    """Release 0.1.0 logged only ids."""
    question = choice.question or tr("{options:either}", options=choice.options or ())
    answer = choice.answer or in_a_row(
        choice.chose or "", "" if choice.amount is None else number(choice.amount)
    )
    return Decided(choice.round or 0, question, answer, choice.rows, choice.amount)
