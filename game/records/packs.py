"""Packs: folders of TOML files that lie over a game's own content. See docs/packs.md."""

import shutil
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game import catalog
from game.core.content import Tables, holds_words, merged
from game.core.decisions import plain
from game.core.fields import Record
from game.core.rulebook import Edition, Game
from game.core.words import Words
from game.records.faults import Unreadable, faults_in, suggestion
from game.records.pack_files import MANIFEST, PackFile, PackFiles, files_of
from game.records.pack_trial import trial_faults
from game.records.pack_words import changed_words, template_faults
from game.records.reading import Format, reason

PACK = Format("pack")

MOST_FAULTS = 20
NAME_LETTERS = 40


class Manifest(Record, frozen=True, kw_only=True):
    format: int
    game: str
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LETTERS)]
    about: Annotated[str, Meta(max_length=200)] = ""


class PackInfo(Struct, frozen=True):
    """An installed pack, as its pack.toml describes it; `load_pack(folder)` checks the rest."""

    folder: Path
    name: str
    about: str = ""
    # Why its pack.toml cannot be read. Such a pack is listed under every game.
    problem: str = ""


class _Faulty(Unreadable):
    """Holds every fault that was found, and reads as the first."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__(faults[0])
        self.faults = [plain(fault) for fault in faults]


def load_pack(folder: Path, game_id: str | None = None) -> Edition:
    """Raises `Unreadable`."""
    return _load(folder, game_id, thorough=False)


def check_pack(folder: Path) -> list[str]:
    """What is wrong with a pack, one line a fault; nothing for a sound one."""
    try:
        _load(folder, None, thorough=True)
    except Unreadable as fault:
        return fault.faults if isinstance(fault, _Faulty) else [str(fault)]
    return []


def new_pack(game_id: str, folder: Path) -> None:
    """Copies a game's content into a new or empty folder. Raises `Unreadable`."""
    game = _game(game_id, "")
    name = msgspec.json.encode(plain(folder.resolve().name)[:NAME_LETTERS].strip() or "My pack").decode()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(not path.name.startswith(".") for path in folder.iterdir()):
            raise Unreadable(f"{folder}: It already holds files. Choose a new or empty folder.")
        for path in game.folder.glob("*.toml"):
            shutil.copyfile(path, folder / path.name)
        manifest = f'format = {PACK.number}\ngame = "{game.id}"\n\n# The lobby shows these.\nname = {name}\n'
        (folder / MANIFEST).write_text(f'{manifest}about = ""\n', "utf-8")
    except OSError as error:
        raise Unreadable(f"{folder}: The pack cannot be made there. {reason(error)}.") from None


def installed_packs(packs: Path, game_id: str) -> list[PackInfo]:
    try:
        folders = sorted(path for path in packs.iterdir() if path.is_dir() and path.name[0] not in "._")
    except OSError:
        return []
    found = []
    for folder in folders:
        try:
            manifest = _manifest(folder)
        except Unreadable as fault:
            found.append(PackInfo(folder, plain(folder.name)[:NAME_LETTERS], problem=str(fault)))
            continue
        if manifest.game == game_id:
            found.append(PackInfo(folder, plain(manifest.name), plain(manifest.about)))
    return found


def _game(id: str, where: str) -> Game:
    if id not in catalog.GAMES:
        raise Unreadable(f'{where}There is no game called "{id}". {suggestion(id, catalog.GAMES)}')
    return catalog.find(id)


def _refuse(faults: Iterator[str]) -> None:
    if found := list(islice(faults, MOST_FAULTS)):
        raise _Faulty(found)


def _manifest(folder: Path) -> Manifest:
    if MANIFEST not in (paths := files_of(folder)):
        raise Unreadable(
            f"{folder}: It has no {MANIFEST}, so it is not a pack. Start one with: windfall pack new"
        )
    file = PackFile(paths[MANIFEST])
    PACK.check(file.tables.get("format", PACK.number), str(file.path))
    _refuse(map(PackFiles(folder, [file]).describe, faults_in(file.tables, Manifest)))
    manifest = msgspec.convert(file.tables, Manifest)
    _game(manifest.game, f"{file.path}, game: ")
    return manifest


def _read(paths: list[Path]) -> list[PackFile]:
    files, faults = [], []
    for path in paths:
        try:
            files.append(PackFile(path))
        except Unreadable as fault:
            faults.append(str(fault))
    _refuse(iter(faults))
    return files


def _load(folder: Path, game_id: str | None, thorough: bool) -> Edition:
    manifest = _manifest(folder)
    if game_id not in (None, manifest.game):
        raise Unreadable(
            f"{folder}: This pack is for {manifest.game}, not {game_id}. Play that game with it."
        )
    game = catalog.find(manifest.game)
    files = _read([path for name, path in files_of(folder).items() if name != MANIFEST])
    content = PackFiles(folder, [file for file in files if not holds_words(Path(file.name))])
    words = PackFiles(folder, [file for file in files if holds_words(Path(file.name))])
    layers: Tables = {"game": game.id, "content": content.joined(), "words": words.joined()}
    layers = PACK.updated(layers, manifest.format, str(folder))

    tables = merged([_beneath(game, content), layers["content"]])
    ours = _tables_of(catalog.edition(game.id).words)
    wrong_content = map(content.describe, faults_in(tables, game.content))
    wrong_words = map(words.describe, faults_in(merged([ours, layers["words"]]), Words))
    _refuse(fault for faults in (wrong_content, wrong_words) for fault in faults)

    records = msgspec.convert(tables, game.content, str_keys=True)
    theirs = msgspec.convert(merged([ours, layers["words"]]), Words)
    edition = Edition(game, records, theirs, plain(manifest.name), changed_words(_tables_of(theirs), ours))
    _refuse(map(words.describe, template_faults(edition, ours)))
    _refuse(f"{folder}: {fault}" for fault in trial_faults(edition, thorough))
    return edition


def _tables_of(words: Words) -> Tables:
    return msgspec.json.decode(msgspec.json.encode(words), type=Tables)


def _beneath(game: Game, pack: PackFiles) -> Tables:
    """Our content, less the decks of each file that the pack has too: a deck emptied there stays empty."""
    theirs = {file.name for file in pack.files}
    files = [PackFile(path) for path in sorted(game.folder.glob("*.toml")) if not holds_words(path)]
    return merged(
        {key: [] if _is_deck(value) and file.name in theirs else value for key, value in file.tables.items()}
        for file in files
    )


def _is_deck(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)
