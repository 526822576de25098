"""Packs: TOML files, in a folder or a zip, that lie over a game's own content. See docs/packs.md."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game import catalog
from game.core.content import Tables, holds_words, in_language, merged, own_words
from game.core.decisions import plain
from game.core.fields import Record
from game.core.rulebook import Edition, Game
from game.core.words import Words
from game.records.faults import Fault, Unreadable, faults_in, located, suggestion
from game.records.pack_files import PackFile, PackFiles
from game.records.pack_migration import format_1_words, in_unicode
from game.records.pack_source import MANIFEST, PackSource, SourceFile, is_hidden, read_source
from game.records.pack_translations import TABLE, shape_faults, usable
from game.records.pack_trial import trial_faults
from game.records.pack_words import changed_words, template_faults
from game.records.reading import Format, reason
from game.records.retry import retried
from language import in_a_row, tr

# Format 2 has the tables of format 1. Its migration, `in_unicode`, runs before the files are parsed.
PACK = Format("pack", [dict])

# Is given a line for each thing that its author should know of, but that does not stop a pack.
Warn = Callable[[str], object]

MOST_FAULTS = 20
PACK_NAME_LETTERS = 40


class Manifest(Record, frozen=True, kw_only=True):
    format: int
    game: str
    name: Annotated[str, Meta(min_length=1, max_length=PACK_NAME_LETTERS)]
    about: Annotated[str, Meta(max_length=200)] = ""


class PackInfo(Struct, frozen=True):
    """An installed pack, as its pack.toml describes it; `load_pack(folder)` checks the rest."""

    # Its folder or its zip.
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


def _ignore(warning: str) -> None:
    pass


def load_pack(folder: Path, game_id: str | None = None, warn: Warn = _ignore) -> Edition:
    """`folder` may also be a zip or a pack.toml. Raises `Unreadable`."""
    return load_source(read_source(folder), game_id, warn)


def check_pack(folder: Path, warn: Warn = _ignore) -> list[str]:
    """What is wrong with a pack, one line a fault; nothing for a sound one."""
    try:
        load_source(read_source(folder), None, warn, thorough=True)
    except Unreadable as fault:
        return fault.faults if isinstance(fault, _Faulty) else [str(fault)]
    return []


def new_pack(game_id: str, folder: Path) -> None:
    """Copies a game's content into a new or empty folder: all of it, or nothing. Raises `Unreadable`."""
    game = _game(game_id)
    try:
        with ExitStack() as undo:
            _fill(Path(os.path.realpath(folder)), game, undo)
            undo.pop_all()
    except FileExistsError:
        raise Unreadable(
            tr("{path}: It already holds files. Choose a new or empty folder.", path=folder)
        ) from None
    except OSError as error:
        raise Unreadable(
            tr("{path}: The pack cannot be made there. {reason}.", path=folder, reason=reason(error))
        ) from None


def _fill(folder: Path, game: Game, undo: ExitStack) -> None:
    if folder.exists() and not all(is_hidden(path.name) for path in folder.iterdir()):
        raise FileExistsError
    for parent in reversed(folder.parents):
        if not parent.exists():
            parent.mkdir()
            undo.callback(_remove_if_empty, parent)
    # The draft is hidden, so that one left by a killed program does not stand in the way of the next try.
    beside = folder if folder.exists() else folder.parent
    with TemporaryDirectory(prefix=".draft-", dir=beside, ignore_cleanup_errors=True) as scratch:
        draft = Path(scratch, "pack")
        draft.mkdir()
        for path in game.folder.glob("*.toml"):
            shutil.copyfile(path, draft / path.name)
        (draft / MANIFEST).write_text(_new_manifest(game, folder.name), "utf-8")
        if not folder.exists():
            retried(lambda: draft.rename(folder))
            return
        # The folder itself stays, as a terminal may be open in it.
        for path in list(draft.iterdir()):
            undo.callback(retried(partial(path.rename, folder / path.name)).unlink)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _new_manifest(game: Game, folder_name: str) -> str:
    name = msgspec.json.encode(plain(folder_name)[:PACK_NAME_LETTERS].strip() or tr("My pack")).decode()
    return (
        f'# Save every file of this pack as UTF-8.\nformat = {PACK.number}\ngame = "{game.id}"\n\n'
        f'# The lobby shows these.\nname = {name}\nabout = ""\n'
    )


def pack_paths(packs: Path) -> list[Path]:
    """All that may be a pack. Files that were unzipped straight into the folder are one."""
    try:
        paths = sorted(path for path in packs.iterdir() if not is_hidden(path.name) and path.name[0] != "_")
    except OSError:
        return []
    if any(path.name.lower() == MANIFEST for path in paths):
        return [path for path in paths if path.suffix.lower() != ".toml" or path.name.lower() == MANIFEST]
    return paths


