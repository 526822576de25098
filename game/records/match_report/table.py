"""A report as one CSV table, with a row for each figure, so that a class's tables can be stacked."""

import csv
import io
import re
from collections.abc import Iterator

from game.core.reports import Row
from game.records.match_report.contents import MatchReport, PlayerReport
from language import joined, tr

# What a spreadsheet would take for a formula, and in a name for a number, a date or a truth value too.
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_VALUE = re.compile(rf"{_FORMULA.pattern}|\s*([\d.($€£]|(true|false)$)", re.IGNORECASE)

Cells = tuple[str, int | str, str, str, int | str, str]


def as_table(report: MatchReport) -> bytes:
    text = io.StringIO()
    # All text is quoted, as some spreadsheets split at semicolons too.
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(
        (
            tr("Player"),
            tr("Part"),
            tr("Round"),
            tr("Item"),
            tr("Answer or value"),
            tr("Number"),
            tr("Figures"),
        )
    )
    rows = [("", tr("Match"), "", note, "", "", "") for note in (report.title, *report.notes)]
    every = [(player.name, *cells) for player in report.players for cells in _rows(report, player)]
    for name, *cells in (*rows, *every):
        table.writerow([_as_text(name, _VALUE), *(_as_text(cell, _FORMULA) for cell in cells)])
    # Without its mark, Excel reads UTF-8 as the system's own encoding.
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: object, misread: re.Pattern[str]) -> object:
    return f"'{cell}" if isinstance(cell, str) and misread.match(cell) else cell


def _rows(report: MatchReport, player: PlayerReport) -> Iterator[Cells]:
    if player.place:
        yield tr("Result"), "", tr("Place"), "", player.place, ""
    for row in player.sheet:
        item = tr("{label}: {value}", label=row.section, value=row.label) if row.section else row.label
        value, amount = (row.value, "") if row.amount is None else ("", row.amount)
        yield tr("Final sheet"), "", item, value, amount, ""
    for round, fortune in zip(report.rounds, player.fortunes, strict=True):
        yield tr("Chart"), round, tr("Standing at {amount}", amount=report.fortune(fortune)), "", fortune, ""
    for each in player.decisions:
        amount = "" if each.amount is None else each.amount
        yield tr("Decisions"), each.round, each.question, each.answer, amount, figures(each.rows)
    for line in player.debrief:
        yield tr("Debrief"), "", line, "", "", ""
    for label, right, asked in player.scores:
        yield tr("Scores"), "", label, tr("{right} of {asked}", right=right, asked=asked), right, ""


def figures(rows: tuple[Row, ...]) -> str:
    return joined(
        "; ",
        (
            tr("{label}: {value}", label=row.label, value=row.value) if row.value else row.label
            for row in rows
        ),
    )
