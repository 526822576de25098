"""Gives memory back between matches, so that a kiosk can run for weeks."""

import ctypes
import gc
import sys


def give_back() -> None:
    # A board is tens of megabytes in a cycle, which would otherwise lie beside the next one.
    gc.collect()
    # The GNU C library keeps freed pictures' pages, in gaps that later ones do not always fit.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
