"""Our own content is complete, and content that could not be played is refused with the reason."""

import msgspec
import pytest

from game import catalog
from game.midlife.components import Content

CONTENT = catalog.edition("midlife").content


def test_the_box_holds_all_its_pieces():
    cards = [*CONTENT.crises, *CONTENT.zaps]
    assert 75 <= len(CONTENT.board) <= 90
    assert len(CONTENT.crises) >= 50
    assert len(CONTENT.zaps) >= 40
    assert 7 <= len(CONTENT.zaps) / sum(zap.is_super for zap in CONTENT.zaps) <= 9
    assert len({card.text for card in cards}) == len(cards)
    assert all(len(card.text) <= 140 and (card.cash or card.stress or card.divorce) for card in cards)
    assert all(CONTENT.fees(career) for career in CONTENT.careers)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda box: box["groups"][0]["track"].append("nowhere"), "names 'nowhere'"),
        (lambda box: box["groups"][1]["track"].remove("passage"), "exactly one Passage"),
        (lambda box: box["groups"][2]["track"].pop(), "one Finish"),
        (lambda box: box["careers"][0].update(id="poet"), "pays 'psychiatrist'"),
        (lambda box: box["zaps"].append(box["zaps"][0]), "2 zaps have the id"),
        (lambda box: box["crises"][0].update(stress=150), "multiple of 100"),
        (lambda box: box["ranch"].update(floor=1_500), "Nobody could leave"),
        (lambda box: box["start"].update(divorce=3), "already reaches"),
        (lambda box: box["stress_moods"].pop(0), "must begin with at = 0"),
    ],
)
def test_unplayable_content_is_refused(spoil, message):
    box = msgspec.json.decode(msgspec.json.encode(CONTENT))
    spoil(box)
    with pytest.raises(msgspec.ValidationError, match=message):
        msgspec.convert(box, Content)
