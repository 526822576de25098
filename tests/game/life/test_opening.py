"""Setting out, college and careers."""

import pytest

from game.core.setup import Player
from game.life.careers import ChooseCareer


def offered(table):
    return [table.content.careers[option.value] for option in table.decision.options]


@pytest.mark.rule("life.setup")
def test_everyone_starts_with_nothing_and_may_choose_the_same_start(new_table):
    table = new_table(3)
    for seat in range(3):
        assert (table.asked, table.options) == ((seat, "start"), ["college", "career"])
        table.answer("college")
    assert [driver.cash for driver in table.players] == [0, 0, 0]
    assert [len(place) for place in table.state.podium] == [3, 2, 1]
    assert (len(table.state.piles["life"]), len(table.state.piles["extreme"])) == (11, 7)
    assert sorted(token for plot in table.state.land for token in plot) == list(range(6))


@pytest.mark.rule("life.setup", "life.career")
def test_all_choose_their_start_at_once_and_careers_follow_in_the_order_of_play(new_table):
    table = new_table(3, first=2)
    assert [(each.seat, each.together) for each in table.match.decisions] == [(2, True), (0, True), (1, True)]
    table.answer("college", seat=1)
    table.answer("career", seat=0)
    told = table.answer("career")
    assert [report.rule for report in told] == ["life.setup", "life.college", "life.setup"]
    assert table.asked == (2, "career")
    table.answer()
    assert table.asked == (0, "career")


@pytest.mark.rule("life.setup")
def test_every_deck_and_pile_is_shuffled(new_table):
    one, other = (new_table(seed=seed).state for seed in (1, 2))
    for pile in ("stories", "extreme_stories", "podium", "land"):
        assert getattr(one, pile) != getattr(other, pile)
    assert all(one.piles[kind] != other.piles[kind] for kind in one.piles)


@pytest.mark.rule("life.first")
def test_the_table_or_chance_picks_who_starts_and_play_follows_the_seats(new_table):
    table = new_table(3, first=2).skip_opening()
    order = []
    for _ in range(4):
        order.append(table.decision.seat)
        table.play(1)
    assert order == [2, 0, 1, 2]
    assert {new_table(3, first=None, seed=seed).state.first for seed in range(12)} == {0, 1, 2}


@pytest.mark.rule("life.college")
def test_a_student_has_one_loan_and_no_cash(new_table):
    table = new_table()
    table.answer("college")
    table.answer("career")
    assert (table.ann.loans, table.ann.cash, table.ann.career) == (1, 0, None)
    assert table.ann.space == table.space("start", "college")


@pytest.mark.rule("life.career")
def test_a_career_starter_keeps_one_of_three_ordinary_careers(new_table):
    table = new_table()
    table.answer("career")
    table.answer("college")
    cards = offered(table)
    assert [career.college for career in cards] == [False] * 3
    table.answer(table.options[1])
    assert table.state.career(0) == cards[1]
    assert (table.ann.loans, table.state.salary(0)) == (0, cards[1].salaries[0])


@pytest.mark.rule("life.career")
@pytest.mark.pitfall("the list of free careers runs out")
def test_six_career_starters_are_offered_what_is_left(new_table):
    table, counts = new_table(6), []
    for _ in range(6):
        table.answer("career")
    for _ in range(5):
        counts.append(len(table.options))
        table.answer()
    assert counts == [3, 3, 3, 3, 2]
    assert sorted(driver.career for driver in table.players) == list(range(6))
    assert table.asked == (0, "move")


def test_the_default_career_is_the_one_that_pays_most_in_all(table):
    cards = tuple(table.card("careers", id) for id in ("mattress-tester", "llama-barber", "duck-herder"))
    table.begin_turn(0, ChooseCareer(0, cards))
    assert table.decision.default == "job:llama-barber"


@pytest.mark.rule("life.diploma")
def test_forty_percent_passes_and_the_graduate_moves_on(table):
    table.before("diploma", career=None)
    table.play(9, 4)
    assert "40%" in table.told("life.diploma")[0].text
    assert [career.college for career in offered(table)] == [True] * 3
    table.answer()
    assert table.asked == (0, "move-on")
    assert table.rules == ["life.move", "life.diploma", "life.career"]


@pytest.mark.rule("life.diploma", "life.diploma.honorary")
def test_thirty_percent_ends_the_turn_and_the_exam_can_be_sat_again(table):
    table.before("diploma", career=None)
    table.play(1, 3)
    assert (table.asked, table.ann.career) == ((1, "move"), None)
    table.begin_turn(0)
    table.answer("resit", rolls=[1])
    assert table.asked == (1, "move")
    table.begin_turn(0)
    table.answer("resit", rolls=[10])
    assert (table.asked, table.ann.cash) == ((0, "career"), 0)


@pytest.mark.rule("life.diploma.honorary")
def test_a_failed_student_may_pay_and_go_on(table):
    table.before("diploma", by=0, career=None, cash=60_000)
    table.answer("honorary")
    table.answer()
    assert (table.ann.cash, table.state.career(0).college, table.asked) == (10_000, True, (0, "move-on"))
    assert table.rules == ["life.diploma.honorary", "life.career"]


@pytest.mark.rule("life.quick")
def test_a_quick_start_begins_married_at_the_first_fork(new_table):
    table = new_table(choices={"quick": "on"}).skip_opening()
    for driver in table.players:
        assert (driver.space, driver.cash, driver.married) == (table.space("fork"), 200_000, True)
        assert driver.career is not None
    assert table.asked == (0, "fork")


def test_players_choose_their_pegs(new_table):
    table = new_table([Player("Ann", choices={"peg": "silver", "spouse": "beard"}), Player("Bo")])
    table.ann.married = table.bo.married = True
    icons = {peg.id: peg.icon for peg in table.content.pegs}
    assert table.state.looks(0)["pegs"] == [icons["silver"], icons["beard"]]
    assert len(set(table.state.looks(1)["pegs"])) == 2
    assert set(table.match.edition.words.choices["peg"].values) == {"any", *icons}
