"""The dock keeps its width, and its words their order."""

from scenes.match.overlays.asking import Asking
from scenes.match.overlays.telling import Telling
from scenes.ui.frames import Frame


def test_the_dock_keeps_its_width_through_whole_turns(sit):
    couch, widths, kinds = sit(instant=False, pace="fast", lessons=False), set(), set()
    couch.open_match("startup", "Ann,cpu", seed=3)

    def measure():
        top = couch.top
        if isinstance(top, Asking | Telling) and top.frame is Frame.DOCK:
            widths.add((top.arranged().page.rect.left, top.arranged().page.rect.width))
            kinds.add((isinstance(top, Telling), top.stage is None))
        return couch.match.state.round > 3

    couch.play_until(measure)
    assert {(True, True), (True, False), (False, False)} <= kinds
    assert len(widths) == 1


def test_a_joke_in_the_dock_comes_before_what_it_costs(sit):
    couch = sit(instant=False, pace="fast", lessons=False).open_match("midlife", "Ann,Bo", seed=3)

    def is_joke():
        top = couch.top
        return isinstance(top, Telling) and top.revealed and top.frame is Frame.DOCK and top.report.card

    couch.play_until(is_joke)
    assert couch.top.heading().text == couch.top.report.card
    assert couch.labels == [couch.top.report.outcome]
