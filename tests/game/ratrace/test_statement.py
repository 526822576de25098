"""The statement adds up, the content keeps its promises, and the computer plays sensibly."""

from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalog
from game.bots.players import at_random, by_strategy
from game.core.chance import Chance
from game.core.match import Match
from game.ratrace.cards import Asset, Quote
from game.ratrace.components import Content
from game.ratrace.statement import expense_lines, income_lines
from tests.game.ratrace.race import Race
from tests.table import setup_for

EDITION = catalog.edition("ratrace")
CONTENT = EDITION.content


def total(lines):
    return sum(line.facts["amount"] for line in lines)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(seed=st.integers(0, 2**32), seats=st.integers(1, 6), whims=st.integers(0, 10))
def test_the_totals_always_equal_their_lines(seed, seats, whims):
    match, chance = Match.start(EDITION, setup_for(seats, rounds=30), seed), Chance(seed)
    while match.decision:
        answer = at_random(match.decision, chance) if chance.below(10) < whims else by_strategy(match, chance)
        match.answer(match.decision.seat, answer)
        for player in match.state.players:
            if player.salary:
                assert total(income_lines(player, CONTENT)) == player.income
                assert total(expense_lines(player, CONTENT)) == player.expenses
                assert player.cash >= 0


def test_thirty_assets_each_have_their_own_lines():
    race = Race()
    race.own(0, *["haunted-house", "hats-for-cats"] * 15)
    rows = race.sitting.teller.sheet(0)
    assert len({row.id for row in rows}) == len(rows)
    assert Counter(row.section for row in rows if "Haunted" in row.label) == dict.fromkeys(
        ("Income", "Assets", "Liabilities"), 15
    )
    assert {row.label: row.value for row in rows}["Total income"] == "$9,700"


def test_the_decks_and_rings_have_their_counts():
    decks = (CONTENT.small_deals, CONTENT.big_deals, CONTENT.market, CONTENT.splurges, CONTENT.professions)
    assert [len(deck) for deck in decks] == [56, 41, 32, 42, 12]
    kinds = Counter(space.kind for space in CONTENT.fast_track)
    assert kinds == {"dream": 23, "business": 13, "venture": 5, "payday": 3, "gift": 1, "loss": 3}
    assert max(card.down for card in CONTENT.small_deals if isinstance(card, Asset)) == 5000
    assert min(card.down for card in CONTENT.big_deals if isinstance(card, Asset)) == 6000


def test_all_that_can_be_bought_can_be_sold():
    assert {asset.asset for asset in CONTENT.assets.values()} == {
        each.asset for each in CONTENT.buyers.values()
    }
    assert min(Counter(card.share for card in CONTENT.deals if isinstance(card, Quote)).values()) > 1


@pytest.mark.parametrize(
    ("table", "change", "fault"),
    [
        ("big_deals", {"asset": "yacht"}, "family-house names yacht, which is not in `asset_kinds`"),
        ("big_deals", {"down": 999_999}, "`down` above its `cost`"),
        ("market", {"id": "a-boat"}, "2 cards have the id 'a-boat'"),
        ("professions", {"salary": 10}, "caretaker spends all that it earns"),
    ],
)
def test_faulty_content_is_refused_with_its_place(table, change, fault):
    tables = msgspec.to_builtins(CONTENT)
    tables[table][0].update(change)
    with pytest.raises(msgspec.ValidationError, match=fault):
        msgspec.convert(tables, Content)


def computer(race):
    answer = by_strategy(race.match, Chance(0))
    race.answer(answer.option, answer.amount)
    return answer.option


@pytest.mark.parametrize(
    ("card", "cash", "choice"),
    [
        ("snack-machines", 0, "borrow-buy"),
        ("sinking-semis", 0, "pass"),
        ("video-rental-shop", 50_000, "pass"),
        ("a-rival-rolls-in", 500, "buy-shares"),
        ("scooter-fever", 500, "pass"),
    ],
)
def test_the_computer_tells_bargains_from_traps(card, cash, choice):
    race = Race(1, cash=cash)
    race.deal(card)
    assert computer(race) == choice


def test_the_computer_sells_shares_at_the_top_of_their_range():
    race = Race(1)
    race.hold(0, "zippy", 100, 500)
    race.deal("new-cycle-lanes")
    assert (computer(race), race.ann.shares) == ("sell-shares", {})


def test_the_computer_clears_costly_debt_and_then_rolls():
    race = Race(1)
    assert [computer(race) for _ in range(3)] == ["bank", "pay-off:retail", "roll"]
