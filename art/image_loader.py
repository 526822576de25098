"""Develops pictures on a second thread before they are shown, as a large one takes a whole frame's time."""

from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

Order = tuple[str, int]

_MOST_ORDERS = 16


class ImageLoader:
    """`develop` must touch nothing that is shared, and let other threads run meanwhile."""

    def __init__(self, develop: Callable[[str, int], Surface]) -> None:
        self._develop = develop
        self._hands = ThreadPoolExecutor(1, "darkroom")
        self._orders: OrderedDict[Order, Future[Surface]] = OrderedDict()

    def order(self, emoji: str, size: int) -> None:
        if (emoji, size) not in self._orders:
            self._orders[emoji, size] = self._hands.submit(self._develop, emoji, size)
            if len(self._orders) > _MOST_ORDERS:
                self._orders.popitem(last=False)[1].cancel()

    def collect(self, emoji: str, size: int) -> Surface:
        """Never waits for the other thread: what is not ready is developed here."""
        if order := self._orders.pop((emoji, size), None):
            if order.done():
                return order.result()
            order.cancel()
        return self._develop(emoji, size)
