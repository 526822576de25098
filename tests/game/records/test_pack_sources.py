"""A pack opens however it was sent, and whatever is not read is named."""

import errno
import os
import shutil
import struct
import zipfile
from pathlib import Path

import pytest

from game.records.faults import Unreadable
from game.records.pack_install import install_pack
from game.records.packs import PACK, check_pack, load_pack, new_pack
from main import main
from tests.zips import CARDS, FAMILY, MANIFEST, folder_of, zip_of

FIXTURES = Path(__file__).parents[2] / "fixtures"
MAC_FORK = b"\0\5\x16\7\xff"


def inside(prefix, files=FAMILY):
    return {f"{prefix}{name}": data for name, data in files.items()}


def opened(path):
    warnings = []
    return load_pack(path, warn=warnings.append), warnings


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


LAYOUTS = {
    "files alone": FAMILY,
    "Windows": inside("family/", FAMILY | {"Thumbs.db": b"\xd0", "desktop.ini": b"["}),
    "macOS": inside("Семья/", FAMILY | {".DS_Store": b"\0", "._cards.toml": MAC_FORK})
    | inside("__MACOSX/Семья/._", dict.fromkeys(FAMILY, MAC_FORK)),
    "unzipped twice": inside("family/family/"),
    "capitals": {name.upper(): data for name, data in FAMILY.items()},
}


@pytest.mark.parametrize("make", [zip_of, folder_of])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_pack_opens_however_it_is_wrapped(store, make, layout):
    path = make(store.packs_folder / "sent.zip", LAYOUTS[layout])
    edition, warnings = opened(path)
    assert ([card.title for card in edition.content.spikes], warnings) == (["Тётя Zoë"], [])
    assert [(info.folder, info.name) for info in store.packs("startup")] == [(path, "Family")]


@pytest.mark.parametrize("prefix", ["family\\", "./"])
def test_the_paths_that_powershell_and_tar_write_are_understood(tmp_path, prefix):
    assert load_pack(zip_of(tmp_path / "sent.ZIP", inside(prefix))).pack == "Family"


def test_a_name_that_a_mac_wrote_without_the_unicode_flag_is_shown_rightly(tmp_path):
    path = zip_of(tmp_path / "sent.zip", FAMILY | {"cafXX.txt": b""})
    path.write_bytes(path.read_bytes().replace(b"cafXX", "café".encode()))
    assert "café.txt: Only .toml" in opened(path)[1][0]


def test_the_path_of_a_manifest_opens_its_pack_even_loose_among_the_installed(store):
    folder_of(store.packs_folder, FAMILY)
    (info,) = store.packs("startup")
    assert (info.folder.name, len(load_pack(info.folder).content.spikes)) == ("pack.toml", 1)


def patched(offset, value, form="<H"):
    """Changes a field of the last entry in the zip's list of files."""

    def patch(data):
        data = bytearray(data)
        struct.pack_into(form, data, data.rindex(b"PK\1\2") + offset, value)
        return data

    return patch


@pytest.mark.parametrize(
    ("files", "harm", "cause"),
    [
        (FAMILY, lambda data: data[:-30], "damaged or cut short"),
        (FAMILY, lambda data: b"", "damaged or cut short"),
        (FAMILY, lambda data: data[:45] + b"\xff\xff" + data[47:], "damaged or cut short"),
        (FAMILY, patched(24, 10, "<I"), "damaged or cut short"),
        (FAMILY, patched(46, ord("."), "B"), "damaged or cut short"),
        (FAMILY, patched(-23, 200), "damaged or cut short"),
        (FAMILY, patched(8, 1), "encrypted"),
        (FAMILY, patched(10, zipfile.ZIP_BZIP2), "unusual compression"),
        (FAMILY, patched(40, 0o120777), "link out of the pack"),
        (FAMILY, patched(24, 2**31, "<I"), "over 10 MB"),
        (FAMILY, lambda data: data + bytes(11_000_000), "over 10 MB"),
        (FAMILY | {"big.toml": b"#" * 5_000_001}, bytes, "larger than 5 MB"),
        (FAMILY | {f"{number}.toml": b"" for number in range(199)}, bytes, "more than 200 files"),
        ({}, bytes, "empty"),
        ({"photo.jpg": b""}, bytes, "no pack.toml"),
        ({"family.zip": b""}, bytes, "Use that zip"),
        ({"pack.toml.txt": MANIFEST}, bytes, "Your editor changed its name"),
        (inside("a/") | inside("b/"), bytes, 'several packs, such as "a" and "b"'),
        (FAMILY | {"../more.toml": b""}, bytes, "leads out of the zip"),
        (FAMILY | {"C:\\more.toml": b""}, bytes, "leads out of the zip"),
    ],
    ids=range(20),
)
def test_a_bad_zip_gets_one_line_with_the_cause_and_writes_nothing(tmp_path, files, harm, cause):
    path = zip_of(tmp_path / "sent.zip", files)
    path.write_bytes(harm(path.read_bytes()))
    (fault,) = check_pack(path)
    assert fault.startswith(str(path)) and cause in fault
    with pytest.raises(Unreadable, match=cause):
        install_pack(path, tmp_path / "data/packs", print)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("make", [zip_of, folder_of])
