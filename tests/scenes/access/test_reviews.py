"""A listener looks things up by ear, while the others keep the screen and play on."""

import pytest
from msgspec.structs import replace

from game import catalog
from game.core.setup import Player
from game.midlife.visible import MidlifeLooks
from game.ratrace.visible import RatRaceLooks
from language import number
from scenes.app.review import review_of
from scenes.input.signals import KEYBOARD, Action, Press
from scenes.match.overlays.pause import Pause
from scenes.match.overlays.status import Status
from scenes.match.overlays.walk import Walk
from tests.pads import VirtualPad

pytestmark = pytest.mark.access("say.review")

ANN, BO = range(2)


@pytest.fixture
def seat(sit):
    """Ann listens, and has the keyboard. Bo has a pad, and goes first."""

    def open_match(game, bo=None, **settings):
        couch = sit(size=(640, 360), pad=False, lessons=False).open_title()
        couch.bos = VirtualPad(name="Bo's")
        couch.wait()
        people = []
        for name, needs in {"Ann": {"speech": True}, "Bo": bo or {}}.items():
            profile = couch.store.profiles.create(name)
            profile.needs = replace(profile.needs, **needs)
            couch.store.profiles.save(profile)
            people.append(Player(name, profile=profile.id))
        devices = couch.app.inputs.devices
        return couch.open_match(
            game, people, devices={ANN: devices[0], BO: devices[-1]}, first=BO, **settings
        )

    return open_match


def play_until(couch, done):
    for _ in range(300):
        if done():
            return
        couch.press(pad=couch.bos if couch.top.seat != ANN else None)
        if couch.top.seat is None:
            couch.press()
    raise AssertionError(couch.heard[-3:])


def to_bos_turn(couch):
    play_until(couch, lambda: couch.match.state.round > 1 and couch.top.seat == BO)


def where(couch):
    couch.app.controls.take(Press(KEYBOARD, Action.WHERE, "i"))
    return couch.heard[-1]


def test_where_am_i_gives_rank_figures_place_and_round_on_anothers_turn(seat):
    couch = seat("ratrace", rounds=9)
    to_bos_turn(couch)
    couch.wait(12)
    asking, state = couch.top, couch.match.state
    line, now = where(couch), state.figures(ANN)
    assert line.startswith(f"Ann: {('First', 'Second')[state.ranks()[ANN] - 1]} of 2")
    assert f"income {number(now['passive'])} dollars, against expenses of {number(now['expenses'])}" in line
    assert f"On {couch.table.start.board[state.looks(ANN)['space']].label}." in line
    assert "Pay Check in " in line and line.endswith("Round 2 of 9. It is Bo's turn.")
    assert couch.top is asking and not couch.app.captions.showing


@pytest.mark.parametrize("game", ["life", "midlife", "startup", *catalog.PARTY_ROUNDS])
def test_where_am_i_is_answered_in_every_game(seat, game):
    line = where(seat(game))
    assert line.startswith("Ann: ") and "Round 1" in line
    assert "Cash " in line or game in catalog.PARTY_ROUNDS


@pytest.mark.parametrize("button", ["x", "lb", "y"])
def test_a_review_is_only_spoken_and_says_how_to_leave(seat, button):
    couch = seat("startup")
    asking = couch.top
    couch.press(button)
    assert couch.heard[-2] == "Review. Backspace leaves it."
    assert couch.top is asking and review_of(couch.app, ANN).area is None
    couch.press("b")
    assert couch.heard[-1] == "Review closed."
    assert couch.top is asking and not couch.app.seat_stacks


def test_the_others_play_on_and_a_review_gives_way_without_answering(seat):
    couch = seat("startup")
    couch.press("lb")
    while couch.top.seat != ANN:
        assert len(review_of(couch.app, ANN).scenes) == 2
        couch.press(pad=couch.bos)
    assert couch.heard[-2:] == ["Review closed.", "Ann, roll to move."]
    answered = couch.match.answered
    couch.press("a", "down", "a")
    assert couch.match.answered == answered
    couch.wait(1.6)
    couch.press()
    assert couch.match.answered > answered


def test_leaving_a_review_asks_the_open_question_again(seat):
    couch = seat("startup")
    play_until(couch, lambda: couch.top.seat == ANN)
    couch.press("x", "x")
    assert couch.heard[-2:] == ["Review closed.", "Ann, roll to move."]


def test_a_walk_by_ear_leaves_the_camera_alone_and_the_menu_ends_it(seat):
    couch = seat("startup")
    couch.press("x", "up", "a", "a", "right")
    assert isinstance(review_of(couch.app, ANN).top, Walk) and couch.table.view.director.watched is None
    couch.press("start")
    assert isinstance(couch.top, Pause) and not couch.app.seat_stacks


def test_a_sole_player_who_listens_sees_the_review_too(sit):
    couch = sit(speech=True, lessons=False).open_match("startup", "Ann,cpu")
    couch.table.seating.claim(ANN, couch.app.device)
    couch.press("x")
    assert isinstance(couch.top, Status)


@pytest.mark.access("say.all")
@pytest.mark.parametrize(("game", "mark"), [("ratrace", "Bo's dream."), ("midlife", "Bo's career.")])
def test_a_space_says_whose_it_is(seat, game, mark):
    couch = seat(game)
    to_bos_turn(couch)
    context, board = couch.table.playback.context, couch.table.start.board
    if game == "ratrace":
        at = context.looks(RatRaceLooks, BO).dream
    else:
        career = context.looks(MidlifeLooks, BO).career
        at = next(
            index for index, space in enumerate(board) if (space.kind, space.icon) == ("career", career)
        )
    assert mark in Walk(couch.table.view, at).intro()
    assert mark not in Walk(couch.table.view, 0).intro()


@pytest.mark.access("say.all")
def test_each_listener_hears_the_buttons_of_their_own_device_once(seat):
    couch = seat("startup", bo={"speech": True})
    to_bos_turn(couch)
    ann, bo = (line for line in couch.heard if line.startswith("Buttons"))
    assert ann.startswith("Buttons for Ann. Choose: Enter. Where am I: I.")
    assert bo.startswith("Buttons for Bo. Choose: A. Where am I: View.")


@pytest.mark.access("say.all")
@pytest.mark.parametrize(("bo", "readers"), [({}, {"Bo"}), ({"speech": True}, set())])
def test_a_listener_is_never_named_as_a_cards_reader(seat, bo, readers):
    couch = seat("life", bo=bo)

    def stories():
        return [each for each in couch.table.playback.history if each.rule.startswith("life.story")]

    play_until(couch, lambda: {each.player for each in stories()} == {ANN, BO})
    assert {each.card.partition(" reads")[0] for each in stories() if " reads" in each.card[:10]} == readers
