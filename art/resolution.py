"""The size of the window in real pixels, for the few things that depend on it and have no canvas to ask."""

from pygame import Rect

window = Rect(0, 0, 0, 0)


def screenful(size: tuple[int, int]) -> int:
    """The unit of the memory limits, in pixels. A small window gets as much as one of 1080p."""
    return max(1920 * 1080, size[0] * size[1])
