"""Sets out events, questions and options as lines."""

from collections.abc import Iterable

from game.core.reports import Offer, Prompt, Report, Row
from game.core.sentences import in_a_row
from scenes.terminal.console import Line, Lines


def row_text(row: Row) -> str:
    return f"{row.label}: {row.value}" if row.value else row.label


def report_line(report: Report, lead: str = "") -> Line:
    text = in_a_row(report.card, report.outcome, *map(row_text, report.rows))
    return Line(lead + text, lead + report.said)


def report_lines(reports: Iterable[Report], last_round: int) -> Lines:
    """Events in order, with a line wherever a new round begins."""
    lines = []
    for report in reports:
        if report.round > last_round:
            last_round = report.round
            lines += [Line(""), Line(f"Round {last_round}.")]
        lines.append(report_line(report))
    return lines


def offer_line(offer: Offer, lead: str = "", default: bool = False) -> Line:
    if offer.reason:
        return Line(lead + in_a_row(offer.label, f"Not available: {offer.reason}"))
    label = f"{offer.label} (default)" if default else offer.label
    shown = in_a_row(label, offer.detail, *map(row_text, offer.rows))
    return Line(lead + shown, lead + in_a_row(offer.said, "Default" if default else ""))


def prompt_lines(prompt: Prompt, name: str) -> Lines:
    question = in_a_row(prompt.card, *map(row_text, prompt.rows), prompt.text)
    # There is no other sign of whose turn it is.
    lead = "" if name in prompt.text else f"{name}: "
    default = prompt.decision.default_answer().option
    return [
        Line(lead + question, lead + prompt.said),
        *(
            offer_line(offer, f"{number}. ", offer.option.id == default)
            for number, offer in enumerate(prompt.offers, 1)
        ),
    ]


def sheet_lines(rows: Iterable[Row], explained: bool) -> Lines:
    lines, section = [], ""
    for row in rows:
        if row.section and row.section != section:
            lines.append(Line(f"{row.section}:"))
        section = row.section
        why = row.why if explained else ""
        lines.append(Line(in_a_row(row_text(row), why), in_a_row(row.said, why)))
    return lines
