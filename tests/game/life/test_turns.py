"""The spin, green spaces, stops, forks and stories."""

import pytest

from game.life.turns import Arrive


@pytest.mark.rule("life.move")
def test_only_the_last_space_acts_and_cars_may_share_it(table):
    goal = table.space("token", "town")
    table.give(1, space=goal)
    table.before("payday", "town", by=0)
    table.play(1)
    assert table.ann.space == table.bo.space == goal
    table.before("token", "lakeside", by=0)
    table.play(3)
    assert table.rules[-1] == "life.story"
    assert not table.told("life.space")
    assert table.ann.children == 0


@pytest.mark.rule("life.move")
def test_reach_gives_the_space_for_every_spin(table):
    table.before("wedding", by=2)
    wedding = table.space("wedding")
    assert table.state.reach(0) == {1: wedding - 1, **dict.fromkeys(range(2, 11), wedding)}


@pytest.mark.rule("life.space")
def test_printed_gains_pay_and_printed_bills_charge(table):
    table.land("gain", "lakeside")
    assert table.ann.cash == 30_000
    table.land("bill", "lakeside")
    assert table.ann.cash == 20_000


@pytest.mark.rule("life.story")
@pytest.mark.parametrize(("spin", "cash", "word"), [(1, 80_000, "goat"), (2, 130_000, "parrot")])
def test_the_colour_of_the_spin_picks_the_story(table, spin, cash, word):
    table.state.stories.pile.append(table.card("stories", "goat-or-parrot"))
    table.before("lottery", "town", by=1 + spin, cash=100_000)
    table.play(spin)
    [story] = table.told("life.story")
    assert table.ann.cash == cash
    assert word in story.said
    assert story.card.startswith("Bo reads")


@pytest.mark.rule("life.story", "life.story.extreme")
@pytest.mark.parametrize(("kind", "stretch"), [("story", "college"), ("extreme_story", "canyon")])
def test_the_last_seats_story_is_read_by_the_first_and_the_voice_names_no_reader(table, kind, stretch):
    table.give(1, space=table.space(kind, stretch))
    table.begin_turn(1, Arrive(1, spin=1, left=0))
    assert table.reports[-1].text.startswith("Ann reads")
    assert "reads" not in table.reports[-1].said


@pytest.mark.rule("life.story.extreme")
def test_an_extreme_road_has_signed_extreme_stories(table):
    table.state.extreme_stories.pile.append(table.card("extreme_stories", "yeti"))
    table.before("extreme_token", "canyon", by=0)
    table.play(1)
    assert table.ann.cash == 550_000
    assert "Pemba in Nepal" in table.told("life.story.extreme")[0].said


@pytest.mark.pitfall("a deck runs out")
def test_a_story_deck_that_runs_out_is_reshuffled(table):
    deck = table.state.stories
    deck.pile, deck.used = [], deck.pile
    table.land("story", "college")
    assert len(table.told("life.story")) == 1
    assert len(deck) == 50


@pytest.mark.rule("life.payday")
@pytest.mark.parametrize("spin", [1, 2])
def test_a_pay_day_pays_once_on_landing_or_passing(table, spin):
    table.before("payday", "town", promotions=2)
    table.play(spin)
    assert table.ann.cash == 60_000


@pytest.mark.pitfall("a move skips or doubles a pay day")
def test_every_spin_pays_exactly_the_pay_days_that_it_passes(table):
    for spin, paydays in enumerate([1, 1, 1, 2, 2, 2, 3, 3, 3, 4], 1):
        table.before("start", "career", by=0)
        table.play(spin)
        assert len(table.told("life.payday")) == paydays


@pytest.mark.pitfall("a bill is charged before the pay day passed on the way")
def test_a_pay_day_on_the_way_comes_before_the_bill(table):
    table.before("start", "career", by=0)
    table.play(3)
    assert table.rules == ["life.move", "life.payday", "life.space"]
    assert (table.ann.cash, table.ann.loans) == (30_000, 0)


@pytest.mark.rule("life.promotion")
@pytest.mark.parametrize(("had", "has", "paid"), [(0, 1, 50_000), (2, 3, 70_000), (3, 3, 70_000)])
def test_a_promotion_pays_the_new_salary_up_to_the_third(table, had, has, paid):
    table.land("promotion", promotions=had)
    assert (table.ann.promotions, table.ann.cash) == (has, paid)


@pytest.mark.rule("life.payday", "life.promotion")
@pytest.mark.parametrize("kind", ["payday", "promotion"])
def test_green_spaces_do_nothing_without_a_career(table, kind):
    table.land(kind, career=None)
    assert (table.ann.promotions, table.ann.cash) == (0, 0)


@pytest.mark.rule("life.stop")
def test_a_stop_ends_the_move_and_the_next_spin_acts_as_usual(table):
    table.before("wedding")
    table.play(10, 2)
    assert (table.ann.space, table.asked) == (table.space("wedding"), (0, "move-on"))
    table.play(1)
    assert (table.ann.cash, table.asked) == (30_000, (1, "move"))


@pytest.mark.rule("life.fork")
@pytest.mark.parametrize(("road", "stretch"), [("safe", "lakeside"), ("extreme", "canyon")])
def test_a_fork_stops_the_car_and_the_next_spin_follows_the_chosen_road(table, road, stretch):
    table.before("fork")
    table.play(6)
    assert table.options == ["safe", "extreme"]
    table.answer(road)
    table.play(2)
    assert table.ann.space == table.space("token" if road == "safe" else "extreme_token", stretch)
    assert table.told("life.move")[-1].space == table.ann.space


@pytest.mark.rule("life.swap")
def test_with_one_rival_the_swap_is_made_at_once(table):
    table.give(1, promotions=2)
    table.land("swap")
    assert (table.state.career(0).id, table.ann.promotions) == ("mattress-tester", 2)
    assert (table.state.career(1).id, table.bo.promotions) == ("duck-herder", 0)


@pytest.mark.rule("life.swap")
def test_a_swap_cannot_be_declined_and_can_bring_a_college_career(seated):
    table = seated(4)
    table.give(1, career=None)
    table.give(3, career="volcano-plumber")
    table.land("swap")
    assert table.options == ["swap:2", "swap:3"]
    table.answer()
    assert table.state.career(0).college


@pytest.mark.rule("life.swap")
def test_there_is_no_swap_with_a_student(table):
    table.give(1, career=None)
    table.land("swap")
    assert table.state.career(0).id == "duck-herder"
    assert "nobody" in table.told("life.swap")[0].text


@pytest.mark.rule("life.swap")
def test_a_retired_player_is_swapped_with_too(table):
    table.give(1, place=1, space=table.roads.end)
    table.land("swap")
    assert table.state.career(0).id == "mattress-tester"


@pytest.mark.rule("life.move", "life.stop")
def test_a_stop_on_the_last_step_acts_once_and_gives_another_spin(table):
    table.before("wedding", by=2)
    table.play(2, 2)
    assert (table.rules, table.asked) == (["life.move", "life.wedding"], (0, "move-on"))


@pytest.mark.rule("life.move")
@pytest.mark.parametrize(("by", "line"), [(2, "stop"), (5, "")])
def test_a_stop_is_not_promised_to_a_car_that_may_halt_sooner(table, by, line):
    table.before("fork", by=by)
    table.play(10)
    assert table.told("life.move")[0].line == line
