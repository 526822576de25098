"""Decisions that several seats are asked at once."""

import msgspec
import pytest

from game import catalog
from game.bots.coach import hint
from game.bots.players import at_random, decide
from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Refused
from game.core.match import Match, Snapshot
from game.core.setup import choosing
from game.records.log import Choice
from game.records.sitting import Sitting
from game.records.store import Store
from tests import sealed_game
from tests.table import Table, setup_for

GAMES = ("bids", *catalog.GAMES, *catalog.PARTY_ROUNDS)


def begun(game, seats=3, seed=1, **settings):
    edition = sealed_game.EDITION if game == "bids" else catalog.edition(game)
    setup = setup_for(min(seats, edition.game.most), rounds=2 if game == "bids" else 8, **settings)
    sitting, log = Sitting(Match.deal(edition, setup, seed), "same"), []
    sitting.listeners.append(log.append)
    sitting.begin()
    return sitting, log


def frozen(match):
    return msgspec.json.encode(match.snapshot())


def own_answer(match, seat):
    """Depends only on the seat and the step. Odd seats are computers, who must not notice who was quicker."""
    if seat % 2:
        return decide(match, "cpu:easy", seat)
    return at_random(match.question_for(seat), Chance.seeded(match.answered - len(match.ready), seat))


def played(game, seed, disorder):
    """With `disorder`, seats answer in any order, and some first give another answer and take it back."""
    sitting, log = begun(game, 3 + seed, seed)
    while decisions := (match := sitting.match).decisions:
        decision = disorder.pick(decisions) if disorder else decisions[0]
        if disorder and len(decisions) > 1 and disorder.below(3) == 0:
            sitting.answer(decision.seat, at_random(decision, disorder))
            sitting.withdraw(decision.seat)
        sitting.answer(decision.seat, own_answer(match, decision.seat))
    return frozen(sitting.match), sitting.history, log


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, 3])
def test_the_order_of_answers_never_changes_the_match(game, seed):
    in_turn = played(game, seed, None)
    assert played(game, seed, Chance.seeded(seed, 1)) == in_turn
    assert game in catalog.PARTY_ROUNDS or any(getattr(line, "together", False) for line in in_turn[2])


def known_to_others(match, seat, answer):
    """All that is logged, worded or worked out for the others once `seat` has given this answer."""
    sitting, log = Sitting(match.copy(), "same"), []
    sitting.listeners.append(log.append)
    sitting.begin()
    known = [sitting.answer(seat, answer), log, sitting.history]
    match, teller = sitting.match, sitting.teller
    known += [match.state.tableau(), match.decisions, match.picks(), frozen(match.view(None))]
    for other in set(match.asked) - {seat}:
        known += [match.picks(other), frozen(match.view(other)), frozen(match.sample(other, Chance(5)))]
        known += [teller.prompt(other), hint(match, teller, other), decide(match, "cpu:easy", other)]
    return [*known, teller.prompt(seat), teller.sheet(seat)]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_gives_away_a_sealed_answer_before_its_reveal(game):
    # Only under Wild rules does a board game have a sealed choice.
    rules = choosing("wild") if game in catalog.GAMES else {}
    match, chance, checked = begun(game, choices=rules)[0].match, Chance.seeded(7), 0
    while (decisions := match.decisions) and checked < 4:
        decision = chance.pick(decisions)
        if decision.sealed and len(decisions) > 1:
            answers = [Answer(each.id, each.amount.most if each.amount else 0) for each in decision.legal]
            first, *rest = (known_to_others(match, decision.seat, answer) for answer in answers)
            assert all(known == first for known in rest)
            checked += 1
        match.answer(decision.seat, at_random(decision, chance))
    assert checked


def test_the_leak_test_fails_for_an_answer_that_is_left_in_the_view(monkeypatch):
    monkeypatch.setattr(Match, "_guess", lambda match, seat, chance: match.picks(seat)[seat])
    with pytest.raises(AssertionError):
        test_nothing_gives_away_a_sealed_answer_before_its_reveal("bids")


def test_the_hard_computer_answers_for_any_seat_whatever_was_sealed():
    thoughts = []
    for held in (None, "low", "high"):
        match = begun("bids")[0].match
        if held:
            match.answer(0, Answer(held))
        thoughts.append(decide(match, "cpu:hard", 2))
    assert thoughts == [Answer("high")] * 3


