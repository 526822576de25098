"""Sell the Bubble: the price climbs with each beat, until it bursts on one that nobody knows."""

from collections.abc import Sequence

from game.arcade.beats import BeatHeat
from game.arcade.minds import Mind
from game.arcade.played import heat_game
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.steps import Facts

PRICES = (10, 15, 20, 30, 40, 50, 65, 80, 100, 120, 150, 200)
# It lasts at least this many beats, and every length from there is as likely.
SAFE = 5
BONUS, FEE = 20, 10
# Each plan's beat.
_SELLS_ON = {"early": 5, "middling": 7, "late": 9, "greedy": 10}


class SellTheBubble(BeatHeat):
    """A rise's value is its number, from 1. Whoever has sold can buy back in, for the price and a fee."""

    ID = "arcade.bubble"
    HEATS = 3
    PLANS = tuple(_SELLS_ON)
    TAUGHT = ("rise", "burst")

    def lay_out(self, chance: Chance) -> None:
        self.rises = chance.pick(range(7, 10) if self.deal.short else range(SAFE, len(PRICES) + 1))
        # The beat on which each seat that holds nothing sold.
        self.sold: dict[Seat, int] = {}
        self.last: list[Seat] = []
        for number in range(1, self.rises + 1):
            self.add_beat("rise", number)
        self.add_beat("burst", counts=False)
        self.end += 3000

    @classmethod
    def plan_for(cls, mind: Mind) -> str:
        behind = max(mind.scores, default=0) - mind.scores[mind.seat] if mind.scores else 0
        if mind.skill.wit == 2:
            # The last bubble is for catching up, or for keeping a lead.
            needed = next((n for n, price in enumerate(PRICES, 1) if price > behind + PRICES[SAFE]), 11)
            return str(needed if mind.number == cls.HEATS - 1 else 8 + mind.chance.below(2))
        return str(SAFE + mind.chance.below(6) if mind.skill.wit else 2 + mind.chance.below(11))

    @classmethod
    def wants(cls, mind: Mind) -> bool:
        cue = mind.heard[-1]
        beat = _SELLS_ON.get(mind.plan) or int(mind.plan)
        return cue.kind == "rise" and cue.value >= beat and not mind.latest("sell")

    def pressed(self, seat: Seat, index: int) -> None:
        if self.sold.pop(seat, None) is None:
            self.sold[seat] = index
            self.note(seat, "sell", index, PRICES[index], streak=index)
        else:
            self.note(seat, "buy", index, -PRICES[index] - FEE)

    def settle(self, index: int, seats: Sequence[Seat]) -> None:
        if index < self.rises - 1:
            return
        for seat in self.seats:
            if seat not in self.sold and index in self.voided:
                self.pressed(seat, index)
            elif seat not in self.sold:
                self.note(seat, "caught")
        self.last = [
            seat for seat in self.seats if self.sold.get(seat) == max(self.sold.values(), default=-1)
        ]
        for seat in self.last:
            self.note(seat, "bonus", points=BONUS)

    def story(self) -> tuple[str, Facts]:
        line = "heat" if self.last else "nobody"
        return line, {"top": PRICES[self.rises - 1], "last": tuple(self.last), "bonus": BONUS}

    def result(self, seat: Seat) -> tuple[str, Facts]:
        return ("result", {"price": PRICES[self.sold[seat]]}) if seat in self.sold else ("result-caught", {})


GAME = heat_game(SellTheBubble)
