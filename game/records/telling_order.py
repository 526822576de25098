"""The order in which events are told to people, where it differs from the order in which they are logged."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.core.reports import Report
from game.core.sentences import in_a_row


def cause_first(reports: Iterable[Report]) -> list[Report]:
    """A forced loan is taken just before its bill, but makes sense only after it."""
    told: list[Report] = []
    loan: Report | None = None
    for report in reports:
        if loan:
            # The piece must arrive for the bill, and the bill's looks are the later ones.
            bill = replace(report, shows=loan.shows + report.shows, why=in_a_row(loan.text, report.why))
            told[-1:] = bill, replace(loan, shows=())
        else:
            told.append(report)
        loan = report if report.data.get("forced") and not loan else None
    return told
