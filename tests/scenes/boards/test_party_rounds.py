"""The wheels of the party rounds, at normal pace."""

import pytest

from scenes.match.overlays.telling import Telling


def first_spin(sit, game, *picks):
    """The slice on which the wheel has come to rest, and the event that it stands for."""
    couch = sit(instant=False, pad=False).open_match(game, "Ann,Bo", seed=2, first=0)
    for pick in picks:
        couch.play_until(lambda: couch.asked)
        couch.app.draw()
        couch.choose(pick)
    couch.play_until(lambda: isinstance(couch.top, Telling) and couch.top.report.chance)
    couch.app.draw()
    assert couch.top.report.said not in couch.heard
    assert couch.top.heading().piece in (None, 0)
    couch.play_until(lambda: couch.top.revealed)
    couch.app.draw()
    top = couch.top
    return top.stage.slices(top.stage_state)[top.report.chance[0] - 1], top.report


@pytest.mark.parametrize(
    ("game", "picks"), [("party.lottery", ("buy:3", "buy:2")), ("party.guess", ("guess:2", "guess:7"))]
)
def test_the_slice_that_comes_up_bears_the_winners_badge(sit, game, picks):
    slice_, report = first_spin(sit, game, *picks)
    assert (slice_.label, slice_.mark) == (str(report.chance[0]), *report.data["winners"])


def test_the_babyometer_stops_on_the_babies_that_are_told(sit):
    slice_, report = first_spin(sit, "party.babyometer")
    assert slice_.label == str(report.data["babies"])


def test_the_doctor_is_on_just_the_slices_that_lose(sit):
    slice_, report = first_spin(sit, "party.hospital")
    assert (slice_.mark == "💵") == (report.rule == "party.hospital.stay")
