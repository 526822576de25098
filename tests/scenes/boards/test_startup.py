"""Startup Mania in the window: its campus, its stages, and QuickPlay from the title to the results."""

from itertools import pairwise

import msgspec
import pytest

from game import catalog
from game.core.reports import Report
from game.startup.components import Square
from scenes.boards.startup.crowds import heads
from scenes.match.overlays.results import Results
from scenes.match.overlays.telling import Telling
from tests.pixels import art_of


def edition_with(*kinds):
    edition = catalog.edition("startup")
    content = msgspec.structs.replace(edition.content, board=tuple(map(Square, ("launch", *kinds, "finish"))))
    return msgspec.structs.replace(edition, content=content)


@pytest.mark.access("move.any")
def test_a_pad_plays_quickplay_to_the_results(sit):
    couch = sit().open_title()
    couch.choose("QuickPlay", "startup")
    assert couch.asked
    couch.play_to_results()
    sold = [line.player for line in couch.log if isinstance(line, Report) and line.rule == "startup.sale"]
    assert {0, 1, 2} <= set(sold)
    assert couch.table.playback.tableau.figures == couch.match.state.tableau().figures


def test_squares_never_overlap_and_the_road_leads_on(sit):
    spots = sit().open_match("startup").table.world.spots
    assert len(spots) == len(catalog.edition("startup").content.board)
    assert all(after.x - spot.x > 124 for spot, after in pairwise(spots))


def test_a_crowd_keeps_growing_but_always_fits():
    sizes = [heads(visitors, 40) for visitors in (1_000, 9_000, 30_000, 200_000, 10**9)]
    assert sizes[:2] == [1, 9]
    assert sizes == sorted(set(sizes))
    assert sizes[-1] < 40


@pytest.mark.access("know.why")
def test_the_marketing_stage_shows_the_crowd_that_each_answer_would_leave(sit):
    couch = sit(reduced_motion=True).open_match(edition_with("marketing"), "Ann", first=0)
    couch.reach("pay")
    doubled = art_of(couch)
    couch.reach("skip")
    assert art_of(couch) != doubled
    couch.reach("pay")
    assert art_of(couch) == doubled


@pytest.mark.access("see.motion")
@pytest.mark.parametrize("still", [False, True])
def test_each_stage_moves_unless_motion_is_reduced(sit, still):
    board = edition_with("marketing", "bonus", "mania", "stuck")
    couch = sit(instant=False, pad=False, reduced_motion=still).open_match(board, "Ann", first=0)
    couch.match.state.chance.script += [1, 1, 1, 4, 1, 2, 1]
    couch.play_until(lambda: couch.asked)
    couch.choose("pay")
    moved = {}

    def at_a_new_stage():
        top = couch.top
        told = isinstance(top, Telling) and top.revealed and top.report.stage not in ("", "dice", *moved)
        return told or isinstance(top, Results)

    couch.play_until(at_a_new_stage)
    while isinstance(couch.top, Telling):
        before = art_of(couch)
        couch.wait(0.3)
        moved[couch.top.report.stage] = art_of(couch) != before
        couch.play_until(at_a_new_stage)
    assert moved == dict.fromkeys(("crowd", "bonus", "mania", "stuck", "buyout"), not still)
