"""A match in the window, whatever its game."""

import gc
import weakref

import pygame
import pytest

from game import catalog
from game.records.log import Choice, End
from scenes.app.why import Why
from scenes.input.signals import KEYBOARD
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.walk import Walk
from scenes.menus.title import Title
from tests.pads import VirtualPad

every_game = pytest.mark.parametrize("game", catalog.GAMES)


def answers(couch):
    return [line for line in couch.log if isinstance(line, Choice)]


def to_first_turn(couch):
    couch.play_until(lambda: couch.asked and couch.match.state.round > 0)
    return couch


@pytest.mark.access("move.any")
@pytest.mark.parametrize("pad", [True, False], ids=["pad", "keyboard"])
def test_from_the_title_to_the_podium_and_out_again(sit, pad):
    couch = sit(pad=pad).open_title()
    couch.choose("New match", "life", "seat:0", "Name")
    couch.press("down")
    couch.choose("Z", "o", "Accents", "ë", "Done", "Done", "Add a person", "Start")
    couch.play_to_results()
    assert [player.name for player in couch.log[0].players] == ["Zoë", "Pixel", "Player 1"]
    assert isinstance(couch.log[-1], End)
    assert couch.log[-1].ending != "time"
    couch.press()
    assert isinstance(couch.top, Title)
    couch.choose("Quit")
    assert not couch.app.running


@every_game
def test_the_picture_keeps_up_with_the_rules_at_normal_pace(sit, game):
    couch = sit(instant=False, size=(640, 360)).open_match(game, "Ann,cpu", rounds=3)
    couch.play_to_results()
    assert couch.table.playback.tableau == couch.match.state.tableau()
    assert couch.table.playback.history == couch.table.sitting.history
    assert not couch.table.playback.pieces.travelling


@pytest.mark.pitfall("a stray key, or another player's pad, answers a decision")
@pytest.mark.access("move.pads")
def test_only_the_asked_seats_device_answers(sit):
    couch = sit().open_title()
    other = VirtualPad(name="Bo's pad")
    couch.wait(0.5)
    anns, bos = couch.app.inputs.pads.devices
    couch.open_match("startup", "Ann,cpu,Bo", devices={0: anns, 2: bos}, first=0)
    couch.press(pad=other)
    couch.pad, own = None, couch.pad
    couch.press()
    assert couch.match.answered == 0
    assert "Ann answers this" in couch.heard[-1]
    couch.press(pad=own)
    assert couch.match.answered > 0


@pytest.mark.pitfall("pressing quickly through one's own turn also plays the next player's")
@pytest.mark.access("move.guard")
def test_the_hand_over_swallows_a_burst_of_presses(sit):
    couch = sit(instant=False).open_match("startup", "Ann,Bo")
    couch.press()
    while not (couch.asked and couch.top.seat == 1):
        couch.tap()
    for _ in range(8):
        couch.wait(0.1)
        couch.tap()
    assert couch.match.ready == (0,)
    couch.press()
    assert [answer.player for answer in answers(couch)] == [0, 1]


@pytest.mark.access("know.now", "move.time")
@pytest.mark.parametrize(("pace", "readers"), [("normal", {0}), ("relaxed", {0, 1})])
def test_a_persons_card_waits_and_at_relaxed_pace_a_computers_too(sit, pace, readers):
    couch = sit(instant=False, pace=pace, reduced_motion=True).open_match("life", "Ann,cpu")
    waited, drawn = set(), set()
    while drawn != {0, 1}:
        couch.play_until(
            lambda: isinstance(couch.top, Telling) and couch.top.revealed and couch.top.report.card
        )
        card = couch.top
        drawn.add(card.report.player)
        for _ in range(1200):
            if couch.top is card:
                couch.wait()
        if couch.top is card:
            waited.add(card.report.player)
            couch.press()
    assert waited == readers


