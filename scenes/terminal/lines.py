"""Sets out events, questions and options as lines."""

from collections.abc import Iterable

from game.core.reports import Offer, Prompt, Report, Row
from game.core.sentences import in_a_row
from scenes.terminal.console import ConsoleLine, Lines


def row_text(row: Row) -> str:
    return f"{row.label}: {row.value}" if row.value else row.label


def report_line(report: Report, lead: str = "") -> ConsoleLine:
    text = in_a_row(report.card, report.outcome, *map(row_text, report.rows))
    return ConsoleLine(lead + text, lead + report.said)


class Rounds:
    """Announces each round once."""

    def __init__(self, current: int = 0) -> None:
        self._current = current

    def reaching(self, round: int) -> Lines:
        is_new, self._current = round > self._current, round
        return [ConsoleLine(""), ConsoleLine(f"Round {round}.")] if is_new else []

    def telling(self, reports: Iterable[Report]) -> Lines:
        return [line for report in reports for line in (*self.reaching(report.round), report_line(report))]


def offer_line(offer: Offer, lead: str = "", default: bool = False) -> ConsoleLine:
    if offer.reason:
        return ConsoleLine(lead + in_a_row(offer.label, f"Not available: {offer.reason}"))
    label = f"{offer.label} (default)" if default else offer.label
    amount = f"Amount: {offer.amount_text}" if offer.amount_text not in label + offer.detail else ""
    shown = in_a_row(label, amount, offer.detail, *map(row_text, offer.rows))
    return ConsoleLine(lead + shown, lead + in_a_row(offer.said, "Default" if default else ""))


def prompt_lines(prompt: Prompt, name: str, told: Report | None = None) -> Lines:
    """The question and its options, without the card if `told` has just shown it."""
    card, rows = prompt.card, prompt.rows
    if told and card and card == told.card:
        card, rows = "", tuple(row for row in rows if row not in told.rows)
    # There is no other sign of whose turn it is.
    lead = "" if name in prompt.text else f"{name}: "
    default = prompt.decision.default_answer().option
    return [
        ConsoleLine(lead + in_a_row(card, prompt.text, *map(row_text, rows)), lead + prompt.said),
        *(
            offer_line(offer, f"{number}. ", offer.option.id == default)
            for number, offer in enumerate(prompt.offers, 1)
        ),
    ]


def sheet_lines(rows: Iterable[Row], explained: bool = False) -> Lines:
    lines, section = [], ""
    for row in rows:
        if row.section and row.section != section:
            lines.append(ConsoleLine(f"{row.section}:"))
        section = row.section
        why = row.why if explained else ""
        lines.append(ConsoleLine(in_a_row(row_text(row), why), in_a_row(row.said, why)))
    return lines
