"""Events as players may look them up, which is without what they are meant to remember."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.reports import Report
from game.core.sentences import BadTemplate, Sentences
from game.core.words import Words


def looked_up(report: Report, words: Words, names: Sequence[str]) -> Report:
    """The log and saves keep a report whole, so whatever shows a past one passes it through here."""
    entry = words.events.get(f"{report.rule}/{report.line}" if report.line else report.rule)
    if not (entry and entry.later):
        return report
    sentences = Sentences(words.phrases, names)
    facts = report.data | {"name": "" if report.player is None else names[report.player]}
    try:
        text, said = sentences.shown(entry.later, facts), sentences.spoken(entry.later, facts)
    except BadTemplate:
        # A log need not hold an event's data.
        text = said = report.title
    return replace(report, text=text, said=said, brief="", card="", rows=(), data={})
