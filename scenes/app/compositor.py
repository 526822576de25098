"""Draws one frame: the ground, then the top scene's picture and page, then the captions."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas
from scenes.app.app import App
from scenes.ui.button_hints import draw_hints
from scenes.ui.frames import Frame
from scenes.ui.page_slide import PageSlide


class Compositor:
    def __init__(self, app: App) -> None:
        self._app = app
        self.page_slide = PageSlide()

    def draw(self, between: float, lag: float, ambient_time: float) -> None:
        app = self._app
        canvas, top = app.canvas, app.top
        canvas.time = 0.0 if canvas.still else ambient_time
        canvas.between, canvas.lag = between, lag
        self._draw_ground(canvas)
        art = top.arranged().art
        if art:
            top.draw_art(canvas, art)
        app.ground.draw_cheers(canvas, art)
        self._draw_page(canvas)
        top.draw_over(canvas)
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

    def _draw_page(self, canvas: Canvas) -> None:
        top, scanner = self._app.top, self._app.scanner
        page, skin = top.arranged().page, top.skin(canvas)
        rest, page.rect = page.rect, self._page_rect(canvas)
        top.draw_items(canvas, page, scanner.lit(top.focus.index), at_rest=page.rect == rest)
        hints = (page.hints_row, skin, scanner.prompts(top))
        top.pointing.hints = canvas.repeat("hints", hints, partial(draw_hints, canvas, *hints))
        scanner.draw_marks(canvas, page, top.pointing.hints)
        page.rect = rest

    def _page_rect(self, canvas: Canvas) -> Rect:
        app = self._app
        return self.page_slide.place(canvas, app.top, app.time, canvas.still or app.instant)
