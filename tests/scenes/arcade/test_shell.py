"""What all minigames share in the window: buttons, the briefing, the sound check, pauses and records."""

import pygame
import pytest

from game import catalog
from game.arcade.minds import Skill
from game.core.setup import Player
from game.records.arcade_records import records_in
from game.records.log import Start
from scenes.arcade.conductor import COUNT_IN
from scenes.match.arcade.briefing import Briefing
from scenes.match.arcade.heats import Playing, Watching
from scenes.match.opening import continue_match
from scenes.match.overlays.pause import Pause
from scenes.match.overlays.replay_controls import ReplayEnd
from scenes.match.overlays.results import Results
from scenes.match.overlays.seats import PadLost
from scenes.match.replay import replay_of
from scenes.menus.arcade import MinigameChoice
from scenes.party.standings import CupStandings, Trophy
from tests.arcade_couch import Hands, seat_at_pads
from tests.arcade_players import MODELS
from tests.evenings import as_logged
from tests.pads import VirtualPad


def playing_at(couch, ms, seats="Ann,Bo", game="arcade.stork"):
    hands = Hands(couch, seat_at_pads(couch, game, seats), [None] * 6)
    hands.play_until(lambda: isinstance(couch.top, Playing) and couch.top.show.now >= ms)
    return hands


def pressers(heat):
    return [int(word.partition(":")[2]) for word in heat.tape.split() if ":" in word]


@pytest.mark.rule("arcade.one-button")
def test_any_button_but_menu_is_a_seats_own_and_one_that_is_held_presses_once(sit):
    couch = sit(instant=False)
    ann, bo = playing_at(couch, 0).pads
    heat = couch.top.heat
    for button in ("a", "b", "x", "y", "lb", "up"):
        couch.tap(button, ann)
        couch.wait(0.1)
    bo.down("left")
    couch.wait(2)
    assert pressers(heat) == [0] * 6 + [1]
    couch.tap("start", bo)
    assert isinstance(couch.top, Pause)


@pytest.mark.rule("arcade.one-button")
def test_six_seats_on_one_keyboard_are_each_told_a_key_of_their_own(sit):
    couch = sit(instant=False, pad=False).open_match("arcade.stork", "Ann,Bo,Cy,Di,Ed,Flo")
    keys = [line.removesuffix(".").rpartition(" ")[2].lower() for line in couch.heard if "button is" in line]

    def press_each():
        couch.wait(0.7)
        for key in keys:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=ord(key)))
            couch.wait()

    press_each()
    couch.play_until(lambda: isinstance(couch.top, Playing) and couch.top.show.now > 0)
    press_each()
    assert pressers(couch.top.heat) == [*range(6)]


