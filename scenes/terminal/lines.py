"""Sets out events, questions and options as lines."""

from collections.abc import Iterable

from game.core.reports import Offer, Prompt, Report, Row
from language import in_a_row, spoken, tr, trc, with_speech
from scenes.terminal.console import Lines


def said_as(shown: str, said: str) -> str:
    """A line that the transcript has in other words, if there are any."""
    return with_speech(shown, spoken(said)) if said else shown


def labelled(label: str, value: str) -> str:
    return tr("{label}: {value}", label=label, value=value)


def numbered(number: int, text: str) -> str:
    return tr("{number}. {text}", number=str(number), text=text)


def row_text(row: Row) -> str:
    return labelled(row.label, row.value) if row.value else row.label


def report_line(report: Report) -> str:
    return said_as(in_a_row(report.card, report.outcome, *map(row_text, report.rows)), report.said)


class Rounds:
    """Announces each round once."""

    def __init__(self, current: int = 0) -> None:
        self._current = current

    def reaching(self, round: int) -> Lines:
        is_new, self._current = round > self._current, round
        return ["", tr("Round {round}.", round=str(round))] if is_new else []

    def with_events(self, reports: Iterable[Report]) -> Lines:
        return [line for report in reports for line in (*self.reaching(report.round), report_line(report))]


def offer_line(offer: Offer, default: bool = False) -> str:
    if offer.reason:
        return in_a_row(offer.label, tr("Not available: {reason}", reason=offer.reason))
    label = tr("{option} (default)", option=offer.label) if default else offer.label
    amount = (
        "" if offer.amount_text in label + offer.detail else tr("Amount: {amount}", amount=offer.amount_text)
    )
    shown = in_a_row(label, amount, offer.detail, *map(row_text, offer.rows))
    return said_as(shown, in_a_row(offer.said, trc("option", "Default") if default else ""))


def prompt_lines(prompt: Prompt, name: str, told: Report | None = None) -> Lines:
    """The question and its options, without the card if `told` has just shown it."""
    card, rows = prompt.card, prompt.rows
    if told and card and card == told.card:
        card, rows = "", tuple(row for row in rows if row not in told.rows)
    question = said_as(in_a_row(card, prompt.text, *map(row_text, rows)), prompt.said)
    # There is no other sign of whose turn it is.
    if name not in prompt.text:
        question = labelled(name, question)
    return [
        question,
        *(
            numbered(number, offer_line(offer, offer.option.id == prompt.opens_on))
            for number, offer in enumerate(prompt.offers, 1)
        ),
    ]


def sheet_lines(rows: Iterable[Row], explained: bool = False) -> Lines:
    lines: Lines = []
    section = ""
    for row in rows:
        if row.section and row.section != section:
            lines.append(tr("{section}:", section=row.section))
        section = row.section
        why = row.why if explained else ""
        lines.append(said_as(in_a_row(row_text(row), why), in_a_row(row.said, why)))
    return lines
