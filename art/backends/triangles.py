"""Cuts a polygon into triangles, which is all that a GPU can fill."""

from collections import defaultdict, deque
from collections.abc import Sequence

from art.backends.base import Point

Triangle = tuple[int, int, int]

# By the number of corners. A shape that moves or turns is cut the same way in every frame.
_recent: defaultdict[int, deque[list[Triangle]]] = defaultdict(lambda: deque(maxlen=4))


def triangulate(corners: Sequence[Point]) -> list[Triangle]:
    """The numbers of each triangle's corners. The polygon may be concave, but must not cross itself."""
    points = [complex(x, y) for x, y in corners]
    recent = _recent[len(points)]
    for triangles in recent:
        # They tile the polygon exactly when none of them is turned over.
        areas = [_area(points[a], points[b], points[c]) for a, b, c in triangles]
        if min(areas) > -1e-6 or max(areas) < 1e-6:
            return triangles
    recent.appendleft(_clip_ears(points))
    return recent[0]


def _area(a: complex, b: complex, c: complex) -> float:
    """Twice the triangle's, with a sign that says which way round it goes."""
    return ((b - a).conjugate() * (c - a)).imag


def _clip_ears(points: list[complex]) -> list[Triangle]:
    whole = sum(_area(points[0], points[n - 1], points[n]) for n in range(2, len(points)))
    if whole < 0:
        points = [point.conjugate() for point in points]
    left, triangles, misses = deque(range(len(points))), [], 0
    while len(left) > 2:
        ear = left[-1], left[0], left[1]
        # A polygon that crosses itself can run out of ears.
        if misses > len(left) or _is_ear([points[n] for n in ear], [points[n] for n in left]):
            triangles.append(ear)
            left.popleft()
            misses = 0
        else:
            misses += 1
        left.rotate(-1)
    return triangles


def _is_ear(corners: list[complex], points: list[complex]) -> bool:
    a, b, c = corners
    return _area(a, b, c) >= 0 and not any(
        _area(c, a, point) >= 0 and _area(a, b, point) >= 0 and _area(b, c, point) >= 0
        for point in points
        if point not in corners
    )