def test_a_press_is_seen_and_heard_in_the_very_next_frame(sit):
    couch = sit(instant=False, reduced_motion=True)
    playing_at(couch, 950)
    heard = []
    couch.top.conductor.listeners.append(heard.append)
    couch.app.draw()
    before = couch.app.window.surface.copy()
    couch.pad.down("a")
    couch.app.pump()
    couch.app.draw()
    assert [sound.effect for sound in heard] == ["band-marimba"]
    left = before.get_rect(width=before.width // 2)
    assert pygame.image.tobytes(before.subsurface(left), "RGB") != pygame.image.tobytes(
        couch.app.window.surface.subsurface(left), "RGB"
    )


@pytest.mark.rule("arcade.learn")
@pytest.mark.parametrize("game", ["arcade.bubble", "arcade.safes", "party.guess"])
def test_it_waits_for_everyone_and_a_practice_changes_nothing(sit, game):
    couch = sit(instant=False, pace="fast")
    hands = Hands(couch, seat_at_pads(couch, game, "Ann,Bo"))
    briefing, before, logged = couch.top, couch.match.snapshot(), len(couch.log)
    couch.press()
    couch.wait(8)
    assert couch.top is briefing and briefing.listed[0].label
    couch.tap("x", hands.pads[1])
    assert not isinstance(couch.top, Briefing)
    hands.play_until(lambda: couch.top is briefing)
    assert (couch.match.snapshot(), len(couch.log), briefing.ready) == (before, logged, set())
    hands.play_until(lambda: len(couch.log) > logged)


@pytest.mark.access("move.switch")
def test_a_switch_reaches_the_practice_and_the_menu_from_the_briefing(sit):
    couch = sit(instant=False, scanning="one-switch", scan_ms=1000)
    seat_at_pads(couch, "arcade.heartbeat", "Ann,cpu")
    couch.wait(3.3)
    couch.tap("y")
    assert couch.top.heading().text == "Practice"
    couch.play_until(lambda: isinstance(couch.top, Briefing))
    couch.wait(4.3)
    couch.tap("y")
    assert isinstance(couch.top, Pause)


@pytest.mark.rule("arcade.timing")
def test_the_first_minigame_has_a_sound_check_whose_delay_a_profile_keeps(sit):
    couch = sit(instant=False)
    ann = couch.store.profiles.create("Ann")
    couch.open_match("arcade.heartbeat", [ann.player(), Player("Pixel", "cpu:easy")])
    assert couch.top.heading().text.startswith("Sound check")
    Hands(couch, [couch.pad], [Skill(error=0, late=200, lapses=0)]).play_until(
        lambda: ann.delay_ms is not None
    )
    assert abs(ann.delay_ms - 200) < 20
    couch = sit(instant=False)
    couch.open_match("arcade.stork", [ann.player(), Player("Pixel", "cpu:easy")])
    assert couch.top.heading().text == couch.table.words.goal
    assert couch.match.state.players[0].hand.delay == ann.delay_ms


@pytest.mark.rule("arcade.pause")
@pytest.mark.parametrize("cause", ["menu", "pad", "window"])
def test_a_pause_resumes_with_a_count_in_and_plays_the_open_cue_again(sit, cause):
    couch = sit(instant=False)
    hands = playing_at(couch, 2600)
    playing, heard = couch.top, []
    if cause == "pad":
        hands.pads[1].unplug()
    elif cause == "window":
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    else:
        couch.tap("start")
    couch.wait(5)
    assert isinstance(couch.top, PadLost if cause == "pad" else Pause)
    assert playing.heat.now < 2700
    playing.conductor.listeners.append(heard.append)
    couch.press()
    couch.play_until(lambda: playing.show.now >= 2980 and playing.is_running)
    couch.tap("lb")
    cues = [sound.effect for sound in heard if sound.effect in ("count-in", "fall")]
    assert cues == ["count-in"] * COUNT_IN + ["fall"]
    assert (playing.heat.scores[0], playing.heat.voided) == (3, set())


@pytest.mark.rule("arcade.same")
def test_a_stall_in_the_loop_voids_its_cue_for_everyone(sit):
    couch = sit(instant=False)
    playing_at(couch, 800, "Ann,cpu:hard")
    heat = couch.top.heat
    couch.app.time += 0.5
    couch.tap()
    assert (heat.voided, heat.scores) == ({0}, [0, 0])


@pytest.mark.rule("arcade.pause")
def test_a_heat_that_was_cut_off_starts_again_with_fresh_cues(sit):
    couch = sit(instant=False)
    playing_at(couch, 3000, "Ann,cpu")
    first = couch.top.heat
    couch = sit(instant=False)
    continue_match(couch.app)
    couch.press()
    Hands(couch, [couch.pad]).play_until(
        lambda: isinstance(couch.top, Playing) and couch.top.heat.ID == first.ID
    )
    assert couch.top.heat.now == 0 and couch.top.heat.cues != first.cues


def test_a_replay_plays_the_heat_as_it_was_played_and_passes_over_a_damaged_one(sit):
    couch = sit(instant=False)
    Hands(couch, seat_at_pads(couch, "arcade.heartbeat", "Ann,cpu")).play_until()
    sitting = couch.table.sitting
    logged = as_logged(sitting)
    couch.app.push(replay_of(couch.app, [logged]))
    couch.play_until(lambda: isinstance(couch.top, Watching))
    assert couch.top.heat.play_out().scores == [each.score for each in sitting.match.state.players]
    logged.reports[1].data["recording"] = '[[1,[],9,[7]],"x"]'
    couch.app.push(replay_of(couch.app, [logged]))
    couch.play_until(lambda: isinstance(couch.top, ReplayEnd | Watching))
    assert isinstance(couch.top, ReplayEnd)


@pytest.mark.rule("arcade.timing")
def test_records_are_kept_for_each_setting_and_the_table_sees_neither(sit):
    couch = sit(instant=False, pace="fast")
    ann = couch.store.profiles.create("Ann")
    ann.delay_ms = 0
    for timing, skill in (
        ("wide", None),
        ("standard", MODELS["typical"].skill),
        ("wide", MODELS["typical"].skill),
    ):
        couch.app.launch.needs["timing"] = timing
        couch.open_match("arcade.heartbeat", [ann.player(), Player("Pixel", "cpu:easy")])
        Hands(couch, [couch.pad], [skill]).play_until(
            lambda: isinstance(couch.top, Results) and couch.top.complete
        )
    records = records_in(ann.statistics["arcade.heartbeat"])
    assert records["wide"] > records["standard"] > 0
    assert sum("personal best for Ann" in line for line in couch.heard) == 1
    assert not any("wide" in line.lower() for line in couch.heard)


def test_one_person_plays_any_game_from_the_title_with_computers_and_comes_back_for_another(sit):
    couch = sit().open_title()
    couch.choose("Arcade", "games")
    assert [item.id for item in couch.top.listed] == list(catalog.ALL_PLAY)
    assert couch.reach("arcade.likely").blocked == "Needs 3 people."
    couch.choose("arcade.bill")
    couch.play_to_results()
    assert [player.is_human for player in couch.match.setup.players] == [True, False, False, False]
    couch.press()
    assert isinstance(couch.top, MinigameChoice) and couch.top.focused.id == "arcade.bill"


def test_an_arcade_cup_is_minigames_alone_and_a_bystander_joins_between_them(sit):
    couch = sit().open_title()
    couch.choose("Arcade", "cup-5")
    couch.play_until(lambda: isinstance(couch.top, CupStandings))
    couch.table.seating.claim(0, couch.app.device)
    bystander = VirtualPad()
    couch.wait()
    couch.press("x", "a", pad=bystander)
    assert [member.player.is_human for member in couch.top.cup.members] == [True, False, False, False, True]
    couch.app.device = couch.app.inputs.pads.devices[0]
    while not isinstance(couch.top, Trophy):
        couch.top.confirm()
        couch.wait()
    games = [line.game for line in couch.log if isinstance(line, Start)]
    assert len(set(games) & set(catalog.MINIGAMES)) == len(games) == 5
