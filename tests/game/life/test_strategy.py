"""The normal computer's choices."""

import pytest

from game.bots.players import decide


@pytest.mark.parametrize(("cash", "road"), [(900_000, "safe"), (0, "extreme")])
def test_the_computer_protects_a_lead_and_gambles_from_behind(table, cash, road):
    table.give(1, space=table.space("fork"), cash=300_000)
    table.land("fork", cash=cash)
    assert decide(table.match, "cpu:normal").option == road


@pytest.mark.pitfall("a computer keeps paying for something useless")
@pytest.mark.parametrize(("children", "choice"), [(1, "halt"), (2, "pass")])
def test_the_computer_wants_no_baby_that_daycare_would_swallow(table, children, choice):
    table.land("try_baby", married=True, children=children)
    assert decide(table.match, "cpu:normal").option == choice


@pytest.mark.parametrize(("cash", "choice"), [(100_000, "spin"), (900_000, "repay")])
def test_the_computer_repays_only_with_cash_to_spare(table, cash, choice):
    table.before("wedding", loans=2, cash=cash)
    assert decide(table.match, "cpu:normal").option == choice
