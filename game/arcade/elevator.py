"""Elevator Pitch: step out on an investor's floor. A higher one pays more, and is harder."""

from collections.abc import Sequence
from itertools import accumulate
from typing import ClassVar

from game.arcade.cues import Cue
from game.arcade.minds import Mind
from game.arcade.played import heat_game
from game.arcade.timing import Risk, TimingHeat
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.steps import Facts

RIDES = 5
FLOORS, EVERY = 12, 4
# For each investor from the lowest: the cheque, and how much of a seat's window their door is open for.
CHEQUES = (30, 60, 120)
DOORS = (100, 60, 35)
# From one floor to the next, at the bottom of the first ride, and how much shorter each climb is.
CLIMB, QUICKER = 600, 22
# The doors stay shut until this floor, so that nobody is out for long.
OPEN_FROM = 3
PAY, REST = 900, 1700
# For each plan, the investors that it goes for, of which one is drawn for each ride.
_AIMS = {"steady": (0, 1, 1), "bold": (1, 1, 2), "wild": (1, 2, 2, 2, 2), "any": (0, 1, 1, 2, 2)}


class ElevatorPitch(TimingHeat):
    """A cue's value is its floor. The first of each four floors holds the time of the investor's."""

    ID = "arcade.elevator"
    TAUGHT = ("floor", "investor")
    OUTCOMES = ("pitch", "stuck", "lost", "roof")
    RISKS: ClassVar[dict[str, Risk]] = {}
    TEMPO = CLIMB

    def lay_out(self, chance: Chance) -> None:
        # Those who have stepped out on this ride, each with the investor that they reached, if any.
        self.out: dict[Seat, int | None] = {}
        self._doors: list[range] = []
        time = 0
        for ride in range(1 if self.deal.short else RIDES):
            climb, first = CLIMB - 15 * ride - chance.below(20), len(self.cues)
            rings = list(accumulate((climb - QUICKER * n for n in range(FLOORS - 1)), initial=time))
            for n, ring in enumerate(rings):
                due = 0 if n % EVERY else rings[n + EVERY - 1]
                self.cues.append(Cue(ring, "floor" if (n + 1) % EVERY else "investor", n + 1, due))
            self.cues.append(Cue(rings[-1] + PAY, "cheques"))
            self.later(rings[-1] + PAY + 1, self._pay, range(first, len(self.cues)))
            self._doors.append(range(rings[OPEN_FROM - 1] - climb // 2, rings[-1] + PAY))
            self.beats += rings
            time = rings[-1] + PAY + REST
        self.end = time

    @classmethod
    def plan_for(cls, mind: Mind) -> str:
        return ("wild", "any", "bold")[mind.skill.wit]

    @classmethod
    def _goes_for(cls, mind: Mind) -> int:
        """The floor of this ride's investor."""
        cue = mind.heard[-1]
        if cue.value == 1:
            mind.notes["floor"] = EVERY * (1 + mind.chance.pick(_AIMS[mind.plan]))
        return mind.notes["floor"]

    @classmethod
    def by_eye(cls, mind: Mind) -> Sequence[int]:
        cue = mind.heard[-1]
        return [cue.due] if cls._goes_for(mind) == cue.value + EVERY - 1 else []

    @classmethod
    def by_ear(cls, mind: Mind) -> Sequence[int]:
        if cls._goes_for(mind) != mind.heard[-1].value + 1:
            return []
        a, b, c = (cue.time for cue in mind.heard[-3:])
        return [c + 2 * (c - b) - (b - a)]

    def hit(self, seat: Seat, index: int, share: int) -> None:
        if seat not in self.out:
            investor = self.cues[index].value // EVERY
            is_in = abs(share) <= DOORS[investor]
            self.out[seat] = investor if is_in else None
            self.note(seat, "pitch" if is_in else "stuck", index, share=share, value=investor)

    def miss(self, seat: Seat, index: int) -> None:
        if seat not in self.out and self.cues[index].value > FLOORS - EVERY:
            self.out[seat] = None
            self.note(seat, "roof", index)

    def stray(self, seat: Seat) -> None:
        if seat in self.out or not any(self.now in doors for doors in self._doors):
            self.note(seat, "fidget")
        else:
            self.out[seat] = None
            self.note(seat, "lost")

    def _pay(self, ride: range) -> None:
        reached, self.out = self.out, {}
        # A stall may have kept anyone from their investor, so all are paid alike.
        is_void = any(index in self.voided for index in ride)
        cheques = {
            seat: CHEQUES[investor] // list(reached.values()).count(investor)
            for seat, investor in reached.items()
            if investor is not None
        }
        for seat in self.seats if is_void and cheques else sorted(cheques):
            self.note(seat, "cheque", points=max(cheques.values()) if is_void else cheques[seat])

    def story(self) -> tuple[str, Facts]:
        return "heat", {"raised": sum(map(self.gain, self.seats))}


GAME = heat_game(ElevatorPitch)
