"""The band along the bottom that carries captions and passing remarks."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from art.canvas import Canvas

_LETTERS_A_SECOND = 15
_LEAST_SECONDS = 1.6
_MOST_WAITING = 3


class _Text(NamedTuple):
    words: str
    is_true: Callable[[], bool]


class Captions:
    """Shows one line at a time, for as long as it takes to read, or until it stops being true."""

    def __init__(self) -> None:
        self._texts: deque[_Text] = deque(maxlen=_MOST_WAITING)
        self._line = ""
        self._is_true: Callable[[], bool] = lambda: True
        self._left = 0.0

    @property
    def showing(self) -> bool:
        return bool(self._line or self._texts)

    def add(self, text: str, interrupt: bool, is_true: Callable[[], bool] = lambda: True) -> None:
        if interrupt:
            self._texts.clear()
            self._left = 0.0
        self._texts.append(_Text(text, is_true))

    def update(self, dt: float, canvas: Canvas) -> bool:
        """Says whether the line has changed."""
        self._left = self._left - dt if self._is_true() else 0.0
        for stale in [text for text in self._texts if not text.is_true()]:
            self._texts.remove(stale)
        width = self.rect(canvas).width - canvas.px(40)
        if self._line and self._left > 0 and canvas.font().width(self._line) > width:
            self._texts.appendleft(_Text(self._line, self._is_true))
        elif self._left > 0 or not self.showing:
            return False
        words, self._is_true = self._texts.popleft() if self._texts else _Text("", lambda: True)
        lines = canvas.font().wrap(words, width) if words else []
        self._line = lines[0] if lines else ""
        if len(lines) > 1:
            self._texts.appendleft(_Text(" ".join(lines[1:]), self._is_true))
        self._left = max(_LEAST_SECONDS, len(self._line) / _LETTERS_A_SECOND) if self._line else 0.0
        return True

    def rect(self, canvas: Canvas) -> Rect:
        band = canvas.safe.move_to(height=canvas.font().height + canvas.px(10))
        return band.move_to(bottom=canvas.safe.bottom)

    def draw(self, canvas: Canvas) -> None:
        width = canvas.font().width(self._line) + canvas.px(40)
        band = self.rect(canvas)
        if self._line and width <= band.width:
            canvas.panel(band.move_to(width=width).move_to(centerx=band.centerx), canvas.theme.caption)
            canvas.text(self._line, "body", canvas.theme.caption.ink, center=band.center)
