"""Saves that release 0.1.0 wrote play to their end, however their decisions are asked today."""

import json
import tarfile
from pathlib import Path, PurePosixPath

import pytest

from game.records.cups import count_result, cup_of, next_sitting
from game.records.store import Store
from tests.evenings import continued, play

with tarfile.open(Path(__file__).parents[2] / "fixtures/format-1/decisions.tar.xz") as archive:
    FILES = {PurePosixPath(each.name): archive.extractfile(each).read() for each in archive}

DECISIONS = json.loads(FILES.pop(PurePosixPath("release.json")))
# By the name of its data folder: GAME/DECISION-N or cup/GAME/DECISION.
SAVES = {str(path.parents[1]): path for path in FILES}
CUPS = [name for name in SAVES if name.startswith("cup/")]
# Every game has words for the roll to start, but only these ask for it.
ROLL_TO_START = ("ratrace", "startup")


def opened(name, folder):
    (folder / "saves").mkdir()
    (folder / "saves" / SAVES[name].name).write_bytes(FILES[SAVES[name]])
    store, held = Store(folder), json.loads(FILES[SAVES[name]])["save"]
    sitting = continued(store)
    assert len(sitting.history) >= len(held["history"])
    return store, sitting


def play_out(match):
    """Without words or saving, which would take a hundred times as long."""
    for _ in range(30_000):
        if match.decision is None:
            return match.state
        match.answer(match.decision.seat, match.decision.default_answer())
    pytest.fail(f"The match stalled at {match.stack}")


@pytest.mark.parametrize("game", DECISIONS)
def test_there_is_a_save_for_every_kind_of_decision(game):
    folders = [name.split("/")[-1] for name in SAVES if name.split("/")[-2] == game]
    stopped_at = {folder.rstrip("0123456789").removesuffix("-") for folder in folders}
    assert set(DECISIONS[game]) - stopped_at == (set() if game in ROLL_TO_START else {"first"})


@pytest.mark.parametrize("name", [name for name in SAVES if name not in CUPS])
def test_a_match_plays_to_its_end(name, tmp_path):
    store, sitting = opened(name, tmp_path)
    assert sitting.teller.prompt()
    play(sitting, 1)
    store.close()
    assert store.notices() == []
    assert play_out(sitting.match.copy()).winners is not None


@pytest.mark.parametrize("name", CUPS)
def test_a_cup_plays_to_its_end(name, tmp_path):
    store, sitting = opened(name, tmp_path)
    before = cup_of(sitting)
    cup = count_result(store, play(sitting))
    assert cup.played == before.played + (not name.endswith("/standings"))
    while not cup.is_over:
        match = next_sitting(cup).match
        match.advance()
        cup = cup.scored(play_out(match).ranks())
    store.close()
    assert store.notices() == []
    assert all(now.points >= then.points for now, then in zip(cup.members, before.members, strict=True))
