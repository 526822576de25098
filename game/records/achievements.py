"""The achievements and statistics that each game lists in its achievements.toml."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import field
from msgspec.structs import replace

from game import catalog, wild
from game.core.content import read_tables
from game.core.fields import Record
from game.core.prose import part_of, translated
from game.core.sentences import Sentences
from game.records.hats import hat_for
from language import in_a_row, tr
from language.current import cached_by_language


class Statistic(Record, frozen=True):
    label: str
    icon: str
    measure: str
    money: bool = False
    # Whether a profile shows its best match, and not the sum of them all.
    best: bool = False
    # Its label on a profile, where `label` would not make that clear.
    record: str = ""


class Achievement(Record, frozen=True):
    id: str
    title: str
    icon: str
    # A template, in which `least` is the first bound of that table.
    text: str
    # Measure -> its bound. All must hold.
    least: dict[str, int] = field(default_factory=dict)
    most: dict[str, int] = field(default_factory=dict)

    def is_met(self, measures: Mapping[str, int]) -> bool:
        reached = all(measures.get(name, 0) >= bound for name, bound in self.least.items())
        return reached and all(measures.get(name, 0) <= bound for name, bound in self.most.items())


class _Honours(Record, frozen=True):
    # Events in which cash only changes its form, such as a loan. They are neither gains nor bills.
    exchanges: tuple[str, ...] = ()
    statistics: tuple[Statistic, ...] = ()
    achievements: tuple[Achievement, ...] = ()


@cached_by_language
def _honours(game: str) -> _Honours:
    # Beside the content and not in it, so that a pack cannot change what an achievement asks.
    path = catalog.find(game).folder.with_name("achievements.toml")
    return _read(path)


@cached_by_language
def _wild_honours(game: str) -> _Honours:
    """They are written once, and earned in each board game."""
    shared = (
        _read(Path(wild.__file__).with_name("achievements.toml")) if game in catalog.GAMES else _Honours()
    )
    own = tuple(replace(each, id=f"{game}.{each.id}") for each in shared.achievements)
    return replace(shared, achievements=own)


def _read(path: Path) -> _Honours:
    if not path.exists():
        return _Honours()
    return translated(msgspec.convert(read_tables([path]), _Honours), part_of(path))


def exchanges_of(game: str) -> tuple[str, ...]:
    return _honours(game).exchanges if game in catalog.GAMES else ()


def achievements_of(game: str) -> tuple[Achievement, ...]:
    every = _honours(game).achievements + _wild_honours(game).achievements
    return tuple(replace(each, text=_worded(each)) for each in every)


def _worded(achievement: Achievement) -> str:
    text = Sentences({}, ()).shown(achievement.text, {"least": next(iter(achievement.least.values()), None)})
    hat = hat_for(achievement.id)
    return in_a_row(text, tr("Unlocks: {hat}.", hat=tr(hat.name))) if hat else text


def statistics_of(game: str, is_wild: bool = False) -> tuple[Statistic, ...]:
    return (
        *_honours(game).statistics,
        *(_wild_honours(game).statistics if is_wild else ()),
        Statistic(tr("Biggest gain"), "📈", "biggest_gain", money=True, best=True),
        Statistic(tr("Biggest bill"), "📉", "biggest_bill", money=True, best=True),
    )
