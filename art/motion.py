"""Easing. Each takes how far along something is, from 0 to 1."""

import math


def clamp(share: float) -> float:
    return min(1.0, max(0.0, share))


def part(share: float, start: float, end: float) -> float:
    """How far along the stretch from `start` to `end` is."""
    return clamp((share - start) / (end - start))


def ease_out(share: float, power: float = 3) -> float:
    return 1 - math.pow(1 - clamp(share), power)


def ease_in_out(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Goes a little too far and settles."""
    left = clamp(share) - 1
    return 1 + left * left * (2.7 * left + 1.7)


def arc(share: float) -> float:
    """Up to 1 and down again, as something thrown."""
    share = clamp(share)
    return 4 * share * (1 - share)


def rounded(amount: float, *ends: int) -> int:
    """What a rolling counter shows: it is as round as the amounts that it rolls between."""
    step = math.gcd(1000, *ends)
    return round(amount / step) * step


def approach(gap_left_after_a_second: float, seconds: float) -> float:
    """The share of a gap to close in this step, for a follower that never overshoots."""
    return 1 - math.pow(gap_left_after_a_second, seconds)
