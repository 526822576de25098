"""The music follows the match."""

import pytest

from game import catalog
from scenes.match.opening import continue_match
from sounds.library import last_stretch, middle


def listen(couch):
    tunes = []
    couch.app.speaker.music = lambda tune: tunes.append((tune, couch.match.state.round))
    return tunes


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_match_opens_with_its_opening_and_turns_to_its_last_stretch_once_and_late(sit, game):
    couch = sit()
    tunes = listen(couch)
    couch.open_match(game, "cpu,cpu", seed=3).play_to_results()
    assert [tune for tune, _ in tunes] == [game, last_stretch(game)]
    assert couch.match.state.round / 2 < tunes[1][1]


def test_a_continued_match_goes_on_with_the_middle(sit):
    couch = sit().open_match("startup")
    couch.play_until(lambda: couch.match.state.round == 4 and couch.asked)
    couch = sit().open_title()
    tunes = listen(couch)
    continue_match(couch.app)
    assert tunes == [(middle("startup"), 4)]
