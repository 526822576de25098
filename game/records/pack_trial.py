"""Lets computers try a pack, to find what only play can show."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.bots.players import at_random, by_strategy
from game.core.chance import Chance
from game.core.match import Match
from game.core.rulebook import Edition
from game.core.setup import Player, Setup, choosing
from game.records.sitting import Sitting
from language import tr

MOST_DECISIONS = 20_000
WORDED_ROUNDS = 30


def trial_faults(edition: Edition, thorough: bool) -> Iterator[str]:
    """Opening a pack plays one round; `pack check` plays whole matches."""
    game = edition.game
    try:
        for seed, seats in enumerate((game.most, game.fewest, game.most) if thorough else (game.most,)):
            rules = choosing("wild" if seed == 2 else "classic")
            _play_in_words(
                edition, replace(_setup(seats, WORDED_ROUNDS if thorough else 1), choices=rules), seed
            )
        if thorough and not any(_ends(edition, _setup(game.most, None), seed) for seed in range(3)):
            yield tr("Computers could not finish a match with it. Make the goal easier to reach.")
    except Exception as error:
        # A pack is its author's to mend, whichever rule tripped over it.
        yield tr("A trial match stopped: {error}. Undo your latest change, and check again.", error=error)


def _setup(seats: int, rounds: int | None) -> Setup:
    return Setup(
        tuple(Player(tr("Computer {number}", number=seat + 1), "cpu:normal") for seat in range(seats)),
        rounds=rounds,
    )


def _play_in_words(edition: Edition, setup: Setup, seed: int) -> None:
    sitting, chance = Sitting.new(edition, setup, seed), Chance.seeded(seed)
    sitting.begin()
    while (decision := sitting.match.decision) and sitting.match.answered < MOST_DECISIONS:
        sitting.teller.prompt()
        if sitting.match.answered % 10 == 0:
            sitting.teller.sheet(decision.seat)
        sitting.answer(
            decision.seat, at_random(decision, chance) if seed else by_strategy(sitting.match, chance)
        )


def _ends(edition: Edition, setup: Setup, seed: int) -> bool:
    match, chance = Match.start(edition, setup, seed), Chance.seeded(seed)
    while match.decision and match.answered < MOST_DECISIONS:
        match.answer(match.decision.seat, by_strategy(match, chance))
    return match.decision is None
