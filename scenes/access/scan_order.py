"""The order in which a switch visits a screen, grouped so that nothing is many waits away."""

from itertools import groupby
from math import ceil, sqrt

from msgspec import Struct
from msgspec.structs import replace

from language import tr
from scenes.input.signals import Action
from scenes.ui.focus import stops, stops_on
from scenes.ui.items import Item, Role
from scenes.ui.screen import Screen

# A list this short is quicker without groups.
_FLAT = 9
# These are in the menu as well, and would only make every lap longer.
_IN_THE_MENU = (Action.STATUS, Action.HISTORY, Action.REPEAT)


class Stop(Struct, frozen=True):
    # What a press of the switch does here, in a word or two.
    label: str
    action: Action = Action.CONFIRM
    # The items that are marked: one, a group, or none for Back and its like.
    items: tuple[int, ...] = ()
    # What is scanned next, if this is chosen.
    inside: tuple["Stop", ...] = ()
    # Spoken in place of the focused item.
    said: str = ""


def takes_any_press(screen: Screen) -> bool:
    """Whether there is nothing to choose between, so that the switch is simply Confirm."""
    if not screen.scannable:
        return True
    return not stops(screen.listed) and any(hint.action is Action.CONFIRM for hint in screen.hints())


def order_of(screen: Screen) -> tuple[Stop, ...]:
    """One lap, starting on the focused item, which is never hidden in a group."""
    items, focus = screen.listed, screen.focus.index
    singles = [_single(items[index], index) for index in stops_on(screen.arranged().page)]
    lap = _grouped(items, singles)
    start = next((place for place, stop in enumerate(lap) if focus in stop.items), 0)
    if lap and len(lap[start].items) > 1:
        lap[start:start] = [stop for stop in singles if stop.items == (focus,)]
    lap += _ways_out(screen, singles)
    return (*lap[start:], *lap[:start])


def _single(item: Item, index: int) -> Stop:
    if not item.adjust:
        return Stop(tr("Choose"), items=(index,))
    counts = item.gauge is not None or item.action
    onward, backward = (tr("More"), tr("Less")) if counts else (tr("Next"), tr("Previous"))
    ways = {
        Action.RIGHT: onward,
        Action.LEFT: backward,
        **({Action.CONFIRM: tr("Choose")} if item.action else {}),
    }
    inside = tuple(Stop(label, action, (index,), said=label) for action, label in ways.items())
    return Stop(tr("Change"), items=(index,), inside=inside)


def _grouped(items: list[Item], singles: list[Stop]) -> list[Stop]:
    if len(singles) <= _FLAT:
        return singles[:]
    lap: list[Stop] = []
    for name, members in groupby(singles, key=lambda stop: items[stop.items[0]].group):
        run = list(members)
        if name and 2 < len(run) < len(singles):
            lap.append(_group(items, run, name))
        else:
            lap += _halved(items, run) if len(run) > _FLAT // 2 + 1 else run
    return _halved(items, lap) if len(lap) > _FLAT else lap


def _halved(items: list[Item], run: list[Stop]) -> list[Stop]:
    """Even groups, each a whole row where the items stand in short rows."""
    first = items[run[0].items[0]]
    size = first.across if first.role is Role.KEY and first.across < len(run) else ceil(sqrt(len(run)))
    parts = [run[start : start + size] for start in range(0, len(run), size)]
    return [_group(items, part) if len(part) > 1 else part[0] for part in parts]


def _group(items: list[Item], members: list[Stop], name: str = "") -> Stop:
    indices = tuple(index for stop in members for index in stop.items)
    name = name or tr("{first}, to {last}", first=items[indices[0]].label, last=items[indices[-1]].label)
    inside = _halved(items, members) if len(members) > _FLAT + 1 else members
    return Stop(tr("Open group"), items=indices, inside=tuple(inside), said=tr("Group: {name}", name=name))


def _ways_out(screen: Screen, singles: list[Stop]) -> list[Stop]:
    hints = [
        hint for hint in screen.hints() if hint.action not in (Action.CONFIRM, Action.WHY, *_IN_THE_MENU)
    ]
    ways = [Stop(hint.label, hint.action, said=hint.label) for hint in hints]
    if screen.can_close and not any(way.action in (Action.BACK, Action.MENU) for way in ways):
        ways.append(Stop(tr("Back"), Action.BACK, said=tr("Back")))
    reasons = [
        Stop(tr("Why?"), Action.WHY, stop.items) for stop in singles if screen.listed[stop.items[0]].why
    ]
    why = Stop(tr("Why?"), Action.WHY, said=tr("Why?"))
    if reasons:
        ways.append(replace(why, inside=tuple(_grouped(screen.listed, reasons))))
    elif screen.why():
        ways.append(why)
    return ways
