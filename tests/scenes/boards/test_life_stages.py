"""Extreme Life's little games, played at normal pace and drawn."""

import pytest

from game.core.turns import NextTurn
from game.life.careers import Exam
from game.life.family import Babyometer, Wedding
from game.life.hospital import HospitalStay
from game.life.houses import ChoosePlot, SellHouse
from game.life.lottery import Lottery
from scenes.boards.life.spin_scene import SpinScene
from scenes.match.overlays.telling import Telling
from scenes.ui.frames import Frame
from tests.pixels import picture_of

RED, BLACK = 3, 2


@pytest.fixture
def staged(sit):
    """Ann, who owns the teapot, is asked by these steps on a space of this kind."""

    def stage(kind, *steps, spins=(), cash=500_000, **needs):
        couch = sit(instant=False, **needs).open_match("life", first=0)
        couch.play_until(lambda: couch.asked)
        match, table = couch.match, couch.table
        ann = match.state.players[0]
        ann.space, ann.cash, ann.house, ann.plot = match.state.content.roads.kinds.index(kind), cash, 2, 1
        match.state.round = 1
        match.state.chance.script += spins
        match.stack[:] = [NextTurn(), *reversed(steps)]
        match.record()
        match.advance()
        couch.sounds = []
        couch.app.speaker.play = lambda effect, *rest: couch.sounds.append(effect)
        couch.app.remove(couch.top)
        table.playback.pieces.settle()
        couch.wait(0.5)
        return couch

    return stage


def watch(couch):
    """Presses Confirm, and draws what follows until somebody is asked again."""
    couch.app.draw()
    couch.press()
    while not couch.asked:
        couch.wait(0.3)
        couch.app.draw()


@pytest.mark.parametrize(
    ("kind", "step", "spin", "stage", "line"),
    [
        ("diploma", Exam(0), 2, "exam", "Ann fails the exam, with 20 percent"),
        ("wedding", Wedding(0), BLACK, "wedding", "the family pays"),
        ("baby", Babyometer(0), 10, "babyometer", "Ann has 3 new babies"),
        ("trade", SellHouse(0), RED, "sale", "Ann sells the house for 40,000 dollars"),
        ("hospital", HospitalStay(0), RED, "hospital", "in hospital, and pays 50,000 dollars"),
    ],
)
def test_each_sideshow_is_heard_to_run_and_stops_on_the_spin_that_is_told(
    staged, kind, step, spin, stage, line
):
    couch = staged(kind, step, spins=[spin])
    watch(couch)
    shown = couch.table.view.stages[stage]
    if isinstance(shown, SpinScene):
        assert shown.sweep.place(1) == shown.place_of(spin)
        assert couch.sounds.count(shown.passing) >= 10
    else:
        assert shown.wheel.position(1) % 10 == spin - 1
        assert couch.sounds.count("tick") >= 10
    assert any(line in heard for heard in couch.heard)


@pytest.mark.parametrize(("wound", "share"), [(0.0, 0.6), (0.5, 1.0)])
def test_a_sideshow_that_the_table_has_seen_is_quicker_unless_it_is_wound_up(staged, wound, share):
    couch = staged("baby", Babyometer(0), spins=[4])
    couch.press()
    stage, state = couch.top.stage, couch.top.stage_state
    stage.wound = wound
    assert stage.begin(state) == stage.seconds * share


def test_the_lottery_does_not_show_its_winner_until_the_wheel_has_stopped(staged):
    couch = staged("lottery", Lottery(0, (1, 2, 3)), spins=[3])
    couch.press()
    couch.wait(0.5)
    assert isinstance(couch.top, Telling)
    assert (couch.top.revealed, couch.top.heading().piece, couch.table.playback.active) == (False, None, 0)
    couch.app.draw()
    couch.wait(2)
    couch.app.draw()
    assert (couch.table.playback.active, couch.top.heading().piece) == (1, 1)


def test_the_lottery_wheel_stops_on_each_miss_and_then_on_the_winner(staged):
    couch = staged("lottery", Lottery(0, (1, 2, 3)), spins=[9, 5, 3])
    couch.press()
    telling, stops = couch.top, []
    couch.app.speaker.play = lambda effect, *rest: (
        effect == "stop" and stops.append(round(telling.stage.wheel.position(1)) % 10 + 1)
    )
    while not telling.revealed:
        couch.wait(0.5)
        couch.app.draw()
    assert stops == [9, 5, 3]


def test_a_red_spin_is_seen_once_and_before_the_loan_that_it_forces(staged):
    couch = staged("hospital", HospitalStay(0), spins=[RED], cash=0)
    watch(couch)
    start = couch.table.view.stages["hospital"].opening
    order = [sound for sound in couch.sounds if sound in (start, "stop", "loan", "hospital")]
    assert order == [start, "stop", "loan", "hospital"]


def test_the_plot_with_the_focus_is_shown_and_built_on(staged):
    couch = staged("house", ChoosePlot(0, 1), reduced_motion=True)
    couch.reach("plot:marsh")
    watch(couch)
    assert (
        couch.table.playback.tableau.looks[0]["plot"],
        couch.table.playback.tableau.looks[0]["house"],
    ) == (4, "🍄")


@pytest.mark.access("see.motion")
@pytest.mark.parametrize("still", [True, False])
def test_the_wheel_turns_only_without_reduced_motion(staged, still):
    couch = staged("baby", Babyometer(0), spins=[4], reduced_motion=still)
    couch.press()
    couch.wait(0.1)
    before = picture_of(couch)
    couch.wait(0.15)
    assert (picture_of(couch) == before) is still


def test_the_final_count_is_shown_a_step_at_a_time(staged):
    couch = staged("retire", spins=[])
    match = couch.match
    match.state.players[0].loans = 2
    match.record()
    match.stack[:] = [NextTurn(), *reversed(match.state.closing(True)), Babyometer(0)]
    match.advance()
    couch.app.remove(couch.top)
    shown = []
    while match.decision or couch.table.playback.waiting:
        couch.wait(0.4)
        couch.app.draw()
        if isinstance(couch.top, Telling) and couch.top.report.rule.startswith("life.end."):
            shown.append(couch.top.report.rule.removeprefix("life.end."))
        couch.tap()
    assert list(dict.fromkeys(shown))[:5] == ["podium", "children", "land", "tokens", "loan"]


def test_only_a_matchs_first_sale_takes_the_whole_screen(staged):
    couch = staged("trade", SellHouse(0), SellHouse(1))
    couch.match.state.players[1].house = 2
    frames = [couch.top.frame]
    watch(couch)
    assert [*frames, couch.top.frame] == [Frame.SCENE, Frame.DOCK]


def test_a_set_that_is_painted_behind_its_curtains_ends_as_one_painted_at_once(staged):
    couch = staged("wedding", Wedding(0))
    app, backdrop = couch.app, couch.table.view.backdrop
    at_once = picture_of(couch)
    backdrop.free_images()
    app.draw(0.5)
    assert not backdrop.is_open
    for _ in range(40):
        app.draw(0.5)
    assert picture_of(couch) == at_once


def test_a_taken_lottery_number_wears_its_owners_badge(sit):
    couch = sit().open_match("life", "Ann,Bo,Zoë,cpu", seed=3)
    couch.play_until(lambda: couch.asked and couch.match.pending.ask == "pick")
    owner = couch.table.playback.piece_of(couch.match.pending.seat)
    assert [(bool(item.blocked), item.piece) for item in couch.top.listed if item.label in ("1", "2")] == [
        (True, owner),
        (False, None),
    ]
