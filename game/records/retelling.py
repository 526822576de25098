"""Tells a continued match's history again, in the language and currency in which it goes on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.core.content import in_language
from game.core.events import Event
from game.core.match import Match
from game.core.prose import texts_in
from game.core.reports import Report
from game.core.sentences import PLACEHOLDER, BadTemplate
from game.core.teller import Teller
from game.records.log import Start
from language.catalogues import language_called, nearest
from language.current import ENGLISH, using


def retold(match: Match, opening: Start, history: Sequence[Report], was_in: str) -> list[Report]:
    """A report keeps only an event's plain facts. One that needed more stays as it was told."""
    teller, tableau, content = Teller(match, keeps_speech=True), opening.tableau(), match.edition.content
    with using(language_called(nearest(was_in) or ENGLISH.code)):
        before = in_language(match.edition).content
    # An id can be spelt like a plain word, but never like a title or a sentence.
    texts = {
        old: new for old, new in zip(texts_in(before), texts_in(content), strict=True) if not old.islower()
    }
    records: dict[str, list[Any]] = defaultdict(list)
    for record in _records_in(content):
        records[record.id].append(record)
    reports = []
    for report in history:
        tableau.apply(report.changes, report.shows)
        # A phrase is to be remembered as it was planted.
        data = {
            key: texts.get(value, value) if isinstance(value, str) and key != "phrase" else value
            for key, value in report.data.items()
        }
        try:
            facts = data | _with_fields(data, repr(teller.words.event(report.rule, report.line)), records)
            event = Event(
                report.rule,
                report.player,
                report.line,
                report.chance,
                facts,
                report.changes,
                report.shows,
                tableau,
            )
            new = teller.spoken_report(event)
        except (BadTemplate, LookupError):
            reports.append(replace(report, data=data))
        else:
            reports.append(replace(new, round=report.round, space=report.space, data=data))
    return reports


def _records_in(value: object) -> Iterator[Any]:
    if isinstance(value, Struct):
        yield from [value] * hasattr(value, "id")
        value = astuple(value)
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ():
        yield from _records_in(part)


def _with_fields(data: dict[str, Any], templates: str, records: dict[str, list[Any]]) -> dict[str, Any]:
    """The records whose ids stand in `data`, where only one has the fields that the templates ask for."""
    fields = defaultdict(set)
    for path, _ in PLACEHOLDER.findall(templates):
        fact, _, field = path.partition(".")
        if field and isinstance(data.get(fact), str):
            fields[fact].add(field.partition(".")[0])
    found = {
        fact: [each for each in records[data[fact]] if all(hasattr(each, field) for field in wanted)]
        for fact, wanted in fields.items()
    }
    return {fact: each[0] for fact, each in found.items() if len(each) == 1}
