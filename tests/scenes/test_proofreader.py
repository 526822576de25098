"""The proofreader and the walker can fail: each kind of fault is provoked."""

import pytest
from msgspec.structs import replace
from pygame import Rect

from art.fonts import Font, font
from scenes.app.messages import Menu
from scenes.stage.stages import Stage
from scenes.ui import header, page
from scenes.ui.item_box import ItemBox
from scenes.ui.items import Heading, Item, note
from tests.proofreader import MOST_CRAMPED, ROOMY, faults_in
from tests.tours.listing import TOURS, tour_of
from tests.tours.players import SIX
from tests.walker import Walker, every_screen_and_stage


class Sample(Menu):
    """A sound screen, with whatever a test draws over it."""

    def __init__(self, app, blemish=lambda canvas: None, items=()):
        listed = [note("Some words to read."), Item("Carry on", self.close), *items]
        super().__init__(app, Heading("Sample"), lambda: listed)
        self.blemish = blemish

    def draw_over(self, canvas):
        self.blemish(canvas)


def found(couch, scene, look=ROOMY):
    couch.app.push(scene)
    return "\n".join(faults_in(couch.app, [look]))


def write(canvas, text, colour="#ffffff", at=(200, 200), ground="#000000"):
    canvas.box(ground, Rect(at, (canvas.font().width(text), canvas.font().height)))
    canvas.text(text, "body", colour, topleft=at)


def tiny(canvas):
    canvas._fonts["story"] = font("hyperlegible", 26, False)
    canvas.text("Small print", "story", "#ffffff", topleft=(200, 200))


def overlapping(canvas):
    write(canvas, "One line")
    canvas.text("Another", "body", "#ffffff", topleft=(230, 210))


def covered(canvas):
    write(canvas, "Under a sticker")
    canvas.box("#aa0000", (220, 200, 20, 50))


def clipped(canvas):
    canvas.box("#000000", (200, 200, 400, 60))
    with canvas.within(Rect(200, 200, 90, 60)):
        canvas.text("Half of this is lost", "body", "#ffffff", topleft=(200, 200))


def test_a_sound_screen_has_no_faults(sit):
    couch = sit()
    assert found(couch, Sample(couch.app, lambda canvas: write(canvas, "All is well"))) == ""


@pytest.mark.parametrize(
    ("blemish", "fault"),
    [
        (tiny, "has a body of only"),
        (lambda canvas: write(canvas, "i" * 81), "longer than 80"),
        (lambda canvas: write(canvas, "GAME OVER"), "set in capitals"),
        (lambda canvas: write(canvas, "At the edge", at=(60, 200)), "within 5%"),
        (lambda canvas: write(canvas, "Faint", ground="#606060"), "contrast of only 6.3"),
        (overlapping, "overlaps"),
        (covered, "is covered"),
        (clipped, "is covered"),
    ],
)
def test_a_fault_in_what_is_drawn(sit, blemish, fault):
    couch = sit()
    assert fault in found(couch, Sample(couch.app, blemish))


def first_line_only(monkeypatch):
    lines = ItemBox._wrapped
    monkeypatch.setattr(ItemBox, "_wrapped", lambda *given, **more: lines(*given, **more)[:1])


def no_heading(monkeypatch):
    monkeypatch.setattr(header.Header, "draw", lambda *_: None)


def no_scrolling(monkeypatch):
    monkeypatch.setattr(page.Page, "scrolled", lambda *_: 1)


def small_targets(monkeypatch):
    placed = page.Page.placed
    shrunk = lambda *given: {n: rect.move_to(height=60) for n, rect in placed(*given).items()}  # noqa: E731
    monkeypatch.setattr(page.Page, "placed", shrunk)


def stray_items(monkeypatch):
    placed = page.Page.placed
    moved = lambda *given: {n: rect.move(60, 0) for n, rect in placed(*given).items()}  # noqa: E731
    monkeypatch.setattr(page.Page, "placed", moved)


