"""The podium and the final count."""

import pytest

from tests.game.life.spins import BLACK, RED


@pytest.fixture
def last_turn(table):
    """Bo has retired with nothing, the podium is bare, and Ann is about to arrive."""
    table.state.podium = [[], [], []]
    table.give(1, place=1, space=table.roads.end)

    def arrive(*spins, **holdings):
        table.before("retire", **holdings)
        table.finish(1, *spins)
        return table

    return arrive


def places(table):
    return [driver.place for driver in table.players]


@pytest.mark.rule("life.retire")
@pytest.mark.pitfall("a retired player is still asked")
def test_the_first_to_retire_needs_no_exact_spin_and_waits(table):
    table.before("retire")
    table.play(10)
    assert places(table) == [1, 0]
    table.play(1)
    assert table.asked == (1, "move")


@pytest.mark.rule("life.retire")
def test_the_second_arrival_sends_the_rest_to_the_end_nearest_first(seated):
    table = seated(5)
    fork = table.space("fork")
    table.give(4, place=1, space=table.roads.end)
    # Ann and Cy are level, on different roads, and Cy would have moved next.
    table.give(0, space=table.roads.track.exits[fork][0])
    table.give(2, space=table.roads.track.exits[fork][1])
    table.give(3, space=table.space("fork", "market"))
    table.land("retire", seat=1)
    assert places(table) == [5, 2, 4, 3, 1]
    assert {driver.space for driver in table.players} == {table.roads.end}
    assert not table.told("life.payday")


@pytest.mark.rule("life.time")
def test_when_the_rounds_run_out_everyone_jumps(seated):
    table = seated(3, rounds=1)
    table.play(1, 4, 1)
    assert places(table) == [2, 1, 3]
    assert (len(table.told("life.time")), table.state.ending) == (3, "time")


@pytest.mark.rule("life.end.podium")
def test_each_place_takes_its_tokens(seated):
    table = seated(4, rounds=1)
    table.play(1, 1, 1, 1)
    assert [table.state.figures(seat)["tokens"] for seat in range(4)] == [3, 2, 1, 0]


@pytest.mark.rule("life.end.children")
def test_every_child_pays_daycare_included(last_turn):
    assert last_turn(children=5, married=True).ann.cash == 250_000


@pytest.mark.rule("life.end.land")
def test_an_owner_sells_and_gains_the_land_token(table, last_turn):
    table.state.land[2] = [table.card("land_tokens", "fossil")]
    last_turn(BLACK, house="teapot", plot=2)
    assert (table.ann.cash, table.bo.cash) == (160_000 + 70_000, 0)


@pytest.mark.rule("life.end.tokens")
def test_every_token_is_turned_over(table, last_turn):
    life = [table.card("life_tokens", id) for id in ("jigsaw", "weekend")]
    last_turn(tokens={"life": life, "extreme": [table.card("extreme_tokens", "lava")]})
    assert table.ann.cash == 20_000 + 100_000 + 150_000
    assert "three-day weekend" in table.told("life.end.tokens")[0].text


@pytest.mark.rule("life.end.loan")
def test_each_loan_gets_its_own_spin_and_cash_can_go_below_zero(last_turn):
    table = last_turn(BLACK, RED, RED, loans=3, cash=10_000)
    assert (table.ann.cash, table.ann.loans) == (-70_000, 0)
    assert [report.chance for report in table.told("life.end.loan")] == [(BLACK,), (RED,), (RED,)]
    assert table.told("life.end.loan")[0].said == "Ann spins black: 20,000 dollars."


@pytest.mark.rule("life.winner")
@pytest.mark.parametrize(("cash", "winners"), [(99_000, [1]), (100_000, [0, 1]), (101_000, [0])])
def test_the_most_cash_wins(table, last_turn, cash, winners):
    table.give(1, cash=100_000)
    assert last_turn(cash=cash).state.winners == winners
