"""The tap test, which finds how late each seat's presses steadily come."""

from statistics import fmean, median

from game.arcade.cues import Cue
from game.arcade.hands import LEAST_DELAY, MOST_DELAY, steady
from game.arcade.heat import Heat
from game.arcade.minds import Mind
from game.core.chance import Chance
from game.core.decisions import Seat

# Far enough apart that the slowest press is not taken for the next beat's.
BEAT = 900
TAPS = 8
_FEWEST_TAPS = 3
# A tap this far from the seat's middle one is left out.
_STRAY = 400


class TapTest(Heat):
    ID = "arcade.taps"
    PLANS = ("steady",)
    TAUGHT = ()
    TEMPO = BEAT

    def lay_out(self, chance: Chance) -> None:
        self.beats = [BEAT * number for number in range(TAPS)]
        self.cues = [Cue(time, "tap", number) for number, time in enumerate(self.beats)]
        self.end = BEAT * TAPS
        self._errors: list[dict[int, int]] = [{} for _ in self.seats]

    @classmethod
    def aims(cls, mind: Mind) -> list[int]:
        return [mind.heard[-1].time + BEAT]

    def delay_of(self, seat: Seat) -> int | None:
        """None for a seat that hardly tapped."""
        errors = self._errors[seat].values()
        if len(errors) < _FEWEST_TAPS:
            return None
        middle = median(errors)
        return steady(fmean([each for each in errors if abs(each - middle) <= _STRAY] or [middle]))

    def _take_press(self, seat: Seat) -> None:
        beat = round((self.now - (LEAST_DELAY + MOST_DELAY) / 2) / BEAT)
        # The first beat is reacted to, and not foreseen.
        if 0 < beat < TAPS and beat not in self.voided:
            self._errors[seat].setdefault(beat, self.now - beat * BEAT)
        self.note(seat, "tap", streak=len(self._errors[seat]))

    def _take_stall(self, start: int, end: int) -> None:
        self.voided |= {beat for beat in range(TAPS) if start - MOST_DELAY < beat * BEAT < end + BEAT // 4}

    def pause_of(self, seat: Seat) -> int:
        return min(super().pause_of(seat), BEAT // 2)
