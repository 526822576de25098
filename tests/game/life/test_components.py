"""What is in the box, and what a mistake in it is told."""

import msgspec
import pytest

from game import catalog
from game.life.board import Kind
from game.life.components import Content

CONTENT = catalog.edition("life").content


def test_the_box_holds_the_full_counts():
    counts = {"careers": 12, "houses": 12, "plots": 6, "land_tokens": 6, "life_tokens": 17}
    counts |= {"extreme_tokens": 7, "stories": 50, "extreme_stories": 20}
    assert {deck: len(getattr(CONTENT, deck)) for deck in counts} == counts
    assert {len(career.salaries) for career in CONTENT.careers} == {4}
    assert sorted(wedge.babies for wedge in CONTENT.spinner) == [0, 0, 1, 1, 1, 1, 1, 2, 2, 3]
    assert [wedge.number for wedge in CONTENT.spinner if wedge.is_black] == [2, 4, 6, 8, 10]


def test_the_board_has_every_kind_of_space_and_three_forks():
    kinds = CONTENT.roads.kinds
    assert 120 <= len(kinds) <= 150
    assert set(kinds) == set(Kind.__args__)
    assert kinds.count("fork") == 3


def test_the_stories_are_short_and_no_two_open_alike():
    stories = [
        *(side for card in CONTENT.stories for side in (card.red, card.black)),
        *CONTENT.extreme_stories,
    ]
    assert len({story.id for story in stories}) == 120
    assert len({tuple(story.text.split()[:5]) for story in stories}) == 120
    assert all(len(story.text) <= 140 and story.amount for story in stories)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("board.2.next", ["nowhere"], "'town' leads to 'nowhere'"),
        ("board.2.next", [], "must name 1, not 0"),
        ("board.4.next", ["town"], "runs in a circle"),
        ("board.3.next", ["lakeside", "farm"], "one safe road and one extreme road"),
        ("board.2.next", ["market"], "Nothing leads to the stretch 'suburb'"),
        ("board.1.spaces.2", {"kind": "diploma"}, "one diploma"),
        ("board.2.spaces.0", {"kind": "fork"}, "only as its last"),
        ("board.2.spaces.0", {"kind": "money"}, "needs an amount and a text"),
        ("board.2.spaces.6", {"kind": "hospital", "arrow": 2}, "meets a stop"),
        ("houses.1.id", "boot", "2 houses have the id 'boot'"),
        ("careers.0.college", True, "6 careers with college = false"),
        ("college.pass_mark", 101, "No spin reaches"),
        ("lottery_picks", 6, "too few numbers"),
        ("podium_tokens", [20], "more than there are life_tokens"),
        ("land_tokens", [], "fewer land_tokens than plots"),
        ("stories", [], "stories"),
    ],
)
def test_a_mistake_in_the_content_is_named(path, value, message):
    tables = place = msgspec.json.decode(msgspec.json.encode(CONTENT))
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in way:
        place = place[key]
    place[last] = value
    with pytest.raises(msgspec.ValidationError, match=message):
        msgspec.convert(tables, Content)
