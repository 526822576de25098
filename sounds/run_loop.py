"""Waiting on the main thread without stopping speech."""

import ctypes
import sys
import time
from collections.abc import Callable

_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
_POLL_SECONDS = 0.01


def wait_while(condition: Callable[[], object], seconds: float = float("inf")) -> None:
    """macOS does a voice's work on the main thread's run loop, so a plain sleep there would deadlock."""
    give_up = time.monotonic() + seconds
    while condition() and time.monotonic() < give_up:
        if sys.platform == "darwin":
            core = ctypes.CDLL(_CORE_FOUNDATION)
            mode = ctypes.c_void_p.in_dll(core, "kCFRunLoopDefaultMode")
            core.CFRunLoopRunInMode(mode, ctypes.c_double(0), ctypes.c_bool(False))
        time.sleep(_POLL_SECONDS)
