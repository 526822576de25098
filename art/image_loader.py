"""Loads pictures on a second thread before they are shown, as a large one takes a whole frame's time."""

from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

Request = tuple[str, int]

_MOST_PENDING = 16


class ImageLoader:
    """`load` must touch nothing that is shared, and let other threads run meanwhile."""

    def __init__(self, load: Callable[[str, int], Surface]) -> None:
        self._load = load
        self._thread = ThreadPoolExecutor(1, "image-loader")
        self._pending: OrderedDict[Request, Future[Surface]] = OrderedDict()

    def prefetch(self, emoji: str, size: int) -> None:
        if (emoji, size) not in self._pending:
            self._pending[emoji, size] = self._thread.submit(self._load, emoji, size)
            if len(self._pending) > _MOST_PENDING:
                self._pending.popitem(last=False)[1].cancel()

    def get(self, emoji: str, size: int) -> Surface:
        """Never waits for the other thread: what is not ready is loaded here."""
        if future := self._pending.pop((emoji, size), None):
            if future.done():
                return future.result()
            future.cancel()
        return self._load(emoji, size)
