"""The computers' answers to a shared choice, which come one by one while the people think."""

from collections.abc import Iterator

from game.bots.players import think
from game.core.decisions import Answer
from scenes.match.live import LiveMatch

_SECONDS_EACH = 0.45


class Computers:
    def __init__(self, live: LiveMatch) -> None:
        self._live = live
        self._thought: Iterator[Answer | None] | None = None
        self._answer: Answer | None = None
        self._left = _SECONDS_EACH

    @property
    def awaited(self) -> list[int]:
        return self._live.awaited(human=False)

    def update(self, dt: float) -> int | None:
        """Returns the seat that has just answered. Once the people are ready, none waits to be seen."""
        live = self._live
        if not self.awaited:
            return None
        seat = self.awaited[0]
        self._left -= dt * live.app.speed
        if self._answer is None:
            self._thought = self._thought or think(live.match.copy(), live.seating.players[seat].kind, seat)
            self._answer = next(self._thought)
        hurries = live.people_asked and not live.awaited(human=True)
        if self._answer is None or (self._left > 0 and not hurries):
            return None
        answer, self._answer, self._thought, self._left = self._answer, None, None, _SECONDS_EACH
        live.answer_together(seat, answer)
        return seat
