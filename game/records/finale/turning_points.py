"""The chart of fortunes in words: its summary, and the events at which it turned."""

from itertools import pairwise
from typing import NamedTuple

from game.core.decisions import Seat
from game.core.reports import Report, Row
from game.records.finale.outcome import Finale
from game.records.finale.script import is_among
from language import for_the_ear, in_a_row

MOST_POINTS = 5


class TurningPoint(NamedTuple):
    seat: Seat
    # Where it lies along the chart's lines.
    step: int
    # Its label is the round, and its value says what happened.
    row: Row


def chart_summary(finale: Finale) -> Row:
    leaders = [seat for seat in finale.leaders[1:] if seat is not None]
    peak, seat = max((max(line), seat) for seat, line in enumerate(finale.lines))
    when = finale.rounds[finale.lines[seat].index(peak)]
    if len(finale.lines) == 1:
        parts = [finale.phrase("chart-alone", seat, start=finale.lines[seat][0])]
    elif not leaders:
        parts = [finale.phrase("chart-level")]
    else:
        longest = max(finale.order, key=leaders.count)
        changes = sum(before != after for before, after in pairwise(leaders))
        led, rounds = leaders.count(longest), len(finale.rounds) - 1
        parts = [finale.phrase("chart-lead", longest, led=led, rounds=rounds, times=finale.times(changes))]
    parts.append(finale.phrase("chart-peak", seat, fortune=peak, round=when))
    return Row(in_a_row(*(part.label for part in parts)), said=in_a_row(*(part.said for part in parts)))


def turning_points(finale: Finale) -> list[TurningPoint]:
    """In order. The greatest swings, spread over the players, the rounds and the kinds of event."""
    left = [each for seat in finale.seats for each in _swings(finale, seat)]
    chosen: list[_Swing] = []
    near = max(1, len(finale.rounds) // 12)

    def interest(swing: _Swing) -> float:
        alike = sum((each.seat == swing.seat) + (each.report.rule == swing.report.rule) for each in chosen)
        return swing.weight / (1 + alike)

    while left and len(chosen) < MOST_POINTS:
        chosen.append(best := max(left, key=interest))
        left = [swing for swing in left if abs(swing.step - best.step) >= near]
    return [_told(finale, swing) for swing in sorted(chosen, key=lambda swing: swing.step)]


class _Swing(NamedTuple):
    seat: Seat
    step: int
    report: Report
    weight: float
    # The phrase for what it did to the lead, if anything.
    lead: str


def _swings(finale: Finale, seat: Seat) -> list[_Swing]:
    """A player's own events, weighed by as much of each as still shows at the end of its round."""
    line, swings = finale.lines[seat], []
    steps = {round: step for step, round in enumerate(finale.rounds)}
    for report, swing, _ in finale.deeds[seat]:
        step = steps[report.round]
        shown = line[step] - line[step - 1] if step else 0
        if report.player != seat:
            continue
        if is_among(report, finale.script.landmarks):
            swings.append(_Swing(seat, step, report, 3 * max(1, max(line) - min(line)), ""))
        elif swing * shown > 0:
            lead = _lead(finale, seat, step, swing > 0)
            stress = 3 if lead == "lead-for-good" else 1.5 if lead else 1
            swings.append(_Swing(seat, step, report, min(abs(swing), abs(shown)) * stress, lead))
    return swings


def _lead(finale: Finale, seat: Seat, step: int, rose: bool) -> str:
    before, *later = finale.leaders[step - 1 :]
    if rose and before != seat == later[0]:
        return "lead-for-good" if set(later) == {seat} and seat in finale.winners else "lead-taken"
    return "lead-lost" if not rose and before == seat != later[0] else ""


def _told(finale: Finale, swing: _Swing) -> TurningPoint:
    report = swing.report
    when = finale.phrase("round", round=report.round).label
    lead = finale.phrase(swing.lead, swing.seat).label if swing.lead else ""
    title = "" if report.title in (finale.words.name + report.outcome) else report.title
    what = in_a_row(title, report.outcome, lead)
    said = in_a_row(when, for_the_ear(what))
    return TurningPoint(swing.seat, swing.step, Row(when, what, said, report.why, report.icon))
