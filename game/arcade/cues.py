"""What a heat shows and sounds. Times are whole milliseconds from its start, on the sound's clock."""

from msgspec import Struct

from game.core.decisions import Seat


class Cue(Struct, frozen=True):
    """Seen, heard and felt by everyone at `time`. A heat lays all of them out before it starts."""

    time: int
    kind: str
    # What the sound must carry besides its kind, such as a price or a floor.
    value: int = 0
    # In a game of timing, when to press. In a game on beats, when this beat ends. 0 asks for no press.
    due: int = 0
    # A press at `due` is a mistake.
    avoid: bool = False

    def as_heard(self) -> "Cue":
        return Cue(self.time, self.kind, self.value)


class Outcome(Struct, frozen=True):
    """Something that play has brought about, for one seat or for the table."""

    time: int
    seat: Seat | None
    kind: str
    # Its place among the heat's cues.
    cue: int | None = None
    points: int = 0
    streak: int = 0
    # The error in percent of the seat's window, from -100 (early) to 100 (late).
    share: int = 0
    value: int = 0
