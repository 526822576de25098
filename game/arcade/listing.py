"""The list of minigames. Each is a file here that offers `GAME`, and one in `scenes/arcade/games`."""

from typing import Literal, NamedTuple

from game.core.content import in_language, own_edition
from game.core.rulebook import Edition, game_called
from language.current import cached_by_language

Family = Literal["timing", "beats", "sealed"]


class Listing(NamedTuple):
    """What a cup must know of a game without loading it."""

    family: Family
    fewest: int = 2


MINIGAMES = {
    "arcade.stork": Listing("timing"),
    "arcade.heartbeat": Listing("timing"),
    "arcade.commute": Listing("timing"),
    "arcade.elevator": Listing("timing"),
    "arcade.bubble": Listing("beats"),
    "arcade.auction": Listing("beats"),
    "arcade.bill": Listing("beats"),
    "arcade.inspector": Listing("beats"),
    "arcade.safes": Listing("sealed"),
    "arcade.piggy": Listing("sealed"),
    "arcade.likely": Listing("sealed", fewest=3),
}


def can_seat(id: str, people: int) -> bool:
    """A game that needs more than two needs them to be people."""
    return MINIGAMES[id].fewest <= max(2, people)


@cached_by_language
def edition(id: str) -> Edition:
    return in_language(own_edition(game_called(id)))