@every_game
@pytest.mark.access("say.review", "know.why")
def test_review_keys_work_on_anyones_turn(sit, game):
    couch = to_first_turn(sit().open_match(game))
    couch.app.seating.claim(couch.top.seat, KEYBOARD)
    prompt, before = couch.heard[-1], len(answers(couch))
    couch.press("rb")
    assert couch.heard[-1] == prompt
    couch.press("y")
    assert isinstance(couch.top, Why)
    assert couch.top.paragraphs[-1] == couch.table.sitting.teller.prompt().why
    couch.press("b", "lb")
    assert couch.table.playback.history[-1].said in couch.heard[-1]
    couch.press("b", "x")
    first = couch.heard[-1]
    couch.press("right")
    assert "dollars" in first
    assert ("Ann" in first) != ("Ann" in couch.heard[-1])
    couch.choose("Standings")
    assert "First, " in couch.heard[-1]
    couch.press("b")
    couch.choose("Spaces ahead")
    assert len(couch.labels) >= 6
    assert len(answers(couch)) == before


@every_game
@pytest.mark.access("see.board")
def test_the_camera_follows_the_piece_and_the_board_can_be_walked_and_zoomed(sit, game):
    couch = to_first_turn(sit().open_match(game))
    table = couch.table
    couch.wait()
    assert table.view.camera.centre == table.world.look_at(table.playback.pieces.spot(couch.top.seat))
    couch.press("b")
    couch.choose("Walk the board")
    assert isinstance(walk := couch.top, Walk)
    couch.press("right", "right")
    assert table.view.camera.centre == table.world.look_at(table.world.spots[walk.at])
    assert table.start.board[walk.at].label.split()[0] in couch.heard[-1]
    couch.press("down", "right")
    assert table.view.camera.zoom > 1
    couch.press("b")
    assert (table.view.director.watched, table.view.camera.zoom) == (None, 1)


@every_game
@pytest.mark.access("know.learn")
def test_a_first_match_teaches_once_and_can_be_skipped(sit, game):
    def begin():
        couch = sit(instant=False, reduced_motion=True).open_title()
        couch.choose("New match", game, "Start")
        return couch

    couch = begin()
    assert "Skip the lessons" in couch.labels
    couch.choose("Skip the lessons")
    assert "Skip the lessons" not in couch.labels
    assert "Skip the lessons" not in begin().labels


@every_game
@pytest.mark.access("know.learn")
def test_the_rule_book_has_every_rule_and_ruling(sit, game):
    couch, words = sit().open_title(), catalog.edition(game).words
    couch.choose("Rule books", game, "Every rule")
    classic = [rule for slug, rule in words.rules.items() if not slug.startswith("wild.")]
    assert len(couch.labels) == len(classic)
    couch.press("b")
    couch.choose("Wild rules")
    assert len(couch.labels) == len(words.rules) - len(classic)
    couch.press("b")
    couch.choose("Our rulings")
    assert len(couch.labels) == sum(bool(rule.ruling) for rule in classic)
    couch.press("b")
    couch.choose("Glossary")
    assert couch.labels == list(words.glossary)


def test_a_hint_names_an_option_and_changes_nothing(sit):
    couch = sit().open_match("life")
    options = couch.labels
    couch.press("b")
    couch.choose("Hint")
    assert couch.labels[0].startswith(tuple(options))
    assert answers(couch) == []


def test_a_match_that_is_left_is_forgotten_whatever_settings_it_was_drawn_in(sit):
    couch = sit(size=(640, 360), text_scale=200).open_title().open_match("startup")
    couch.app.draw()
    table = weakref.ref(couch.table)
    couch.app.launch.needs.clear()
    couch.table.close()
    gc.collect()
    assert table() is None


def test_the_camera_pans_to_a_neighbour_and_cuts_to_a_far_player(sit):
    camera = sit().open_match("life").table.view.camera
    for distance, least, most in ((600, 500, 600), (9000, 100, 240)):
        target = camera.centre + pygame.Vector2(distance, 0)
        camera.follow(target, 1 / 60)
        assert least < camera.centre.distance_to(target) <= most
