"""However a file is damaged, its reader gives a sound result or one clear line."""

import re
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from game.records.faults import Unreadable
from game.records.log import read_log
from game.records.packs import load_pack
from game.records.statistics import measure
from game.records.store import Store

SOUND = Path(__file__).parents[2] / "fixtures/format-1"
VALUE = re.compile(rb'"[^"\n]*"|-?\d[\d_]*|true|false|null')
WRONG_VALUES = [
    b"null",
    b"-1",
    b"0",
    b"9" * 30,
    b"1e999",
    b"1.5",
    b'""',
    b'"{x}"',
    b"[]",
    b"{}",
    b"true",
    b'"\\ud800"',
]

where = st.integers(0, 10_000)
damages = st.one_of(
    st.tuples(st.just("cut"), where, st.just(b"")),
    st.tuples(st.just("overwrite"), where, st.binary(min_size=1, max_size=8)),
    st.tuples(st.just("value"), where, st.sampled_from(WRONG_VALUES)),
    st.tuples(st.just("line"), where, st.just(b"")),
)
quickly = settings(derandomize=True, database=None, deadline=None, max_examples=40)


def harmed(data, how, where, new):
    if how in ("value", "line"):
        pieces = list((VALUE if how == "value" else re.compile(rb".*\n?")).finditer(data))
        start, end = pieces[where % len(pieces)].span()
    else:
        start = len(data) * where // 10_001
        end = len(data) if how == "cut" else start + len(new)
    return data[:start] + new + data[end:]


@contextmanager
def damaged(part, pattern, damage):
    """A copy of part of the fixtures, and the one file in it that has been harmed."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(SOUND / part, Path(scratch, "copy"))
        paths = sorted(folder.glob(pattern))
        path = paths[damage[1] % len(paths)]
        path.write_bytes(harmed(path.read_bytes(), *damage))
        yield folder, path


def assert_clear(message, naming):
    assert str(naming) in message
    assert "\n" not in message
    assert len(message) < 700
    assert not re.search(r"Traceback|Error\b|`\$", message)


@quickly
@given(damages)
def test_a_damaged_save_is_refused_or_is_the_same_match(damage):
    with damaged("data", "saves/*.json", damage) as (folder, path):
        store = Store(folder)
        assert path.stem in [each.id for each in store.saves()]
        try:
            sitting = store.resume(path.stem)
        except Unreadable as fault:
            assert_clear(str(fault), path)
        else:
            assert f'"id":"{sitting.id}"' in path.read_text("utf-8")
            assert sitting.match.snapshot() == Store(SOUND / "data").resume(path.stem).match.snapshot()


@quickly
@given(st.sampled_from(["settings.json", "profiles/*.json"]), damages)
def test_damaged_settings_or_profiles_never_stop_the_game_and_are_never_lost(pattern, damage):
    with damaged("data", pattern, damage) as (folder, path):
        written, store = path.read_bytes(), Store(folder)
        store.close()
        for notice in store.notices():
            assert_clear(notice, path)
        assert written in [each.read_bytes() for each in path.parent.glob(f"{path.name}*")]


@quickly
@given(damages)
def test_a_damaged_log_is_explained_or_can_be_shown(damage):
    with damaged("", "log.jsonl", damage) as (_, path):
        try:
            matches = read_log(path)
        except Unreadable as fault:
            assert_clear(str(fault), path)
            return
        for match in matches:
            tableau = match.start.tableau()
            for report in match.reports:
                tableau.apply(report.changes, report.shows)
            assert not match.end or len(measure(match.start, match.reports, match.end)) == len(
                tableau.figures
            )


@quickly
@given(damages)
def test_a_damaged_pack_is_explained_or_plays(damage):
    with damaged("pack", "*.toml", damage) as (folder, _):
        try:
            assert load_pack(folder).content.board
        except Unreadable as fault:
            assert_clear(str(fault), folder)
