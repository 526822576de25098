"""A party cup as people play it: one sitting after another in one save, and its standings in words."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import catalog
from game.core.rulebook import Edition
from game.party.cup import Cup
from game.records.sitting import Sitting
from game.records.store import Store
from language import tr, trn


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


def title(cup: Cup) -> str:
    return tr("Party cup.") if cup.games else tr("Arcade cup.")


def billing(cup: Cup) -> str:
    """Names the next round, with its length and its stakes."""
    name, rounds, prize = catalog.edition(cup.game).words.name, cup.rounds(), points(cup.prizes()[0])
    if cup.is_final:
        return tr("The final is {game}, for {points}. Anyone can still win the cup.", game=name, points=prize)
    facts = {"number": cup.played + 1, "games": len(cup.programme), "game": name, "points": prize}
    if not rounds:
        return tr("Game {number} of {games} is {game}, for {points}.", **facts)
    return trn(
        "Game {number} of {games} is {game}, {count} round, for {points}.",
        "Game {number} of {games} is {game}, {count} rounds, for {points}.",
        rounds,
        **facts,
    )


def points(count: int) -> str:
    return trn("{count} point", "{count} points", count)


def verdict(cup: Cup) -> str:
    """Who leads the cup, or has won it."""
    names = [member.name for member, rank in zip(cup.members, cup.ranks(), strict=True) if rank == 1]
    if len(names) == 1:
        (name,) = names
        return (
            tr("{name} wins the cup!", name=name) if cup.is_over else tr("{name} leads the cup.", name=name)
        )
    if cup.is_over:
        return tr("{names:list} share the cup!", names=names)
    return tr("{names:list} share the lead.", names=names)