def test_answers_wait_and_then_are_logged_and_told_in_seat_order():
    sitting, log = begun("bids")
    match = sitting.match
    assert [(each.seat, each.together, each.sealed) for each in match.decisions] == [
        (seat, True, True) for seat in range(3)
    ]
    assert sitting.answer(2, Answer("own", 3)) == sitting.answer(0, Answer("high")) == []
    assert (match.ready, match.decision.seat, match.state.players, log[1:]) == ((2, 0), 1, [0, 0, 0], [])
    assert (match.picks(), list(match.picks(2))) == ({}, [2])
    told = sitting.answer(1, Answer("low"))
    assert [report.text for report in told] == ["Ann takes 5.", "Bo takes 1.", "Cy takes 3."]
    assert [msgspec.json.encode(line) for line in log[1:4]] == [
        b'{"type":"choice","player":%d,"options":["low","high","own"],"chose":%s,"together":true}' % each
        for each in enumerate((b'"high"', b'"low"', b'"own","amount":3'))
    ]
    assert log[4:] == told
    assert sitting.undoer is None, "A sealed choice cannot be undone once it is revealed"


def test_a_refused_answer_or_withdrawal_changes_nothing():
    sitting, _ = begun("bids")
    sitting.answer(1, Answer("low"))
    before = frozen(sitting.match)
    for seat, answer, words in (
        (1, Answer("high"), "That answer is already in. Take it back to choose again."),
        (2, Answer("own", 9), "Choose from 2 to 4."),
        (3, Answer("low"), "It is Ann's decision."),
        (0, None, "There is no answer to take back."),
    ):
        with pytest.raises(Refused) as refused:
            sitting.answer(seat, answer) if answer else sitting.withdraw(seat)
        assert sitting.teller.refusal(refused.value, seat) == words
    assert frozen(sitting.match) == before


def test_a_sealed_choice_has_at_most_four_options(monkeypatch):
    options = tuple(Option(f"low:{each}") for each in range(5))
    monkeypatch.setattr(sealed_game.Bid, "ask", lambda step, state: Decision(step.seat, "bid", options))
    with pytest.raises(ValueError, match="AllBid is sealed"):
        begun("bids")


def test_a_sealed_answer_survives_a_snapshot_and_stays_sealed():
    match = begun("bids")[0].match
    match.answer(2, Answer("own", 4))
    restored = Match.restore(match.edition, msgspec.json.decode(frozen(match), type=Snapshot))
    assert (restored.ready, restored.picks(0), restored.picks(2)) == ((2,), {}, match.picks(2))


def test_held_answers_survive_a_save_and_a_change_of_player(tmp_path):
    store, sitting = Store(tmp_path), Sitting.new(catalog.edition("life"), setup_for(3, first=0), 1)
    store.keep(sitting)
    sitting.begin()
    sitting.answer(2, Answer("college"))
    sitting.answer(1, Answer("career"))
    sitting.withdraw(1)
    store.close()
    later = Store(tmp_path)
    sitting, log = later.resume(), []
    later.close()
    sitting.listeners.append(log.append)
    sitting.begin()
    sitting.reseat(2, "cpu:normal")
    assert sitting.match.picks() == {2: Answer("college")}
    sitting.answer(1, Answer("college"))
    sitting.answer(0, Answer("career"))
    assert [line.chose for line in log if isinstance(line, Choice)] == ["career", "college", "college"]


def test_undo_takes_back_the_latest_persons_answer_and_leaves_the_others():
    table = Table("life", 3)
    sitting = table.sitting
    sitting.reseat(0, "cpu:normal")
    for seat in (2, 0):
        sitting.answer(seat, Answer("college"))
    assert sitting.undoer == 2
    sitting.undo()
    assert (table.match.ready, sitting.undoer) == ((0,), None)
    for seat in (2, 1):
        sitting.answer(seat, Answer("college"))
    assert (sitting.undoer, len(table.match.ready)) == (1, 0)
    sitting.undo()
    assert (table.match.ready, [each.loans for each in table.players]) == ((0, 2), [0, 0, 0])
