"""Type that can be changed, and meanings that never hang on colour."""

import pygame
import pytest

from game import catalog
from scenes.app.messages import Message
from scenes.match.overlays.telling import Telling
from scenes.ui.items import Heading
from tests.evenings import begun
from tests.pixels import texts_drawn, written


def paragraph(couch):
    words = " ".join(f"word{number}" for number in range(30))
    couch.app.push(Message(couch.app, Heading("Read"), words))
    return [(line.font, line.rect) for line in written(couch) if line.text.startswith("word")]


@pytest.mark.access("know.type")
def test_the_typeface_and_the_line_spacing_change_what_is_drawn(sit):
    couch = sit().open_title()
    (usual_face, first), (_, second), *_ = paragraph(couch)
    couch.press("b")
    couch.choose("Settings", "Seeing", "typeface", *["line_spacing"] * 5)
    (face, roomy_first), (_, roomy_second), *_ = paragraph(couch)
    assert roomy_second.top - roomy_first.top == pytest.approx(1.5 * (second.top - first.top), rel=0.1)
    usual, other = (pygame.image.tobytes(each.render("0", "white"), "RGBA") for each in (usual_face, face))
    assert usual != other


@pytest.mark.access("see.size")
def test_text_doubles_at_200_percent(sit):
    usual, large = (paragraph(sit(size=(1920, 1080), text_scale=scale))[0][0].body for scale in (100, 200))
    assert 28 <= usual <= large * 0.53
    assert large >= 56


@pytest.mark.access("see.shape")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_space_has_an_icon(game):
    assert all(space.icon for space in begun(None, game).board)


@pytest.mark.access("see.shape", "say.captions")
@pytest.mark.parametrize("sign", "+-")
def test_a_gain_or_a_loss_is_drawn_with_its_sign(sit, sign):
    couch = sit(instant=False, pace="fast").open_match("midlife", first=0)

    def cash_moved():
        told = isinstance(couch.top, Telling) and couch.top.revealed and couch.top.report.changes
        return told and told[0].figure == "cash" and f"{told[0].by:+}"[0] == sign

    couch.play_until(cash_moved)
    # Its bubble pops up.
    couch.wait(0.2)
    assert f"{sign}${abs(couch.top.report.changes[0].by):,}" in texts_drawn(couch)
