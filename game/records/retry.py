"""Windows refuses to open, rename or delete a file while a virus scanner or a backup has it open."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Seconds between tries.
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)


def retried(action: Callable[[], T]) -> T:
    # Elsewhere a refusal is final, so nobody is kept waiting.
    for pause in PAUSES if sys.platform == "win32" else ():
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()
