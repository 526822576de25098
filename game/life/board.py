"""The board: stretches of road as they are written, and the numbered spaces that they make."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from game.core.boards import Place, Track
from game.core.fields import Record, Text
from language import tr

Kind = Literal[
    "start",
    "story",
    "money",
    "token",
    "extreme_token",
    "payday",
    "promotion",
    "daycare",
    "diploma",
    "wedding",
    "house",
    "fork",
    "trade",
    "try_baby",
    "baby",
    "lose_house",
    "swap",
    "lottery",
    "hospital",
    "retire",
]
Road = Literal["main", "college", "career", "safe", "extreme"]
Landscape = Literal[
    "town", "campus", "meadow", "suburb", "lake", "desert", "farm", "snow", "orchard", "volcano", "beach"
]
Change = Annotated[int, Meta(ge=-10_000_000, le=10_000_000)]

GREENS = frozenset({"payday", "promotion", "daycare"})
STOPS = frozenset({"diploma", "wedding", "house", "fork", "retire"})
OPTIONAL_STOPS = frozenset({"trade", "try_baby"})


class Space(Record, frozen=True, omit_defaults=True):
    kind: Kind
    amount: Change = 0
    icon: str = "💵"
    text: str = ""
    arrow: Annotated[int, Meta(ge=0)] = 0

    def __post_init__(self) -> None:
        if self.kind == "money" and not (self.amount and self.text):
            raise ValueError(tr("A money space needs an amount and a text"))
        if self.kind == "lottery" and self.amount <= 0:
            raise ValueError(tr("A lottery needs its jackpot, as an amount above 0"))
        if self.kind == "hospital" and not self.arrow:
            raise ValueError(tr("A hospital needs an arrow: how many spaces on the patient is let out"))


class Stretch(Record, frozen=True):
    id: Text
    name: Text
    landscape: Landscape
    spaces: Annotated[tuple[Space, ...], Meta(min_length=1, max_length=200)]
    road: Road = "main"
    next: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for fault in self._faults():
            raise ValueError(fault)

    def _faults(self) -> Iterator[str]:
        kinds, id = [space.kind for space in self.spaces], repr(self.id)
        starts, last = self.road in ("college", "career"), kinds[-1]
        if (kinds[0] == "start") != starts or "start" in kinds[1:]:
            yield tr(
                "The stretch {id} must begin with a start if it is the college or career road, and have "
                "none elsewhere",
                id=id,
            )
        if kinds.count("diploma") != (self.road == "college"):
            yield tr(
                "The stretch {id} must have one diploma if it is the college road, and none otherwise", id=id
            )
        if "fork" in kinds[:-1] or "retire" in kinds[:-1]:
            yield tr("The stretch {id} can have a fork or a retire space only as its last", id=id)
        wanted, named = {"fork": 2, "retire": 0}.get(last, 1), len(self.next)
        if named != wanted:
            yield tr(
                "The stretch {id} ends with a {last} space, so its `next` must name {wanted}, not {named}",
                id=id,
                last=last,
                wanted=wanted,
                named=named,
            )
        for at, space in enumerate(self.spaces):
            ahead = kinds[at + 1 : at + 1 + space.arrow]
            if len(ahead) < space.arrow or STOPS.intersection(ahead):
                yield tr(
                    "The stretch {id} has an arrow at space {space} that leaves the stretch or meets a stop; "
                    "shorten it",
                    id=id,
                    space=at + 1,
                )


class Board:
    """The stretches joined up. Spaces are numbered in the order written."""

    def __init__(self, stretches: Sequence[Stretch]) -> None:
        _check_joins(stretches)
        self.spaces = [space for stretch in stretches for space in stretch.spaces]
        self.stretches = [stretch for stretch in stretches for _ in stretch.spaces]
        self.kinds = [space.kind for space in self.spaces]
        heads = {stretch.id: self.stretches.index(stretch) for stretch in stretches}
        exits: list[tuple[int, ...]] = []
        for stretch in stretches:
            head = heads[stretch.id]
            exits += [(space + 1,) for space in range(head, head + len(stretch.spaces) - 1)]
            # At a fork the safe road is the first exit.
            onward = (heads[id] for id in stretch.next)
            exits.append(tuple(sorted(onward, key=self.is_extreme)))
        self.track = Track(exits)
        self.starts = {self.stretches[space].road: space for space in self._all({"start"})}
        self.end = self.kinds.index("retire")
        self.stops = self._all(STOPS)
        # Where a moving car has something to do.
        self.pauses = self._all(GREENS | STOPS | OPTIONAL_STOPS)
        ways = [self.way_home(space) for space in range(len(exits))]
        self.to_go = [*map(len, ways)]
        self._greens_ahead = [tuple(self.kinds[on] for on in way if self.kinds[on] in GREENS) for way in ways]

    def is_extreme(self, space: int) -> bool:
        return self.stretches[space].road == "extreme"

    def way_home(self, space: int) -> list[int]:
        """The spaces left to Retirement, by the shortest road."""
        return self.track.route(space, self.end) or []

    def greens_ahead(self, space: int) -> tuple[Kind, ...]:
        return self._greens_ahead[space]

    def place(self, number: int) -> Place:
        space, stretch = self.spaces[number], self.stretches[number]
        kind: str = space.kind
        if kind == "money":
            kind = "gain" if space.amount > 0 else "bill"
        elif kind == "story" and stretch.road == "extreme":
            kind = "extreme_story"
        facts = {"stretch": stretch.id, "street": stretch.name, "landscape": stretch.landscape}
        printed = {"amount": space.amount, "icon": space.icon, "text": space.text, "arrow": space.arrow}
        return Place(kind, stretch.road, facts | printed)

    def _all(self, kinds: frozenset[str] | set[str]) -> frozenset[int]:
        return frozenset(space for space, kind in enumerate(self.kinds) if kind in kinds)


def _check_joins(stretches: Sequence[Stretch]) -> None:
    by_id = {stretch.id: stretch for stretch in stretches}
    for road in ("college", "career"):
        if sum(stretch.road == road for stretch in stretches) != 1:
            raise ValueError(tr('The board needs exactly one stretch with road = "{road}"', road=road))
    if sum(not stretch.next for stretch in stretches) != 1:
        raise ValueError(tr("The board needs exactly one stretch that ends with a retire space"))
    if not any(len(stretch.next) == 2 for stretch in stretches):
        raise ValueError(tr("The board needs a fork into a safe and an extreme road"))
    for stretch in stretches:
        for id in stretch.next:
            if id not in by_id or by_id[id].spaces[0].kind == "start":
                raise ValueError(
                    tr(
                        "The stretch {id} leads to {next}, which is missing or a start",
                        id=repr(stretch.id),
                        next=repr(id),
                    )
                )
        if len(stretch.next) == 2 and {by_id[id].road for id in stretch.next} != {"safe", "extreme"}:
            raise ValueError(
                tr("The fork of {id} must lead to one safe road and one extreme road", id=repr(stretch.id))
            )
    led_to = {id for stretch in stretches for id in stretch.next}
    for stretch in stretches:
        if stretch.id not in led_to and stretch.spaces[0].kind != "start":
            raise ValueError(
                tr("Nothing leads to the stretch {id}; name it in another's `next`", id=repr(stretch.id))
            )
    ending: set[str] = set()
    while found := {each.id for each in stretches if ending.issuperset(each.next)} - ending:
        ending |= found
    for id in sorted(by_id.keys() - ending):
        raise ValueError(
            tr("The road from {id} runs in a circle; every road must lead on to retirement", id=repr(id))
        )
