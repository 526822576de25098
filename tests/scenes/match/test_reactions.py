"""Cheering, groaning and teasing on somebody else's turn."""

import pytest
from msgspec.structs import replace

from scenes.match.overlays.pause import Pause
from scenes.stage.reaction_faces import CHEER, GROAN, TEASE
from tests import pads
from tests.proofreader import CRAMPED, ROOMY, faults_in


class Waiting:
    """Ann is asked to spin, and Bo waits with a pad of his own."""

    def __init__(self, sit, ann=None, bo=None, **options):
        self.couch = couch = sit(**options)
        self.pad = pads.VirtualPad()
        couch.open_title()
        couch.open_match("startup", "Ann,Bo")
        couch.play_until(lambda: couch.asked and not couch.match.decision.together)
        app, self.ann = couch.app, couch.top.seat
        self.bo = 1 - self.ann
        self.name = app.seating.players[self.bo].name
        app.seating.claim(self.ann, app.inputs.devices[-2])
        app.seating.claim(self.bo, app.inputs.devices[-1])
        own, everyone = {self.ann: ann or {}, self.bo: bo or {}}, app.needs_of
        app.needs_of = lambda seat: replace(everyone(seat), **own.get(seat, {}))
        app.retune()
        self.faces, self.sounds = couch.table.view.faces, []
        app.speaker.play = lambda effect, *_: self.sounds.append(effect)
        couch.wait()

    def tap(self, button):
        self.couch.tap(button, self.pad)

    @property
    def face(self):
        shown = self.faces.shown.get(self.bo)
        return shown and shown.reaction


def test_a_direction_reacts_three_times_a_turn_and_changes_nothing(sit):
    table = Waiting(sit)
    couch = table.couch
    before = (len(couch.log), couch.match.answered, couch.top, couch.top.focus.index)
    assert table.faces.has_legend
    for button, reaction in (("up", CHEER), ("down", GROAN), ("left", TEASE), ("up", TEASE)):
        table.tap(button)
        assert table.face is reaction
    assert table.sounds == ["cheer", "groan", "tease"]
    assert not table.faces.has_legend
    couch.wait(0.5)
    assert faults_in(couch.app, [CRAMPED, ROOMY]) == []
    couch.wait(2)
    assert table.face is None
    assert before == (len(couch.log), couch.match.answered, couch.top, couch.top.focus.index)


def test_the_player_who_is_asked_does_not_react(sit):
    table = Waiting(sit)
    table.couch.tap("up")
    assert not table.faces.shown


def test_one_player_can_turn_reactions_off_for_the_table(sit):
    table = Waiting(sit, ann={"reactions": False})
    table.tap("up")
    assert (table.face, table.sounds, table.faces.has_legend) == (None, [], False)


@pytest.mark.access("move.guard")
def test_a_late_reaction_does_not_reach_the_question_that_has_just_opened(sit):
    table = Waiting(sit)
    couch, moved = table.couch, []
    table.tap("up")
    couch.play_until(lambda: couch.top.seat == table.bo)
    couch.top.act = moved.append
    table.tap("down")
    assert moved == []
    couch.wait(0.7)
    table.tap("down")
    assert moved == ["down"]


@pytest.mark.access("move.switch")
def test_a_switch_sends_the_face_on_its_plate_and_otherwise_opens_the_menu(sit):
    table = Waiting(sit, bo={"scanning": "one-switch", "scan_ms": 500})
    table.couch.wait(1.7)
    assert table.faces.offered == {table.bo: GROAN}
    table.tap("a")
    assert table.face is GROAN
    table.tap("a")
    assert isinstance(table.couch.top, Pause)


@pytest.mark.access("say.flow")
def test_a_listener_hears_of_a_reaction_in_a_gap_and_loses_no_line(sit):
    table = Waiting(sit, ann={"speech": True})
    couch, said = table.couch, []
    assert couch.voices
    couch.app.narrator.monitors.append(said.append)
    couch.app.say("A long line that must be heard to its end.")
    table.tap("up")
    table.tap("up")
    assert table.sounds == []
    couch.listen()
    couch.wait()
    couch.listen()
    assert [(each.text, each.state) for each in said] == [
        ("A long line that must be heard to its end.", "heard"),
        (f"{table.name} cheers.", "heard"),
    ]
    assert couch.app.narrator.last_line.startswith("A long line")
