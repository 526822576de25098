"""A pack's TOML files: parsed within limits, joined, and able to say on which line a value stands."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from game.core.content import Tables
from game.core.fields import LARGEST_NUMBER
from game.records.faults import Fault, Trail, Unreadable, at_line, located
from game.records.reading import CURLY_QUOTE, DEEPEST, STRAIGHTEN, decoded, is_too_deep, too_deep
from language import joined, tr

MOST_CARDS = 5_000
MOST_LETTERS = 2_000

_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_KEYS = rf"{_KEY}(?:[ \t]*+\.[ \t]*+{_KEY})*+"
# The parser's time grows with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY}[ \t]*+){{{DEEPEST}}}")
# A no-break space is meant inside quotes, as in "50.000 €", and is not TOML outside them.
_QUOTED_OR_FIXED = (
    r'''("""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#.*)|\xa0"""
)


class PackFile:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self.name = path, path.name.lower()
        # A Mac may write an accent apart from its letter, and text pasted from a page has fixed spaces.
        text = unicodedata.normalize("NFC", decoded(data, path))
        self._text = re.sub(_QUOTED_OR_FIXED, lambda found: found[1] or " ", text) if "\xa0" in text else text
        try:
            if _ENDLESS_KEY.search(self._text):
                raise RecursionError
            self.tables: Tables = tomllib.loads(self._text)
            if is_too_deep(self.tables):
                raise RecursionError
        except RecursionError:
            raise too_deep(path) from None
        except ValueError as error:
            raise Unreadable(self._syntax_fault(str(error))) from None
        for fault in _beyond_limits(self.tables, ()):
            raise Unreadable(self.describe(fault))

    def describe(self, fault: Fault) -> str:
        leads = (fault.trail[:length] for length in range(len(fault.trail), 0, -1))
        line = next((self._lines[lead] for lead in leads if lead in self._lines), None)
        return fault.at(at_line(self.path, line) if line else str(self.path))

    def line_naming(self, word: str, as_id: bool) -> int | None:
        if as_id and (ids := list(re.finditer(rf"""\bid\s*=\s*["']{re.escape(word)}["']""", self._text))):
            return self._text.count("\n", 0, ids[-1].start()) + 1
        return self._lines.get((word,))

    @cached_property
    def _lines(self) -> dict[Trail, int]:
        """Where each table, key and listed entry begins. The parser does not say."""
        lines: dict[Trail, int] = {}
        counts: dict[Trail, int] = {}
        table: Trail = ()
        key: Trail = ()
        for number, line in enumerate(self._text.split("\n"), 1):
            if header := re.fullmatch(rf"\s*(\[\[?)\s*({_KEYS})\s*\]\]?\s*(#.*)?", line):
                table = ()
                for part in _parts(header[2]):
                    table = (*table, counts[table], part) if table in counts else (*table, part)
                lines.setdefault(table, number)
                if header[1] == "[[":
                    counts[table] = counts.get(table, -1) + 1
                    table = (*table, counts[table])
                    lines[table] = number
            elif entry := re.match(rf"\s*({_KEYS})\s*=", line):
                key = (*table, *_parts(entry[1]))
                lines.setdefault(key, number)
            elif line.lstrip().startswith("{"):
                counts[key] = counts.get(key, -1) + 1
                lines[(*key, counts[key])] = number
        return lines

    def _syntax_fault(self, error: str) -> str:
        lines = self._text.rstrip().split("\n")
        found = re.search(r"at line (\d+), column (\d+)", error)
        number = min(int(found[1]), len(lines)) if found else len(lines)
        line = lines[number - 1]
        if self._text.startswith("{\\rtf"):
            cure = tr("It was saved as rich text. Save it as plain text.")
        elif line.lstrip().startswith("```"):
            cure = tr("This line of backticks came with pasted text. Remove it, and any other like it.")
        elif CURLY_QUOTE.search(re.sub(r'"[^"]*"', "", line)):
            cure = tr(STRAIGHTEN)
        elif re.search(r"=\s*[-+]?([$£€]\s*\d|\d+[, ]\d{3}|\d+\s*%)", line):
            cure = tr("Write the number in digits alone, such as 50000.")
        elif re.search("overwrite|twice|redefine", error):
            cure = tr(
                "This is given twice. Remove one, or start a new entry with its heading in double brackets."
            )
        elif "digits" in error:
            return tr("{path}: It holds a number that is far too long. Shorten it.", path=self.path)
        else:
            what = error.partition(" (at ")[0][:80]
            how = tr('Write name = value, with text in "straight quotes" and brackets closed.')
            cure = joined(" ", (f"{what}.", how))
        return located(at_line(self.path, number), cure)