def installed_packs(packs: Path, game_id: str) -> list[PackInfo]:
    found = []
    for path in pack_paths(packs):
        try:
            manifest = _manifest(in_unicode(read_source(path), _ignore))
        except Unreadable as fault:
            found.append(PackInfo(path, plain(path.name)[:PACK_NAME_LETTERS], problem=str(fault)))
            continue
        if manifest.game == game_id:
            found.append(PackInfo(path, plain(manifest.name), plain(manifest.about)))
    return found


def _game(id: str, manifest: Path | None = None) -> Game:
    if id not in catalog.GAMES:
        cure = in_a_row(tr('There is no game called "{id}".', id=id), suggestion(id, catalog.GAMES))
        raise Unreadable(Fault(("game",), cure).at(str(manifest)) if manifest else cure)
    return catalog.find(id)


def _refuse(faults: Iterator[str]) -> None:
    if found := list(islice(faults, MOST_FAULTS)):
        raise _Faulty(found)


def _manifest(source: PackSource) -> Manifest:
    folder, file = source.folder, PackFile(*source.files[MANIFEST])
    PACK.check(file.tables.get("format", PACK.number), str(file.path))
    _refuse(map(PackFiles(folder, [file]).describe, faults_in(file.tables, Manifest)))
    manifest = msgspec.convert(file.tables, Manifest)
    _game(manifest.game, file.path)
    return manifest


def _read(sources: Iterable[SourceFile]) -> list[PackFile]:
    files, faults = [], []
    for source in sources:
        try:
            files.append(PackFile(*source))
        except Unreadable as fault:
            faults.append(str(fault))
    _refuse(iter(faults))
    return files


def load_source(source: PackSource, game_id: str | None, warn: Warn, thorough: bool = False) -> Edition:
    for line in source.unread:
        warn(plain(line))
    source = in_unicode(source, lambda line: warn(plain(line)))
    folder, manifest = source.folder, _manifest(source)
    if game_id not in (None, manifest.game):
        raise Unreadable(
            tr(
                "{path}: This pack is for {game}, not {game_id}. Play that game with it.",
                path=folder,
                game=manifest.game,
                game_id=game_id,
            )
        )
    game = catalog.find(manifest.game)
    files = _read(file for name, file in source.files.items() if name != MANIFEST)
    for file in files:
        if not file.tables:
            warn(plain(tr("{path}: It has no entries. Write yours in it, or remove it.", path=file.path)))
    content = PackFiles(folder, [file for file in files if not holds_words(Path(file.name))])
    words = PackFiles(folder, [file for file in files if holds_words(Path(file.name))])
    layers: Tables = {"game": game.id, "content": content.joined(), "words": words.joined()}
    every_file = PackFiles(folder, files)
    translations = merged(
        {TABLE: layers[kind].pop(TABLE)} for kind in ("content", "words") if TABLE in layers[kind]
    )
    _refuse(map(every_file.describe, shape_faults(translations)))
    layers = PACK.updated(layers, manifest.format, str(folder))
    copied = format_1_words(game.id) if manifest.format == 1 else {}
    layers["words"] = changed_words(layers["words"], copied)

    tables = merged([_beneath(game, content), layers["content"]])
    ours = _tables_of(own_words(game))
    wrong_content = map(content.describe, faults_in(tables, game.content))
    wrong_words = map(words.describe, faults_in(merged([ours, layers["words"]]), Words))
    _refuse(fault for faults in (wrong_content, wrong_words) for fault in faults)

    records = msgspec.convert(tables, game.content, str_keys=True)
    theirs = msgspec.convert(merged([ours, layers["words"]]), Words)
    edition = Edition(game, records, theirs, plain(manifest.name), changed_words(_tables_of(theirs), ours))
    _refuse(map(words.describe, template_faults(edition, ours, copied)))
    _refuse(located(folder, fault) for fault in trial_faults(edition, thorough))
    own = usable(translations, edition, lambda fault: warn(plain(every_file.describe(fault))))
    return in_language(replace(edition, translations=own))


def _tables_of(words: Words) -> Tables:
    return msgspec.json.decode(msgspec.json.encode(words), type=Tables)


def _beneath(game: Game, pack: PackFiles) -> Tables:
    """Our content, less the decks of each file that the pack has too: a deck emptied there stays empty."""
    theirs = {file.name for file in pack.files}
    paths = [path for path in sorted(game.folder.glob("*.toml")) if not holds_words(path)]
    files = [PackFile(path, path.read_bytes()) for path in paths]
    return merged(
        {key: [] if _is_deck(value) and file.name in theirs else value for key, value in file.tables.items()}
        for file in files
    )


def _is_deck(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)
