"""Texts that are hard to lay out, and a pack whose every name and card is as long as it may be."""

from itertools import count, cycle, islice

import msgspec

from game import catalog
from game.core.setup import NAME_LETTERS, Player
from game.records.pack_files import MOST_LETTERS

FILLERS = {
    "prose": "The coach company has raised its prices again, and nobody is pleased. ",
    "one word": "Ww",
    "japanese": "今日は晴れ、明日は雨。",
    "line breaks": "a\n\n\t",
    "blank": " ",
}
LONGEST_NAMES = (
    *(Player(letter * NAME_LETTERS) for letter in "WM美@Ж"),
    Player("Wm" * (NAME_LETTERS // 2), "cpu:normal"),
)
_SHOWN = ("name", "title", "text", "plural", "trouble", "country")


def filled(filler, letters):
    return "".join(islice(cycle(filler), letters))


def write_long_pack(folder, game):
    serial = count()

    def lengthened(key, value):
        if not (key in _SHOWN and isinstance(value, str) and value):
            return value
        return f"{value} {next(serial)} {filled(FILLERS['prose'], MOST_LETTERS)}"[:MOST_LETTERS]

    edition = catalog.edition(game)
    folder.mkdir(parents=True)
    files = {
        "pack": {"format": 1, "game": game, "name": "W" * 40, "about": "Ww" * 100},
        "content": _changed(_tables(edition.content), lengthened),
        "words": {},
    }
    for name, tables in files.items():
        lines = (f'"{key}" = {_toml(value)}\n' for key, value in tables.items() if value is not None)
        (folder / f"{name}.toml").write_text("".join(lines), "utf-8")
    return folder


def _tables(record):
    return msgspec.json.decode(msgspec.json.encode(record))


def _changed(value, change, key=""):
    # A phrase has a shorter limit of its own.
    if key == "hypnosis" and "longest_phrase" in value:
        return value
    if isinstance(value, dict):
        return {name: _changed(each, change, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_changed(each, change, key) for each in value]
    return change(key, value)


def _toml(value):
    if isinstance(value, dict):
        pairs = (f'"{key}" = {_toml(each)}' for key, each in value.items() if each is not None)
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return msgspec.json.encode(value).decode()
