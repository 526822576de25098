"""Tax Inspector: stuff the mattress while you dare. A creak comes before he turns, but most are bluffs."""

from collections.abc import Sequence

from game.arcade.beats import BeatHeat
from game.arcade.minds import Mind
from game.arcade.played import heat_game
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.steps import Facts

# The most that one beat pays.
MOST = 4
# Whether he turns after each creak. They are shuffled, and not all are heard, so none can be counted out.
_CREAKS = (True,) * 3 + (False,) * 6
_CREAKS_HEARD = 8
_QUIET = (2, 3, 3, 4)
# For each plan, the most that it will have in the mattress and still stuff through a creak.
_NERVES = {"careful": 20, "cheeky": 40, "daring": 60, "shameless": 90}


class TaxInspector(BeatHeat):
    ID = "arcade.inspector"
    PLANS = tuple(_NERVES)
    TAUGHT = ("tick", "creak", "turn")
    OUTCOMES = ("caught",)

    def lay_out(self, chance: Chance) -> None:
        # How many beats in a row each seat that is stuffing has been paid for.
        self.runs: dict[Seat, int] = {}
        turns = list(_CREAKS)
        chance.shuffle(turns)
        for is_real in (False, True) if self.deal.short else turns[:_CREAKS_HEARD]:
            for _ in range(chance.pick(_QUIET) - is_real):
                self.add_beat("tick")
            self.add_beat("creak")
            if is_real:
                self.add_beat("turn", counts=False)
            self.add_beat("tick")
        self.add_beat("bell", counts=False)
        self.end += 600

    @classmethod
    def plan_for(cls, mind: Mind) -> str:
        least, most = ((0, 400), (10, 100), (50, 70))[mind.skill.wit]
        return str(least + mind.chance.below(most - least))

    @classmethod
    def wants(cls, mind: Mind) -> bool:
        cue, last = mind.heard[-1], mind.latest("start", "stop", "caught")
        if not (last and last.kind == "start"):
            return cue.kind == "tick"
        hoard = sum(each.points for each in mind.seen if each.seat == mind.seat)
        return cue.kind == "creak" and hoard >= (
            _NERVES[mind.plan] if mind.plan in _NERVES else int(mind.plan)
        )

    def pressed(self, seat: Seat, index: int) -> None:
        if self.runs.pop(seat, None) is None:
            self.runs[seat] = 0
        self.note(seat, "start" if seat in self.runs else "stop", index)

    def settle(self, index: int, seats: Sequence[Seat]) -> None:
        is_turning = self.cues[index + 1].kind == "turn"
        for seat in sorted(self.runs):
            if not is_turning:
                run = self.runs[seat] = min(MOST, self.runs[seat] + 1)
                self.note(seat, "stuff", index, run, run)
                continue
            del self.runs[seat]
            if index in self.voided:
                self.note(seat, "stop")
            else:
                self.note(seat, "caught", index, -(self.scores[seat] // 2))

    def story(self) -> tuple[str, Facts]:
        taken = -sum(each.points for each in self.outcomes if each.kind == "caught")
        return "heat" if taken else "nobody", {"taken": taken}


GAME = heat_game(TaxInspector)
