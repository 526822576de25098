"""A speech engine on a thread of its own, so that a call that never returns can be left behind."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from sounds.engines import Engine

Opener = Callable[[], Engine]
T = TypeVar("T")


class Connection:
    """Opens in the background, which can take much longer than any later call."""

    def __init__(self, opener: Opener, patience: float) -> None:
        self.opener = opener
        self.began = time.monotonic()
        self._patience = patience
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self.opened = self._submit(opener)
        self.thread = threading.Thread(target=self._serve, name="voice engine", daemon=True)
        self.thread.start()

    @property
    def engine(self) -> Engine:
        """Raises what opening raised, or `TimeoutError` if it is still opening."""
        return self.opened.result(0)

    def call(self, work: Callable[[], T]) -> T:
        return self._submit(work).result(self._patience)

    def silence(self) -> None:
        with suppress(Exception):
            self.call(self.engine.stop)

    def close(self) -> None:
        self._submit(lambda: self.engine.close())
        self._calls.put(None)

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        result: Future[T] = Future()
        self._calls.put((work, result))
        return result

    def _serve(self) -> None:
        while call := self._calls.get():
            work, result = call
            try:
                result.set_result(work())
            except Exception as fault:
                result.set_exception(fault)
