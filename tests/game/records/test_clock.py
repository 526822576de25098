"""The clock may be wrong, or be put right at any moment, so it decides nothing."""

import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.records.booth import Best, Booth
from game.records.store import Store
from scenes.menus.saves import SavedMatches
from tests.evenings import begun, continued, play

NOW, HOUR, YEAR = 1_800_000_000, 3600, 31_556_952


def left_at(folder, seconds, start=begun):
    with closing(Store(folder, lambda: seconds)) as store:
        return play(start(store), 1).id


@pytest.mark.parametrize(
    "times",
    [(NOW, NOW - HOUR), (NOW, NOW), (NOW + 573 * YEAR, NOW), (NOW, NOW + 9000 * YEAR), (NOW, -YEAR)],
    ids=["put back", "stopped", "2600 put right", "beyond 9999", "before 1970"],
)
def test_the_match_played_last_is_continued_and_listed_first(tmp_path, times):
    first, second = (left_at(tmp_path, seconds) for seconds in times)
    store = Store(tmp_path)
    assert [(save.id, save.problem) for save in store.saves()] == [(second, ""), (first, "")]
    assert store.resume().id == second
    left_at(tmp_path, times[1] - HOUR, lambda store: continued(store, first))
    assert (store.resume().id, store.notices()) == (first, [])


def test_a_date_that_is_far_off_can_be_listed(sit, tmp_path):
    ids = [left_at(tmp_path / "data", seconds) for seconds in (-YEAR, NOW + 9000 * YEAR)]
    assert [item.id for item in SavedMatches(sit().app).items()] == ids[::-1]


def test_the_first_release_s_saves_go_by_date_behind_any_played_since(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[2] / "fixtures/format-1/data", tmp_path / "data")
    old = Store(folder).saves()
    assert [save.game for save in old] == ["midlife", "startup", "ratrace", "life"]
    new = left_at(folder, 0)
    assert [save.id for save in Store(folder).saves()] == [new, *(save.id for save in old)]


def test_two_copies_keep_their_own_play_though_the_clock_has_stopped(tmp_path):
    left_at(tmp_path, NOW)
    stores = [Store(tmp_path, lambda: NOW) for _ in range(2)]
    for store, sitting in [(store, store.resume()) for store in stores]:
        store.save(sitting)
        store.close()
    assert len(stores[0].saves()) == 2


@pytest.mark.parametrize("wrong", [date(2030, 1, 2), date(2600, 1, 1)])
def test_the_day_s_best_outlast_a_clock_that_is_put_back_but_not_the_night(store, wrong):
    today = [wrong]
    with closing(Booth(store, lambda: today[0])) as booth:
        booth.add_best(Best("life", "Bold Fox", "🦊", 5))
        today[0] = date(2030, 1, 1)
        assert len(booth.best_today("life")) == 1
        today[0] = date(2030, 1, 2)
        assert booth.best_today("life") == []
