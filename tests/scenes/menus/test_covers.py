"""The games' cards, and the pictures on them and on the lobby's seats."""

import pygame
import pytest

from game import catalog
from game.records.pace import minutes
from scenes.boards.covers import cover_of


def posters(couch):
    """The pixels of each poster in view, by its item's key."""
    couch.app.draw()
    top = couch.top
    page, surface = top.arranged().page, couch.app.window.surface
    areas = {top.listed[n].key: page.boxes[n].poster_area(rect) for n, rect in page.placed(0).items()}
    return {key: pygame.image.tobytes(surface.subsurface(area), "RGB") for key, area in areas.items() if area}


def test_a_game_has_the_same_cover_and_colour_wherever_it_is_listed(sit):
    couch, looks = sit().open_title(), []
    for menu in ("QuickPlay", "New match"):
        couch.choose(menu)
        looks.append({item.id: (item.poster, item.tint) for item in couch.top.listed if item.poster})
        couch.press("b")
    assert looks[0] == looks[1]
    assert len({tint for _, tint in looks[0].values()}) == len(catalog.GAMES)


def test_a_game_need_not_have_a_cover():
    assert cover_of("party") is None


@pytest.mark.access("see.motion")
@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("game", catalog.GAMES)
def test_only_the_cover_in_focus_moves_and_none_under_reduced_motion(sit, game, still):
    couch = sit(instant=False, reduced_motion=still).open_title()
    couch.choose("New match")
    couch.reach(game)
    for _ in range(2):
        before = posters(couch)
        couch.wait(0.7)
    moved = [key for key, pixels in posters(couch).items() if pixels != before[key]]
    assert moved == ([] if still else [game])


@pytest.mark.parametrize("route", [*(("New match", game) for game in catalog.GAMES), ("Party cup",)])
def test_six_seats_each_show_a_piece_of_their_own(sit, route):
    couch = sit().open_title()
    couch.choose(*route, *["Add a computer"] * 4)
    assert len(set(posters(couch).values())) == 6


@pytest.mark.access("say.all")
@pytest.mark.parametrize("scale", [100, 200])
def test_a_game_that_is_left_out_of_the_cup_says_so(sit, scale):
    couch = sit(text_scale=scale).open_title()
    couch.choose("Party cup", "Time and games", "Midlife")
    assert couch.heard[-1] == "Left out"
    card = couch.top.focused
    assert (card.value if scale == 200 else card.detail) == "Left out"


@pytest.mark.access("see.fit")
def test_at_double_size_six_seats_stand_in_two_columns(sit):
    couch = sit(text_scale=200).open_title()
    couch.choose("New match", "life", *["Add a computer"] * 4)
    page = couch.top.arranged().page
    assert [len(row) for row in page.rows if page.items[row[0]].poster] == [2, 2, 2]


def test_a_games_card_gives_the_minutes_for_those_at_the_table(sit):
    couch = sit().open_title()
    couch.choose("New match")
    assert couch.reach("life").rows[1].value == f"{minutes('life', 1, 1)} to {minutes('life', 6, 0)}"
    couch.choose("life", "Add a person")
    assert f"about {minutes('life', 2, 1)} minutes" in couch.labels[0]
    couch.press("b", "b")
    couch.choose("QuickPlay")
    couch.reach("People")
    couch.press("right", "right")
    assert couch.reach("life").rows[1].value == str(minutes("life", 4, 1))
