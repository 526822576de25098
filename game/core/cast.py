"""The twelve characters that players appear as. They change no rule. `art/cast` draws them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.setup import Player
from language import tr_later


class Character(NamedTuple):
    """Pass the name and the description to `tr`."""

    name: str
    description: str


# The first six go with the six pieces, for players who have not chosen.
CHARACTERS = {
    "juno": Character(tr_later("Juno"), tr_later("An inventor in dungarees, with two big puffs of hair.")),
    "otto": Character(
        tr_later("Otto"), tr_later("A round grandfather with a bow tie and a mighty moustache.")
    ),
    "mei": Character(tr_later("Mei"), tr_later("A racer with a flying ponytail and a very fast wheelchair.")),
    "idris": Character(
        tr_later("Idris"), tr_later("A tall pianist in dark glasses, with his guide dog, Biscuit.")
    ),
    "rosa": Character(tr_later("Rosa"), tr_later("A tiny grandmother with a silver bun, who plays to win.")),
    "dev": Character(tr_later("Dev"), tr_later("A lanky teenager with a hoodie and a towering quiff.")),
    "noor": Character(tr_later("Noor"), tr_later("An astronomer in a hijab, who has done the sums already.")),
    "pip": Character(
        tr_later("Pip"), tr_later("A small boy with freckles, wild red hair and a superhero's cape.")
    ),
    "kai": Character(tr_later("Kai"), tr_later("A big, gentle cook with a topknot and a flowery shirt.")),
    "wren": Character(
        tr_later("Wren"), tr_later("A drummer with a pink crest of hair and a bright hearing aid.")
    ),
    "freya": Character(
        tr_later("Freya"), tr_later("A strong builder with a tool belt and two golden plaits.")
    ),
    "cleo": Character(
        tr_later("Cleo"), tr_later("A painter with long locs, vitiligo and big gold earrings.")
    ),
}


def free_character(piece: int, taken: Sequence[str]) -> str:
    """The one that goes with this piece, or else the next that nobody has."""
    ids = list(CHARACTERS)
    return next((id for id in ids[piece:] + ids[:piece] if id not in taken), ids[0])


def with_characters(players: Sequence[Player]) -> tuple[Player, ...]:
    """Each with a piece, and a character of their own. Where two ask for one, the earlier seat has it."""
    wishes = [player.character for player in players]
    taken = list(wishes)
    cast = []
    for seat, player in enumerate(players):
        piece, character = seat if player.piece is None else player.piece, player.character
        if character not in CHARACTERS or character in wishes[:seat]:
            character = free_character(piece, taken)
            taken.append(character)
        cast.append(replace(player, piece=piece, character=character))
    return tuple(cast)
