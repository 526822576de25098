"""Drops the second copy of each press when a driver shows one pad as two.

Nothing that SDL reports tells a copy from a second pad, so it goes by their presses. A copy follows its
original down and up. Two pads are in different hands for good once either has pressed a button alone.
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations

from scenes.input.signals import Press

# The most that a copy trails its original, in seconds.
_LAG = 0.15
# Longer, as a stalled frame can stretch a lag, and this verdict is never taken back.
_ALONE = 0.4


@dataclass(eq=False)
class _Stroke:
    """One press and its release. Pads are known by SDL's instance id."""

    pad: int
    press: Press
    down: float
    # The pads that may yet repeat it.
    silent: set[int]
    up: float | None = None
    withheld: bool = False
    partner: "_Stroke | None" = None

    def resembles(self, other: "_Stroke") -> bool:
        """A copy of another make may swap the face buttons, and an encoder has only numbers."""
        controls = {self.press.control, other.press.control}
        kinds = {self.press.device.kind, other.press.device.kind}
        renamed = controls <= set("abxy") or any(kind.startswith("encoder") for kind in kinds)
        return len(controls) == 1 or (len(kinds) == 2 and renamed)


class DuplicatePresses:
    def __init__(self) -> None:
        self._now = 0.0
        self._strokes: list[_Stroke] = []
        self._apart: set[frozenset[int]] = set()
        # Each suspected copy, and its original.
        self._originals: dict[int, int] = {}

    def admits(self, pad: int, press: Press, pads: Collection[int], analog: bool) -> bool:
        """Whether a press counts now. If it turns out to be a person's own after all, `tick` gives it."""
        suspects = {other for other in pads if other != pad and frozenset((pad, other)) not in self._apart}
        # A copy may have another dead zone, or lack a spare button, so missing those proves nothing.
        stroke = _Stroke(pad, press, self._now, set() if analog or not press.action else set(suspects))
        for earlier in self._strokes:
            if earlier.pad in suspects and earlier.resembles(stroke):
                self._compare(earlier, stroke)
        stroke.withheld = pad in self._originals
        self._strokes += [stroke] if suspects else []
        return not stroke.withheld

    def release(self, pad: int, control: str) -> None:
        for stroke in self._strokes:
            if (stroke.pad, stroke.press.control, stroke.up) == (pad, control, None):
                stroke.up = self._now

    def tick(self, dt: float) -> list[Press]:
        """The withheld presses that have proved to be no copies."""
        self._now += dt
        own = []
        for stroke in self._strokes:
            if stroke.withheld and (copied := self._is_copy(stroke)) is not None:
                stroke.withheld = False
                own += [] if copied else [stroke.press]
            if self._now - stroke.down > _ALONE:
                while stroke.silent:
                    self.tell_apart((stroke.pad, stroke.silent.pop()))
        self._strokes = [each for each in self._strokes if each.withheld or self._is_live(each)]
        return own

    def tell_apart(self, pads: Collection[int]) -> None:
        self._apart.update(map(frozenset, combinations(pads, 2)))
        self._originals = {
            copy: original
            for copy, original in self._originals.items()
            if copy not in pads or original not in pads
        }

    def forget(self, pad: int) -> None:
        self._strokes = [stroke for stroke in self._strokes if stroke.pad != pad]
        self._apart = {pair for pair in self._apart if pad not in pair}
        self._originals = dict(pair for pair in self._originals.items() if pad not in pair)
        for stroke in self._strokes:
            if stroke.partner and stroke.partner.pad == pad and stroke.partner.up is None:
                stroke.withheld = False

    def _compare(self, earlier: _Stroke, later: _Stroke) -> None:
        age = later.down - earlier.down
        if age <= _ALONE:
            earlier.silent.discard(later.pad)
            later.silent.discard(earlier.pad)
        if age > _LAG:
            return
        if self._originals.get(earlier.pad) == later.pad:
            earlier.partner = earlier.partner or later
        elif earlier.pad not in self._originals and (
            self._originals.setdefault(later.pad, earlier.pad) == earlier.pad
        ):
            later.partner = earlier

    def _is_copy(self, stroke: _Stroke) -> bool | None:
        """None while it is too soon to say."""
        if stroke.partner is None:
            return False if self._now - stroke.down > _LAG else None
        releases = [each.up for each in (stroke, stroke.partner) if each.up is not None]
        if len(releases) == 2:
            return max(releases) - min(releases) <= _LAG
        return False if releases and self._now - releases[0] > _LAG else None

    def _is_live(self, stroke: _Stroke) -> bool:
        return stroke.up is None or self._now - stroke.down <= _ALONE
