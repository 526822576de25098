"""Our own cards keep their promises, and faulty ones are refused."""

from collections import Counter

import msgspec
import pytest

from game import catalog
from game.ratrace.cards import Asset, Quote
from game.ratrace.components import Content

CONTENT = catalog.edition("ratrace").content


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
