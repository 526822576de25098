"""Heartbeat Ward: four beats are heard, three are not, and the eighth must be pressed."""

from collections.abc import Sequence

from game.arcade.cues import Cue
from game.arcade.minds import Mind
from game.arcade.played import heat_game
from game.arcade.timing import TimingHeat
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.steps import Facts

HEARD, PRESSED_ON = 4, 8
# The milliseconds between the beats of each patient, give or take a twelfth.
PULSES = (640, 820, 550, 460)
MOST_BILL = 100
SPOT_ON = 15
# From the eighth beat to the bills, which waits for the widest window, and from there to the next patient.
WAIT, REST = 1300, 2000
_JINGLE = 400


class HeartbeatWard(TimingHeat):
    """A beat's value is its number, from 1. A press is judged in secret, and billed when all are in."""

    ID = "arcade.heartbeat"
    TAUGHT = ("beat",)
    OUTCOMES = ("spot-on", "billed", "slept")
    FIRST_SCORE = MOST_BILL * len(PULSES)
    WINDOW = 260
    LEARNS = False

    def lay_out(self, chance: Chance) -> None:
        time = 0
        # By the place of a patient's first beat, each seat's error.
        self._shares: dict[int, dict[Seat, int]] = {}
        for usual in PULSES[:1] if self.deal.short else PULSES:
            pulse, first = usual + chance.below(usual // 6) - usual // 12, len(self.cues)
            due = time + (PRESSED_ON - 1) * pulse
            self.cues += [Cue(time + n * pulse, "beat", n + 1, 0 if n else due) for n in range(HEARD)]
            self.cues.append(Cue(due + WAIT, "bills"))
            self._shares[first] = {}
            self.later(due + WAIT + 1, self._bill, first)
            # The tune would give the count away, so it plays only between patients.
            self.beats += range(due + WAIT, due + WAIT + REST - _JINGLE, _JINGLE)
            time = due + WAIT + REST
        self.end = time

    @classmethod
    def by_ear(cls, mind: Mind) -> Sequence[int]:
        last = mind.heard[-1]
        if (last.kind, last.value) != ("beat", HEARD):
            return []
        pulse = (last.time - mind.heard[-HEARD].time) / (HEARD - 1)
        return [round(last.time + (PRESSED_ON - HEARD) * pulse)]

    def hit(self, seat: Seat, index: int, share: int) -> None:
        self._shares[index][seat] = share
        self.note(seat, "pressed", index)

    def miss(self, seat: Seat, index: int) -> None:
        pass

    def stray(self, seat: Seat) -> None:
        """Tapping along is free. Pressing all the time meets the window at its very edge."""
        self.note(seat, "fidget")

    def _bill(self, index: int) -> None:
        for seat in () if index in self.voided else self.seats:
            if (share := self._shares[index].get(seat)) is None:
                self.note(seat, "slept", index, -MOST_BILL, share=100)
            else:
                self.note(
                    seat, "billed" if abs(share) > SPOT_ON else "spot-on", index, -abs(share), share=share
                )

    def story(self) -> tuple[str, Facts]:
        return "heat", {"bill": -sum(map(self.gain, self.seats))}

    def result(self, seat: Seat) -> tuple[str, Facts]:
        shares = [each[seat] for each in self._shares.values() if seat in each]
        lean = sum(shares) / max(1, len(shares))
        if not shares:
            way = "asleep"
        elif abs(lean) > SPOT_ON:
            way = "early" if lean < 0 else "late"
        else:
            way = "level" if -self.gain(seat) <= SPOT_ON * len(self._shares) else "uneven"
        return "result", {"bill": -self.gain(seat), "way": way}


GAME = heat_game(HeartbeatWard)
