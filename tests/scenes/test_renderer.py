"""Every screen reads well on SDL's renderer and looks as it does on surfaces, and the game outlives it."""

from unittest.mock import patch

import pygame
import pytest

from art.backends import sdl
from art.backends.renderer import RendererBackend, RendererError
from art.backends.surfaces import SurfaceBackend
from scenes.app.window import Window
from scenes.match.board import BoardScene
from tests.hands import Mouse, index_of
from tests.pixels import share_unlike
from tests.proofreader import faults, looking
from tests.tours.listing import TOURS
from tests.walker import SMALL, Walker

SIZE = (640, 360)
# Such as a square 16 pixels wide, at the walker's small size.
MOST_UNLIKE = 0.0005
# Each back end has its own filter for a zoom, or a minigame's squashed sprites, which moves the edges.
MOST_UNLIKE_ZOOMED = 0.004


def picture(app):
    app.draw()
    return app.canvas.snapshot()


def on_surfaces(app):
    with patch.object(Window, "backend", SurfaceBackend(pygame.Surface(app.canvas.rect.size))):
        return picture(app)


def is_on_the_renderer(couch):
    return isinstance(couch.app.canvas.backend, RendererBackend)


class ComparingWalker(Walker):
    """Layout is the same on both back ends, so it takes one look at each kind of screen and stage."""

    first_size = SMALL

    def check(self):
        app = self.app
        kinds = {type(app.top), *self._stages_drawn()}
        if kinds - self.visited:
            self.visited |= kinds
            # The size that was just drawn, as coins fly to where the plates were in the last frame.
            with looking(app, SMALL, {}):
                found, drawn = faults(app), app.canvas.snapshot()
                board = app.ground if isinstance(app.ground, BoardScene) else None
                is_zoomed = board and (board.view.camera.is_magnified or board.conductor)
                most = MOST_UNLIKE_ZOOMED if is_zoomed else MOST_UNLIKE
                if (share := share_unlike(drawn, on_surfaces(app))) > most:
                    found.append(f"{share:.2%} of it is not as on surfaces")
            self.faults += [f"{app.top.heading().text!r}: {fault}" for fault in found]

    def check_every_focus(self):
        pass

    def watch(self, seconds=None):
        while self.app.top.moving and self.app.top.age < (seconds or 5):
            self.app.step(0.05)


@pytest.mark.parametrize("name", TOURS)
def test_every_screen_reads_well_and_looks_as_it_does_on_surfaces(renderer, sit, name):
    couch = sit(size=SIZE, instant=False, kiosk=name == "kiosk")
    TOURS[name][0](walker := ComparingWalker(couch, set()))
    assert is_on_the_renderer(couch) and walker.visited
    assert not walker.faults, "\n".join(walker.faults)


@pytest.mark.parametrize("palette", ["dark", "light"])
def test_the_board_and_its_still_picture_look_as_they_do_on_surfaces(renderer, sit, palette):
    couch = sit(size=SIZE, palette=palette).open_match("life")
    for _ in ("the board", "behind the menu"):
        picture(couch.app)
        assert share_unlike(picture(couch.app), on_surfaces(couch.app)) < MOST_UNLIKE
        couch.press("start")


@pytest.mark.parametrize(
    ("device", "chosen"), [("llvmpipe (LLVM 15.0.6, 256 bits)", False), ("AMD Radeon (LLVM 15.0.6)", True)]
)
def test_the_renderer_is_chosen_only_with_a_real_gpu(sit, pretend_gpu, device, chosen):
    pretend_gpu(device)
    couch = sit(size=SIZE)
    assert is_on_the_renderer(couch) == couch.app.window.accelerated == chosen


def test_a_renderer_that_cannot_be_made_leaves_surfaces(renderer, sit):
    with patch("art.backends.renderer.video.Renderer", side_effect=RendererError("No driver")):
        couch = sit(size=SIZE).open_title()
    assert not is_on_the_renderer(couch)
    assert share_unlike(picture(couch.app), on_surfaces(couch.app)) == 0


@pytest.mark.parametrize("reset", [pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET])
def test_after_a_reset_every_texture_is_made_again(renderer, sit, reset):
    couch = sit(size=SIZE, reduced_motion=True).open_match("life")
    couch.press("start")
    before, backend = picture(couch.app), couch.app.canvas.backend
    # As a lost device leaves them.
    for texture in (
        *(image.texture for image in backend._images),
        *(kept[0] for kept in backend.textures._textures.values()),
    ):
        texture.update(pygame.Surface(texture.get_rect().size))
    del texture
    pygame.event.post(pygame.Event(reset))
    couch.wait(0.1)
    assert couch.app.dirty and is_on_the_renderer(couch)
    assert share_unlike(picture(couch.app), before) == 0


@pytest.mark.parametrize("failing", ["blit", "store", "present", "resize"])
def test_when_the_renderer_fails_the_match_goes_on_with_surfaces(renderer, sit, capsys, failing):
    couch = sit(size=(800, 450), reduced_motion=True).open_match("life")
    with patch.object(RendererBackend, failing, side_effect=RendererError("The GPU is gone")):
        couch.app.draw()
        couch.app.window.show()
    couch.wait()
    assert couch.app.dirty and couch.app.visible and not is_on_the_renderer(couch)
    assert "The GPU is gone" in capsys.readouterr().err
    answered = couch.match.answered
    couch.play_until(lambda: couch.match.answered > answered)
    assert picture(couch.app).size == (800, 450)


def test_a_dense_screen_gets_every_pixel_and_positions_are_converted(renderer, sit, monkeypatch):
    monkeypatch.setattr(sdl, "size_in_pixels", lambda window: (2 * window.size[0], 2 * window.size[1]))
    couch = sit(size=SIZE).open_title()
    assert picture(couch.app).size == (1280, 720)
    x, y = Mouse(couch).place_of(index_of(couch.top, "QuickPlay")).center
    couch.click((x // 2, y // 2))
    assert type(couch.top).__name__ == "QuickPlay"
    with patch("pygame.key.set_text_input_rect") as told:
        couch.app.window.place_candidates(pygame.Rect(200, 100, 4, 40))
    told.assert_called_once_with([100, 50, 2, 20])