def no_hints(monkeypatch):
    monkeypatch.setattr(Sample, "hints", lambda _: [])


def long_hints(monkeypatch):
    hints = Sample.hints
    monkeypatch.setattr(Sample, "hints", lambda s: [replace(h, label="Far too long " * 9) for h in hints(s)])


def whole_screen(monkeypatch):
    monkeypatch.setattr(Sample, "room", lambda self, canvas, area, top: canvas.rect.move(0, -450))


def narrow(monkeypatch):
    wrap = Font.wrap
    monkeypatch.setattr(Font, "wrap", lambda self, text, width: wrap(self, text, 200))


@pytest.mark.parametrize(
    ("sabotage", "fault"),
    [
        (first_line_only, "is cut short"),
        (no_heading, "the heading is cut short"),
        (no_scrolling, "items are out of view"),
        (small_targets, "is a target of only"),
        (stray_items, "sticks out of its page"),
        (no_hints, "no button is shown"),
        (long_hints, "is not shown"),
        (whole_screen, "leaves the safe area"),
        (narrow, "is split"),
    ],
)
def test_a_fault_in_the_layout(sit, monkeypatch, sabotage, fault):
    couch = sit()
    sabotage(monkeypatch)
    assert fault in found(couch, Sample(couch.app, items=[note("Understandably long. " * 5)]))


def test_a_question_that_names_nobody(sit, monkeypatch):
    couch = sit().open_match("life", SIX)
    couch.play_until(lambda: not couch.match.decision.together)
    monkeypatch.setattr(couch.top, "heading", lambda: Heading("Spin"))
    monkeypatch.setattr("scenes.stage.plates.Plates.draw", lambda *_: {})
    assert "whose turn" in "".join(faults_in(couch.app, [ROOMY]))


def test_a_question_that_hides_a_figure_or_an_answer(sit, monkeypatch):
    couch = sit().open_match("life", SIX)
    assert faults_in(couch.app, [MOST_CRAMPED]) == []
    monkeypatch.setattr("scenes.stage.plates.Plates.draw", lambda *_: {})
    monkeypatch.setattr(page, "_FEW_ANSWERS", 0)
    faults = "".join(faults_in(couch.app, [MOST_CRAMPED]))
    assert "main figure is out of view" in faults and "the answer" in faults


def test_a_screen_that_is_silent_or_restless(sit):
    couch = sit(instant=False)
    walker = Walker(couch, set())
    scene = Sample(couch.app, items=[Item("", icon="🎲")])
    scene.blemish = lambda canvas: canvas.box("red", (0, 0, 1 + 20 * scene.age, 9))
    scene.announce = lambda: None
    couch.app.push(scene)
    walker.check()
    assert walker.faults == [
        "'Sample': it says nothing as it opens",
        "'Sample': item 3 has no spoken line",
        "'Sample': Sample moves under reduced motion",
    ]


@pytest.mark.parametrize(("flashes", "faults"), [(3, 0), (4, 1)])
def test_a_screen_that_flashes(sit, flashes, faults):
    couch = sit(instant=False)
    walker, scene = Walker(couch, set()), Sample(couch.app)
    scene.blemish = lambda canvas: canvas.box(
        ("black", "white")[int(scene.age * flashes * 2) % 2], canvas.rect
    )
    couch.app.push(scene)
    walker.watch()
    assert len(walker.faults) == faults


def test_a_new_stage_is_some_tours_charge_and_is_missed(sit):
    newcomer = type("Newcomer", (Stage,), {"__module__": "scenes.somewhere.new"})
    try:
        assert newcomer in every_screen_and_stage()
        assert tour_of(newcomer) in TOURS
        assert Walker(sit(), {newcomer}).left_out == ["scenes.somewhere.new.Newcomer"]
    finally:
        newcomer.__module__ = __name__
