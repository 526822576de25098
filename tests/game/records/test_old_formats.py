"""Every release opens the files of every earlier format."""

import shutil
from pathlib import Path

import pytest

from game import catalog
from game.records.log import read_log
from game.records.packs import load_pack
from game.records.saves import SAVE
from game.records.store import Store
from tests.evenings import begun, continued, play


@pytest.fixture(params=range(1, SAVE.number + 1))
def old(request, tmp_path):
    return shutil.copytree(Path(__file__).parents[2] / f"fixtures/format-{request.param}", tmp_path / "old")


def test_the_settings_and_the_profile_open(old):
    store = Store(old / "data")
    (zoe,) = store.profiles.list()
    assert (store.settings.needs.text_scale, store.settings.needs.palette) == (150, "light")
    assert (zoe.name, zoe.needs.speech, zoe.statistics["startup"].played) == ("Zoë", True, 1)
    assert store.notices() == []


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_save_plays_on_to_its_end(old, game):
    store = Store(old / "data")
    (info,) = (each for each in store.saves() if each.game == game)
    sitting = continued(store, info.id)
    assert (sitting.match.answered, info.names) == (12, ("Zoë", "Bo"))
    play(sitting)
    store.close()
    assert sitting.id in store.profiles.list()[0].matches
    assert store.notices() == []


def test_the_log_adds_up(old):
    (match,) = read_log(old / "log.jsonl")
    tableau = match.start.tableau()
    for report in match.reports:
        tableau.apply(report.changes, report.shows)
    assert tuple(tableau.figures) == match.end.figures


def test_the_pack_plays(old):
    sitting = begun(None, edition=load_pack(old / "pack"))
    assert sitting.match.state.figures(0)["cash"] == 75_000
    assert "Ann opens the café." in [report.text for report in sitting.history]
