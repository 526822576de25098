"""Weddings, children and houses."""

import pytest

from tests.game.life.spins import BLACK, NO_BABY, ONE_BABY, RED, TRIPLETS, TWINS


@pytest.mark.rule("life.wedding")
@pytest.mark.parametrize(("spin", "cash"), [(BLACK, 80_000), (RED, 30_000)])
def test_the_family_pays_for_a_wedding_on_black(table, spin, cash):
    table.before("wedding", cash=80_000)
    table.play(1, spin)
    assert (table.ann.cash, table.state.free_seats(0)) == (cash, 2)


@pytest.mark.rule("life.baby")
@pytest.mark.parametrize(("spin", "children", "aboard"), [(NO_BABY, 0, 0), (TWINS, 2, 2), (TRIPLETS, 3, 2)])
def test_children_fill_the_car_and_the_rest_go_to_daycare(table, spin, children, aboard):
    table.before("baby", "lakeside", married=True)
    table.play(1, spin)
    assert (table.ann.children, table.state.looks(0)["seated"]) == (children, aboard)
    table.begin_turn(0)
    assert table.options == ["spin"]


@pytest.mark.rule("life.daycare")
@pytest.mark.parametrize(("children", "cash"), [(2, 200_000), (3, 150_000), (5, 50_000)])
def test_passing_daycare_costs_for_each_child_without_a_seat(table, children, cash):
    table.before("daycare", married=True, children=children, cash=200_000)
    table.play(2)
    assert table.ann.cash == cash


@pytest.mark.rule("life.baby.try")
def test_halting_for_a_baby_ends_the_turn(table):
    table.before("try_baby")
    table.play(8)
    table.answer("halt")
    table.play(ONE_BABY)
    assert (table.ann.children, table.ann.space, table.asked) == (1, table.space("try_baby"), (1, "move"))
    table.begin_turn(0)
    assert table.options == ["spin"]


@pytest.mark.rule("life.baby.try")
def test_after_a_zero_the_next_turn_may_try_again_or_move(table):
    table.before("try_baby")
    table.play(1, NO_BABY)
    table.begin_turn(0)
    table.answer("try", rolls=[NO_BABY])
    assert (table.ann.space, table.asked) == (table.space("try_baby"), (1, "move"))
    table.begin_turn(0)
    assert table.options == ["try", "spin"]
    table.answer("spin", rolls=[2])
    table.begin_turn(0)
    assert (table.ann.space, table.options) == (table.space("try_baby") + 2, ["spin"])


@pytest.mark.rule("life.baby.try", "life.house.trade")
@pytest.mark.parametrize("kind", ["try_baby", "trade"])
def test_passing_an_optional_stop_keeps_the_rest_of_the_move(table, kind):
    table.before(kind, cash=100_000)
    table.play(2)
    table.answer("pass")
    assert table.ann.space == table.space(kind) + 1
    assert table.rules[-1] == "life.story"


@pytest.mark.rule("life.house.buy")
def test_one_of_three_houses_is_bought_and_built_on_a_free_plot(table):
    table.give(1, house="boot", plot=0)
    table.land("house", cash=1_000_000)
    assert len(table.options) == 3
    assert "house:boot" not in table.options
    house = table.content.houses[table.decision.options[2].value]
    table.answer(f"house:{house.id}")
    assert table.options == ["plot:peak", "plot:jungle", "plot:desert", "plot:marsh", "plot:meadow"]
    table.answer("plot:marsh")
    assert (table.ann.cash, table.ann.plot, table.asked) == (1_000_000 - house.price, 4, (0, "move-on"))


@pytest.mark.rule("life.house.buy")
def test_the_last_plot_needs_no_question(seated):
    table = seated(6)
    for seat in range(1, 6):
        table.players[seat].house = table.players[seat].plot = seat
    table.land("house")
    table.answer()
    assert (table.ann.plot, table.asked) == (0, (0, "move-on"))


@pytest.mark.rule("life.house.trade", "life.house.sell")
@pytest.mark.parametrize(("spin", "price"), [(BLACK, 160_000), (RED, 40_000)])
def test_an_owner_who_halts_sells_then_buys_and_the_turn_ends(table, spin, price):
    table.before("trade", house="teapot", plot=2)
    table.play(9)
    table.answer("halt")
    table.play(spin)
    assert (table.ann.cash, table.ann.house, table.asked) == (price, None, (0, "house"))
    table.answer()
    table.answer("plot:jungle")
    assert (table.ann.space, table.asked) == (table.space("trade"), (1, "move"))


@pytest.mark.rule("life.house.trade")
def test_a_player_without_a_house_goes_straight_to_buying(table):
    table.land("trade")
    table.answer("halt")
    assert table.asked == (0, "house")


@pytest.mark.rule("life.house.lose")
def test_the_bank_takes_the_house_and_the_land_token_stays(table):
    buried = list(table.state.land[2])
    table.land("lose_house", house="teapot", plot=2)
    assert (table.ann.house, table.ann.plot, table.ann.cash) == (None, None, 0)
    assert table.state.land[2] == buried
    table.land("lose_house")
    assert "no house" in table.told("life.house.lose")[0].text


@pytest.mark.rule("life.house.trade")
def test_the_house_just_sold_is_not_offered_again(table):
    offered = set()
    for _ in range(30):
        table.before("trade", house="teapot", plot=2)
        table.play(1)
        table.answer("halt")
        table.play(BLACK)
        offered.update(table.options)
    assert {f"house:{house.id}" for house in table.content.houses} - offered == {"house:teapot"}
