"""Each player's match in a few lines, told from their own events."""

from msgspec.structs import replace

from game.core.decisions import Seat
from game.core.reports import Row
from game.core.sentences import look_up
from game.records.finale.outcome import Deed, Finale
from game.records.finale.script import Chapter
from language import in_a_row

MOST_CHAPTERS = 5


def story(finale: Finale, seat: Seat) -> list[Row]:
    """In the order that things happened, and last of all how it ended."""
    told: dict[int, Row] = {}
    for chapter in finale.script.chapters:
        deeds = {when: deed for when, deed in enumerate(finale.deeds[seat]) if chapter.counts(deed[0], seat)}
        if deeds and len(told) < MOST_CHAPTERS:
            when = _pick(chapter, deeds)
            told.setdefault(when, _tell(finale, seat, chapter, deeds[when], list(deeds.values())))
    return [*([told[when] for when in sorted(told)] or _outline(finale, seat)), _close(finale, seat)]


def _pick(chapter: Chapter, deeds: dict[int, Deed]) -> int:
    choose = min if chapter.pick in ("first", "worst") else max
    if chapter.pick in ("first", "last"):
        return choose(deeds)
    return choose(deeds, key=lambda when: (deeds[when].swing, deeds[when].cash))


def _tell(finale: Finale, seat: Seat, chapter: Chapter, deed: Deed, alike: list[Deed]) -> Row:
    report, content = deed.report, {"content": finale.sitting.match.edition.content}
    facts = report.data | {
        "round": report.round,
        "title": report.title,
        "cash": abs(deed.cash),
        "count": len(alike),
        "times": finale.times(len(alike)),
        "total": abs(sum(each.cash for each in alike)),
    }
    for fact, lists in chapter.records.items():
        records = (record for path in lists for record in look_up(content, f"content.{path}"))
        facts[fact] = next((record for record in records if record.id == report.data.get(fact)), None)
    wordings = (chapter.text, *chapter.variants)
    wording = wordings[(finale.sitting.opening.seed + seat + len(chapter.text)) % len(wordings)]
    row = finale.row(wording, seat, chapter.icon or report.icon, facts)
    # A card's title may bring its own last stop.
    return replace(row, label=in_a_row(row.label))


def _outline(finale: Finale, seat: Seat) -> list[Row]:
    """For a match with no chapter to tell, such as a party round."""
    best = max(finale.deeds[seat], key=lambda deed: deed.cash)
    if best.cash <= 0:
        return [finale.phrase("story-quiet", seat, "⏳")]
    return [finale.phrase("story-best", seat, "📈", cash=best.cash, round=best.report.round)]


def _close(finale: Finale, seat: Seat) -> Row:
    if seat in finale.winners:
        return finale.phrase("story-won" if len(finale.winners) == 1 else "story-shared", seat, "🏆")
    return finale.phrase("story-placed" if finale.winners else "story-unwon", seat, "🏁")
