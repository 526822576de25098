"""Everyone seats themselves at once, and the table is remembered."""

import pytest

from scenes.match.claim_seats import ClaimSeats
from scenes.match.overlays.results import Results
from scenes.match.scene import MatchScene
from scenes.menus.join import layout
from scenes.menus.join.pages import FIRST_WAIT
from scenes.menus.title import Title
from scenes.menus.welcome import Welcome
from tests.pads import another_pad
from tests.trio import SwitchPlayer, Trio, together

pytestmark = pytest.mark.access("know.join")


def first_launch(sit, **options):
    return sit(welcomed=False, pad=False, instant=False, **options)


def help_of(app, seat):
    needs = app.needs_of(seat)
    return needs.speech, needs.scanning, needs.young


def two_people(sit, **options):
    """Fox has captions and the first pad, and Octopus the second."""
    couch = sit(welcomed=False, **options)
    couch.other = another_pad(couch)
    couch.open_title().press()
    couch.press(pad=couch.other)
    couch.press("up", "up", "a", "a", pad=couch.other)
    couch.press("down")
    couch.choose("captions", "ready", "🦊", "start")
    return couch


@pytest.mark.access("say.first", "know.seat")
@pytest.mark.parametrize("delays", [(0, 0, 0), (0, 9, 6), (3, 1, 0)])
def test_a_listener_a_switch_and_a_child_seat_themselves_at_once_and_reach_a_match(sit, delays):
    trio = Trio(first_launch(sit)).join(delays)
    assert all(person.presses <= 12 for person in trio.people)
    app = trio.start("Startup Mania").couch.app
    assert [help_of(app, trio.seat_of(person)) for person in trio.people] == [
        (True, "off", False),
        (False, "one-switch", False),
        (False, "off", True),
    ]
    assert len({player.name for player in app.seating.players if player.profile}) == 3
    assert help_of(app, None) == (False, "off", False)


@pytest.mark.access("move.switch")
def test_one_switch_is_in_a_match_under_a_chosen_name_within_a_minute(sit):
    couch = sit(welcomed=False, instant=False)
    ear, player = couch.ear(), SwitchPlayer(couch, couch.pad)
    couch.open_title().listen()
    together(couch, player.press(player.button))
    together(couch, player.choose("one-switch", "ready", "🐙", "quickplay", "startup"))
    assert isinstance(couch.app.ground, MatchScene) and ear.heard
    assert couch.match.setup.players[0].name == "Octopus"
    assert couch.app.time <= 60


@pytest.mark.access("say.first")
def test_unknown_panels_speak_one_at_a_time_and_each_gets_its_turn(sit):
    couch = sit(welcomed=False)
    other = another_pad(couch)
    couch.open_title().press()
    couch.press(pad=other)
    couch.heard.clear()
    couch.wait(FIRST_WAIT + 17)
    assert couch.heard and all(line.startswith("Player 1") for line in couch.heard)
    couch.wait(4)
    assert couch.heard[-1].startswith("Player 2, what helps you?")


def test_whoever_leaves_or_is_unplugged_disturbs_nobody_else(sit):
    couch = sit(welcomed=False)
    second, third = another_pad(couch), another_pad(couch)
    couch.open_title()
    for pad in (couch.pad, second, third):
        couch.press(pad=pad)
    couch.press("down", "a", pad=third)
    couch.press("b")
    second.unplug()
    couch.wait()
    couch.press("up", "a", "a", pad=third)
    assert [(slot.player.name, couch.app.needs.speech) for slot in couch.app.roster] == [("Unicorn", True)]


def test_nobody_can_hold_the_table_up(sit):
    couch = sit(welcomed=False)
    idler = another_pad(couch)
    couch.open_title().press(pad=idler)
    couch.press("a", "a", "a")
    assert isinstance(couch.top, Welcome)
    couch.choose("hurry")
    assert isinstance(couch.top, Title) and len(couch.app.roster) == 1


@pytest.mark.parametrize("route", [("new", "life"), ("quickplay",), ("cup",)], ids=lambda route: route[0])
def test_any_button_joins_every_lobby(sit, route):
    couch = sit().open_title()
    late = another_pad(couch)
    couch.choose(*route)
    lobby = couch.top
    couch.press("lb", "down", "a", "up", "a", "a", pad=late)
    assert couch.top is lobby
    couch.choose("startup" if route == ("quickplay",) else "start")
    seats = [couch.app.seat_at(device) for device in couch.app.inputs.pads.devices]
    assert [couch.app.needs_of(seat).speech for seat in seats] == [False, True]


@pytest.mark.access("move.any", "see.fit")
def test_the_mouse_works_a_panel_that_is_one_line(sit):
    couch = sit(welcomed=False, text_scale=200).open_title()
    for pad in (couch.pad, another_pad(couch)):
        couch.wait()
        couch.press(pad=pad)
    couch.click((1, 1))
    strip = list(couch.top.cells(couch.app.canvas)[0].values())[2].rect
    couch.click(layout.strip_arrows(couch.app.canvas, strip)[1].center)
    couch.click(strip.center)
    assert couch.app.roster[2].needs.speech


@pytest.mark.access("know.seat")
def test_the_table_and_its_score_outlast_a_match(sit):
    couch = two_people(sit)
    couch.app.launch.rounds = 1
    couch.choose("quickplay", "startup")
    for pad in [couch.pad, couch.other] * 100:
        if not isinstance(couch.top, Results):
            couch.press(pad=pad)
    winner = couch.match.setup.players[couch.match.state.winners[0]].name
    assert f"{winner} has 1 win" in couch.reach("rematch").line
    couch.choose("finish")
    assert f"{winner} has 1 win" in couch.heard[-1] and couch.app.needs.captions
    assert not any(profile.statistics for profile in couch.store.profiles.list())
    couch.choose("cup", "start")
    assert [player.name for player in couch.app.seating.players] == ["Fox", "Octopus"]
    assert list(couch.app.seating.devices.values()) == couch.app.inputs.pads.devices


@pytest.mark.access("know.seat")
def test_the_next_evening_each_pad_offers_its_profile_and_continue_seats_them(sit):
    two_people(sit).choose("quickplay", "startup")
    couch = sit()
    other = another_pad(couch)
    couch.open_title().press(pad=other)
    assert couch.screen.focused.label == "I am Octopus"
    couch.press("a", "a")
    couch.press("a", "a", pad=other)
    couch.choose("continue")
    assert not isinstance(couch.top, ClaimSeats)
    assert list(couch.app.seating.devices.values()) == couch.app.inputs.pads.devices
    assert couch.app.needs_of(0).captions


@pytest.mark.access("move.pads")
def test_a_continued_match_calls_those_whom_it_cannot_place(sit):
    sit().open_match("startup", "Ann,cpu,Bo").press()
    couch = sit()
    other = another_pad(couch)
    couch.open_title().choose("continue")
    assert couch.top.heading().text.startswith("Ann")
    couch.press("x", pad=other)
    couch.press("lb")
    first, second = couch.app.inputs.pads.devices
    assert couch.app.seating.devices == {0: second, 2: first}
    assert not isinstance(couch.top, ClaimSeats)
