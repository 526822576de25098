"""Our own board and cards, and what a pack's author is told about a mistake."""

from collections import Counter

import msgspec
import pytest

from art.emoji import is_shipped
from game import catalog
from game.startup.components import Content

CONTENT = catalog.edition("startup").content


def test_the_board_has_several_of_every_square():
    kinds = Counter(square.kind for square in CONTENT.board[1:-1])
    assert 70 <= len(CONTENT.board) <= 90
    assert len(kinds) == 8
    assert min(kinds.values()) >= 4
    assert {square.visitors for square in CONTENT.board} == {0, 2_000, 4_000}


def test_a_stuck_square_lies_just_before_marketing():
    assert any(set(CONTENT.marketing_rolls[space]) - {6} for space in CONTENT.spaces_of("stuck"))


@pytest.mark.parametrize("cards", [CONTENT.spikes, CONTENT.slumps])
def test_each_deck_has_thirty_short_cards_with_pictures(cards):
    assert len({card.text for card in cards}) >= 30
    assert [card.id for card in cards if len(card.text) > 140 or not is_shipped(card.icon)] == []


CARD = {"id": "mine", "icon": "🎲", "title": "Mine", "text": "You win."}


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ({"board": [{"kind": "launch"}, {"kind": "spike"}]}, "one finish square"),
        ({"board": [{"kind": "launch"}, {"kind": "launch"}, {"kind": "finish"}]}, "one launch square"),
        ({"board": [{"kind": "launch"}, {"kind": "visitors"}, {"kind": "finish"}]}, "needs `visitors`"),
        ({"spikes": []}, "spikes"),
        ({"spikes": [CARD]}, "either `cash` or `visitors`"),
        ({"spikes": [CARD | {"visitors": 2_500}]}, "multiple of 1000"),
        ({"spikes": [CARD | {"cash": 1}] * 2}, "2 cards have the id 'mine'"),
        ({"start_visitors": 0}, "at least `least_visitors`"),
        ({"stuck_frees_up_to": 0}, "stuck_frees_up_to"),
    ],
)
def test_a_mistake_in_a_pack_is_named(mistake, told):
    with pytest.raises(msgspec.ValidationError, match=told):
        msgspec.convert(msgspec.to_builtins(CONTENT) | mistake, Content)
