"""Games on beats: all presses within one beat are equal, so nerve decides and reflexes do not."""

from collections.abc import Sequence
from typing import ClassVar

from game.arcade.cues import Cue
from game.arcade.deal import Deal
from game.arcade.heat import Heat
from game.arcade.minds import Mind
from game.core.decisions import Seat

# How long a typical player takes to answer a beat.
REACTION = 300
_MORE_FOR_WIDE = 120
_MOST_STRETCH = 250


class BeatHeat(Heat):
    """Nothing bad may come of a beat in `voided`, as nobody could be sure to press in it."""

    # The table's beat is longer than this by its slowest seat's delay, so that every seat has a whole one.
    BEAT: ClassVar[int] = 650
    TEMPO = 450

    # What each game supplies. `index` is the beat's place among the cues.

    @classmethod
    def wants(cls, mind: Mind) -> bool:
        """Whether to press on the cue just heard, by `mind.plan`. It is asked after every cue."""
        raise NotImplementedError

    def pressed(self, seat: Seat, index: int) -> None:
        """A seat's first press in a beat. It needs an outcome at once, but must not beat a later press."""
        raise NotImplementedError

    def settle(self, index: int, seats: Sequence[Seat]) -> None:
        """The beat has ended, and the next has not sounded. `seats` pressed in it, in seat order."""
        raise NotImplementedError

    # What they share.

    def __init__(self, deal: Deal) -> None:
        hands = [entry.hand for entry in deal.entries]
        slowest = max(hand.delay + _MORE_FOR_WIDE * (hand.timing == "wide") for hand in hands)
        self.beat = self.BEAT + min(max(slowest, 0), _MOST_STRETCH)
        self._current: int | None = None
        self._pressers: set[Seat] = set()
        super().__init__(deal)

    def add_beat(self, kind: str, value: int = 0, counts: bool = True) -> None:
        """Lays out the next beat. A press in it counts, or is ignored."""
        time = self.end
        self.end += self.beat
        self.beats.append(time)
        self.cues.append(Cue(time, kind, value, self.end if counts else 0))

    @classmethod
    def aims(cls, mind: Mind) -> Sequence[int]:
        return [mind.heard[-1].time + REACTION] if cls.wants(mind) else []

    def pause_of(self, seat: Seat) -> int:
        """A long pause after presses must not cost a seat the next beat."""
        return min(super().pause_of(seat), self.beat * 2 // 3)

    def _open(self, index: int) -> None:
        self._current = index
        self.later(self.cues[index].due, self._close, index)

    def _close(self, index: int) -> None:
        seats, self._current, self._pressers = sorted(self._pressers), None, set()
        self.settle(index, seats)

    def _take_press(self, seat: Seat) -> None:
        if self._current is None:
            self.note(seat, "fidget")
        elif seat not in self._pressers:
            self._pressers.add(seat)
            self.pressed(seat, self._current)

    def _take_stall(self, start: int, end: int) -> None:
        for index, cue in enumerate(self.cues):
            if cue.time < end and max(start, self.now) < cue.due and index not in self.voided:
                self.voided.add(index)
                self.note(None, "void", index)
