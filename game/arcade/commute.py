"""Rush Hour: two notes announce each pothole, and the jump is the third."""

from collections.abc import Sequence

from game.arcade.cues import Cue
from game.arcade.minds import Mind
from game.arcade.played import heat_game
from game.arcade.timing import TimingHeat
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.steps import Facts

FIRST_BEAT, LAST_BEAT = 500, 340
TOP_GEAR = 5
CLEAN_SHARE = 50

# The half-beats between a pothole's two notes. Each stretch of road is shuffled, and takes a bar for each.
_STRETCHES = ((2, 2, 2), (2, 2, 4), (2, 1, 2, 4), (1, 2, 2, 1), (2, 1, 1, 2))
_LESSON = ((2,), (2,), (1,))


class RushHour(TimingHeat):
    """A seat's streak is its gear, and each pothole takes it that far along the road."""

    ID = "arcade.commute"
    TAUGHT = ("ding",)
    OUTCOMES = ("clean", "scrape", "bump", "skid")

    def lay_out(self, chance: Chance) -> None:
        gaps: list[int] = []
        for stretch in _LESSON if self.deal.short else _STRETCHES:
            shuffled = list(stretch)
            chance.shuffle(shuffled)
            gaps += shuffled
        time = 0
        for number, halves in enumerate(gaps):
            faster = 0 if self.deal.short else (FIRST_BEAT - LAST_BEAT) * number // (len(gaps) - 1)
            beat = FIRST_BEAT - faster
            gap, length = beat * halves // 2, 6 if halves > 2 else 4
            self.cues += [Cue(time, "ding", halves, time + 2 * gap), Cue(time + gap, "dong", halves)]
            self.beats += range(time, time + length * beat, beat)
            time += length * beat
        self.cues.append(Cue(time, "office"))
        self.end = time + 1500

    @classmethod
    def by_ear(cls, mind: Mind) -> Sequence[int]:
        last = mind.heard[-1]
        return [2 * last.time - mind.heard[-2].time] if last.kind == "dong" else []

    def hit(self, seat: Seat, index: int, share: int) -> None:
        is_clean = abs(share) <= CLEAN_SHARE
        gear = self.streaks[seat] = min(TOP_GEAR, max(1, self.streaks[seat] + is_clean))
        self.note(seat, "clean" if is_clean else "scrape", index, gear + is_clean, gear, share)

    def miss(self, seat: Seat, index: int) -> None:
        gear = self.streaks[seat] = self.streaks[seat] // 2
        self.note(seat, "bump", index, streak=gear)

    def stray(self, seat: Seat) -> None:
        gear = self.streaks[seat] = max(0, self.streaks[seat] - 1)
        self.note(seat, "skid", streak=gear)

    def result(self, seat: Seat) -> tuple[str, Facts]:
        tally = self.tally(seat)
        return "result", {"jumped": tally["clean"] + tally["scrape"]}


GAME = heat_game(RushHour)
