"""A turn is told without dead waits, and in an order that makes sense."""

import pytest

from scenes.overlays.telling import Telling
from scenes.overlays.thinking import Thinking


def is_telling(couch, rule):
    return isinstance(couch.top, Telling) and couch.top.revealed and couch.top.report.rule == rule


@pytest.mark.access("see.motion")
@pytest.mark.parametrize("still", [False, True])
def test_a_car_drives_on_while_its_pay_day_is_read_unless_motion_is_reduced(sit, still):
    couch = sit(instant=False, reduced_motion=still).open_match("life", "cpu,cpu", seed=3)
    table = couch.table

    def is_passing():
        after = table.waiting[0] if table.waiting else None
        return is_telling(couch, "life.payday") and after and after.space != couch.top.report.space

    couch.play_until(is_passing)
    telling = couch.top
    couch.wait(0.1)
    assert couch.top is telling and telling.heading().text == telling.report.text
    assert (table.tableau.looks[telling.report.player]["space"] == telling.report.space) is still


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
        shown.append([])
        couch.app.canvas.proofreader = lambda text, *_: shown[-1].append(text)
        couch.app.draw()
    assert ["New leader!" in texts for texts in shown] == [True, False]
    assert not couch.app.moving


def test_a_lottery_stays_on_its_stage_from_the_first_pick_to_the_jackpot(sit):
    couch = sit(instant=False, pace="fast").open_match("life", "cpu,cpu,cpu,cpu", seed=3)
    couch.play_until(lambda: is_telling(couch, "life.lottery"), most=100_000)
    while not (is_telling(couch, "life.lottery") and couch.top.report.line == "win"):
        assert couch.top.stage is couch.table.stages["lottery"]
        couch.wait()
