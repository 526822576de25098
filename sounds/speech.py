"""A queue of spoken lines that never holds up the game, whatever the voice behind it does."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import wait
from functools import partial

from sounds.connection import Connection, Opener
from sounds.engines import Espeak, ScreenReader, SystemVoice, espeak_voice, plain
from sounds.run_loop import wait_while

POLL_SECONDS = 0.02
PATIENCE = 4.0
MOST_QUEUED = 200
# The game does not wait for a voice that is slow to open, so only its latest lines are still worth saying.
MOST_HELD = 10
# macOS may spend 120 seconds asking for a permission before its voice opens.
OPENING_SECONDS = 130


def seconds_to_say(text: str, rate: int) -> float:
    """An estimate. A digit counts as a short word, since "250" is "two hundred and fifty"."""
    letters = len(text) + 3 * sum(letter.isdigit() for letter in text)
    return (0.3 + letters / 16) * 100 / rate


def native_openers(code: str) -> list[Callable[[], SystemVoice | Espeak]]:
    """The voices of one language."""
    return [partial(SystemVoice, code=code), partial(Espeak, "-v", espeak_voice(code))]


def automatic_openers(code: str) -> list[Opener]:
    """The best first. A voice of the wrong language is better than none."""
    return [ScreenReader, *native_openers(code), SystemVoice]


class Voice:
    """Speaks through the first engine that works, and moves to the next when it stops working.

    An engine gets `patience` seconds to answer a call. One that needs longer to open takes over when it
    is ready. While there is speech, engines better than the present one are looked for every `retry`
    seconds, which is how a restarted screen reader takes over again.
    """

    def __init__(
        self,
        openers: Sequence[Opener] = (ScreenReader, SystemVoice, Espeak),
        patience: float = PATIENCE,
        retry: float = 5.0,
    ) -> None:
        self.name: str | None = None
        # A better engine than `name` may yet open.
        self.searching = True
        self._openers, self._patience, self._retry = openers, patience, retry
        self._rate = self._volume = 100
        self._changed = threading.Condition()
        self._lines: deque[str] = deque(maxlen=MOST_QUEUED)
        self._saying = self._cut = self._closed = False
        self._starting = True
        self._connection: Connection | None = None
        self._opening: dict[Opener, Connection] = {}
        self._resting_until: dict[Opener, float] = {}
        self._threads = [threading.Thread(target=self._run, name="voice", daemon=True)]
        self._threads[0].start()

    @property
    def busy(self) -> bool:
        with self._changed:
            return (self._starting or self.name is not None) and self._has_lines()

    @property
    def is_missing(self) -> bool:
        return not self.searching and self.name is None

    @property
    def is_running(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def say(self, text: str) -> None:
        with self._changed:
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

    def finish(self) -> None:
        """Waits until every line has been said, or has found no voice."""
        wait_while(self._has_lines)

    def release(self) -> None:
        """Closes in the background."""
        with self._changed:
            self._closed = True
            self.hush()

    def close(self) -> None:
        self.release()
        # A program that exits while a thread is at work in a speech library can crash.
        wait_while(lambda: self.is_running, 2 * self._patience)

    def _has_lines(self) -> bool:
        with self._changed:
            return self._saying or bool(self._lines)

    @property
    def _holding(self) -> bool:
        """Lines wait for the only engine there is, which is still opening."""
        return self._connection is None and bool(self._opening)

    def _run(self) -> None:
        self._search()
        self._starting, self.searching = False, bool(self._opening)
        while not self._closed:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._cut or (self._lines and not self._holding),
                    POLL_SECONDS if self._opening else None,
                )
                cut, self._cut = self._cut, False
                while self._holding and len(self._lines) > MOST_HELD:
                    self._lines.popleft()
                line = self._lines.popleft() if self._lines and not self._holding else None
                self._saying = line is not None
            if cut and self._connection:
                self._connection.silence()
            if line:
                self._deliver(line)
                self._saying = False
            # Only this engine can stop a line that was cut, so it is not replaced until it has.
            if self._cut:
                continue
            if line and self._connection:
                self._search()
            elif self._opening:
                self._search(afresh=False)
        for attempt in self._opening.values():
            attempt.close()
        if self._connection:
            self._connection.silence()
            self._connection.close()

    def _deliver(self, line: str) -> None:
        """Say the line, reconnecting once to an engine that fails before passing it over."""
        if self._connection is None:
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
        with self._changed:
            if self._holding and not self._cut:
                self._lines.appendleft(line)

    def _speak(self, connection: Connection, line: str) -> None:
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

    def _search(self, afresh: bool = True) -> None:
        """Takes the best engine that has opened. With `afresh`, it also tries those that have rested."""
        for opener in self._openers:
            if self._closed or (self._connection and self._connection.opener == opener):
                break
            rested = time.monotonic() >= self._resting_until.get(opener, -math.inf)
            if afresh and rested and opener not in self._opening:
                self._begin_opening(opener)
            attempt = self._opening.get(opener)
            if attempt and (attempt.opened.done() or time.monotonic() - attempt.began > OPENING_SECONDS):
                self._take(self._opening.pop(opener))
                if self._connection is attempt:
                    break
        self.name = self._connection.engine.name if self._connection else None
        self.searching = bool(self._opening)

    def _begin_opening(self, opener: Opener) -> None:
        attempt = self._opening[opener] = Connection(opener, self._patience)
        self._threads = [*(thread for thread in self._threads if thread.is_alive()), attempt.thread]
        if self._connection is None:
            wait([attempt.opened], self._patience)

    def _take(self, attempt: Connection) -> None:
        try:
            attempt.opened.result(0)
        except Exception as fault:
            self._rest(attempt.opener, fault)
            attempt.close()
            return
        if self._connection:
            self._connection.close()
        self._connection = attempt
        for worse in self._openers[self._openers.index(attempt.opener) + 1 :]:
            if worse in self._opening:
                self._opening.pop(worse).close()