def test_every_file_that_is_not_read_is_named_with_its_cure(tmp_path, make):
    strays = {
        "beside.toml": "Move it beside pack.toml",
        "family/.more.toml": "Take the dot off",
        "family/cards/more.toml": "Move it beside pack.toml",
        "family/family.csv": "Write its entries in a .toml file",
        "family/more.tmol": "Only .toml files are read",
    }
    path = make(tmp_path / "sent.zip", inside("family/") | dict.fromkeys(strays, CARDS))
    for warning, (name, cure) in zip(opened(path)[1], strays.items(), strict=True):
        assert warning.startswith(f"{path / name}: ") and cure in warning


def test_an_empty_file_is_named(tmp_path):
    (warning,) = opened(folder_of(tmp_path, FAMILY | {"more.toml": b""}))[1]
    assert "more.toml: It has no entries" in warning


@pytest.mark.skipif(os.name == "nt", reason="Windows paths ignore case, so the zip is refused there.")
def test_of_two_names_that_differ_only_in_case_the_unread_one_is_named(tmp_path):
    (warning,) = opened(zip_of(tmp_path / "sent.zip", FAMILY | {"Cards.toml": CARDS}))[1]
    assert 'Cards.toml: It is not read, as "cards.toml"' in warning


def manifest(format, name, encoding):
    return {"pack.toml": f'format = {format}\r\ngame = "startup"\r\nname = "{name}"'.encode(encoding)}


@pytest.mark.parametrize(
    ("name", "encoding", "read"),
    [("Наша семья", "cp1251", "Íàøà ñåìüÿ"), ("Café", "cp1252", "Café"), ("Café", "mac-roman", "Café")],
)
def test_an_old_encoding_is_refused_in_format_2_and_read_with_a_warning_in_format_1(
    tmp_path, name, encoding, read
):
    (fault,) = check_pack(folder_of(tmp_path, manifest(2, name, encoding)))
    assert fault.startswith(f"{tmp_path / 'pack.toml'}, line 3: It is not Unicode") and "UTF-8" in fault
    edition, (warning,) = opened(folder_of(tmp_path, manifest(1, name, encoding)))
    assert edition.pack == read
    assert warning.startswith(f"{tmp_path / 'pack.toml'}, line 3: ") and warning.endswith(f'name = "{read}"')


def test_each_file_of_a_format_1_pack_is_read_in_its_own_encoding(tmp_path):
    cards = "# Pour l'été\n" + CARDS.decode().replace("Тётя", "Tante")
    files = manifest(1, "Наша семья", "utf-16") | {"cards.toml": cards.encode("cp1252")}
    edition, (warning,) = opened(zip_of(tmp_path / "old.zip", files))
    assert (edition.pack, edition.content.spikes[0].title) == ("Наша семья", "Tante Zoë")
    assert "cards.toml, line 5: " in warning


def test_the_packs_of_every_format_open_with_no_warning():
    for number in range(2, PACK.number + 1):
        edition, warnings = opened(FIXTURES / f"pack-format-{number}")
        assert (edition.pack, edition.content.start_cash, warnings) == ("Наша семья", 75_000, [])
    assert opened(FIXTURES / "format-1/pack")[1] == []


@pytest.mark.parametrize("there", [False, True])
@pytest.mark.parametrize("step", [(shutil, "copyfile"), (Path, "write_text"), (Path, "rename")])
def test_a_new_pack_on_a_full_disk_leaves_nothing_and_can_be_tried_again(tmp_path, monkeypatch, there, step):
    folder, real, calls = tmp_path / "class/ours", getattr(*step), []
    if there:
        folder.mkdir(parents=True)
    before = everything_in(tmp_path)

    def fill_up(*arguments):
        calls.append(arguments)
        if len(calls) == 1 and (step[1] == "copyfile" or (there and step[1] == "rename")):
            return real(*arguments)
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(Unreadable, match="No space left"):
        patch.setattr(*step, fill_up)
        new_pack("startup", folder)
    assert everything_in(tmp_path) == before
    new_pack("startup", folder)
    assert "format = 2" in (folder / "pack.toml").read_text("utf-8")
    assert not list(tmp_path.rglob(".*"))


def test_installing_never_replaces_a_pack_and_adds_none_twice(store, tmp_path):
    sent = zip_of(tmp_path / "family.zip", LAYOUTS["macOS"])
    first = install_pack(sent, store.packs_folder, print)
    again = install_pack(folder_of(tmp_path / "same", FAMILY) / "pack.toml", store.packs_folder, print)
    zip_of(sent, FAMILY | {"cards.toml": CARDS.replace(b"40_000", b"7")})
    second = install_pack(sent, store.packs_folder, print)
    assert (first.is_new, again.is_new, second.is_new) == (True, False, True)
    cash = {path.name: load_pack(path).content.spikes[0].cash for path in store.packs_folder.iterdir()}
    assert cash == {"family.zip": 40_000, "family 2.zip": 7}


def test_installing_on_a_full_disk_leaves_nothing(store, tmp_path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Unreadable, match="No space left"):
        install_pack(zip_of(tmp_path / "family.zip", FAMILY), store.packs_folder, print)
    assert everything_in(store.packs_folder) == {}


@pytest.mark.parametrize(
    "command", ["pack check", "simulate startup --seats cpu,cpu --matches 1 --jobs 1 --pack"]
)
def test_the_command_line_takes_a_zip_and_gives_its_warnings(tmp_path, capsys, command):
    sent = zip_of(tmp_path / "family.zip", FAMILY | {"family.csv": b""})
    assert main([*command.split(), str(sent), "--data-dir", str(tmp_path)]) == 0
    printed = capsys.readouterr()
    assert f"Warning: {sent / 'family.csv'}: " in printed.err and "ready to play" not in printed.out
