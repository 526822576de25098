"""Skips a test under Wine, for a fault of Wine's own. It still runs on real Windows."""

import ctypes
import sys

import pytest

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def skip_under_wine(reason):
    return pytest.mark.skipif(UNDER_WINE, reason=reason)
