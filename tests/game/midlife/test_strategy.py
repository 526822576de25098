"""The normal computer, and the promise that every match ends."""

import pytest

from game import catalog
from game.bots.players import at_random, decide
from game.core.chance import Chance
from game.core.decisions import Answer
from game.core.match import Match
from tests.table import setup_for


def advice(table):
    return decide(table.match, "cpu:normal").option


def test_it_zaps_the_leader(table):
    table.bo.space = table.players[2].space = 5
    table.players[2].cash = 40_000
    table.deal(0, "paid-back", "hot-tip")
    table.begin_turn(0)
    for _ in range(3):
        table.answer(advice(table))
    assert (table.bo.cash, table.players[2].cash) == (25_000, 34_000)


def test_it_does_not_hand_a_rival_their_meltdown(table):
    table.bo.space, table.bo.cash, table.bo.stress, table.bo.divorce = 5, 5_000, 1_500, 3
    table.bo.declared = True
    table.deal(0, "hot-tip")
    table.begin_turn(0)
    assert advice(table) == "roll"


@pytest.mark.parametrize(("cash", "divorce", "choice"), [(40_000, 0, "retreat"), (2_000, 2, "declare")])
def test_it_declares_when_that_is_the_better_chance(table, cash, divorce, choice):
    table.ann.cash, table.ann.stress, table.ann.divorce = cash, 1_400, divorce
    table.bo.space, table.bo.cash = 50, 40_000
    table.draw_crisis("golden-oldies")
    assert advice(table) == choice


def test_it_stays_at_a_retreat_while_that_pays(table):
    table.ann.visits, table.ann.cash, table.ann.turns_spent = ["city"], 5_000, 1
    table.begin_turn(0)
    assert advice(table) == "stay"


def spitefully(decision, chance):
    """Never rolls while there is a Zap or a crisis to give, and always retreats for as long as it can."""
    legal = [option.id for option in decision.options if not option.blocked]
    keen = [id for id in legal if id not in ("roll", "back", "done", "declare", "leave", "type")]
    # Opening a hand that reaches nobody changes nothing, so now and then it gives that up.
    return Answer(chance.pick(keen if keen and (keen != ["hand"] or chance.below(8)) else legal))


@pytest.mark.parametrize("player", [at_random, spitefully])
def test_nobody_can_zap_or_retreat_for_ever(player):
    for seed in range(60):
        match, chance = (
            Match.start(catalog.edition("midlife"), setup_for(2 + seed % 5, rounds=400), seed),
            Chance(seed),
        )
        while match.decision:
            match.answer(match.decision.seat, player(match.decision, chance))
        assert match.state.ending != "time"
