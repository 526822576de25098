"""A party cup from the couch."""

import pytest

from game import catalog
from game.party.cup import Cup
from game.records.log import End, Start
from scenes.input.seating import Seating
from scenes.match.overlays.results import Results
from scenes.menus.title import Title
from scenes.party.standings import CupStandings, Trophy, open_round
from tests.couch import players
from tests.hands import Switch
from tests.pads import VirtualPad


def open_cup(couch, seats="Ann,Bo,cpu", minutes=15, games=("startup",), rounds=1):
    seated = players(seats)
    open_round(couch.app, Cup.plan(seated, games, minutes, 5, rounds), Seating(seated))
    return couch


def play_to(couch, kind):
    couch.play_until(lambda: isinstance(couch.top, kind))
    return couch.top.cup


def points(cup):
    return [member.points for member in cup.members]


@pytest.mark.access("move.any")
def test_a_pad_plays_a_whole_cup_with_confirm_alone(sit):
    couch = open_cup(sit(), minutes=60, games=catalog.GAMES)
    cup = play_to(couch, Trophy)
    couch.app.draw()
    assert "the cup!" in couch.heard[-1]
    assert [line.game for line in couch.log if isinstance(line, Start)] == list(cup.programme)
    assert set(cup.programme[::2]) == set(catalog.GAMES)
    couch.press()
    assert not couch.app.running
    assert couch.store.saves() == []


@pytest.mark.access("move.switch")
def test_one_switch_plays_a_whole_cup_from_the_title(sit):
    couch = sit(pad=False, scanning="one-switch").open_title()
    couch.app.launch.rounds = 2
    switch = Switch(couch)
    switch.choose("Party cup", "Start")
    for _ in range(500):
        if isinstance(couch.top, Trophy):
            break
        if couch.top is couch.table:
            couch.wait()
        elif isinstance(couch.top, Results):
            switch.choose("Cup standings")
        elif isinstance(couch.top, CupStandings):
            switch.choose("play")
        elif couch.match.pending.sealed:
            answered = couch.match.answered
            switch.press()
            while couch.match.answered == answered:
                couch.wait()
        else:
            switch.choose(couch.match.pending.default_answer().option)
    assert sum(isinstance(line, End) for line in couch.log) == 4
    switch.choose("Finish")
    assert isinstance(couch.top, Title)


@pytest.mark.access("see.fit")
@pytest.mark.parametrize("surname", ["", " Wolfeschlegel"])
def test_at_double_size_six_players_standings_open_on_first_place(sit, surname):
    seats = ",".join(name + surname for name in ("Ann", "Bo", "Cy", "Di", "Eve", "Flo"))
    couch = open_cup(sit(text_scale=200), seats)
    for kind in (CupStandings, Trophy):
        play_to(couch, kind)
        if kind is Trophy:
            couch.choose("standings")
        top = couch.top
        in_view = {top.listed[index].key for index in top.arranged().page.placed(top.focus.top)}
        assert {"place:0", top.focused.key} <= in_view
        assert surname or kind is Trophy or "place:5" in in_view


def test_the_lobby_sets_the_length_the_games_and_a_handicap(sit):
    couch = sit().open_title()
    couch.app.launch.rounds = 1
    couch.choose("Party cup", "seat:0", "Handicap", "Done", "Time and games", "How long")
    couch.choose("Extreme Life", "Rat Race", "Midlife", "Startup", "Done")
    assert couch.reach("Start").blocked == "Tick at least one game."
    couch.choose("Time and games", "Startup", "Done", "Start")
    cup = play_to(couch, CupStandings)
    assert cup.programme[::2] == ("startup",) * 3
    assert points(cup)[0] == (10, 7)[couch.match.state.ranks()[0] - 1] + 1


@pytest.mark.access("move.pads")
def test_both_pads_of_a_team_answer_for_it_and_a_rival_does_not(sit):
    couch = sit().open_title()
    mate, rival = VirtualPad(), VirtualPad()
    couch.choose("Party cup", "seat:0", "Team-mate")
    couch.type("Zoë")
    couch.press()
    couch.reach("Team-mate plays with")
    couch.press(pad=mate)
    couch.choose("Done", "Time and games", "Extreme Life", "Midlife", "Done")
    couch.reach("Start")
    couch.press("x", "a", pad=rival)
    couch.press(pad=mate)
    assert [player.name for player in couch.match.setup.players] == ["Player 1 & Zoë", "Pixel", "Player 2"]
    for pad, answers in ((rival, False), (mate, True), (couch.pad, True)):
        while not (couch.asked and couch.top.seat == 0):
            couch.press(pad=rival)
        before = couch.match.answered
        couch.press(pad=pad)
        assert (couch.match.answered > before) == answers


def test_guests_join_leave_and_hand_over_between_rounds(sit):
    couch = open_cup(sit())
    ann, bo, pixel = points(play_to(couch, CupStandings))
    couch.choose("Change players", "seat:1", "Played by", "Done", "seat:2", "Leave the table")
    couch.choose("Add a person", "Done")
    assert points(couch.top.cup) == [ann, bo, min(ann, bo, pixel)]
    couch.choose("play")
    seated = [(player.name, player.kind) for player in couch.match.setup.players]
    assert seated == [("Ann", "human"), ("Bo", "cpu:easy"), ("Player 1", "human")]


@pytest.mark.pitfall("continuing loses the turn, an open card or the future")
def test_a_cup_that_is_left_at_every_standings_and_mid_match_ends_the_same(sit):
    straight = play_to(open_cup(sit()), Trophy)
    couch = open_cup(sit())
    for _ in range(3):
        couch.press("a", "a")
        couch = sit().open_title()
        couch.choose("Continue")
        play_to(couch, CupStandings)
        couch.choose("Save and leave")
        assert len(couch.store.saves()) == 1
        couch.choose("Continue")
        play_to(couch, CupStandings)
        couch.choose("play")
    assert play_to(couch, Trophy) == straight


@pytest.mark.pitfall("a rematch inherits something from the match before")
def test_another_cup_starts_from_no_points(sit):
    couch = open_cup(sit())
    play_to(couch, Trophy)
    couch.choose("Another cup")
    cup = play_to(couch, CupStandings)
    assert (cup.played, points(cup)) == (1, [member.gained for member in cup.members])


@pytest.mark.access("say.all")
def test_the_ceremony_calls_the_places_from_the_last_and_keeps_the_winner_for_the_end(sit):
    couch = open_cup(sit(), "Ann,Bo,cpu,cpu")
    cup = play_to(couch, Trophy)
    couch.app.instant, heard = False, len(couch.heard)
    couch.app.push(Trophy(couch.table, cup))
    couch.play_until(lambda: couch.top.complete)
    first, second, third, fourth = (member.name for _, member in cup.standings())
    _, last, next_to_last, drumroll, verdict, _ = couch.heard[heard:]
    assert last.startswith(f"Fourth: {fourth}") and next_to_last.startswith(f"Third: {third}")
    assert first in drumroll and second in drumroll
    assert verdict.startswith(f"{first} wins the cup!")


def test_only_the_shortest_cup_starts_without_rat_race(sit):
    couch = sit().open_title()
    couch.choose("Party cup")
    lobby = couch.top
    assert [game for game, ticked in lobby.ticked.items() if not ticked] == ["ratrace"]
    couch.choose("Time and games", "How long")
    assert all(lobby.ticked.values())
