"""Finds a game's cover. That loads its board, so the title screen must not ask for one."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from art.posters import Cover


@cache
def cover_of(game: str) -> Cover | None:
    """A game that has none shows its icon."""
    name = f"scenes.boards.{game}.cover"
    return import_module(name).COVER if find_spec(name) else None
