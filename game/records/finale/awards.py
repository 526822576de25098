"""A different award for every player, for whatever most set them apart."""

from itertools import pairwise

from game.core.decisions import Seat
from game.core.reports import Row
from game.core.state import ranked
from game.records.finale.outcome import Finale
from game.records.finale.script import Award
from game.records.statistics import Measures
from language import in_a_row, tr


def awards(finale: Finale) -> list[Row]:
    """One a seat. Its label is the award's title, and its value says what earned it."""
    claims = []
    everyone = [finale.measures[seat] | _race(finale, seat) for seat in finale.seats]
    for key, award in finale.script.awards.items():
        figures = [_figure(finale, award, seat, everyone[seat]) for seat in finale.seats]
        claims += [
            (_aptness(award, figure, figures), seat, key, figure)
            for seat, figure in enumerate(figures)
            if figure >= award.least
        ]
    given: dict[Seat, Row] = {}
    for _, seat, key, figure in sorted(claims, key=lambda claim: -claim[0]):
        if seat not in given and all(row.id != key for row in given.values()):
            award = finale.script.awards[key]
            why = finale.row(award.text, seat, award.icon, {"n": figure, "times": finale.times(figure)})
            said = in_a_row(tr("{name}: {award}", name=why.section, award=award.title), why.said)
            given[seat] = Row(award.title, why.label, said, icon=award.icon, section=why.section, id=key)
    return [given[seat] for seat in finale.seats]


def _race(finale: Finale, seat: Seat) -> Measures:
    """What the chart shows of a player."""
    line, leaders = finale.lines[seat], finale.leaders[1:]
    halfway = len(line) // 2
    place_then = ranked([each[halfway] for each in finale.lines])[seat]
    return {
        "led": leaders.count(seat),
        "climbed": place_then - finale.ranks[seat],
        "rose": sum(after > before for before, after in pairwise(line)),
    }


def _figure(finale: Finale, award: Award, seat: Seat, measures: Measures) -> int:
    if award.events:
        return sum(award.counts(report, seat) for report in finale.sitting.history)
    return measures.get(award.measure, 0) if award.measure else award.least


def _aptness(award: Award, figure: int, figures: list[int]) -> float:
    """Doing the most of something comes first, then how far it went. Sharing that counts for less."""
    if not (award.events or award.measure):
        return 0.0
    feat = min(2.0, figure / award.notable) if award.notable else 0.4 * figure / max(figures)
    return feat / 10 if figure < max(figures) else (1 + feat) / (1 + 0.25 * figures.count(figure))
