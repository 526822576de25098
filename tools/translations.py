"""Starts, updates and checks a translation. See docs/translating.md.

python -m tools.translations new|update|check LANGUAGE
"""

import argparse
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from game import catalog
from game.core.content import own_edition
from game.core.prose import context, part_of, reworded, with_wording
from language import catalogues
from language.placeholders import placeholder_fault

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "translations"
PROGRAM = "program"
_SOURCES = ("game", "language", "scenes", "art", "sounds")
_KEYWORDS = {"tr": None, "tr_later": None, "trn": (1, 2), "trn_later": (1, 2), "trc": ((1, "c"), 2)}


class Refused(Exception):
    pass


@cache
def english() -> dict[str, Catalog]:
    """Each part of the catalogue, as the source has it now."""
    parts: dict[str, Catalog] = defaultdict(Catalog)
    code = sorted(path for top in _SOURCES for path in (ROOT / top).rglob("*.py"))
    for path in (ROOT / "main.py", *code, ROOT / "tools" / "record_no_voice.py"):
        if "from language" in path.read_text("utf-8"):
            for _, text, notes, meaning in extract_from_file("python", path, _KEYWORDS, ("Translators:",)):
                parts[PROGRAM].add(text, locations=[_place(path)], auto_comments=notes, context=meaning)
    credits = ROOT / "scenes" / "licences" / "works.toml"
    for work in tomllib.loads(credits.read_text("utf-8"))["works"]:
        for field in ("group", "name", "by", "licence"):
            parts[PROGRAM].add(work[field], locations=[_place(credits)], context="credits")
    for path in sorted((ROOT / "game").rglob("*.toml")):

        def note(trail: tuple[str, ...], text: str, path: Path = path) -> str:
            parts[part_of(path)].add(text, locations=[_place(path)], context=context(part_of(path), trail))
            return text

        reworded(tomllib.loads(path.read_text("utf-8")), note)
    return dict(parts)


def _place(path: Path) -> tuple[str, int]:
    return path.relative_to(ROOT).as_posix(), 0


def _path(code: str, part: str) -> Path:
    return FOLDER / code / f"{part}.po"


def read(code: str, part: str) -> Catalog:
    path = _path(code, part)
    if not path.exists():
        return Catalog(code, project="Windfall", fuzzy=False, header_comment="")
    try:
        with path.open(encoding="utf-8-sig") as file:
            return read_po(file, code, abort_invalid=True)
    except (PoFileError, ValueError) as fault:
        raise Refused(f"{path}: It is not a PO file in UTF-8. {fault}") from None


def write(code: str, part: str, theirs: Catalog) -> None:
    for message in theirs:
        # Babel takes "100% sure" and "{name}" for formats of Python's, which editors would then enforce.
        message.flags &= {"fuzzy"}
    with _path(code, part).open("wb") as file:
        write_po(file, theirs, width=0, ignore_obsolete=True, include_lineno=False, include_previous=True)


def update(code: str) -> None:
    """Adds what is new, marks as fuzzy what has been reworded, drops what has gone, and compiles."""
    read_first = {part: read(code, part) for part in english()}
    (FOLDER / code).mkdir(parents=True, exist_ok=True)
    for part, theirs in read_first.items():
        theirs.update(english()[part], update_creation_date=False)
        write(code, part, theirs)
    (catalogues.FOLDER / f"{code}.mo").write_bytes(compiled(code))


def compiled(code: str) -> bytes:
    parts = [read(code, part) for part in english()]
    whole = Catalog(code, fuzzy=False)
    whole.mime_headers = parts[0].mime_headers
    for message in (message for part in parts for message in part):
        if message.id and all(_forms(message.string)) and not message.fuzzy:
            whole.add(message.id, message.string, context=message.context)
    file = BytesIO()
    write_mo(file, whole)
    return file.getvalue()


def _forms(text: object) -> list[str]:
    return list(text) if isinstance(text, list | tuple) else [text or ""]


def faults(code: str) -> Iterator[str]:
    for part, ours in english().items():
        theirs = read(code, part)
        found = [(message, _fault(message, theirs)) for message in ours if message.id]
        found += [
            (message, "stale: the game no longer has it")
            for message in theirs
            if message.id and not ours.get(message.id, message.context)
        ]
        found += _refused_by_content(part, theirs)
        for message, fault in found:
            if fault:
                entry = theirs.get(message.id, message.context)
                line = f":{entry.lineno}" if entry else ""
                yield f"{code}/{part}.po{line}: {fault}: {_forms(message.id)[0]!r}"
    path = catalogues.FOLDER / f"{code}.mo"
    if not path.exists() or path.read_bytes() != compiled(code):
        yield f"{path.name}: stale: run python -m tools.translations update {code}"


def _fault(message: Message, theirs: Catalog) -> str:
    entry = theirs.get(message.id, message.context)
    if not entry or not any(forms := _forms(entry.string)):
        return "missing"
    if entry.fuzzy or _forms(entry.id) != _forms(message.id):
        return "stale: its English has changed"
    if message.pluralizable and (len(forms) != theirs.num_plurals or not all(forms)):
        return f"plural forms: it needs {theirs.num_plurals}"
    spare = "count" if message.pluralizable else ""
    found = (placeholder_fault(_forms(message.id)[-1], form, theirs.num_plurals, spare) for form in forms)
    return next((f"placeholders: {fault}" for fault in found if fault), "")


def _refused_by_content(part: str, theirs: Catalog) -> Iterator[tuple[Message, str]]:
    def wording(trail: tuple[str, ...], text: str) -> str:
        entry = theirs.get(text, context(part, trail))
        return (entry and entry.string) or text

    if part in catalog.GAMES:
        for trail, text in with_wording(own_edition(catalog.find(part)).content, wording)[1]:
            yield Message(text, context=context(part, trail)), "refused: it is too long, or repeats another"


def _run(command: str, code: str) -> int:
    try:
        code = str(Locale.parse(code.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise Refused(f"{code!r} is not a language's code, such as fr or pt_BR.") from None
    if code == "en" or (command == "new" and (FOLDER / code).exists()):
        raise Refused(f"There already is {code}.")
    if command != "new" and not (FOLDER / code).exists():
        raise Refused(
            f"There is no translations/{code}. Start it with: python -m tools.translations new {code}"
        )
    if command != "check":
        update(code)
        print(f"Translate the files in translations/{code}, then run update and check.")
        return 0
    found = list(faults(code))
    print(*found, f"{code}: {sum(map(len, english().values())):,} entries, {len(found):,} faults", sep="\n")
    return int(bool(found))


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__.splitlines()[0])
    parser.add_argument("command", choices=("new", "update", "check"))
    parser.add_argument("language", help="its code, such as fr or pt_BR")
    asked = parser.parse_args(arguments)
    try:
        return _run(asked.command, asked.language)
    except Refused as refusal:
        print(refusal, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
