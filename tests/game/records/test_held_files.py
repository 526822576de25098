"""On Windows, another program may hold any of our files for a moment."""

import errno
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.records import retry
from game.records.log import LogWriter, read_log
from game.records.pack_install import install_pack
from game.records.packs import check_pack, new_pack
from game.records.settings import Needs
from tests.evenings import begun, play


class Scanner:
    """Holds a file as Windows lets a program do. Its time passes only while the game sleeps."""

    def __init__(self):
        self.now, self._until, self._pattern, self._readable = 0, 0, "", True

    def hold(self, pattern, seconds=0.2, readable=True):
        self._pattern, self._until, self._readable = pattern, self.now + seconds, readable

    def sleep(self, seconds):
        self.now += seconds

    def guarded(self, method):
        def call(path, *arguments, **options):
            reading = method.__name__ == "open" and "r" in (*arguments, options.get("mode", "r"))[0]
            paths = [each for each in (path, *arguments) if isinstance(each, Path) and each.exists()]
            held = self.now < self._until and any(each.match(self._pattern) for each in paths)
            if held and not (reading and self._readable):
                raise PermissionError(errno.EACCES, "The file is being used by another process")
            return method(path, *arguments, **options)

        return call


@pytest.fixture
def scanner(monkeypatch):
    scanner = Scanner()
    monkeypatch.setattr(retry, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(retry, "time", scanner)
    for name in ("open", "replace", "rename", "unlink"):
        monkeypatch.setattr(Path, name, scanner.guarded(getattr(Path, name)))
    return scanner


@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.parametrize("pattern", ["*.json", "*.previous", ".draft"])
def test_a_save_is_written_once_the_file_is_free(store, scanner, pattern, readable):
    sitting = play(begun(store), 2)
    store.close()
    scanner.hold(pattern, readable=readable)
    play(sitting, 1)
    store.close()
    assert scanner.now >= 0.2
    assert ([save.id for save in store.saves()], store.notices()) == ([sitting.id], [])
    assert store.resume().match.answered == 3


@pytest.mark.parametrize("pattern", ["*.json", "*.previous"])
def test_a_save_is_deleted_once_the_file_is_free(store, scanner, pattern):
    sitting = play(begun(store), 2)
    store.close()
    scanner.hold(pattern)
    store.discard(sitting.id)
    assert (store.saves(), store.notices()) == ([], [])
    assert scanner.now >= 0.2


@pytest.mark.parametrize("pattern", ["settings.json", "profiles/*.json", "saves/*.json"])
def test_a_file_is_read_once_it_is_free(store, launch, scanner, pattern):
    store.settings.needs = Needs(speech=True)
    store.save_settings()
    ann = store.profiles.create("Ann")
    play(begun(store), 2)
    store.close()
    scanner.hold(pattern, readable=False)
    later = launch()
    assert (later.settings, later.profiles.list()) == (store.settings, [ann])
    assert (later.resume().match.answered, later.notices()) == (2, [])
    assert scanner.now >= 0.2


def test_a_damaged_file_is_set_aside_once_it_is_free(store, launch, scanner):
    store.folder.mkdir()
    (store.folder / "settings.json").write_text("{")
    scanner.hold("settings.json")
    assert "settings.json.damaged-1" in launch().notices()[0]
    assert scanner.now >= 0.2


def test_a_log_is_written_and_read_once_it_is_free(scanner, tmp_path):
    path = tmp_path / "log.jsonl"
    path.touch()
    scanner.hold("*.jsonl")
    with closing(LogWriter(path)) as log:
        play(begun(None, rounds=1, listeners=[log]))
    scanner.hold("*.jsonl", readable=False)
    assert read_log(path)[0].end
    assert scanner.now >= 0.4


def test_a_pack_is_made_installed_and_read_once_it_is_free(scanner, tmp_path):
    scanner.hold(".draft-*/pack")
    new_pack("startup", tmp_path / "ours")
    scanner.hold("packs/.draft-*")
    install_pack(tmp_path / "ours", tmp_path / "packs", print)
    scanner.hold("*.zip", readable=False)
    assert [check_pack(path) for path in (tmp_path / "packs").iterdir()] == [[]]
    assert scanner.now >= 0.6


def test_a_file_that_stays_held_gets_one_warning_and_the_save_stays_whole(store, scanner):
    sitting = play(begun(store), 2)
    store.close()
    scanner.hold("*.json", seconds=3600)
    play(sitting, 1)
    store.close()
    assert scanner.now < 2
    assert (len(store.notices()), store.resume().match.answered) == (1, 2)
