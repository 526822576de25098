"""Keeps memory level from match to match, so that a kiosk can run for weeks."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# The numbers of `mallopt`'s settings.
_MOST_SPARE, _LEAST_MAPPED, _MOST_HEAPS = -1, -3, -8


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)


def tune_heap() -> None:
    # Otherwise each thread that loads sounds gets a heap of its own, which nothing else can reuse.
    _ask_glibc("mallopt", _MOST_HEAPS, 1)
    # Left alone, it learns to keep pictures as large as the screen on the heap, where they leave gaps.
    _ask_glibc("mallopt", _LEAST_MAPPED, 1_500_000)
    _ask_glibc("mallopt", _MOST_SPARE, 3_000_000)


@contextmanager
def loading() -> Iterator[None]:
    """Modules are never garbage, so launch does not wait while the collector goes through them."""
    gc.disable()
    try:
        yield
    finally:
        settle()
        gc.enable()


def give_back() -> None:
    # A board is tens of megabytes in a cycle, which would otherwise lie beside the next one.
    unsettle()
    gc.collect()
    trim()


def forget_pictures() -> None:
    """Those of an earlier match lie all over the heap, and keep it from shrinking."""
    # Imported late, as they load pygame.
    from art.skins import forget_skins
    from art.sprite_cache import forget_sprites

    forget_skins()
    forget_sprites()


def trim() -> None:
    """Freed pictures leave gaps that later ones do not always fit."""
    _ask_glibc("malloc_trim", 0)


def settle() -> None:
    """Hides all that is now alive from the collector for now, as its look at a whole board is a stutter."""
    gc.freeze()


def unsettle() -> None:
    gc.unfreeze()
