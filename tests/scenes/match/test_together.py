"""Open and sealed choices, which the whole couch answers at once."""

import random

import pytest
from msgspec.structs import replace

from game import catalog
from game.core.decisions import Amount, Option
from game.core.setup import Player, Setup
from game.life.opening import ChooseStarts
from game.records.log import Choice
from game.records.sitting import Sitting
from scenes.app.loop import STEP
from scenes.app.why import Why
from scenes.match.opening import continue_match, open_match
from scenes.match.overlays.seats import PadLost
from scenes.match.overlays.together.in_turn import InTurn
from scenes.match.overlays.together.open_choice import OpenChoice
from scenes.match.overlays.together.sealed_choice import SealedChoice
from tests.couch import players
from tests.pads import VirtualPad
from tests.pixels import picture_of

NAMES = ("Ann", "Bo", "Cleo")


@pytest.fixture
def sealed(monkeypatch):
    """College is Left, and Career is Right."""
    monkeypatch.setattr(ChooseStarts, "SEALED", True)


def table(sit, game="life", needs=({}, {}), computers=0, **options):
    """A person with a pad and a profile for each of `needs`, at the first shared choice."""
    couch = sit(**options).open_title()
    pads = [couch.pad, *(VirtualPad() for _ in needs[1:])]
    couch.wait()
    seated = []
    for name, own in zip(NAMES, needs, strict=False):
        profile = couch.store.profiles.create(name)
        profile.needs = replace(profile.needs, **own)
        seated.append(replace(profile.player(), piece=len(seated)))
    seated += [Player(f"Robot {number}", "cpu:normal") for number in range(computers)]
    couch.open_match(game, seated, devices=dict(enumerate(couch.app.inputs.devices[2:])), first=0)
    couch.play_until(lambda: couch.asked)
    return couch, pads


def chosen(couch):
    return [line.chose for line in couch.log if isinstance(line, Choice) and line.together]


def test_each_seat_moves_its_own_marker_and_may_take_its_answer_back(sit):
    couch, (ann, bo) = table(sit)
    assert isinstance(couch.top, OpenChoice)
    assert "Ann and Bo, College or Career?" in couch.heard
    couch.press("right", "a", "a", pad=bo)
    assert couch.match.picks()[1].option == "career"
    assert "Bo is ready. Waiting for Ann." in couch.heard
    couch.press("b", pad=bo)
    assert couch.match.ready == ()
    couch.press(pad=ann)
    couch.press(pad=bo)
    assert chosen(couch) == ["college", "career"]


def test_a_long_list_is_a_row_for_each_seat(sit):
    couch, (ann, _) = table(sit, "ratrace")
    before = [item.value for item in couch.top.listed]
    couch.press("left", pad=ann)
    after = [item.value for item in couch.top.listed]
    assert [item.label for item in couch.top.listed] == ["Ann", "Bo"]
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, True]


def test_whoever_loses_a_contested_pick_is_told_and_chooses_again(sit):
    couch, (ann, bo) = table(sit, "midlife")
    couch.press("left", "a", pad=bo)
    couch.press(pad=ann)
    assert any("Bo wanted" in line and "Ann has first pick" in line for line in couch.heard)
    assert (couch.asked, couch.top.seat) == (True, 1)


def test_one_seats_why_holds_nobody_up(sit):
    couch, (ann, bo) = table(sit)
    couch.press("y", pad=ann)
    couch.press(pad=bo)
    assert isinstance(couch.top.stacks[0].top, Why)
    assert couch.top.stacks[0].area
    assert couch.match.ready == (1,)


def test_the_menu_gives_the_hint_of_whoever_opened_it(sit):
    couch, (ann, bo) = table(sit)
    couch.press(pad=ann)
    couch.press("start", pad=ann)
    assert "Hint" not in couch.labels
    couch.press("b", "start", pad=bo)
    assert "Hint" in couch.labels


@pytest.mark.access("move.pads")
def test_a_lost_pad_pauses_a_shared_choice_and_loses_no_answer(sit):
    couch, (ann, bo) = table(sit)
    couch.press("right", "a", pad=ann)
    bo.unplug()
    couch.wait()
    assert isinstance(couch.top, PadLost)
    bo = VirtualPad()
    couch.wait()
    couch.press(pad=bo)
    assert chosen(couch) == ["career", "college"]


def test_seats_that_share_a_device_answer_in_turn_while_computers_pick(sit):
    couch = sit(instant=False, lessons=False).open_match("life", "cpu,Ann,Bo", first=0)
    couch.play_until(lambda: couch.asked)
    assert (type(couch.top), couch.top.seat, couch.match.ready) == (InTurn, 1, ())
    couch.press()
    assert (couch.top.seat, couch.match.ready) == (2, (0, 1))
    couch.press("b")
    assert (couch.top.seat, couch.match.ready) == (1, (0,))


@pytest.mark.access("know.seat")
def test_a_listener_hears_the_question_once_and_only_their_own_focus(sit):
    couch, (ann, bo) = table(sit, needs=({"speech": True}, {}))
    assert sum("College or Career?" in line for line in couch.heard) == 1
    heard = len(couch.heard)
    couch.press("right", pad=bo)
    assert couch.heard[heard:] == []
    couch.press("down", pad=ann)
    assert couch.heard[heard].startswith("Career.")


