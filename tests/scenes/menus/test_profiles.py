"""Profiles, as a player with a pad makes and reads them."""

import pytest

from tests.evenings import begun, play
from tests.proofreader import CRAMPED, ROOMY, faults_in
from tests.spanish import english_in, speaking_spanish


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


def test_a_default_name_is_known_as_one_in_any_language(sit):
    with speaking_spanish():
        couch = sit().open_title()
        couch.choose("new", "startup", "seat:0")
        assert english_in(couch.top.heading().text) == []
        assert "keep" not in [item.id for item in couch.top.listed]
        couch.top.slot.change(name="Ann 1")
        assert "keep" in [item.id for item in couch.top.items()]
