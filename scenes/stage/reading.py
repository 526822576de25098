"""Reads the plain dicts of a tableau, a report or a space into the game's typed records."""

from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import msgspec
from msgspec import Struct

from game.core.visible import Data

R = TypeVar("R", bound=Struct)
D_co = TypeVar("D_co", bound=Data, covariant=True)

_MOST_CACHED = 1024
# By the record's type and the dict's id: a copy of the dict, and the record made from it.
_cache: dict[tuple[type, int], tuple[dict[str, Any], Any]] = {}


def read(kind: type[R], values: dict[str, Any]) -> R:
    """Converts only when the dict has changed. Raises `msgspec.ValidationError` if it does not fit."""
    key = kind, id(values)
    cached = _cache.get(key)
    if cached is None or cached[0] != values:
        if len(_cache) >= _MOST_CACHED:
            _cache.clear()
        cached = _cache[key] = dict(values), msgspec.convert(values, kind)
    record: R = cached[1]
    return record


def read_each(kind: type[R], of_seats: list[dict[str, Any]]) -> list[R]:
    return [read(kind, values) for values in of_seats]


class HasData(Protocol):
    @property
    def data(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class DataReader(Generic[D_co]):
    """As a class attribute, it also tells the conformance suite which record the data must fit."""

    record: type[D_co]

    def __call__(self, source: HasData) -> D_co:
        return read(self.record, source.data)
