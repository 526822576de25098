"""Draws one frame: the ground, the top scene, each seat's own scene, and the captions."""

from collections.abc import Callable
from functools import partial
from weakref import ref

from pygame import Rect

from art.canvas import Canvas
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.ui.button_hints import draw_hints
from scenes.ui.frames import Frame
from scenes.ui.page_slide import PageSlide


class Compositor:
    def __init__(self, app: App) -> None:
        self._app = app
        self.page_slide = PageSlide()
        self._last_top: Callable[[], Scene | None] = lambda: None
        self._last_frame: Frame | None = None

    def draw(self, between: float, lag: float, ambient_time: float) -> None:
        app = self._app
        canvas, top = app.canvas, app.top
        canvas.time = 0.0 if canvas.still else ambient_time
        canvas.between, canvas.lag = between, lag
        canvas.is_busy, self._last_top = top is not self._last_top(), ref(top)
        self._draw_ground(canvas)
        art = top.arranged().art
        # A large picture joins its page a frame later, as the two together would be a stutter.
        is_entering = canvas.can_wait and (self._last_frame, top.frame) == (Frame.DOCK, Frame.STAGE)
        self._last_frame = top.frame
        if art and not is_entering:
            top.draw_art(canvas, art)
        app.ground.draw_effects(canvas, art)
        self._draw_page(canvas, top, self._page_rect(canvas))
        for own in app.seat_stacks:
            if own.area and own.anchor is top:
                self._draw_page(canvas, own.top)
        app.captions.draw(canvas)

    def _draw_ground(self, canvas: Canvas) -> None:
        app, top = self._app, self._app.top
        arrangement = top.arranged()
        canvas.taken = [arrangement.page.rect.inflate(0, canvas.px(20))]
        canvas.taken += [app.captions.rect(canvas)] if app.captions.showing else []
        # Labels on the ground would be dimmed, or lie under the picture.
        hidden = (
            [canvas.rect] if top.frame is not Frame.DOCK else [arrangement.art] if arrangement.art else []
        )
        canvas.taken += hidden
        canvas.cover(self._page_rect(canvas))
        app.ground.draw_ground(canvas, top)
        canvas.taken = [rect for rect in canvas.taken if rect not in hidden]

    def _draw_page(self, canvas: Canvas, scene: Scene, place: Rect | None = None) -> None:
        """`place` is where it lies on its way to rest."""
        page, skin, scanner = scene.arranged().page, scene.skin(canvas), scene.scanner
        rest, page.rect = page.rect, place or page.rect
        scene.draw_items(canvas, page, scanner.lit(scene.focus.index), at_rest=page.rect == rest)
        hints = (page.hints_row, skin, scanner.prompts())
        scene.pointing.hints = canvas.repeat(
            f"hints {scene.seat}", hints, partial(draw_hints, canvas, *hints)
        )
        scanner.draw_marks(canvas, page, scene.pointing.hints)
        page.rect = rest
        scene.draw_over(canvas)

    def _page_rect(self, canvas: Canvas) -> Rect:
        app = self._app
        return self.page_slide.place(canvas, app.top, app.time, canvas.still or app.instant)
