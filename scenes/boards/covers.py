"""Finds a game's cover. That loads its board, so the title screen must not ask for one."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from pygame import Surface

from art.posters import Cover


@cache
def cover_of(game: str) -> Cover | None:
    """A game that has none shows its icon."""
    name = f"scenes.boards.{game}.cover"
    return import_module(name).COVER if find_spec(name) else None


def party_guest(piece: int, is_computer: bool, height: int) -> Surface:
    """The piece of a seat that belongs to no one game."""
    from art.cast.costume import CHARACTER_IDS, Costume, Pose
    from art.cast.sprites import character_sprite

    return character_sprite(Costume(CHARACTER_IDS[piece], piece), Pose.IDLE, height)
