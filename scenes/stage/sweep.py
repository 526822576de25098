"""A needle, reel or light that runs over a row of places, slows, teeters and rests on a result."""

from art.motion import ease_in_out, ease_out, part

# It hangs between two places from the first of these shares of its time, and has settled by the last.
_HANGS, _TIPS, RESTS = 0.66, 0.76, 0.88
_TEETER = 0.46


class Sweep:
    """Positions are in places, from 0. It goes round and round, or else it `bounces` to and fro."""

    def __init__(self, places: int, bounces: bool = False) -> None:
        self.places, self._bounces = places, bounces
        self._lap = max(1, 2 * (places - 1)) if bounces else places
        self._from = self._to = self._runs = 0

    def aim(self, place: int, least: int) -> None:
        """It passes at least so many places. One that bounces always sets off from the first."""
        self._from = 0 if self._bounces else self._to % self._lap
        self._to = self._from + least
        while self._folded(self._to) != place:
            self._to += 1
        self._runs += 1

    def position(self, progress: float) -> float:
        # It may fall back or creep on, so where it hangs gives nothing away.
        beyond = _TEETER if (self._runs + self._to // 2) % 2 else -1 + _TEETER
        run = (self._to + beyond - self._from) * ease_out(part(progress, 0, _HANGS), 2)
        return self._folded(self._from + run - beyond * ease_in_out(part(progress, _TIPS, RESTS)))

    def waiting(self, wound: float) -> float:
        """Before it sets off, drawn back as far as a person has wound it."""
        return (0 if self._bounces else self._to % self._lap) - _TEETER * wound

    def place(self, progress: float) -> int:
        return round(self.position(progress)) % self.places

    def shown(self, progress: float, still: bool) -> float:
        """Under reduced motion it waits where it was, and then cuts to the result."""
        return self.position(float(progress >= 1) if still else progress)

    def _folded(self, distance: float) -> float:
        along = distance % self._lap
        return min(along, self._lap - along) if self._bounces else along
