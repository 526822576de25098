"""The board stays in view, and everyone can be found on it."""

import pytest

from game import catalog
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.whole_board import WholeBoard
from scenes.stage.camera import FAR_ZOOMS
from scenes.ui.frames import Frame
from tests.sightlines import Sightlines


def spread_out(couch, game):
    couch.open_match(game, "Ann,Bo,cpu,cpu", seed=4, first=0)
    couch.play_until(lambda: couch.match.state.round > 5 and couch.asked and couch.top.frame is Frame.DOCK)
    couch.app.draw()
    return couch.table.view


@pytest.mark.access("see.fit")
@pytest.mark.parametrize(("game", "scale"), [("life", 100), *((game, 200) for game in catalog.GAMES)])
def test_nothing_covers_a_persons_piece_or_the_spaces_in_its_reach(sit, game, scale):
    couch = sit(instant=False, lessons=False, text_scale=scale).open_match(game, seed=2, first=0)
    watched = Sightlines(couch).play(50, every=0.3)
    assert not watched.faults
    assert watched.seen["reach"] and watched.seen["piece"] > 10
    assert watched.seen["bubble"] > 0.8 * watched.seen["event"]


@pytest.mark.access("see.fit")
@pytest.mark.parametrize("scale", [100, 200])
def test_the_strip_has_every_face_in_order_and_a_rival_out_of_sight_has_a_marker(sit, scale):
    couch = sit(text_scale=scale)
    bearings = spread_out(couch, "life").bearings
    faces, spaces = bearings.strip.faces, bearings.spaces
    along = [
        bearings.road.places[spaces[seat]].x for seat in sorted(faces, key=lambda seat: faces[seat].centerx)
    ]
    assert len(along) == 4 and along == sorted(along)
    assert bearings.markers and all(map(couch.app.canvas.rect.contains, bearings.markers))


@pytest.mark.access("say.review")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_one_press_shows_and_says_the_whole_board_and_another_closes_it(sit, game):
    couch = sit()
    spread_out(couch, game)
    asking = couch.top
    for is_open in (True, False):
        couch.pad.axis("rt", 1)
        couch.wait(0.1)
        couch.pad.axis("rt", -1)
        couch.wait(0.1)
        if is_open:
            couch.app.draw()
            assert isinstance(couch.top, WholeBoard) and len(couch.top.faces) == 4
            assert all(player.name in couch.heard[-1] for player in couch.match.setup.players)
    assert couch.top is asking


@pytest.mark.access("see.fit")
def test_at_double_size_a_deal_opens_with_every_answer_and_everyones_cash_in_view(sit):
    couch = sit(text_scale=200).open_match("ratrace", "Ann,Bo,Cy,Di,Ed,Flo", seed=2)
    for ask in ("asset", "quote"):
        couch.play_until(lambda ask=ask: couch.asked and couch.match.pending.ask == ask)
        top, shown = couch.top, []
        answers = {index for index, item in enumerate(top.listed) if item.is_answer}
        assert len(answers) > 1 and answers <= set(top.arranged().page.placed(top.focus.top))
        couch.app.canvas.proofreader = lambda text, _font, _ink, rect, shown=shown: shown.append((text, rect))
        couch.app.draw()
        for plate in couch.table.view.plate_rects.values():
            assert any("$" in text and plate.whole.contains(rect) for text, rect in shown)
        assert len(couch.table.view.plate_rects) == 6


@pytest.mark.access("see.fit")
def test_the_camera_draws_back_far_enough_to_show_a_whole_bend_above_large_text(sit):
    couch = sit(text_scale=200).open_match("midlife", seed=2, first=0)
    couch.play_until(lambda: couch.asked and couch.top.prompt.stage == "dice")
    couch.app.draw()
    view, canvas = couch.table.view, couch.app.canvas
    director, spots, reach = view.director, view.world.spots, range(28, 34)
    director.watched = 27
    centre, zoom = director._best_shot(spots[27], tuple(reach), (1.0, *FAR_ZOOMS))
    corner = view.camera.seen(canvas, centre, zoom).topleft
    assert all(director.room.collidepoint(spots[space] * canvas.unit * zoom - corner) for space in reach)


@pytest.mark.access("see.fit")
def test_nothing_covers_a_computers_piece_as_it_weighs_a_deal_or_passes_a_pay_day(sit):
    couch = sit(instant=False, lessons=False).open_match("ratrace", "Ann,Bo,cpu", seed=1, first=0)
    watched = Sightlines(couch).play(80, every=0.3)
    assert not watched.faults and watched.seen["hop"] > 5


def test_the_camera_frames_a_computers_walk_before_it_begins_but_not_a_persons(sit):
    couch = sit(instant=False, lessons=False).open_match("startup", "Ann,cpu", seed=1, first=0)
    director, foreseen = couch.table.view.director, {}

    def is_rolling(seat):
        top = couch.top
        return isinstance(top, Telling) and (top.report.rule, top.report.player) == ("startup.move", seat)

    for seat in (0, 1):
        couch.play_until(lambda seat=seat: is_rolling(seat))
        assert not couch.top.revealed
        foreseen[seat] = len(director._way) / couch.top.report.chance[0]
    assert foreseen == {0: 0, 1: 1}
