"""A turn is told without dead waits, and in an order that makes sense."""

import pytest

from game import catalog
from scenes.app.loop import STEP
from scenes.match.overlays.results import Results
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.thinking import Thinking
from scenes.ui.frames import Frame
from tests.pixels import texts_drawn


def is_telling(couch, rule):
    return isinstance(couch.top, Telling) and couch.top.revealed and couch.top.report.rule == rule


@pytest.mark.access("see.motion")
@pytest.mark.parametrize("still", [False, True])
def test_a_car_drives_on_while_its_pay_day_is_read_unless_motion_is_reduced(sit, still):
    couch = sit(instant=False, reduced_motion=still).open_match("life", "cpu,cpu", seed=3)
    table = couch.table

    def is_passing():
        after = table.playback.waiting[0] if table.playback.waiting else None
        return is_telling(couch, "life.payday") and after and after.space != couch.top.report.space

    couch.play_until(is_passing)
    telling = couch.top
    couch.wait(0.1)
    assert couch.top is telling and telling.heading().text == telling.report.text
    assert (table.playback.tableau.looks[telling.report.player]["space"] == telling.report.space) is still


@pytest.mark.access("know.now")
@pytest.mark.parametrize(("pace", "labels"), [("normal", []), ("relaxed", ["Safe road", "Extreme road"])])
def test_a_computers_plain_choice_is_laid_out_only_when_there_is_time_to_read_it(sit, pace, labels):
    couch = sit(instant=False, pace=pace).open_match("life", "cpu,cpu", choices={"quick": "on"})
    couch.play_until(lambda: isinstance(couch.top, Thinking) and couch.match.pending.ask == "fork")
    assert couch.labels == labels
    couch.play_until(lambda: is_telling(couch, "life.fork"))
    assert " road, " in couch.top.heading().text


@pytest.mark.access("say.captions")
def test_a_new_leader_is_shown_as_well_as_heard_and_then_the_board_rests(sit):
    couch = sit(instant=False, reduced_motion=True).open_match("startup", "Ann,Bo", seed=3)
    couch.play_until(lambda: couch.asked and any("takes the lead" in line for line in couch.heard[-2:]))
    shown = []
    for seconds in (0.3, 3):
        couch.wait(seconds)
        shown.append(texts_drawn(couch))
    assert ["New leader!" in texts for texts in shown] == [True, False]
    assert not couch.app.moving


def test_a_lottery_stays_on_its_stage_from_the_first_pick_to_the_jackpot(sit):
    couch = sit(instant=False, pace="fast").open_match("life", "cpu,cpu,cpu,cpu", seed=3)
    couch.play_until(lambda: is_telling(couch, "life.lottery"), most=100_000)
    while not (is_telling(couch, "life.lottery") and couch.top.report.line == "win"):
        assert couch.top.stage is couch.table.view.stages["lottery"]
        couch.wait()


@pytest.mark.access("know.now")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_board_is_never_dimmed_for_less_time_than_it_takes_to_look(sit, game):
    couch = sit(instant=False).open_match(game, "cpu,cpu,cpu", rounds=10)
    dimmed, spells = 0.0, []
    while not isinstance(couch.top, Results):
        if couch.top.frame is Frame.DOCK:
            spells += [dimmed] if dimmed else []
            dimmed = 0.0
        else:
            dimmed += STEP
        couch.wait()
    assert min(spells) > 0.8


def test_a_car_has_arrived_before_its_driver_is_asked_anything(sit):
    couch = sit(instant=False, pace="fast").open_match("life", "Ann,Bo")
    asks = set()
    while couch.match.state.round < 6:
        couch.play_until(lambda: couch.asked)
        asks.add(couch.match.pending.ask)
        assert not couch.table.playback.pieces.travelling
        couch.press()
    assert {"wedding", "house"} <= asks


@pytest.mark.access("say.captions")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_last_round_is_shown_and_said_once(sit, game):
    couch = sit(instant=False, pace="fast", text_scale=200).open_match(game, "Ann,cpu", rounds=2, first=0)
    couch.play_until(lambda: "Last round!" in couch.heard)
    assert couch.match.state.round == 2
    couch.play_until(lambda: couch.top.frame is Frame.DOCK and not couch.table.view.dimming.depth)
    assert "Last round!" in texts_drawn(couch)
    couch.play_to_results()
    assert couch.heard.count("Last round!") == 1


def test_no_label_lies_over_the_pin_of_the_piece_whose_turn_it_is(sit):
    couch = sit(instant=False).open_match("life")
    table, canvas = couch.table, couch.app.canvas
    view = table.view.camera.draw(canvas)
    pinned, bare = (
        table.playback.pieces.draw(canvas, view, table.playback.tableau, seat)[0] for seat in (0, None)
    )
    assert pinned.contains(bare) and pinned.top <= bare.top - view.px(84)


@pytest.mark.parametrize("game", ["party.lottery", "party.babyometer", "party.guess"])
def test_the_plate_of_a_party_spins_winner_is_lit(sit, game):
    couch = sit(instant=False, pace="fast").open_match(game, "cpu,cpu,cpu")
    lit = []
    while not isinstance(couch.top, Results):
        if is_telling(couch, f"{game}.spin") and len(couch.top.report.data.get("winners", ())) == 1:
            lit.append(couch.table.playback.active in couch.top.report.data["winners"])
        couch.wait()
    assert lit and all(lit)
