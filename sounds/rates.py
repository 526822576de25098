"""Turns a multiple of normal speed into prism's rate from 0 to 1, which each voice reads its own way."""

import math
from collections.abc import Callable


def _linear(speed: float, slowest: float, fastest: float) -> float:
    return 0.5 + (speed - 1) / (1 - slowest if speed < 1 else fastest - 1) / 2


def _exponential(speed: float, slowest: float, fastest: float) -> float:
    return 0.5 + math.log(speed, 1 / slowest if speed < 1 else fastest) / 2


def _sapi(speed: float) -> float:
    """Ten whole steps triple the speed. prism truncates, so aim just past the nearest step."""
    step = round(10 * math.log(speed, 3))
    return 0.5 + step * 1.01 / 20


# By prism's name for each. Any other backend is a screen reader, which keeps its own rate.
SYSTEM_VOICES: dict[str, Callable[[float], float]] = {
    "OneCore": lambda speed: _exponential(speed, 0.5, 6),
    "SAPI": _sapi,
    "AVSpeech": lambda speed: _linear(speed, 0.5, 4),
    # Its stock voice, espeak-ng, runs from 80 words a minute through 170 to 449.
    "Speech Dispatcher": lambda speed: _linear(speed, 80 / 170, 449 / 170),
    "Spiel": lambda speed: _linear(speed, 0.1, 10),
}


def prism_rate(voice: str, percent: int) -> float:
    return min(1.0, max(0.0, SYSTEM_VOICES[voice](percent / 100)))
