"""Packs that pass `pack check`, with every text and amount as hard to lay out as it may be."""

from itertools import count, cycle, islice

import msgspec

from game import catalog
from game.core.fields import LARGEST_NUMBER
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
_NOT_SHOWN = ("icon", "beat", "stage", "before", "rule")
_AMOUNTS = ("start_cash", "savings", "cash", "salary", "payday_rate")


def write_long_pack(folder, game, filler, letters=MOST_LETTERS, words=True, rich=False):
    """With `words`, every sentence of the game is lengthened too. With `rich`, amounts are at their limit."""
    serial = count()

    def lengthened(text):
        if filler == "blank":
            return " "
        start = f"{text} {next(serial)} "
        return (start + "".join(islice(cycle(FILLERS[filler]), max(0, letters - len(start)))))[:MOST_LETTERS]

    def content(key, value):
        if rich and key in _AMOUNTS and isinstance(value, int) and value > 0:
            return LARGEST_NUMBER
        return lengthened(value) if key in _SHOWN and isinstance(value, str) and value else value

    def wording(key, value):
        return lengthened(value) if isinstance(value, str) and value and key not in _NOT_SHOWN else value

    edition = catalog.edition(game)
    folder.mkdir(parents=True)
    files = {
        "pack": {"format": 1, "game": game, "name": "W" * 40, "about": "Ww" * 100},
        "content": _changed(_tables(edition.content), content),
        "words": _changed(_tables(edition.words), wording) if words else {},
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
