"""What stays in view, and stays still, while a match is played."""

import pytest

from game import catalog
from scenes.stage.camera import middle_of
from scenes.stage.plates import Plates
from scenes.stage.world import Plate
from scenes.ui.frames import Frame


@pytest.mark.access("see.fit")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_tall_dock_leaves_the_piece_in_view(sit, game):
    couch = sit(text_scale=200).open_match(game, "Ann,Bo,cpu", seed=3)
    docks = 0
    while couch.match.state.round < 9 and couch.match.decision:
        if couch.asked and couch.top.frame is Frame.DOCK:
            for _ in range(2):
                couch.app.draw()
                couch.wait()
            board, canvas = couch.table, couch.app.canvas
            below = board.playback.pieces.spot(board.playback.active).y - board.view.camera.centre.y
            below = (below + 45) * board.view.camera.zoom
            assert middle_of(canvas).y + below * canvas.unit < couch.top.arranged().page.rect.top
            docks += 1
        couch.press()
    assert docks > 8


def test_a_plate_holds_still_while_its_counter_rolls(sit):
    couch = sit(text_scale=200).open_match("startup", "Ann")
    drawn = [
        Plates(couch.app.canvas, couch.table.start.players, [Plate(cash, [("🏦", cash[1])])]).draw(0, None)
        for cash in ("$111,111", "$408,000")
    ]
    assert drawn[0] == drawn[1]
