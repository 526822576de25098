"""No route shows or speaks a Zap hand without its curtain, and a notice goes when it stops being true."""

import pytest

from scenes.match.overlays.look_away import LookAway
from scenes.match.overlays.pause import Pause
from scenes.ui.frames import Frame
from tests.midlife_couch import asks, set_scene, zap
from tests.pads import VirtualPad


@pytest.fixture
def couch(sit):
    """Ann holds the audit, and Bo has a pad of his own."""
    couch = sit(size=(640, 360), captions=True).open_title()
    couch.bos_pad = VirtualPad(name="Bo's pad")
    couch.wait()
    couch.open_match("midlife", "Ann,Bo", first=0)
    set_scene(couch, ann={"hand": [zap("audit")]})
    couch.table.seating.devices.update(enumerate(couch.app.inputs.devices[2:]))
    return couch


def open_hand(couch):
    couch.choose("hand", "Show me")
    assert leaks(couch)
    couch.heard.clear()


def leaks(couch):
    return "audit" in " ".join([couch.top.heading().text, *couch.labels, *couch.heard]).lower()


def test_the_call_to_look_away_leaves_the_board_in_view_and_the_hand_does_not(couch):
    couch.choose("hand")
    assert isinstance(couch.top, LookAway) and couch.top.frame is Frame.DOCK and not leaks(couch)
    couch.choose("Show me")
    assert couch.top.frame is not Frame.DOCK and leaks(couch)


@pytest.mark.access("say.secret")
@pytest.mark.parametrize("item", ["Why?", "Hint"])
@pytest.mark.parametrize("lifted", [True, False])
def test_the_menu_explains_a_hand_only_behind_its_curtain(couch, item, lifted):
    if lifted:
        open_hand(couch)
    else:
        couch.choose("hand")
    couch.press("start")
    if not lifted and item == "Why?":
        assert item not in couch.labels
        return
    couch.choose(item)
    couch.press(pad=couch.bos_pad)
    assert isinstance(couch.top, LookAway) and not leaks(couch)
    couch.press("b")
    assert isinstance(couch.top, Pause)
    couch.choose(item, "Show me")
    assert couch.top.secret
    couch.press()
    couch.heard.clear()
    couch.choose("Repeat")
    assert not leaks(couch)


@pytest.mark.access("say.secret")
@pytest.mark.parametrize("in_why", [False, True])
@pytest.mark.parametrize("button", ["x", "lb", "start"])
def test_after_any_screen_for_the_table_the_curtain_comes_back(couch, button, in_why):
    open_hand(couch)
    if in_why:
        couch.press("y")
        couch.heard.clear()
    couch.press(button, "b", pad=couch.bos_pad)
    assert isinstance(couch.top, LookAway) and not leaks(couch)
    couch.press()
    assert leaks(couch)


@pytest.mark.access("say.secret")
def test_only_its_owner_asks_why_about_a_hand_and_needs_no_second_curtain(couch):
    open_hand(couch)
    couch.press("y", "rb", pad=couch.bos_pad)
    assert asks(couch, "hand") and "audit" not in " ".join(couch.heard)
    couch.press("y")
    assert not couch.asked and leaks(couch)
    couch.press("b")
    assert asks(couch, "hand")


@pytest.mark.access("say.secret")
def test_taking_back_a_card_does_not_open_the_hand_to_the_table(couch):
    open_hand(couch)
    couch.press("a", "start")
    couch.heard.clear()
    couch.choose("Take back")
    assert isinstance(couch.top, LookAway) and not leaks(couch)


def test_back_steps_out_of_the_hand_and_closes_it(couch):
    open_hand(couch)
    couch.press("a", "b")
    assert asks(couch, "hand")
    couch.press("b")
    assert asks(couch, "turn") and "Everyone may look again." in couch.heard


def test_the_notice_of_who_answers_goes_when_they_have(couch):
    couch.app.launch.needs["captions"] = False
    couch.app.retune()
    couch.wait(30)
    couch.press("a", "a", "a", pad=couch.bos_pad)
    assert couch.app.captions.showing and "Ann answers this" in couch.heard[-1]
    assert "answers this" not in couch.app.narrator.last_line
    couch.press()
    assert not couch.app.captions.showing
