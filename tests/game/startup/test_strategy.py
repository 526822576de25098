"""What the normal computer player does with the two fees."""

import pytest

from game.bots.players import decide
from tests.table import Table


def choice(space, rival=0, rounds=None, **figures):
    table = Table("startup", rounds=rounds)
    table.players[1].space = rival
    for figure, value in {"space": space, "cash": 100_000, **figures}.items():
        setattr(table.players[0], figure, value)
    table.begin_turn()
    return decide(table.match, "cpu:normal").option


def test_the_same_crowd_is_worth_the_fee_only_with_pay_days_ahead():
    assert choice(8, visitors=5_000) == "pay"
    assert choice(72, visitors=5_000) == "skip"
    assert choice(8, visitors=5_000, rounds=1) == "skip"


def test_a_big_crowd_is_worth_the_fee_even_at_the_end():
    assert choice(72, visitors=20_000) == "pay"


@pytest.mark.parametrize(("rival", "option"), [(70, "pay"), (30, "roll"), (79, "roll")])
def test_it_pays_to_get_free_only_in_a_close_race(rival, option):
    assert choice(70, rival, stuck=True) == option


def test_it_pays_to_get_free_when_the_rounds_will_run_out():
    assert choice(24, stuck=True, visitors=20_000, rounds=4) == "pay"