def _parts(keys: str) -> list[str]:
    return [part.strip("\"'") for part in re.findall(_KEY, keys)]


def _beyond_limits(value: Any, trail: Trail) -> Iterator[Fault]:
    if isinstance(value, dict | list):
        if len(value) > MOST_CARDS:
            yield Fault(
                trail, tr("It has more than {most} entries, the limit. Remove some.", most=MOST_CARDS)
            )
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _beyond_limits(each, (*trail, key))
    elif isinstance(value, str):
        if len(value) > MOST_LETTERS:
            yield Fault(
                trail, tr("It is longer than {most} characters, the limit. Shorten it.", most=MOST_LETTERS)
            )
        if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", value):
            yield Fault(trail, tr("It holds a control character. Remove it, or the backslash that makes it."))
    elif not isinstance(value, int | float):
        yield Fault(trail, tr("Dates and times are not used. Put it in straight quotes."))
    elif not abs(value) <= LARGEST_NUMBER:
        yield Fault(trail, tr("It is beyond {most}, the limit. Make it smaller.", most=LARGEST_NUMBER))


class PackFiles:
    """Files that are read as one. A deck that several of them list has the cards of all."""

    def __init__(self, folder: Path, files: list[PackFile]) -> None:
        self.folder, self.files = folder, files

    def joined(self) -> Tables:
        whole: Tables = {}
        for file in self.files:
            whole = self._join(whole, file.tables, (), file)
        return whole

    def describe(self, fault: Fault) -> str:
        """Names the file that holds the most of the way to the fault."""
        if not self.files:
            return fault.at(str(self.folder))
        trail = list(fault.trail)
        best, reached, best_trail = self.files[0], 0, fault.trail
        for file in self.files:
            value: Any = file.tables
            own, depth = tuple(trail), 0
            with suppress(LookupError, TypeError):
                for part in own:
                    if isinstance(value, list) and isinstance(part, int) and part >= len(value):
                        trail[depth] = part - len(value)
                    value = value[part]
                    depth += 1
            if depth > reached:
                best, reached, best_trail = file, depth, own
        if reached:
            return best.describe(Fault(best_trail, fault.cure))
        return self._describe_by_subject(fault)

    def _describe_by_subject(self, fault: Fault) -> str:
        """A check of the whole content names an id or a field in its words; an emptied deck is in no file."""
        quoted = re.findall(r"'([^' ]+)'", fault.cure)
        words = [str(fault.trail[0])] if fault.trail else quoted + re.findall(r"[\w-]+", fault.cure)
        for word in words:
            for file in reversed(self.files):
                if line := file.line_naming(word, as_id=word in quoted or "-" in word):
                    return fault.at(at_line(file.path, line))
                if word == file.name.removesuffix(".toml"):
                    return fault.at(str(file.path))
        return fault.at(str(self.files[0].path if len(self.files) == 1 else self.folder))

    def _join(self, earlier: Any, later: Any, trail: Trail, file: PackFile) -> Any:
        if isinstance(earlier, dict) and isinstance(later, dict):
            both = (key for key in later if key in earlier)
            return (
                earlier
                | later
                | {key: self._join(earlier[key], later[key], (*trail, key), file) for key in both}
            )
        if not (isinstance(earlier, list) and isinstance(later, list)):
            raise Unreadable(
                file.describe(Fault(trail, tr("Another file of the pack sets it too. Keep one.")))
            )
        for fault in _beyond_limits(earlier + later, trail):
            raise Unreadable(file.describe(fault))
        return earlier + later
