"""What is watched from the couch keeps still: the dock, its words and the counters."""

from scenes.match.overlays.asking import Asking
from scenes.match.overlays.telling import Telling
from scenes.stage.counters import Counters
from scenes.ui.frames import Frame


def test_a_counter_between_round_amounts_shows_only_round_amounts():
    counters, seen = Counters([{"cash": 30_000}]), []
    for _ in range(90):
        counters.roll([{"cash": 130_000}], 0.1)
        seen.append(counters.shown[0]["cash"])
    assert seen == sorted(seen) and seen[-1] == 130_000 and len(set(seen)) > 10
    assert all(amount % 1000 == 0 for amount in seen)


def test_a_counter_never_rounds_its_way_backwards():
    counters = Counters([{"cash": 2_340}])
    counters.roll([{"cash": 3_000}], 0.1)
    assert 2_340 < counters.shown[0]["cash"] < 3_000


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


def test_a_taken_lottery_number_wears_its_owners_badge(sit):
    couch = sit().open_match("life", "Ann,Bo,Zoë,cpu", seed=3)
    couch.play_until(lambda: couch.asked and couch.match.pending.ask == "pick")
    owner = couch.table.playback.piece_of(couch.match.pending.seat)
    assert [(bool(item.blocked), item.piece) for item in couch.top.listed if item.label in ("1", "2")] == [
        (True, owner),
        (False, None),
    ]
