"""High contrast, or hidden scenery, leaves a board with only its road and its spaces."""

import pygame
import pytest

from tests.proofreader import contrast


def board_of(couch):
    """The board as the camera sees it, with nothing on it, and where the spaces in view lie."""
    view, canvas = couch.table.view, couch.app.canvas
    couch.app.draw()
    canvas.cover(pygame.Rect())
    seen = view.camera.draw(canvas, view.is_plain)
    spots = [seen.at(spot) for spot in view.world.spots if canvas.safe.collidepoint(seen.at(spot))]
    return canvas.snapshot(), spots


def bare_share(board):
    colours = [tuple(board.get_at((x, y)))[:3] for x in range(0, 480, 12) for y in range(0, 270, 9)]
    ground = max(set(colours), key=colours.count)
    return ground, colours.count(ground) / len(colours)


@pytest.mark.access("see.contrast")
@pytest.mark.parametrize("game", ["life", "ratrace", "startup", "midlife"])
def test_a_plain_board_is_mostly_bare_ground_and_its_spaces_stand_out(sit, game):
    couch = sit(size=(480, 270)).open_match(game)
    assert bare_share(board_of(couch)[0])[1] < 0.6
    for needs in ({"palette": "high-contrast"}, {"palette": "dark", "scenery": False}):
        couch.app.launch.needs.update(needs)
        couch.app.retune()
        board, spots = board_of(couch)
        ground, share = bare_share(board)
        assert share > 0.6 and spots
        for spot in spots:
            face = pygame.transform.average_color(board, pygame.Rect(0, 0, 22, 22).move_to(center=spot))
            assert contrast(face[:3], ground) >= 3
