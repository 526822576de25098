"""Going, Going, Gone: two clues hint at a lot's worth, its price falls, and the first press buys."""

from collections.abc import Sequence

from game.arcade.beats import BeatHeat
from game.arcade.minds import Mind, spread
from game.arcade.played import heat_game
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.steps import Facts

PRICES = (90, 80, 70, 60, 50, 40, 30, 20, 10)
PURSE = 120
# The words have a name and a picture for each lot.
LOTS = 20
USUAL_WORTH = 55
# What each clue adds. The words have four clues for each amount, in this order.
CLUES = tuple(amount for amount in (-15, -5, 5, 15) for _ in range(4))
_SURPRISES = (-20, -10, -5, 0, 0, 5, 10, 20)
# How far under the worth that the clues suggest each plan bids.
_MARGINS = {"keen": 5, "fair": 12, "bargain": 20, "steal": 30}


def suggested(subject: Sequence[int]) -> int:
    return USUAL_WORTH + sum(CLUES[clue] for clue in subject[1:])


class GoingGoingGone(BeatHeat):
    """The subject is a lot and its two clues, a call's value is its price, and `kept` is the purse."""

    ID = "arcade.auction"
    HEATS = 5
    PLANS = tuple(_MARGINS)
    TAUGHT = ("call",)
    FIRST_KEPT = PURSE

    @classmethod
    def draw_subject(cls, chance: Chance, earlier: Sequence[Sequence[int]]) -> tuple[int, ...]:
        lots = [lot for lot in range(LOTS) if all(lot != each[0] for each in earlier)]
        clues = [clue for clue in range(len(CLUES)) if all(clue not in each[1:] for each in earlier)]
        chance.shuffle(clues)
        return (chance.pick(lots), *clues[:2])

    @classmethod
    def subject_facts(cls, subject: Sequence[int]) -> Facts:
        lot, first, second = subject
        names = {"lot": f"lot-{lot + 1}", "first": f"clue-{first + 1}", "second": f"clue-{second + 1}"}
        return names | {"picture": f"picture-{lot + 1}", "start": PRICES[0]}

    def lay_out(self, chance: Chance) -> None:
        self.worth = suggested(self.deal.subject) + chance.pick(_SURPRISES)
        self.buyers: list[Seat] = []
        self.price = 0
        self._bidders: list[Seat] = []
        for price in PRICES:
            self.add_beat("call", price)
        self.end += 2000

    @classmethod
    def plan_for(cls, mind: Mind) -> str:
        margin, doubt = ((8, 16), (17, 9), (14, 3))[mind.skill.wit]
        return str(margin + spread(mind.chance, doubt))

    @classmethod
    def wants(cls, mind: Mind) -> bool:
        margin = _MARGINS.get(mind.plan) or int(mind.plan)
        most = min(suggested(mind.subject) - margin, mind.kept)
        return mind.heard[-1].value <= max(most, PRICES[-1])

    def pressed(self, seat: Seat, index: int) -> None:
        """Anyone can find the last price, so an empty purse puts nobody out."""
        if self.price:
            self.note(seat, "fidget")
        elif PRICES[index] > max(self.kept[seat], PRICES[-1]):
            self.note(seat, "short", index)
        else:
            self._bidders.append(seat)
            self.silent_from = self.cues[index].due
            self.note(seat, "bid", index)

    def settle(self, index: int, seats: Sequence[Seat]) -> None:
        if self.price or not (self._bidders or index == len(PRICES) - 1):
            return
        self.buyers, self.price = sorted(self._bidders), PRICES[index]
        self.note(None, "gone" if self.buyers else "unsold", index, value=self.price)
        self.later(self.now + 800, self._value)
        self.end = min(self.end, self.now + 2000)

    def _value(self) -> None:
        self.note(None, "valued", value=self.worth)
        for seat in self.buyers:
            profit = round((self.worth - self.price) / len(self.buyers))
            self.kept[seat] = max(0, self.kept[seat] - self.price // len(self.buyers))
            self.note(seat, "profit" if profit > 0 else "loss", points=profit)

    def story(self) -> tuple[str, Facts]:
        line = ("unsold", "heat", "shared")[min(2, len(self.buyers))]
        return line, {"buyers": tuple(self.buyers), "price": self.price, "worth": self.worth}

    def result(self, seat: Seat) -> tuple[str, Facts]:
        return "result" if seat in self.buyers else "", {"purse": self.kept[seat]}


GAME = heat_game(GoingGoingGone)
