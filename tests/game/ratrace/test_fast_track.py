"""Escaping, the Fast Track, and winning."""

import pytest

from tests.game.ratrace.race import EXPENSES, Race


@pytest.fixture
def race():
    race = Race()
    race.free(0)
    race.ann.dream, race.ann.dream_price = race.fast_space("plant-a-forest"), 125_000
    race.bo.dream, race.bo.dream_price = race.fast_space("direct-a-film"), 200_000
    return race


@pytest.mark.rule("ratrace.escape")
def test_equal_is_not_enough():
    race = Race()
    race.ann.passive = EXPENSES
    race.begin_turn()
    assert "escape" not in race.options


@pytest.mark.rule("ratrace.escape")
@pytest.mark.parametrize(("passive", "income"), [(2499, 200_000), (2500, 300_000), (400, 100_000)])
def test_escaping_pays_a_hundred_times_rounded_passive_income(passive, income):
    race = Race()
    race.ann.passive, race.ann.expenses = passive, passive - 1
    race.begin_turn()
    race.answer()
    assert (race.ann.fast_income, race.ann.cash) == (income, 5000 + income)
    race.answer("roll", rolls=[1, 2])
    assert race.content.fast[race.ann.space] == race.content.fast_track[2]


@pytest.mark.rule("ratrace.escape")
def test_rat_race_cards_no_longer_touch_a_player_who_left(race):
    race.market("new-safety-rules", seat=1)
    race.market("a-pension-fund-calls", seat=1)
    assert (race.ann.cash, race.asked) == (1_000_000, (0, "fast-turn"))


@pytest.mark.rule("ratrace.fast.move")
def test_two_dice_and_no_borrowing(race):
    race.ann.cash = 0
    race.begin_turn()
    assert race.options == ["roll"]
    assert race.prompt.why.startswith("Roll 2 dice.")
    race.visit("ferry-line")
    assert (race.told("ratrace.fast.move")[0].chance, race.ann.bank_loan) == ((1, 1), 0)
    assert (race.reports[-1].text, race.asked) == ("Ferry line needs $250,000, and Ann has $0.", (1, "turn"))


@pytest.mark.rule("ratrace.fast.move")
def test_passing_a_space_by_is_not_a_second_move(race):
    race.visit("ferry-line")
    race.answer("pass")
    assert race.rules == ["ratrace.fast.move", "ratrace.fast.business"]
    assert race.events == ["ratrace.fast.move"]


@pytest.mark.rule("ratrace.fast.payday")
@pytest.mark.pitfall("a move that wraps round a ring skips or doubles a pay day")
def test_every_start_and_roll_pays_exactly_the_days_passed(race):
    race.ann.fast_dice = 3
    for start in range(49):
        for dice in ((1,), (3, 4), (6, 6, 6)):
            race.roll(*dice, start=race.content.gate + start)
            days = sum((start + step) % 48 + 1 in (12, 28, 44) for step in range(sum(dice)))
            assert [day.changes[0].by for day in race.told("ratrace.fast.payday")] == [400_000] * days


@pytest.mark.rule("ratrace.fast.business")
def test_a_business_has_one_owner(race):
    race.visit("ferry-line")
    race.answer("pay")
    assert (race.ann.cash, race.ann.fast_income) == (750_000, 411_000)
    race.free(1)
    race.visit("ferry-line", seat=1)
    assert race.asked == (0, "fast-turn")


@pytest.mark.rule("ratrace.fast.venture")
def test_a_venture_stays_open_until_somebody_succeeds(race):
    for roll in (3, 4):
        race.visit("lost-silver-mine")
        race.answer("pay", rolls=[roll])
    assert (race.ann.cash, race.ann.income_added) == (700_000, 20_000)
    race.visit("lost-silver-mine")
    assert race.asked == (1, "turn")


@pytest.mark.rule("ratrace.fast.venture")
def test_a_share_offering_pays_cash(race):
    race.visit("share-offering-in-medicine")
    race.answer("pay", rolls=[5])
    assert (race.ann.cash, race.ann.income_added) == (1_250_000, 0)


@pytest.mark.rule("ratrace.fast.dream")
def test_a_rivals_dream_does_not_win_and_costs_them_more_for_each_landing(race):
    race.visit("direct-a-film")
    race.answer("pay")
    race.visit("direct-a-film")
    assert (race.ann.cash, race.state.winners, race.bo.dream_price) == (800_000, None, 600_000)
    race.free(1)
    race.visit("direct-a-film", seat=1)
    race.answer("pay")
    assert (race.bo.cash, race.state.winners) == (400_000, [1])


@pytest.mark.rule("ratrace.fast.charity")
@pytest.mark.pitfall("a computer keeps paying for something that is already at its limit")
def test_one_gift_buys_a_choice_of_dice_for_good(race):
    race.visit("charity")
    race.answer("pay")
    race.visit("charity")
    assert (race.ann.cash, race.asked) == (900_000, (1, "turn"))
    race.begin_turn()
    assert race.options == ["dice:3", "dice:2", "dice:1"]


@pytest.mark.rule("ratrace.fast.loss")
@pytest.mark.parametrize(("space", "left"), [("tax-audit", 501), ("lawsuit", 501), ("divorce", 0)])
def test_setbacks_take_half_or_all(race, space, left):
    race.ann.cash = 1001
    race.visit(space)
    assert race.ann.cash == left


@pytest.mark.rule("ratrace.winner")
def test_buying_your_own_dream_wins_at_once(race):
    race.visit("plant-a-forest")
    race.answer()
    assert (race.state.winners, race.state.ending, race.decision) == ([0], "dream", None)


@pytest.mark.rule("ratrace.winner")
@pytest.mark.parametrize(("added", "winners"), [(38_999, None), (39_000, [0])])
def test_adding_fifty_thousand_wins(race, added, winners):
    race.ann.fast_income += added
    race.visit("ferry-line")
    race.answer("pay")
    assert race.state.winners == winners


@pytest.mark.rule("ratrace.time")
def test_when_the_rounds_run_out_the_fast_track_ranks_first_then_the_share_of_expenses_covered():
    race = Race(5, rounds=1)
    race.free(3, cash=0)
    race.free(2, cash=900_000)
    race.players[3].fast_income += 3000
    race.own(1, "haunted-house")
    race.ann.cash = 99_000
    race.land_on("paycheck", seat=4)
    assert (race.state.ranks(), race.state.winners, race.state.ending) == ([4, 3, 2, 1, 5], [3], "time")


@pytest.mark.rule("ratrace.time")
@pytest.mark.parametrize(("cash", "winners"), [(7001, [0]), (7000, [0, 1]), (6999, [1])])
def test_cash_parts_equal_fast_track_players_and_a_dead_heat_is_shared(cash, winners):
    race = Race(3, rounds=1)
    race.free(0, cash)
    race.free(1, 7000)
    race.land_on("paycheck", seat=2)
    assert race.state.winners == winners
