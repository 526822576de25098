"""The band along the bottom that carries captions and passing remarks."""

from collections import deque

from pygame import Rect

from art.canvas import Canvas

_LETTERS_A_SECOND = 15
_LEAST_SECONDS = 1.6
_MOST_WAITING = 3


class Ticker:
    """Shows one line at a time, for as long as it takes to read."""

    def __init__(self) -> None:
        self._texts: deque[str] = deque(maxlen=_MOST_WAITING)
        self._line = ""
        self._left = 0.0

    @property
    def showing(self) -> bool:
        return bool(self._line or self._texts)

    def add(self, text: str, interrupt: bool) -> None:
        if interrupt:
            self._texts.clear()
            self._left = 0.0
        self._texts.append(text)

    def update(self, dt: float, canvas: Canvas) -> bool:
        """Says whether the line has changed."""
        self._left -= dt
        width = self.rect(canvas).width - canvas.px(40)
        if self._line and self._left > 0 and canvas.face().width(self._line) > width:
            self._texts.appendleft(self._line)
        elif self._left > 0 or not self.showing:
            return False
        lines = canvas.face().wrap(self._texts.popleft(), width) if self._texts else []
        self._line = lines[0] if lines else ""
        if len(lines) > 1:
            self._texts.appendleft(" ".join(lines[1:]))
        self._left = max(_LEAST_SECONDS, len(self._line) / _LETTERS_A_SECOND) if self._line else 0.0
        return True

    def rect(self, canvas: Canvas) -> Rect:
        band = canvas.safe.move_to(height=canvas.face().height + canvas.px(10))
        return band.move_to(bottom=canvas.safe.bottom)

    def draw(self, canvas: Canvas) -> None:
        width = canvas.face().width(self._line) + canvas.px(40)
        band = self.rect(canvas)
        if self._line and width <= band.width:
            canvas.panel(
                band.move_to(width=width).move_to(centerx=band.centerx), canvas.theme.card, radius=16
            )
            canvas.text(self._line, "body", canvas.theme.card.ink, center=band.center)
