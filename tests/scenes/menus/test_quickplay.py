"""QuickPlay: from the title to a decision in five presses, and nothing written to any profile."""

import pytest

from game import catalog
from scenes.match.overlays.results import Results


def walk(couch, key):
    """Goes straight to an item in the same row or column, and confirms. Returns how many presses."""
    top = couch.top
    wanted = [item.key for item in top.listed].index(key)
    way = wanted - top.focus.index
    buttons = ("left", "right") if top.listed[wanted].across > 1 else ("up", "down")
    couch.press(*[buttons[way > 0]] * abs(way), "a")
    return abs(way) + 1


@pytest.mark.parametrize("saved", [False, True], ids=["first match", "with a save"])
@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_first_decision_is_at_most_five_presses_from_the_title(sit, game, saved):
    if saved:
        sit().open_match("startup").press()
    couch = sit(instant=False).open_title()
    assert ("Continue" in couch.labels) == saved
    presses = walk(couch, "quickplay") + walk(couch, game)
    for _ in range(120):
        if not couch.asked:
            couch.wait(0.5)
    assert couch.asked and couch.table.start.game == game
    assert presses <= 5


def test_a_pad_plays_to_the_statistics_and_no_profile_is_written(sit):
    couch = sit()
    couch.store.profiles.create("Player 1")
    couch = sit()

    def profiles():
        files = (path for path in couch.store.folder.rglob("*") if path.is_file())
        return {
            path: path.read_bytes()
            for path in files
            if "profile" in str(path.relative_to(couch.store.folder))
        }

    before = profiles()
    couch.open_title().choose("QuickPlay", "startup")
    couch.play_to_results()
    assert isinstance(couch.top, Results) and "Achievements" not in couch.labels
    couch.choose("Statistics", "Most visitors")
    assert any(line.startswith("Most visitors. ") and "Player 1, " in line for line in couch.heard)
    couch = sit()
    assert before and profiles() == before
