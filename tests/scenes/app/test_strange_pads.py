"""Pads that SDL does not know, and pads that it cannot tell apart."""

import sys

import pygame
import pytest

from scenes.app.pad_setup import PadSetup
from scenes.app.who_is_who import NEXT_NAME, WhichMapping, WhosePad
from scenes.input.pad_database import use_database
from scenes.input.signals import Action
from scenes.match.overlays.look_away import LookAway
from scenes.match.overlays.pause import Pause
from scenes.match.overlays.seats import PadLost
from scenes.menus.games import GameChoice
from scenes.menus.title import Title
from tests.midlife_couch import set_scene, zap
from tests.pads import VirtualPad, unplug_all

pytestmark = pytest.mark.access("move.pads")

# Buttons by their place on the wire.
FIRST, SECOND, THIRD, FOURTH, TENTH = "a", "b", "x", "y", "lb"


def plug(couch, **kind):
    pad = VirtualPad(**{"known": False, "name": "USB Gamepad"} | kind)
    couch.wait()
    return pad


def set_up(couch, pad, confirm=THIRD, back=SECOND):
    couch.press(confirm, pad=pad)
    assert isinstance(couch.top, PadSetup)
    couch.press(confirm, back, "up", TENTH, pad=pad)
    couch.wait(0.5)


def in_a_match(sit, **options):
    couch = sit(**options).open_match("life", first=0)
    couch.play_until(lambda: couch.asked)
    return couch


@pytest.mark.pitfall("an encoder or switch that SDL does not know does nothing")
def test_the_first_press_in_a_match_opens_a_spoken_set_up_and_answers_nothing(sit):
    couch = in_a_match(sit)
    asking, pad = couch.top, plug(couch)
    set_up(couch, pad)
    asked = ["for Confirm", "for Back", "Press Up", "for Menu", "USB Gamepad is ready"]
    assert all(any(words in line for line in couch.heard) for words in asked)
    assert (couch.top, couch.match.answered) == (asking, 0)
    couch.press(TENTH, pad=pad)
    assert isinstance(couch.top, Pause)
    couch.press(SECOND, THIRD, pad=pad)
    assert couch.match.answered == 1


@pytest.mark.parametrize("way_out", ["a", "b", "start"])
def test_another_player_puts_it_off_for_the_rest_of_the_match(sit, way_out):
    couch = in_a_match(sit)
    asking, pad = couch.top, plug(couch)
    couch.press(THIRD, THIRD, pad=pad)
    couch.wait(0.5)
    couch.press(way_out)
    couch.press("down", pad=pad)
    assert (couch.top, couch.match.answered, couch.store.settings.bindings) == (asking, 0, {})


@pytest.mark.access("say.secret")
def test_a_secret_gets_its_curtain_again_after_a_set_up(sit):
    couch = sit().open_match("midlife", first=0)
    set_scene(couch, ann={"hand": [zap("audit")]})
    couch.choose("hand", "Show me")
    set_up(couch, plug(couch))
    assert isinstance(couch.top, LookAway)


def test_a_kiosk_sets_a_pad_up_at_the_press_that_starts_a_visit(sit):
    couch = sit(kiosk=True, pad=False)
    pad = plug(couch)
    set_up(couch, pad)
    couch.press(THIRD, pad=pad)
    assert couch.top.heading().text == "Pick a game to start"


@pytest.mark.access("move.switch")
def test_one_switch_on_any_socket_joins_with_no_set_up(sit):
    couch = sit(pad=False, welcomed=False).open_title()
    welcome, box = couch.top, plug(couch)
    couch.press(TENTH, pad=box)
    assert couch.top is welcome and couch.app.roster.holds(couch.app.inputs.devices[-1])


@pytest.mark.access("move.switch")
def test_a_switch_that_is_waited_for_or_scanned_for_needs_no_set_up(sit):
    couch = sit(pad=False, welcomed=False).open_title()
    box = plug(couch)
    couch.press(THIRD, pad=box)
    while couch.screen.focused.label != "One switch":
        couch.wait(1)
    couch.press(THIRD, THIRD, THIRD, pad=box)
    assert (type(couch.top), couch.app.needs_of(0).scanning) == (Title, "one-switch")


@pytest.mark.access("move.switch")
def test_a_device_with_one_button_confirms_at_once(sit):
    couch = in_a_match(sit)
    couch.press(FIRST, pad=plug(couch, buttons=1, axes=0, hats=0))
    assert couch.match.answered == 1


def two_encoders(sit):
    """Ann's Confirm is her third button, and Bo's his fourth."""
    couch = sit(pad=False).open_title()
    for confirm in (THIRD, FOURTH):
        set_up(couch, plug(couch), confirm)
    return couch


def seated_and_unplugged(sit):
    couch = two_encoders(sit)
    couch.open_match("life", devices=dict(enumerate(couch.app.inputs.devices[2:])), first=0)
    couch.play_until(lambda: couch.asked)
    unplug_all()
    couch.wait()
    return couch


