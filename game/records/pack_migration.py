"""Brings a format 1 pack up to format 2. Format 1 allowed two old encodings, and guessed between them."""

import gzip
import json
import re
from collections.abc import Callable
from pathlib import Path

from game.core.content import Tables
from game.records.faults import Unreadable, at_line, located
from game.records.pack_files import PackFile
from game.records.pack_source import MANIFEST, PackSource, SourceFile
from game.records.reading import decoded
from language import tr

_SHOWN = 80


def format_1_words(game: str) -> Tables:
    """Our words as `pack new` copied them into a format 1 pack. Many have been reworded since."""
    packed = Path(__file__).with_name("format_1_words.json.gz").read_bytes()
    words: Tables = json.loads(gzip.decompress(packed))[game]
    return words


def in_unicode(source: PackSource, warn: Callable[[str], object]) -> PackSource:
    """A pack of any other format is returned as it is."""
    if not _is_format_1(source.files[MANIFEST]):
        return source
    files = {name: _converted(file, warn) for name, file in source.files.items()}
    return source._replace(files=files)


def _is_format_1(manifest: SourceFile) -> bool:
    try:
        return PackFile(*_converted(manifest, lambda _: None)).tables.get("format") == 1
    except Unreadable:
        return False


def _converted(file: SourceFile, warn: Callable[[str], object]) -> SourceFile:
    try:
        decoded(file.data, file.path)
    except Unreadable:
        if b"\0" in file.data:
            # Neither old encoding has this byte, so the file is damaged.
            return file
    else:
        return file
    # Notepad's "ANSI" and the Mac's old encoding use the same bytes, but only one gives lower-case words.
    text = max((file.data.decode(name, "replace") for name in ("cp1252", "mac-roman")), key=_plausibility)
    number, line = _guessed_line(text)
    what = tr("It is not saved as Unicode, so its letters are a guess. Open it, and save it as UTF-8.")
    warn(located(at_line(file.path, number), what, tr("The line was read as: {line}", line=line)))
    return SourceFile(file.path, text.encode())


def _plausibility(text: str) -> int:
    accents = re.findall("[à-öø-ÿß’“”–—…€£]", text)
    return len(accents) - text.count("\ufffd") - len(re.findall("[a-z][À-ÞŽŠŒŸ]", text))


def _guessed_line(text: str) -> tuple[int, str]:
    """The first line with a guessed letter. One that players will see is better than a comment."""
    lines = enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1)
    guessed = [(number, line) for number, line in lines if not line.isascii()] or [(1, "")]
    number, line = next((each for each in guessed if not each[1].startswith("#")), guessed[0])
    first = next((at for at, letter in enumerate(line) if not letter.isascii()), 0)
    start = max(0, min(first - _SHOWN // 2, len(line) - _SHOWN))
    return number, line[start : start + _SHOWN]
