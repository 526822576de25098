"""The chart of fortunes in words: its summary, and the events at which it turned."""

from itertools import pairwise
from typing import NamedTuple

from game.core.decisions import Seat
from game.core.reports import Report, Row
from game.records.finale.outcome import Outcome
from game.records.finale.script import is_among
from language import for_the_ear, in_a_row

MOST_POINTS = 5


class TurningPoint(NamedTuple):
    seat: Seat
    # Where it lies along the chart's lines.
    step: int
    # Its label is the round, and its value says what happened.
    row: Row


def chart_summary(outcome: Outcome) -> Row:
    leaders = [seat for seat in outcome.leaders[1:] if seat is not None]
    peak, seat = max((max(line), seat) for seat, line in enumerate(outcome.lines))
    when = outcome.rounds[outcome.lines[seat].index(peak)]
    if len(outcome.lines) == 1:
        parts = [outcome.phrase("chart-alone", seat, start=outcome.lines[seat][0])]
    elif not leaders:
        parts = [outcome.phrase("chart-level")]
    else:
        longest = max(outcome.order, key=leaders.count)
        changes = sum(before != after for before, after in pairwise(leaders))
        led, rounds = leaders.count(longest), len(outcome.rounds) - 1
        parts = [outcome.phrase("chart-lead", longest, led=led, rounds=rounds, times=outcome.times(changes))]
    parts.append(outcome.phrase("chart-peak", seat, fortune=peak, round=when))
    return Row(in_a_row(*(part.label for part in parts)), said=in_a_row(*(part.said for part in parts)))


def turning_points(outcome: Outcome) -> list[TurningPoint]:
    """In order. The greatest swings, spread over the players, the rounds and the kinds of event."""
    left = [each for seat in outcome.seats for each in _swings(outcome, seat)]
    chosen: list[_Swing] = []
    near = max(1, len(outcome.rounds) // 12)

    def interest(swing: _Swing) -> float:
        alike = sum((each.seat == swing.seat) + (each.report.rule == swing.report.rule) for each in chosen)
        return swing.weight / (1 + alike)

    while left and len(chosen) < MOST_POINTS:
        chosen.append(best := max(left, key=interest))
        left = [swing for swing in left if abs(swing.step - best.step) >= near]
    return [_told(outcome, swing) for swing in sorted(chosen, key=lambda swing: swing.step)]


class _Swing(NamedTuple):
    seat: Seat
    step: int
    report: Report
    weight: float
    # The phrase for what it did to the lead, if anything.
    lead: str


def _swings(outcome: Outcome, seat: Seat) -> list[_Swing]:
    """A player's own events, weighed by as much of each as still shows at the end of its round."""
    line, swings = outcome.lines[seat], []
    steps = {round: step for step, round in enumerate(outcome.rounds)}
    for report, swing, _ in outcome.deeds[seat]:
        step = steps[report.round]
        shown = line[step] - line[step - 1] if step else 0
        if report.player != seat:
            continue
        if is_among(report, outcome.script.landmarks):
            swings.append(_Swing(seat, step, report, 3 * max(1, max(line) - min(line)), ""))
        elif swing * shown > 0:
            lead = _lead(outcome, seat, step, swing > 0)
            stress = 3 if lead == "lead-for-good" else 1.5 if lead else 1
            swings.append(_Swing(seat, step, report, min(abs(swing), abs(shown)) * stress, lead))
    return swings


def _lead(outcome: Outcome, seat: Seat, step: int, rose: bool) -> str:
    before, *later = outcome.leaders[step - 1 :]
    if rose and before != seat == later[0]:
        return "lead-for-good" if set(later) == {seat} and seat in outcome.winners else "lead-taken"
    return "lead-lost" if not rose and before == seat != later[0] else ""


def _told(outcome: Outcome, swing: _Swing) -> TurningPoint:
    report = swing.report
    when = outcome.phrase("round", round=report.round).label
    lead = outcome.phrase(swing.lead, swing.seat).label if swing.lead else ""
    title = "" if report.title in (outcome.words.name + report.outcome) else report.title
    what = in_a_row(title, report.outcome, lead)
    said = in_a_row(when, for_the_ear(what))
    return TurningPoint(swing.seat, swing.step, Row(when, what, said, report.why, report.icon))
