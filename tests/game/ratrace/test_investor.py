"""The hard computer's own rules."""

import pytest
from msgspec.structs import replace

from game import catalog
from game.bots.players import at_random, decide
from game.core.chance import Chance
from game.core.decisions import Answer
from game.core.match import Match
from game.ratrace.components import Bank
from game.ratrace.forecast import turns_to_win
from game.ratrace.investor import invest
from game.ratrace.judgement import is_good_buy
from game.ratrace.strategy import strategy
from tests.game.ratrace.race import Race
from tests.table import index_of, setup_for


def advice(match):
    return invest(match.state, match.step_for(match.pending.seat), match.pending, Chance(1))


def follow(race):
    answer = advice(race.match)
    race.answer(answer.option, answer.amount)
    return answer.option, answer.amount


def test_it_beats_the_normal_computer():
    edition, wins = catalog.edition("ratrace"), 0
    for seed in range(300):
        match = Match.start(edition, setup_for(2, first=seed % 2), seed)
        while decision := match.decision:
            rules = strategy if decision.seat else invest
            match.answer(
                decision.seat, rules(match.state, match.step_for(decision.seat), decision, Chance(1))
            )
        wins += 0 in match.state.winners
    assert wins > 175


def test_it_borrows_to_meet_a_negative_pay_check_and_keeps_that_loan():
    race = Race(cash=100)
    race.owe(0, 22_000)
    race.begin_turn()
    assert [follow(race) for _ in range(2)] == [("bank", 0), ("borrow", 1000)]
    assert race.ann.cash + race.ann.cash_flow == 10
    assert advice(race.match) == Answer("roll")


def test_it_asks_the_most_that_a_rival_would_still_find_fair():
    race = Race(cash=0)
    race.bo.cash = 12_000
    race.deal("tulip-cottages")
    option, price = follow(race)
    card = index_of(race.content.deals, "tulip-cottages")
    assert option == "offer"
    assert is_good_buy(race.state, 1, card, price) and not is_good_buy(race.state, 1, card, price + 100)


def test_the_hard_seat_plays_by_these_rules_and_the_normal_one_does_not():
    match = Match.start(catalog.edition("ratrace"), setup_for(1), 1)
    spaces = [match.pending.option(decide(match, kind).option).value for kind in ("cpu:hard", "cpu:normal")]
    assert [space - match.state.content.gate for space in spaces] == [7, 13]


@pytest.mark.parametrize(("distance", "dice"), [(2, "dice:1"), (7, "dice:2"), (12, "dice:3")])
def test_it_aims_its_dice_at_a_dream_that_it_can_buy(distance, dice):
    race = Race()
    race.free(0)
    race.ann.fast_dice, race.ann.dream = 3, race.fast_space("swim-with-whales")
    race.ann.space = race.ann.dream - distance
    race.begin_turn()
    assert advice(race.match).option == dice


def test_the_forecast_shortens_with_income_and_lengthens_with_debt():
    race = Race(seats=3)
    race.own(1, "tulip-cottages")
    race.owe(2, 10_000)
    assert sorted(range(3), key=lambda seat: turns_to_win(race.state, seat)) == [1, 0, 2]


@pytest.mark.pitfall("a computer player repeats a useless move")
@pytest.mark.parametrize("payment", [1, 100, 1000, 1500])
def test_it_answers_legally_and_moves_on_from_any_position_at_any_interest(payment):
    edition, chance = catalog.edition("ratrace"), Chance(payment)
    bank = Bank(step=1000, payment=payment, limit=60_000)
    edition = replace(edition, content=replace(edition.content, bank=bank))
    for seed in range(12):
        match = Match.start(edition, setup_for(3, rounds=60), seed)
        while decision := match.decision:
            assert match.answered < 3000
            wild = decision.seat and not chance.below(8)
            match.answer(decision.seat, at_random(decision, chance) if wild else advice(match))