@pytest.mark.pitfall("a late or returning pad is ignored or becomes a new player")
def test_two_encoders_replugged_in_the_other_order_keep_their_seats_and_mappings(sit):
    couch = seated_and_unplugged(sit)
    bos, anns = plug(couch), plug(couch)
    assert "Ann, press any button on your pad." in couch.heard[-1]
    couch.heard.clear()
    couch.press(FIRST, pad=anns)
    assert not any("disconnected" in line for line in couch.heard)
    couch.wait(0.5)
    couch.press(FOURTH, pad=bos)
    assert couch.asked
    assert couch.heard[-1] == "Bo is ready. Waiting for Ann."
    couch.press(THIRD, pad=anns)
    assert couch.match.answered >= 2


def test_when_only_one_comes_back_each_name_is_called_in_turn(sit):
    couch = seated_and_unplugged(sit)
    bos = plug(couch)
    couch.wait(NEXT_NAME + 1)
    assert couch.heard[-1] == "Bo, press any button on your pad."
    couch.press(FIRST, pad=bos)
    assert isinstance(couch.top, PadLost)
    plug(couch)
    assert couch.asked


def test_the_keyboard_can_leave_the_pads_as_they_came(sit):
    couch = seated_and_unplugged(sit)
    first, _ = plug(couch), plug(couch)
    assert isinstance(couch.top, WhosePad)
    couch.press("b")
    couch.press(THIRD, pad=first)
    assert couch.match.answered == 1


def test_at_the_next_launch_one_press_of_confirm_tells_both_apart(sit):
    two_encoders(sit)
    couch = sit(pad=False).open_title()
    bos, anns = plug(couch), plug(couch)
    couch.press(FIRST, pad=bos)
    assert isinstance(couch.top, WhichMapping)
    couch.press(FOURTH, pad=bos)
    for pad, confirm in ((anns, THIRD), (bos, FOURTH)):
        couch.wait(0.5)
        couch.press(confirm, pad=pad)
        assert isinstance(couch.top, GameChoice)
        couch.press(SECOND, pad=pad)


def test_a_mapping_that_older_settings_keep_for_a_whole_model_holds_for_each_pad(sit):
    couch = sit(pad=False).open_title()
    pads = [plug(couch), plug(couch)]
    one, other = couch.app.inputs.devices[2:]
    ways = {f"hat 1 {way}": way for way in ("up", "down", "left", "right")}
    couch.store.settings.bindings[one.kind] = {"button 3": "confirm", "button 2": "back", **ways}
    for pad in pads:
        couch.wait(0.5)
        couch.press(THIRD, pad=pad)
        assert isinstance(couch.top, GameChoice)
        couch.press(SECOND, pad=pad)
    couch.app.inputs.bindings(one).reset()
    assert [couch.app.inputs.glyph(each, Action.CONFIRM).text for each in (one, other)] == [
        "Button 1",
        "Button 3",
    ]


def test_seated_players_both_count_from_their_very_first_press(sit):
    couch = sit().open_title()
    bos = plug(couch, known=True)
    couch.open_match("life", devices=dict(enumerate(couch.app.inputs.devices[2:])))
    presses = []
    couch.app.filters.insert(0, presses.append)
    couch.pad.down("rb")
    couch.tap("rb", bos)
    assert len({press.device for press in presses}) == 2


@pytest.fixture
def database(tmp_path, monkeypatch):
    """SDL reads the file as its joysticks start, so they are stopped before and after."""

    def stop():
        unplug_all()
        pygame._sdl2.controller.quit()
        pygame.joystick.quit()

    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG_FILE", "")
    pygame.display.init()
    VirtualPad(known=False, name="USB Gamepad", vendor=0x1234)
    guid = pygame.joystick.Joystick(0).get_guid()
    stop()
    system = {"linux": "Linux", "darwin": "Mac OS X", "win32": "Windows"}[sys.platform]
    yield (
        tmp_path / "data" / "gamecontrollerdb.txt",
        f"{guid},USB Gamepad,a:b2,b:b1,start:b9,platform:{system},\n",
    )
    stop()


def test_a_gamecontrollerdb_in_the_data_folder_is_used_and_its_bad_lines_are_named(database, sit):
    file, mapping = database
    file.parent.mkdir()
    file.write_text(f"# Mine\n\n<html>\n{mapping}{mapping.partition('platform')[0]}\n")
    couch = sit(pad=False).open_title()
    assert any("2 lines of gamecontrollerdb.txt" in line and "line 3." in line for line in couch.heard)
    couch.press(THIRD, pad=plug(couch, vendor=0x1234))
    assert isinstance(couch.top, GameChoice)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("# Mine".encode("utf-16"), "Save it as UTF-8"), (b"#" * 5_000_001, "larger than 5 MB")],
    ids=["utf-16", "large"],
)
def test_a_gamecontrollerdb_that_cannot_be_used_says_why(tmp_path, content, cause):
    (tmp_path / "gamecontrollerdb.txt").write_bytes(content)
    assert cause in use_database(tmp_path)
