"""Stork Drop: catch each bundle as it lands, and let the pianos fall."""

from collections import Counter
from collections.abc import Sequence

from game.arcade.cues import Cue
from game.arcade.minds import Mind
from game.arcade.played import heat_game
from game.arcade.timing import TimingHeat
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.steps import Facts

BEAT = 500
# Everything falls for two beats, so that its whistle can be learnt.
FALL = 2 * BEAT
TWIN_GAP = BEAT // 2

CATCH, PERFECT_CATCH, PIANO, FUMBLE = 2, 3, -5, -1
PERFECT_SHARE = 35
# Each so many catches in a row add a point to every catch, up to a limit.
STREAK, MOST_BONUS = 5, 2

# The beats from one drop to the next, what one point is worth, what comes first, and what is shuffled.
_Wave = tuple[int, int, tuple[str, ...], tuple[str, ...]]
_WAVES: tuple[_Wave, ...] = (
    (4, 1, ("bundle", "bundle"), ("bundle", "piano")),
    (3, 1, ("bundle",), ("bundle", "bundle", "twins", "twins", "piano")),
    (2, 1, ("bundle",), ("bundle", "bundle", "bundle", "twins", "piano")),
    (2, 2, ("bundle",), ("bundle", "bundle", "twins", "twins", "piano")),
)
_LESSON: tuple[_Wave, ...] = ((3, 1, ("bundle", "bundle", "twins", "piano"), ()),)


class StorkDrop(TimingHeat):
    """A drop's value is what its points are multiplied by. The second of "twins" is a "twin"."""

    ID = "arcade.stork"
    TAUGHT = ("bundle", "twins", "piano")
    OUTCOMES = ("perfect", "catch", "drop", "ouch", "dodge", "fumble")

    def lay_out(self, chance: Chance) -> None:
        time = 0
        for gap, worth, first, rest in _LESSON if self.deal.short else _WAVES:
            if worth > 1:
                self.cues.append(Cue(time, "finale"))
                time += 2 * BEAT
            shuffled = list(rest)
            chance.shuffle(shuffled)
            for kind in (*first, *shuffled):
                self.cues.append(Cue(time, kind, worth, time + FALL, avoid=kind == "piano"))
                if kind == "twins":
                    self.cues.append(Cue(time + TWIN_GAP, "twin", worth, time + TWIN_GAP + FALL))
                time += BEAT * (max(gap, 3) if kind == "twins" else gap)
        self.end = self.cues[-1].due + 3 * BEAT
        self.beats = list(range(0, self.end, BEAT))

    @classmethod
    def by_ear(cls, mind: Mind) -> Sequence[int]:
        cue = mind.heard[-1]
        catches = mind.percent(mind.skill.fooled) if cue.kind == "piano" else cue.kind != "finale"
        return [cue.time + FALL] if catches else []

    def hit(self, seat: Seat, index: int, share: int) -> None:
        cue = self.cues[index]
        if cue.avoid:
            self._lose(seat, "ouch", index, PIANO)
            return
        self.streaks[seat] = streak = self.streaks[seat] + 1
        kind, points = ("perfect", PERFECT_CATCH) if abs(share) <= PERFECT_SHARE else ("catch", CATCH)
        self.note(seat, kind, index, (points + min(streak // STREAK, MOST_BONUS)) * cue.value, streak, share)

    def miss(self, seat: Seat, index: int) -> None:
        if self.cues[index].avoid:
            self.note(seat, "dodge", index, streak=self.streaks[seat])
        else:
            self._lose(seat, "drop", index, 0)

    def stray(self, seat: Seat) -> None:
        self._lose(seat, "fumble", None, FUMBLE)

    def story(self) -> tuple[str, Facts]:
        kinds = Counter(each.kind for each in self.outcomes if each.cue not in self.voided)
        return "heat", {"caught": kinds["perfect"] + kinds["catch"], "pianos": kinds["ouch"]}

    def result(self, seat: Seat) -> tuple[str, Facts]:
        tally = self.tally(seat)
        return "result", {"caught": tally["perfect"] + tally["catch"]}

    def _lose(self, seat: Seat, kind: str, index: int | None, points: int) -> None:
        self.streaks[seat] = 0
        self.note(seat, kind, index, max(points, -self.scores[seat]))


GAME = heat_game(StorkDrop)
