"""The log is read back as the match that stood, whatever was undone, lost or added by another release."""

import json
from pathlib import Path

import pytest

from game.core.setup import Player
from game.records.faults import Unreadable
from game.records.log import LogWriter, read_log
from tests.evenings import EDITORS, begun, continued, edit, play, play_until_undoable


@pytest.fixture
def path(tmp_path):
    return tmp_path / "log.jsonl"


@pytest.fixture
def writer(path):
    writer = LogWriter(path)
    yield writer
    writer.close()


@pytest.fixture
def logged(writer):
    return play(begun(None, players=[Player("Zoë"), Player("Bo")], rounds=3, listeners=[writer]))


def test_a_log_holds_each_of_its_matches_and_is_readable_while_one_is_played(path, writer, logged):
    unfinished = play(begun(None, "life", listeners=[writer]), 4)
    first, second = read_log(path)
    assert (first.start, first.reports, first.end) == (logged.opening, logged.history, logged.logged().end)
    assert (second.reports, second.end) == (unfinished.history, None)


def test_what_was_undone_is_not_replayed(path, writer):
    sitting = play_until_undoable(begun(None, rounds=9, listeners=[writer]))
    sitting.undo()
    play(sitting)
    (match,) = read_log(path)
    assert match.reports == sitting.history
    assert path.read_text("utf-8").count('"type":"event"') > len(match.reports)


def test_a_match_continued_after_a_crash_is_one_match(store, path, writer):
    sitting = play(begun(store, rounds=9, listeners=[writer]), 3)
    sitting.keepers.clear()
    play(sitting, 2)
    path.write_bytes(path.read_bytes()[:-20])
    again = LogWriter(path)
    history = play(continued(store, listeners=[again])).history
    again.close()
    assert [match.reports for match in read_log(path)] == [history]


def test_play_that_was_not_logged_splits_the_match(store, path, writer):
    sitting = play(begun(store, listeners=[writer]), 2)
    sitting.listeners.remove(writer)
    play(sitting, 4)
    play(continued(store, listeners=[writer]), 2)
    assert [match.start.told for match in read_log(path)] == [0, len(sitting.history)]


def test_the_barest_log_and_unknown_lines_and_fields_are_read(path):
    ann = {"name": "Ann", "seat": "human", "figures": {"cash": 5}}
    event = {"type": "event", "rule": "gone.rule", "player": 0, "chance": [], "text": "Hi.", "said": "Hi."}
    lines = [
        {"type": "start", "format": 1, "game": "startup", "seed": 7, "players": [ann], "table": {}, "new": 1},
        {"type": "weather"},
        event | {"changes": [{"player": 0, "figure": "cash", "by": -5}]},
        {"type": "end", "winners": [0], "figures": [{"cash": 0}], "table": {}},
    ]
    path.write_text("\n\n".join(map(json.dumps, lines)))
    (match,) = read_log(path)
    assert ([report.text for report in match.reports], match.end.winners) == (["Hi."], (0,))


@pytest.mark.parametrize("editor", EDITORS)
def test_a_log_reads_the_same_from_any_editor(path, logged, editor):
    path.write_bytes(EDITORS[editor](path.read_text("utf-8")))
    assert read_log(path)[0].reports == logged.history


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"chance":[]', '"chance":"six"', "chance: .* Write a list"),
        ('"rule":', '"rlue":', 'The field "rule" is missing'),
        ('"said":', "“said”:", "curly quote"),
        ('"player":1,"chance"', '"player":4,"chance"', "not in the match. Use 0 to 1"),
        ('"look":"space","value":', '"look":"space","value":999', "not on the board"),
        ('"format":1', '"format":2', "newer release"),
    ],
)
def test_a_wrong_line_is_reported_with_its_number(path, logged, old, new, expected):
    line = edit(path, old, new)
    with pytest.raises(Unreadable, match=rf"log\.jsonl, line {line}\b.*{expected}"):
        read_log(path)


def test_control_characters_in_a_log_are_dropped(path, logged):
    edit(path, '"text":"', r'"text":"\u001b\u0000\\u001b')
    assert read_log(path)[0].reports[0].text == rf"\u001b{logged.history[0].text}"


def test_a_log_that_is_missing_empty_or_a_folder_is_explained(path, tmp_path):
    (tmp_path / "empty").touch()
    for wrong, expected in (
        (path, "no such file"),
        (tmp_path / "empty", "no match"),
        (tmp_path, "not an ordinary"),
    ):
        with pytest.raises(Unreadable, match=expected):
            read_log(wrong)
    with pytest.raises(Unreadable, match="cannot be written"):
        LogWriter(tmp_path)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_warning_and_play_goes_on():
    warnings = []
    writer = LogWriter(Path("/dev/full"), warnings.append)
    assert play(begun(None, rounds=2, listeners=[writer])).match.decision is None
    assert len(warnings) == 1
    writer.close()


@pytest.mark.parametrize("runs_after", [0, 1])
def test_a_letter_that_a_crash_cut_in_two_spoils_only_its_own_line(path, logged, runs_after):
    whole = path.read_bytes()
    cut = '{"type":"event","text":"Zoë'.encode()[:-1]
    path.write_bytes(whole + cut + (b"\n" + whole) * runs_after)
    assert [match.reports for match in read_log(path)] == [logged.history] * (1 + runs_after)
