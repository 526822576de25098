"""A pack's own translations: `[translation.es]` tables, in any of its files. See docs/packs.md."""

from collections.abc import Callable, Iterator

import msgspec

from game.core.content import Tables
from game.core.prose import texts_in
from game.core.rulebook import Edition
from game.records.faults import Fault, faults_in, suggestion
from language import in_a_row, tr
from language.catalogues import codes, language_called
from language.placeholders import placeholder_fault

TABLE = "translation"
Translations = dict[str, dict[str, str]]


class _Tables(msgspec.Struct):
    translation: Translations = {}


def shape_faults(tables: Tables) -> Iterator[Fault]:
    return faults_in({TABLE: tables.get(TABLE, {})}, _Tables)


def usable(tables: Tables, edition: Edition, warn: Callable[[Fault], object]) -> Translations:
    """An entry that cannot be used is left out, and so the pack keeps its own words there."""
    given: Translations = tables.get(TABLE, {})
    originals = {*texts_in(edition.content), *texts_in(edition.words)} if given else set()
    kept: Translations = {}
    for code, entries in given.items():
        if code not in codes():
            cure = tr(
                "Windfall has no such language, so this is not used. It has {codes:list}.", codes=codes()
            )
            warn(Fault((TABLE, code), cure))
            continue
        kept[code], plurals = {}, getattr(language_called(code).translations, "plurals", 2)
        for text, translation in entries.items():
            if text not in originals:
                cure = tr("Nothing in the pack has exactly this text, so its translation is not used.")
                warn(Fault((TABLE, code, text), in_a_row(cure, suggestion(text, originals))))
            elif not translation.strip() or placeholder_fault(text, translation, plurals):
                cure = tr("It is empty, or its placeholders differ from the original's, so it is not used.")
                warn(Fault((TABLE, code, text), cure))
            else:
                kept[code][text] = translation
    return kept
