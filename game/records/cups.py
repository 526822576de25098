"""A party cup as people play it: one sitting after another in one save, and its standings in words."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import catalog
from game.core.rulebook import Edition
from game.core.sentences import Sentences, in_a_row
from game.party.cup import Cup
from game.records.sitting import Sitting
from game.records.store import Store


class _Kept(Struct):
    cup: Cup
    # Whether the cup already holds the result of the match that it is saved with.
    counted: bool = False


def next_sitting(cup: Cup, pack: Edition | None = None) -> Sitting:
    sitting = Sitting.new(catalog.edition_with(pack, cup.game), cup.setup(), cup.match_seed)
    sitting.cup = msgspec.to_builtins(_Kept(cup))
    return sitting


def cup_of(sitting: Sitting) -> Cup:
    return msgspec.convert(sitting.cup, _Kept).cup


def count_result(store: Store, sitting: Sitting) -> Cup:
    """Adds a finished match to its cup, once only, however often it is continued."""
    kept = msgspec.convert(sitting.cup, _Kept)
    if kept.counted:
        return kept.cup
    # A seat that was handed to a computer during the match stays with it.
    pairs = zip(kept.cup.members, sitting.match.setup.players, strict=True)
    seats = [(replace(member.player, kind=now.kind), seat) for seat, (member, now) in enumerate(pairs)]
    cup = kept.cup.reseated(seats).scored(sitting.match.state.ranks())
    keep_standings(store, sitting, cup)
    return cup


def keep_standings(store: Store, finished: Sitting, cup: Cup) -> None:
    """Saves a cup between two rounds. Once it is over, its save goes."""
    finished.cup = None if cup.is_over else msgspec.to_builtins(_Kept(cup, counted=True))
    store.save(finished)


def billing(cup: Cup) -> str:
    """Names the next round, with its length and its stakes."""
    name, rounds, prizes = catalog.edition(cup.game).words.name, cup.rounds(), cup.prizes()
    if cup.is_final:
        return f"The final is {name}, for {prizes[0]} points. Anyone can still win the cup."
    length = f", {rounds} round{'s' * (rounds > 1)}" if rounds else ""
    return f"Game {cup.played + 1} of {len(cup.programme)} is {name}{length}, for {prizes[0]} points."


def points(count: int) -> str:
    return f"{count:,} point{'s' * (count != 1)}"


def verdict(cup: Cup) -> str:
    """Who leads the cup, or has won it."""
    leaders = [seat for seat, rank in enumerate(cup.ranks()) if rank == 1]
    phrases = catalog.edition(cup.programme[-1]).words.phrases
    names = Sentences(phrases, [member.name for member in cup.members]).shown("{all:seats}", {"all": leaders})
    if len(leaders) > 1:
        return in_a_row(f"{names} share the {'cup!' if cup.is_over else 'lead'}")
    return in_a_row(f"{names} {'wins the cup!' if cup.is_over else 'leads the cup'}")
