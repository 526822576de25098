"""A match is never lost: not to a crash, a damaged file, a full disk or a second copy of the game."""

import errno
import os
import shutil
import threading
from concurrent import futures

import pytest

from game import catalog
from game.core.setup import Player
from game.records import disk, saves
from game.records.faults import Unreadable
from game.records.packs import load_pack
from game.records.reading import Format
from game.records.recap import recap
from game.records.sitting import Sitting
from game.records.store import Store
from tests.evenings import begun, continued, edit, play, play_until_undoable


def file_of(store, sitting):
    store.close()
    return store.folder / "saves" / f"{sitting.id}.json"


@pytest.mark.pitfall("continuing loses the turn, an open card or the future")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_continued_match_has_the_same_past_and_the_same_future(launch, game):
    left = play(begun(launch(), game, rounds=5), 9)
    back = continued(launch())
    assert (back.history, back.opening) == (left.history, left.opening)
    assert back.teller.prompt() == left.teller.prompt()
    assert play(back).history == play(begun(None, game, rounds=5)).history


def test_a_new_match_leaves_the_old_ones_listed_newest_first(store):
    old = play(begun(store), 6)
    begun(store, "life", [Player("Cy"), Player("Di")])
    assert [(each.game, each.names) for each in store.saves()] == [
        ("life", ("Cy", "Di")),
        ("startup", ("Ann", "Bo")),
    ]
    assert store.saves()[1].round == old.match.state.round > 1
    play(old, 1)
    assert store.resume().id == old.id
    store.discard(old.id)
    assert [each.game for each in store.saves()] == ["life"]


def test_a_finished_match_leaves_nothing_to_continue(store):
    play(begun(store, rounds=2))
    with pytest.raises(Unreadable, match="no unfinished match"):
        store.resume()
    assert list((store.folder / "saves").iterdir()) == []


def test_what_was_undone_is_not_in_the_save(store):
    sitting = play_until_undoable(begun(store))
    told = len(sitting.history)
    sitting.undo()
    back = store.resume()
    assert back.history == sitting.history
    assert len(back.history) < told
    assert back.match.snapshot() == sitting.match.snapshot()


@pytest.mark.pitfall("power fails during an autosave")
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data.replace(b'"answered":5', b'"answered":7'),
    ],
)
def test_a_damaged_save_falls_back_to_the_previous_copy_and_says_so(store, launch, damage):
    path = file_of(store, play(begun(store), 5))
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    later = launch()
    assert later.saves()[0].names == ("Ann", "Bo")
    assert continued(later).match.answered == 4
    (notice,) = later.notices()
    assert notice.startswith("Using the previous copy")
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == damaged


def test_a_crash_between_the_two_renames_leaves_the_previous_copy(store):
    file_of(store, play(begun(store), 5)).unlink()
    assert store.resume().match.answered == 4


def test_a_save_with_no_sound_copy_is_explained_and_blocks_no_other(store):
    older = begun(store)
    path = file_of(store, play(begun(store), 2))
    for copy in path.parent.glob(f"{path.name}*"):
        copy.write_bytes(copy.read_bytes()[:900])
    with pytest.raises(Unreadable, match="cut short"):
        store.resume()
    assert store.resume().id == older.id


def test_a_save_from_a_newer_release_is_explained_and_left_untouched(store):
    path = file_of(store, play(begun(store), 2))
    edit(path, f'"format":{saves.SAVE.number}', '"format":99')
    before = {each: each.read_bytes() for each in path.parent.iterdir()}
    assert "newer release" in store.saves()[0].problem
    with pytest.raises(Unreadable, match="newer release"):
        store.resume()
    assert {each: each.read_bytes() for each in path.parent.iterdir()} == before


def test_migrations_bring_an_old_save_up_to_date_in_order(store, monkeypatch):
    def renamed(suffix):
        return lambda save: save | {"pack": save["pack"] + suffix}

    file_of(store, begun(store))
    monkeypatch.setattr(
        saves, "SAVE", Format("save", [*saves.SAVE.migrations, renamed("one"), renamed(" two")])
    )
    assert continued(store).match.edition.pack == "one two"
    assert store.resume().match.edition.pack == "one two"


