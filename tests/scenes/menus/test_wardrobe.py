"""A character and a hat are chosen in the lobby, kept by a profile, and worn in the match."""

import pytest

from art.cast import Costume
from game.records.log import Start


def lobby(couch):
    couch.open_title().choose("New match", "life")
    return couch


@pytest.mark.access("say.all")
def test_the_chosen_character_is_described_and_is_the_one_in_the_match(sit):
    couch = lobby(sit())
    couch.choose("seat:0", "character", "character")
    assert "Mei" in couch.heard[-1] and "wheelchair" in couch.heard[-1]
    couch.press("b")
    couch.choose("Start")
    start = next(line for line in couch.log if isinstance(line, Start))
    assert start.players[0].character == "mei" != start.players[1].character
    assert couch.table.playback.context.costume(0) == Costume("mei", 0)


def test_only_hats_that_were_won_are_offered_and_the_profile_keeps_the_choice(sit):
    couch = sit()
    profile = couch.store.profiles.create("Ann")
    profile.achievements["life.richest"] = 1
    couch.open_title().choose("Profiles", profile.id)
    worn = []
    for _ in range(3):
        couch.choose("hat")
        worn.append(couch.store.profiles.get(profile.id).hat)
        couch.store.profiles.get(profile.id).achievements["life.richest"] = 1
    assert worn == ["crown", "", "crown"]
    assert sit().store.profiles.get(profile.id).hat == "crown"
