"""The list of games. Each id is a package under `game` that offers `GAME`, and one under `scenes.boards`."""

import tomllib
from pathlib import Path

from game.arcade import listing
from game.core.content import in_language, own_edition
from game.core.prose import translated
from game.core.rulebook import Edition, Game, game_called
from language import tr
from language.current import cached_by_language

GAMES = ("life", "ratrace", "startup", "midlife")
# The all-play rounds of a party cup.
PARTY_ROUNDS = ("party.lottery", "party.hospital", "party.babyometer", "party.guess")
MINIGAMES = tuple(listing.MINIGAMES)
# All that everyone plays at once, with no board.
ALL_PLAY = MINIGAMES + PARTY_ROUNDS
EVERY_GAME = GAMES + ALL_PLAY


class UnknownGame(LookupError):
    pass


def find(id: str) -> Game:
    if id not in EVERY_GAME:
        raise UnknownGame(
            tr("There is no game called {id}. Choose from {ids}.", id=repr(id), ids=", ".join(GAMES))
        )
    return game_called(id)


@cached_by_language
def edition(id: str) -> Edition:
    """A game with our own content."""
    return listing.edition(id) if id in MINIGAMES else in_language(own_edition(find(id)))


@cached_by_language
def cover(id: str) -> tuple[str, str]:
    """A game's name and icon. The title screen cannot wait for four games to load, only to show those."""
    words = Path(__file__).with_name(id) / "content" / "words.toml"
    if not words.is_file():
        return edition(id).words.name, edition(id).words.icon
    top = tomllib.loads(words.read_text("utf-8").partition("\n[")[0])
    return translated({"name": top["name"]}, id)["name"], top["icon"]


def edition_with(pack: Edition | None, id: str) -> Edition:
    """The pack if it is for this game, and otherwise the game as it comes."""
    return in_language(pack) if pack and pack.game.id == id else edition(id)
