"""Tells a continued match's history again, in the language and currency in which it goes on."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from game import catalog
from game.core.content import in_language
from game.core.events import Event
from game.core.match import Match
from game.core.prose import reworded, texts_in
from game.core.reports import Report
from game.core.sentences import BadTemplate
from game.core.steps import Facts
from game.core.teller import Teller
from game.records.log import Start
from language.catalogues import language_called, nearest
from language.current import ENGLISH, using

# A report, and those of its event's facts that are records, such as a card. The report has only their ids.
Told = tuple[Report, Facts]


def records_of(event: Event) -> Facts:
    return {key: _as_tables(value) for key, value in event.facts.items() if isinstance(value, Struct)}


def _as_tables(value: Any) -> Any:
    """With every field, as a template may ask for one that has its default."""
    if isinstance(value, Struct):
        return {name: _as_tables(each) for name, each in asdict(value).items()}
    return [*map(_as_tables, value)] if isinstance(value, tuple | list) else value


def retold(match: Match, opening: Start, history: Sequence[Told], was_in: str) -> list[Told]:
    """A save of release 0.1.0 has no records, so there an event with a card stays as it was told."""
    teller, tableau = Teller(match, keeps_speech=True), opening.tableau()
    texts, told = _new_texts(match, history, was_in), []
    for report, old_records in history:
        tableau.apply(report.changes, report.shows)
        records = reworded(old_records, lambda _, text: texts.get(text, text))
        # An id can be spelt like a plain word, and a phrase is to be remembered as it was planted.
        data = report.data | {
            key: texts.get(value, value)
            for key, value in report.data.items()
            if isinstance(value, str) and not value.islower() and key != "phrase"
        }
        what = (report.rule, report.player, report.line, report.chance)
        try:
            new = teller.spoken_report(Event(*what, data | records, report.changes, report.shows, tableau))
        except (BadTemplate, LookupError):
            new = report
        told.append(
            (
                replace(new, round=report.round, space=report.space, minigame=report.minigame, data=data),
                records,
            )
        )
    return told


def _new_texts(match: Match, history: Sequence[Told], was_in: str) -> dict[str, str]:
    """By the old."""
    named = (value for report, _ in history for value in report.data.values())
    minigames = sorted({value for value in named if value in catalog.MINIGAMES})

    def texts() -> list[str]:
        return [
            *texts_in(in_language(match.edition).content),
            *(catalog.edition(id).words.name for id in minigames),
        ]

    with using(language_called(nearest(was_in) or ENGLISH.code)):
        old = texts()
    return dict(zip(old, texts(), strict=True))