def test_a_save_opens_after_its_pack_is_gone(store, pack):
    edit(pack / "amounts.toml", "marketing_fee = ", "marketing_fee = 123 # ")
    edit(pack / "words.toml", 'name = "Startup Mania"', 'name = "Lemonade"')
    begun(store, edition=load_pack(pack))
    shutil.rmtree(pack)
    edition = store.resume().match.edition
    assert (edition.content.marketing_fee, edition.words.name, edition.pack) == (123, "Lemonade", "Our pack")


def test_a_full_disk_gets_one_warning_and_saving_starts_again_when_there_is_room(store, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    sitting = play(begun(store), 2)
    store.close()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(sitting, 5)
        store.close()
        assert store.resume().match.answered == 2
    (warning,) = store.notices()
    assert "disk is full" in warning
    play(sitting, 1)
    store.close()
    assert store.resume().match.answered == 8


def test_a_disk_that_hangs_is_waited_for_only_once(store, monkeypatch):
    waits, hangs, answers = [], threading.Event(), threading.Event()

    def wait_until_it_hangs(jobs, seconds):
        waits.append(seconds)
        hangs.wait(30)
        return futures.wait(jobs, 0)

    monkeypatch.setattr(os, "fsync", lambda handle: hangs.set() or answers.wait(30))
    monkeypatch.setattr(disk, "wait", wait_until_it_hangs)
    play(begun(store), 6)
    answers.set()
    assert len(waits) == 1
    store.close()
    monkeypatch.undo()
    assert store.resume().match.answered == 6


def test_a_folder_that_cannot_be_written_gets_one_warning_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "data")
    ann = store.profiles.create("Ann")
    store.save_settings()
    play(begun(store, players=[ann.player()], rounds=3))
    store.close()
    assert ann.statistics["startup"].played == 1
    assert len(store.notices()) == 1
    assert (store.saves(), store.packs("startup")) == ([], [])


def test_the_disk_is_never_written_on_the_thread_that_draws(store, monkeypatch):
    threads = set()
    monkeypatch.setattr(os, "fsync", lambda handle: threads.add(threading.current_thread()))
    play(begun(store, players=[store.profiles.create("Ann").player()], rounds=2))
    store.close()
    assert len(threads) == 1
    assert threading.current_thread() not in threads


def test_two_copies_that_continue_one_match_each_keep_their_own_play(launch):
    play(begun(launch()), 2)
    one, other = launch(), launch()
    here, there = one.resume(), other.resume()
    for store, sitting, decisions in ((one, here, 3), (other, there, 6)):
        store.keep(sitting)
        sitting.begin()
        play(sitting, decisions)
    play(here, 1)
    later = launch()
    assert sorted(later.resume(each.id).match.answered for each in later.saves()) == [6, 8]


def test_a_cup_stays_saved_between_its_matches_and_goes_when_it_ends(store):
    first = begun(store, rounds=1)
    first.cup = {"points": [3, 1]}
    play(first)
    between = store.resume()
    assert (between.cup, between.match.decision) == ({"points": [3, 1]}, None)
    second = Sitting.new(catalog.edition("life"), first.match.setup, 2)
    second.cup = between.cup
    store.keep(second, after=between)
    second.begin()
    assert [(each.game, each.cup) for each in store.saves()] == [("life", True)]
    play(second).cup = None
    store.save(second)
    assert store.saves() == []


def test_an_id_is_never_a_path(store):
    store.save_settings()
    begun(store)
    store.discard("../settings")
    with pytest.raises(Unreadable, match="no longer there"):
        store.resume("../settings")
    assert (store.folder / "settings.json").exists()


@pytest.mark.access("know.learn")
def test_a_recap_gives_the_round_the_standings_the_last_events_and_who_is_next(store):
    sitting = play(begun(store, rounds=9), 8)
    state, rows = sitting.match.state, recap(store.resume())
    assert rows[0].value == f"Round {state.round} of 9"
    assert [row.id for row in rows[1:3]] == [
        f"seat:{seat}" for seat in sorted((0, 1), key=state.ranks().__getitem__)
    ]
    assert [row.said for row in rows if row.section == "Last time"][-1] in [
        r.said for r in sitting.history[-3:]
    ]
    assert rows[-1].label == f"{('Ann', 'Bo')[sitting.match.decision.seat]} is next."
    assert all(row.said and "$" not in row.said for row in rows)
