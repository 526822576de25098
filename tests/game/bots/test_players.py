"""The computer players of every game: legal, fair and repeatable."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from game import catalog
from game.bots.players import at_random, decide, think
from game.core.chance import Chance
from game.core.decisions import Amount, Decision, Option
from game.core.match import Match
from game.records.sitting import Sitting
from tests.table import setup_for

every_game = pytest.mark.parametrize("game", catalog.GAMES + catalog.PARTY_ROUNDS)
LEVELS = ("cpu:random", "cpu:easy", "cpu:normal", "cpu:hard")


def hasty(game):
    """The same search, cut short."""
    edition = catalog.edition(game)
    return replace(edition, game=replace(edition.game, wits=replace(edition.game.wits, slices=8, rounds=1)))


def real_choices(game, seed=1, rounds=12):
    match = Match.start(hasty(game), setup_for(3, rounds=rounds), seed)
    while decision := match.decision:
        if sum(not option.blocked for option in decision.options) > 1:
            yield match
        match.answer(decision.seat, decide(match, "cpu:easy"))


@every_game
@pytest.mark.pitfall("a computer player peeks")
def test_changing_only_what_a_seat_cannot_see_never_changes_its_choice(game):
    chance = Chance(5)
    for count, match in enumerate(real_choices(game)):
        other = match.sample(match.pending.seat, chance)
        # The seed names the computer's own luck. All that it decided in the match has been dealt again.
        other.seed = match.seed
        assert other.state != match.state
        for kind in LEVELS if count % 3 == 0 else LEVELS[:-1]:
            assert decide(other, kind) == decide(match, kind)


@every_game
def test_thinking_changes_nothing_and_ends_in_a_legal_answer(game):
    for match in real_choices(game, seed=2, rounds=4):
        before = msgspec.json.encode(match.snapshot())
        for kind in LEVELS:
            *slices, answer = think(match, kind)
            assert not any(slices)
            match.pending.accept(match.pending.seat, answer)
        assert msgspec.json.encode(match.snapshot()) == before


@every_game
@pytest.mark.pitfall("a computer player repeats a useless move")
def test_easy_players_end_a_match(game):
    match = Match.start(catalog.edition(game), setup_for(3), 4)
    while match.decision and match.answered < 5000:
        match.answer(match.decision.seat, decide(match, "cpu:easy"))
    assert match.decision is None


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_computer_takes_over_a_seat_and_gives_it_back(game):
    sitting = Sitting.new(catalog.edition(game), setup_for(2, rounds=8), 3)
    sitting.begin()
    match = sitting.match
    sitting.reseat(1, "cpu:normal")
    while match.state.round < 4:
        seat = match.pending.seat
        sitting.answer(seat, decide(match, "cpu:normal") if seat else match.pending.default_answer())
    sitting.reseat(1, "human")
    asked = set()
    while decision := match.decision:
        asked.add(decision.seat)
        sitting.answer(decision.seat, decision.default_answer())
    assert match.setup.players[1].is_human
    assert asked == {0, 1}


def test_a_random_player_picks_evenly_among_what_is_legal():
    options = (Option("a"), Option("b", blocked="poor"), Option("c", amount=Amount(10, 30, 20), free=True))
    chance = Chance(1)
    answers = (at_random(Decision(0, "ask", options), chance) for _ in range(4000))
    counts = Counter((answer.option, answer.amount) for answer in answers)
    assert counts == pytest.approx({("a", 0): 2000, ("c", 10): 1000, ("c", 30): 1000}, rel=0.08)
