"""Pass the Bill: whoever holds it eats, and whoever holds it when the waiter arrives pays for all."""

from collections.abc import Sequence

from game.arcade.beats import BeatHeat
from game.arcade.minds import Mind
from game.arcade.played import heat_game
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.steps import Facts

WALLET = 20
# How many beats the waiter may take to cross the room, and then to hover at the table.
STEPS, HOVERS = range(6, 9), range(2, 6)
COURSE, PUDDING = 1, 3
# For each plan: the percent of beats on which it snatches, and on how many hovers it still wants the bill.
_APPETITES = {"polite": (30, 0), "peckish": (35, 1), "hungry": (45, 1), "greedy": (40, 2)}


class PassTheBill(BeatHeat):
    """The holder's press passes it on. Anyone else's snatches it, unless two try on one beat."""

    ID = "arcade.bill"
    HEATS = 3
    PLANS = tuple(_APPETITES)
    TAUGHT = ("step", "hover")
    OUTCOMES = ("eat",)
    FIRST_SCORE = WALLET

    def lay_out(self, chance: Chance) -> None:
        self._luck = chance
        self.eaten = [0] * len(self.seats)
        self.payer: Seat | None = None
        for kind, lengths in (("step", STEPS), ("hover", HOVERS)):
            for number in range(chance.pick(lengths)):
                self.add_beat(kind, number + 1)
        self.add_beat("waiter", counts=False)
        self.end += 1300
        self.holder = chance.pick(self.seats)
        self.note(self.holder, "got")

    @classmethod
    def plan_for(cls, mind: Mind) -> str:
        return mind.chance.pick((("greedy", "polite"), cls.PLANS, ("hungry",))[mind.skill.wit])

    @classmethod
    def wants(cls, mind: Mind) -> bool:
        cue, last = mind.heard[-1], mind.latest("got", "lost")
        snatches, hovers = _APPETITES[mind.plan]
        is_afraid = cue.kind == "hover" and cue.value > hovers
        if last and last.kind == "got":
            return is_afraid or (cue.kind == "hover" and mind.percent(mind.skill.fooled))
        is_wary = cue.kind == "hover" and cue.value >= hovers + (mind.skill.wit == 0)
        return cue.kind != "waiter" and not is_wary and mind.percent(snatches)

    def pressed(self, seat: Seat, index: int) -> None:
        self.note(seat, "offer" if seat == self.holder else "reach", index)

    def settle(self, index: int, seats: Sequence[Seat]) -> None:
        holder, snatchers = self.holder, [seat for seat in seats if seat != self.holder]
        if holder not in seats:
            course = PUDDING if self.cues[index].kind == "hover" else COURSE
            self.eaten[holder] += course
            self.note(holder, "eat", index, course, self.eaten[holder])
        if len(snatchers) == 1:
            self._hand_to(snatchers[0])
        elif holder in seats:
            # It is likeliest to find those who have eaten most.
            places = [seat for seat in self.seats if seat != holder for _ in range(2 + self.eaten[seat])]
            self._hand_to(self._luck.pick(snatchers or places))
        else:
            for seat in snatchers:
                self.note(seat, "clash", index)
        if self.cues[index + 1].kind == "waiter" and index not in self.voided:
            self.payer = self.holder
            self.note(self.holder, "pay", points=-sum(self.eaten))

    def _hand_to(self, seat: Seat) -> None:
        self.note(self.holder, "lost")
        self.holder = seat
        self.note(seat, "got")

    def story(self) -> tuple[str, Facts]:
        return "free" if self.payer is None else "heat", {"payer": self.payer, "bill": sum(self.eaten)}

    def result(self, seat: Seat) -> tuple[str, Facts]:
        return "result", {"ate": self.eaten[seat]}


GAME = heat_game(PassTheBill)
