"""Saved matches, Continue, undo, profiles and packs, as a player with a pad meets them."""

import pytest

from game.records.packs import new_pack
from scenes.menus.title import Title
from tests.evenings import begun, edit, play
from tests.proofreader import CRAMPED, ROOMY, faults_in
from tests.spanish import english_in, speaking_spanish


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


@pytest.mark.access("move.any")
def test_a_profile_is_made_dressed_renamed_and_deleted_with_a_pad(sit):
    couch = sit().open_title()
    couch.choose("Profiles", "New profile", "A", "Done", "Logo", "Piece", "Name", "b", "Done")
    assert faults_in(couch.app, [CRAMPED, ROOMY]) == []
    couch = sit().open_title()
    (profile,) = couch.store.profiles.list()
    assert (profile.name, profile.logo, profile.piece) == ("Ab", "🦊", 1)
    couch.choose("Profiles", "Ab", "Delete", "Yes")
    assert couch.labels[-1] == "New profile"
    assert sit().store.profiles.list() == []


@pytest.mark.access("know.seat")
def test_a_profiles_page_opens_that_profiles_own_settings(sit):
    couch = sit()
    couch.store.profiles.create("Ann")
    couch.open_title().choose("Profiles", "Ann", "Settings")
    assert couch.reach("Settings for").value == "Ann"


def test_a_guest_becomes_a_profile_in_the_lobby_and_the_match_counts(sit):
    couch = sit().open_title()
    couch.app.launch.rounds = 2
    couch.choose("New match", "startup", "seat:0", "Name", "Z", "Done", "Keep as a profile", "Done", "Start")
    couch.play_to_results()
    (profile,) = sit().store.profiles.list()
    assert (profile.name, profile.statistics["startup"].played) == ("Z", 1)


def test_a_profile_shows_its_statistics_and_achievements(sit):
    couch = sit()
    play(begun(couch.store, players=[couch.store.profiles.create("Ann").player()]))
    couch.open_title().choose("Profiles", "Ann", "Statistics")
    assert couch.reach("Matches played").value == "1"
    assert faults_in(couch.app, [CRAMPED, ROOMY]) == []
    couch.press("b")
    couch.choose("Achievements")
    assert couch.reach("The big exit").value == "Earned"
    assert couch.reach("Market leader").value == "Not yet"
    assert couch.reach("Serial founder").value == "10%"
    assert faults_in(couch.app, [CRAMPED, ROOMY]) == []


def test_an_installed_pack_is_chosen_in_the_lobby_and_a_broken_one_is_explained(sit):
    couch = sit().open_title()
    for name, cash in (("Rich", "900_000"), ("Torn", "lots")):
        new_pack("startup", couch.store.packs_folder / name)
        edit(couch.store.packs_folder / name / "amounts.toml", "start_cash = ", f"start_cash = {cash} # ")
    couch.choose("New match", "startup", "Table options", "Pack", "Torn")
    assert "amounts.toml, line" in couch.labels[0]
    couch.press()
    couch.choose("Rich")
    assert couch.top.focused.value == "Rich"
    couch.press("b")
    couch.choose("Start")
    assert couch.match.state.figures(0)["cash"] == 900_000


def test_a_default_name_is_known_as_one_in_any_language(sit):
    with speaking_spanish():
        couch = sit().open_title()
        couch.choose("new", "startup", "seat:0")
        assert english_in(couch.top.heading().text) == []
        assert "keep" not in [item.id for item in couch.top.listed]
        couch.top.slot.change(name="Ann 1")
        assert "keep" in [item.id for item in couch.top.items()]
