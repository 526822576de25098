"""The hard computer's search."""

import pytest
from msgspec.structs import replace

from game import catalog
from game.bots.players import decide, think
from game.bots.search import prospects
from tests.table import Table


def never_pay(state, step, decision, chance):
    return next(
        (
            replace(decision.default_answer(), option=each.id)
            for each in decision.options
            if each.id == "skip"
        ),
        decision.default_answer(),
    )


def before_marketing(visitors, strategy=None):
    edition = catalog.edition("startup")
    table = Table(
        "startup",
        edition=replace(edition, game=replace(edition.game, strategy=strategy or edition.game.strategy)),
    )
    ann, bo = table.players
    ann.space = bo.space = table.content.spaces_of("marketing")[-1] - 1
    ann.visitors = bo.visitors = visitors
    ann.cash = bo.cash = 500_000
    table.begin_turn()
    return table


def test_it_overrules_a_bad_rule_of_thumb():
    match = before_marketing(60_000, never_pay).match
    assert decide(match, "cpu:normal").option == "skip"
    assert decide(match, "cpu:hard").option == "pay"


def test_it_thinks_in_a_limited_number_of_slices():
    match = before_marketing(6_000).match
    assert 1 < len(list(think(match, "cpu:hard"))) < 2 * match.edition.game.wits.slices


def test_a_roll_takes_no_thought():
    table = Table("startup")
    table.players[0].space = table.content.finish - 1
    table.begin_turn()
    assert [answer.option for answer in think(table.match, "cpu:hard")] == ["roll"]


def test_a_win_by_other_means_counts_for_more_than_money():
    state = Table("startup").state
    state.players[0].cash += 900_000
    assert prospects(state, 0, 100_000) == pytest.approx(1, abs=0.01)
    state.crown([1], "sold")
    assert [prospects(state, seat, 100_000) for seat in state.seats] == [0, 1]
