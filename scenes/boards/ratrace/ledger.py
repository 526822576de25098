"""The game card as two ledgers, in which what is owned or owed shares a row with its monthly figure."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.reports import Row
from game.ratrace.visible import LINES
from language import tr

Sheet = Mapping[str, Row]
_TIES = {key: tie for lines in LINES.values() for key, tie in lines.items()}


class Entry(NamedTuple):
    label: str
    icon: str
    # On the balance sheet, and on the income statement. None where it has no line there.
    held: int | None
    monthly: int | None
    is_changed: bool = False


def tied_to(sheet: Sheet, row: Row) -> Row | None:
    key, _, id = row.id.partition(":")
    return sheet.get(f"{_TIES.get(key)}:{id}")


def change_in(sheet: Sheet, earlier: Sheet, id: str) -> int:
    """Nothing for a card that was blank or face down before."""
    if "net_worth:" not in earlier:
        return 0
    return (sheet[id].amount or 0) - ((earlier[id].amount or 0) if id in earlier else 0)


def entries(sheet: Sheet, earlier: Sheet, held: str, monthly: str, most: int) -> list[Entry]:
    """`held` and `monthly` are parts of the card. Beyond `most`, what has not changed is added up."""
    listed = []
    for row in _part(sheet, monthly):
        if not tied_to(sheet, row):
            listed.append(
                Entry(row.label, row.icon, None, row.amount, bool(change_in(sheet, earlier, row.id)))
            )
    for row in _part(sheet, held):
        tied = tied_to(sheet, row)
        is_changed = any(change_in(sheet, earlier, each.id) for each in (row, tied) if each)
        listed.append(Entry(row.label, row.icon, row.amount, tied.amount if tied else None, is_changed))
    if len(listed) <= most:
        return listed
    kept = sorted(range(len(listed)), key=lambda place: not listed[place].is_changed)[: most - 1]
    rest = [entry for place, entry in enumerate(listed) if place not in kept]
    sums = (_sum([each.held for each in rest]), _sum([each.monthly for each in rest]))
    return [
        *(listed[place] for place in sorted(kept)),
        Entry(tr("{count} more", count=len(rest)), "🗂️", *sums),
    ]


def _part(sheet: Sheet, part: str) -> list[Row]:
    return [row for id, row in sheet.items() if id.partition(":")[0] in LINES[part]]


def _sum(amounts: list[int | None]) -> int | None:
    return None if set(amounts) == {None} else sum(filter(None, amounts))
