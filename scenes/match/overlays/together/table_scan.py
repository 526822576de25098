"""The one scan that goes round for every switch player in a sealed choice. No press changes its pace."""

# Then it waits in silence, so that a player can think or talk.
_LAPS = 4


class TableScan:
    def __init__(self, stops: int) -> None:
        self._stops = stops
        self.restart()

    @property
    def place(self) -> int:
        return self._steps % self._stops

    def restart(self) -> None:
        self._steps, self._waited = 0, 0.0
        self.is_resting = False

    def step(self) -> None:
        self._steps, self._waited = self._steps + 1, 0.0

    def update(self, dt: float, seconds: float) -> bool:
        """Returns whether it moved. The first stop lasts twice as long, as nothing led up to it."""
        self._waited += dt
        if self.is_resting or self._waited < seconds * (1 if self._steps else 2):
            return False
        self.step()
        self.is_resting = self._steps >= _LAPS * self._stops
        return True
