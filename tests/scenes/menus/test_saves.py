"""Saved matches, Continue and undo, as a player with a pad meets them."""

import pytest

from scenes.menus.title import Title
from tests.evenings import begun, edit
from tests.proofreader import CRAMPED, ROOMY, faults_in


def leave_a_match(couch, game, seats):
    couch.open_match(game, seats, first=0).press("a", "a", "a")
    left = (couch.match.snapshot(), couch.top.heading())
    couch.press("start")
    couch.choose("Save and leave")
    return left


@pytest.mark.access("know.learn")
def test_continue_is_first_and_opens_with_a_recap_at_the_same_decision(sit):
    snapshot, question = leave_a_match(sit().open_title(), "startup", "Ann,Bo")
    couch = sit(instant=False).open_title()
    assert (couch.top.focused.label, couch.top.focused.detail) == ("Continue", "Startup Mania: Ann, Bo")
    couch.press()
    assert "Continuing Startup Mania" in couch.heard[-1]
    couch.play_until(lambda: couch.asked)
    assert (couch.match.snapshot(), couch.top.heading()) == (snapshot, question)


def test_an_older_match_is_continued_and_another_deleted(sit):
    couch = sit().open_title()
    snapshot, _ = leave_a_match(couch, "startup", "Ann,Bo")
    leave_a_match(couch, "startup", "Cy,Di")
    couch.choose("Saved matches")
    assert couch.labels == ["Startup Mania: Cy, Di", "Startup Mania: Ann, Bo"]
    assert faults_in(couch.app, [CRAMPED, ROOMY]) == []
    couch.choose("Startup Mania: Cy", "Delete", "No")
    assert len(couch.store.saves()) == 2
    couch.choose("Delete", "Yes")
    assert couch.labels == ["Startup Mania: Ann, Bo"]
    couch.choose("Startup Mania: Ann", "Continue")
    assert couch.match.snapshot() == snapshot


def test_a_save_from_a_newer_release_is_explained_from_the_title(sit):
    couch = sit()
    sitting = begun(couch.store)
    couch.store.close()
    edit(couch.store.folder / "saves" / f"{sitting.id}.json", '"format":', '"format":9')
    couch.open_title().press()
    assert "newer release" in couch.labels[0]
    couch.press()
    assert isinstance(couch.top, Title)


def test_a_slip_is_taken_back_from_the_menu_and_the_save_follows(sit):
    couch = sit().open_match("startup", "Ann", first=0)
    while couch.table.sitting.undoer is None:
        before = couch.match.snapshot()
        couch.press()
    couch.press("start")
    couch.choose("Take back")
    assert couch.match.snapshot() == couch.store.resume().match.snapshot() == before
