"""Games of timing: a press is judged by how near it comes to a cue, as a share of the seat's window."""

from collections.abc import Mapping, Sequence
from operator import add
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.arcade.cues import Cue
from game.arcade.deal import Deal
from game.arcade.hands import steady
from game.arcade.heat import Heat
from game.arcade.minds import TYPICAL, Mind, Skill, spread
from game.core.decisions import Seat

# The delay that a seat arrives with counts for as much as this many presses.
_TRUST = 8
# A press outside its window, but within this many, still shows the seat's delay, and moves it by a share.
_NEAR_MISS, _NUDGE = 2.2, 8


class Risk(Struct, frozen=True):
    """An untimed plan. It comes off in `percent` of heats, and its error is then `good`, else `bad`."""

    percent: int
    good: int
    bad: int


class TimingHeat(Heat):
    """Its own outcome is "void": all get the best that any seat had from a cue that a stall has voided."""

    PLANS: ClassVar[tuple[str, ...]] = ("steady", "bold", "wild")
    # A plan that is not here is played with a typical player's error.
    RISKS: ClassVar[Mapping[str, Risk]] = {"bold": Risk(50, 52, 72), "wild": Risk(33, 40, 95)}
    # How far a press may be from a cue on Standard, either way.
    WINDOW: ClassVar[int] = 130
    # False where a late press says more about the player's counting than about their delay.
    LEARNS: ClassVar[bool] = True

    # What each game supplies. `index` is the cue's place.

    @classmethod
    def by_ear(cls, mind: Mind) -> Sequence[int]:
        """When to press for the cue just heard, from nothing but the times, kinds and values heard so far."""
        raise NotImplementedError

    def hit(self, seat: Seat, index: int, share: int) -> None:
        """A press within the window, also of a cue to avoid. `share` is its error, from -100 to 100."""
        raise NotImplementedError

    def miss(self, seat: Seat, index: int) -> None:
        """The window has closed with no press, also of a cue to avoid."""
        raise NotImplementedError

    def stray(self, seat: Seat) -> None:
        """A press in no window. It must cost something, or pressing all the time would pay."""
        raise NotImplementedError

    @classmethod
    def by_eye(cls, mind: Mind) -> Sequence[int]:
        cue = mind.heard[-1]
        return [cue.due] if cue.due and (not cue.avoid or mind.percent(mind.skill.fooled)) else []

    # What they share.

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        # A game keeps these, and a stall puts them back.
        self.streaks = [0] * len(self.seats)
        self.windows = [self.WINDOW * hand.stretch for hand in self.hands]
        # The cues that have sounded and whose windows have not closed, for each seat.
        self._open_cues: list[list[int]] = [[] for _ in self.seats]
        # The cues that need no more of a seat, as it has pressed for them or a press covers them.
        self._taken: list[set[int]] = [set() for _ in self.seats]
        self._streaks_before: dict[tuple[Seat, int], int] = {}
        self._presses = [_TRUST] * len(self.seats)
        self._misses_in_a_row = [0] * len(self.seats)

    @classmethod
    def plan_for(cls, mind: Mind) -> str:
        return cls.PLANS[0]

    @classmethod
    def aims(cls, mind: Mind) -> Sequence[int]:
        return cls.by_ear(mind) if mind.skill.by_ear else cls.by_eye(mind)

    def mind(self, seat: Seat, skill: Skill = TYPICAL) -> Mind:
        mind = super().mind(seat, skill)
        if risk := self.RISKS.get(mind.plan):
            mind.skill = replace(skill, error=risk.good if mind.percent(risk.percent) else risk.bad)
        if self.deal.entries[seat].skill:
            # No tap test finds a person's delay exactly, so a character is a little off too.
            mind.skill = replace(mind.skill, late=skill.late + spread(mind.chance, skill.error // 3))
        return mind

    def closes(self, cue: Cue) -> int:
        return cue.due and cue.due + max(map(add, self.delays, self.windows))

    def _open(self, index: int) -> None:
        for seat in self.seats:
            self._open_cues[seat].append(index)
            self.later(self._closes(seat, index), self._close, seat, index)

    def _closes(self, seat: Seat, index: int) -> int:
        return self.cues[index].due + self.delays[seat] + self.windows[seat] + 1

    def _close(self, seat: Seat, index: int) -> None:
        self._open_cues[seat].remove(index)
        if index not in self._taken[seat] and index not in self.voided:
            self._streaks_before[seat, index] = self.streaks[seat]
            self.miss(seat, index)

    def _take_press(self, seat: Seat) -> None:
        meant, window, taken = self.now - self.delays[seat], self.windows[seat], self._taken[seat]
        near = [index for index in self._open_cues[seat] if abs(meant - self.cues[index].due) <= window]
        free = [index for index in near if index not in taken]
        if not free:
            # A second press for a cue that is dealt with does no harm.
            if not near:
                self.stray(seat)
                self._learn_from_a_miss(seat, meant)
                self._cover(seat, meant, meant + self.hands[seat].pause, 100)
            return
        # The earliest, so that two presses for two close cues cannot cross over.
        index = next((each for each in free if not self.cues[each].avoid), free[0])
        due = self.cues[index].due
        share = round(100 * (meant - due) / window)
        taken.add(index)
        self._judge(seat, index, share)
        if not self.cues[index].avoid:
            wide = window if self.hands[seat].timing == "wide" else 0
            self._cover(seat, due, max(meant + self.hands[seat].pause, due + wide), share)
            if self.LEARNS and index not in self.voided:
                self._presses[seat] += 1
                self._misses_in_a_row[seat] = 0
                self.delays[seat] = steady(self.delays[seat] + (meant - due) / self._presses[seat])

    def _learn_from_a_miss(self, seat: Seat, meant: int) -> None:
        """Or a seat whose tap test went wrong would never hit anything to learn from."""
        error = min((meant - cue.due for cue in self.cues if cue.due and not cue.avoid), key=abs)
        if self.LEARNS and abs(error) <= _NEAR_MISS * self.windows[seat]:
            self._misses_in_a_row[seat] += 1
            share = min(self._misses_in_a_row[seat], _NUDGE // 2) / _NUDGE
            self.delays[seat] = steady(self.delays[seat] + error * share)

    def _cover(self, seat: Seat, start: int, end: int, share: int) -> None:
        """One press stands for the cues in the pause after it and, on Wide, for those too close to part."""
        if end <= start:
            return
        # A little less well than the first, or one press would be worth more than two.
        covered = max(-100, min(100, share * 3 // 2))
        for index, cue in enumerate(self.cues):
            if start < cue.due <= end and not cue.avoid and index not in self._taken[seat]:
                self._taken[seat].add(index)
                self.later(cue.due + self.delays[seat], self._judge, seat, index, covered)

    def _judge(self, seat: Seat, index: int, share: int) -> None:
        if index not in self.voided:
            self._streaks_before[seat, index] = self.streaks[seat]
            self.hit(seat, index, share)

    def _take_stall(self, start: int, end: int) -> None:
        early = max(window - delay for window, delay in zip(self.windows, self.delays, strict=True))
        late = max(window + delay for window, delay in zip(self.windows, self.delays, strict=True))
        lost = [
            index
            for index, cue in enumerate(self.cues)
            if cue.due
            and index not in self.voided
            and (start < cue.time < end or (cue.due - early < end and start < cue.due + late))
        ]
        for index in reversed(lost):
            self.voided.add(index)
            had = [
                sum(each.points for each in self.outcomes if (each.seat, each.cue) == (seat, index))
                for seat in self.seats
            ]
            for seat in self.seats:
                self.streaks[seat] = max(self.streaks[seat], self._streaks_before.get((seat, index), 0))
                self.note(seat, "void", index, max(0, *had) - had[seat], self.streaks[seat])
        # Nobody knows when the presses that waited through the stall were made.
        self._paused_until = [max(until, end + self.WINDOW // 4) for until in self._paused_until]
