"""A queue of spoken lines that never holds up the game, whatever the voice behind it does."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from sounds.engines import Engine, Espeak, SystemVoice, plain

Opener = Callable[[], Engine]
T = TypeVar("T")

POLL_SECONDS = 0.02
MOST_QUEUED = 200


def seconds_to_say(text: str, rate: int) -> float:
    """An estimate. A digit counts as a short word, since "250" is "two hundred and fifty"."""
    letters = len(text) + 3 * sum(letter.isdigit() for letter in text)
    return (0.3 + letters / 16) * 100 / rate


class _Connection:
    """An engine on a thread of its own, so that a call that never returns can be left behind."""

    def __init__(self, opener: Opener, patience: float) -> None:
        self.opener = opener
        self._patience = patience
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        threading.Thread(target=self._serve, name="voice engine", daemon=True).start()
        try:
            self.engine = self.call(opener)
        except Exception:
            self._calls.put(None)
            raise

    def call(self, work: Callable[[], T]) -> T:
        result: Future[T] = Future()
        self._calls.put((work, result))
        return result.result(self._patience)

    def close(self) -> None:
        self._calls.put(None)

    def silence(self) -> None:
        with suppress(Exception):
            self.call(self.engine.stop)

    def _serve(self) -> None:
        while call := self._calls.get():
            work, result = call
            try:
                result.set_result(work())
            except Exception as fault:
                result.set_exception(fault)


class Voice:
    """Speaks through the first engine that works, and moves to the next when it stops working.

    An engine gets `patience` seconds to answer a call. While there is speech, better engines are
    looked for again every `retry` seconds, which is how a restarted screen reader takes over again.
    """

    def __init__(
        self, openers: Sequence[Opener] = (SystemVoice, Espeak), patience: float = 4.0, retry: float = 5.0
    ) -> None:
        self.name: str | None = None
        self.searching = True
        self._openers, self._patience, self._retry = openers, patience, retry
        self._rate = self._volume = 100
        self._changed = threading.Condition()
        self._lines: deque[str] = deque(maxlen=MOST_QUEUED)
        self._saying = self._cut = self._closed = False
        self._connection: _Connection | None = None
        self._searched = -math.inf
        self._resting_until: dict[Opener, float] = {}
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._changed:
            has_voice = self.searching or self.name is not None
            return has_voice and (self._saying or bool(self._lines))

    def say(self, text: str, interrupt: bool = False) -> None:
        with self._changed:
            if interrupt:
                self.hush()
            if (line := plain(text)) and not self._closed:
                self._lines.append(line)
                self._changed.notify()

    def hush(self) -> None:
        with self._changed:
            self._lines.clear()
            self._saying, self._cut = False, True
            self._changed.notify()

    def tune(self, rate_percent: int, volume_percent: int) -> None:
        """Takes effect from the next line. A screen reader keeps the player's own rate and volume."""
        self._rate = max(25, rate_percent)
        self._volume = min(100, max(0, volume_percent))

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.hush()
        self._thread.join(0.5)

    def _run(self) -> None:
        self._search()
        self.searching = False
        while not self._closed:
            with self._changed:
                self._changed.wait_for(lambda: self._lines or self._cut)
                cut, self._cut = self._cut, False
                line = self._lines.popleft() if self._lines else None
                self._saying = line is not None
            if cut and self._connection:
                self._connection.silence()
            if line:
                self._deliver(line)
                self._saying = False
                if self._connection and not self._lines and not self._cut and self._search_is_due():
                    self._search()
        if self._connection:
            self._connection.silence()
            self._connection.close()

    def _deliver(self, line: str) -> None:
        """Say the line, reconnecting once to an engine that fails before passing it over."""
        if self._connection is None and self._search_is_due():
            self._search()
        failed: list[Opener] = []
        while (connection := self._connection) and not self._cut and failed.count(connection.opener) < 2:
            try:
                self._speak(connection, line)
                return
            except Exception as fault:
                failed.append(connection.opener)
                if isinstance(fault, TimeoutError) or failed.count(connection.opener) > 1:
                    self._rest(connection.opener, fault)
                connection.silence()
                connection.close()
                self._connection = None
                self._search()

    def _speak(self, connection: _Connection, line: str) -> None:
        engine, rate, volume = connection.engine, self._rate, self._volume
        if volume == 0:
            return
        connection.call(lambda: engine.start(line, rate, volume))
        started, expected = time.monotonic(), seconds_to_say(line, rate)
        # A screen reader ignores our rate, so a line is overdue only by the measure of a slow voice.
        overdue = 2 * seconds_to_say(line, min(rate, 100)) + self._patience
        while True:
            with self._changed:
                if self._changed.wait_for(lambda: self._cut, POLL_SECONDS):
                    return
            speaking, taken = connection.call(engine.speaking), time.monotonic() - started
            if speaking is False or (speaking is None and taken >= expected):
                return
            if taken > overdue:
                raise TimeoutError(f"{engine.name} never finished its line")

    def _rest(self, opener: Opener, fault: Exception) -> None:
        # Trying a hung engine again costs a wait, so it is left for much longer than a dead one.
        spell = self._retry * (24 if isinstance(fault, TimeoutError) else 1)
        self._resting_until[opener] = time.monotonic() + spell

    def _search_is_due(self) -> bool:
        return time.monotonic() - self._searched >= self._retry

    def _search(self) -> None:
        began = time.monotonic()
        for opener in self._openers:
            if began < self._resting_until.get(opener, -math.inf):
                continue
            try:
                found = _Connection(opener, self._patience)
            except Exception as fault:
                self._rest(opener, fault)
                continue
            if self._connection and self._connection.engine.name == found.engine.name:
                found.close()
            else:
                if self._connection:
                    self._connection.close()
                self._connection = found
            break
        self._searched = time.monotonic()
        self.name = self._connection.engine.name if self._connection else None