@pytest.mark.access("move.switch")
def test_a_switch_scans_its_own_row(sit):
    couch, (ann, _) = table(sit, "midlife", ({"scanning": "one-switch", "scan_ms": 500}, {}))
    first = couch.top.listed[0].value
    couch.wait(1.2)
    second = couch.top.listed[0].value
    couch.press(pad=ann)
    assert first != second == couch.top.picks()[0].label


@pytest.mark.access("know.young")
def test_a_young_player_hears_the_star_of_a_sealed_choice_and_confirm_takes_it(sit, sealed):
    couch, _ = table(sit, needs=({"young": True}, {}))
    couch.press()
    assert any("Left:" in line and "star" in line for line in couch.heard)
    assert couch.match.picks(0)[0].option == couch.top.young_options[0].starred


def test_an_amount_is_chosen_without_holding_up_the_others(sit, monkeypatch):
    monkeypatch.setattr(
        "game.life.opening.STARTS", (Option("college", amount=Amount(0, 50)), Option("career"))
    )
    couch, (ann, bo) = table(sit)
    couch.press("a", "right", "down", "right", pad=ann)
    couch.press("right", "a", pad=bo)
    assert couch.match.ready == (1,)
    couch.press(pad=ann)
    assert [line.amount for line in couch.log if isinstance(line, Choice)] == [11, None]


@pytest.mark.access("move.switch")
@pytest.mark.parametrize("scanning", ["one-switch", "two-switch"])
def test_a_switch_is_ready_only_at_the_end_of_the_lap(sit, sealed, scanning):
    seen = []
    for place in range(2):
        couch, (ann, _) = table(sit, needs=({"scanning": scanning, "scan_ms": 300}, {}), size=(480, 270))
        seen.append([])
        for stop in range(2):
            if stop == place:
                couch.press(pad=ann)
            else:
                couch.wait(2 * STEP)
            assert couch.match.ready == ()
            seen[-1].append(picture_of(couch))
            while couch.top.scan.place == stop and not couch.match.ready:
                couch.wait() if scanning == "one-switch" else couch.press("b", pad=ann)
        assert couch.match.picks(0)[0].option == ("college", "career")[place]
    assert seen[0] == seen[1]


def test_a_click_answers_a_sealed_choice_and_sharers_go_in_turn(sit, sealed):
    couch = sit().open_match("life", first=0)
    career = couch.top.arranged().page.placed(0)[1].center
    assert couch.heard[-1] == "Ann's go."
    couch.click(career)
    assert couch.heard[-1] == "Bo's go."
    couch.press("left")
    assert chosen(couch) == ["career", "college"]


@pytest.mark.access("move.guard")
def test_a_held_direction_does_not_answer_for_the_next_sharer(sit, sealed):
    couch = sit(instant=False, lessons=False).open_match("life", first=0)
    couch.play_until(lambda: couch.asked)
    couch.wait(0.6)
    couch.pad.down("left")
    couch.wait(2)
    assert couch.match.ready == (0,)


@pytest.mark.parametrize("game", ["life", "ratrace", "midlife"])
def test_the_order_of_presses_never_changes_the_match(sit, game):
    chance, matches = random.Random(game), []
    own = [[*chance.choices(["left", "right"], k=chance.randrange(4)), "a"] for _ in NAMES]
    for _ in range(2):
        couch, pads = table(sit, game, ({}, {}, {}), computers=1)
        presses, seats = [iter(each) for each in own], [seat for seat, each in enumerate(own) for _ in each]
        for seat in chance.sample(seats, len(seats)):
            couch.press(next(presses[seat]), pad=pads[seat])
        assert len(chosen(couch)) >= len(NAMES)
        matches.append((couch.log[1:], couch.match.snapshot().state, couch.match.snapshot().stack))
    assert matches[0] == matches[1]


@pytest.mark.parametrize("seed", range(2))
def test_nothing_gives_a_sealed_choice_away_before_its_reveal(sit, sealed, seed):
    chance, traces, picks = random.Random(seed), [], []
    first, second, _ = chance.sample(range(3), 3)
    needs = [{"speech": chance.random() < 0.5, "captions": True} for _ in NAMES]
    flips = chance.choices([0, 1], k=3)
    for way in range(2):
        couch, pads = table(sit, needs=needs, computers=1, size=(640, 360))
        assert isinstance(couch.top, SealedChoice)
        trace, sounds = [], []
        couch.app.speaker.play = lambda *effect, sounds=sounds: sounds.append(effect)
        ways = [("left", "right")[flip ^ way] for flip in flips]
        script = [(first, ways[0]), (first, "b"), (second, ways[1]), (first, ways[2]), (first, "y")]
        for seat, button in [*script, (second, "x")]:
            couch.press(button, pad=pads[seat])
            trace.append(
                (picture_of(couch), couch.heard[1:], couch.log[1:], sounds[:], [p.rumbles for p in pads])
            )
        traces.append(trace)
        picks.append(couch.match.picks(first))
    assert picks[0] != picks[1]
    assert traces[0] == traces[1]


def test_a_match_saved_in_the_middle_of_a_sealed_choice_keeps_its_answers(sit):
    couch = sit().open_title()
    sitting = Sitting.new(catalog.edition("party.guess"), Setup(players("Ann,Bo")), 1)
    couch.store.keep(sitting)
    open_match(couch.app, sitting)
    couch.press("down")
    held = couch.match.picks(0)
    couch.table.close()
    continue_match(couch.app)
    assert (couch.match.picks(0), couch.heard[-1]) == (held, "Bo's go.")
    couch.play_to_results()
    assert chosen(couch)[0] == held[0].option
