"""Buying a house, building it on a plot, selling it and losing it."""

from game.core.decisions import SPIN, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.life.loans import loans_needed, pay
from game.life.prospects import profit
from game.life.state import Life


def free_plots(life: Life) -> list[int]:
    built = {driver.plot for driver in life.players}
    return [plot for plot in range(len(life.content.plots)) if plot not in built]


def house_of(life: Life, seat: Seat) -> Facts:
    driver, content = life.players[seat], life.content
    return {
        "house": None if driver.house is None else content.houses[driver.house],
        "plot": None if driver.plot is None else content.plots[driver.plot],
    }


def move_house(life: Life, seat: Seat) -> Steps:
    """An owner sells first."""
    house = life.players[seat].house
    return (HouseHunt(seat),) if house is None else (SellHouse(seat), HouseHunt(seat, sold=house))


class HouseHunt(Step[Life], frozen=True):
    seat: Seat
    # The house that they have just sold, which they cannot buy back.
    sold: int | None = None

    def run(self, life: Life) -> Steps:
        taken = {self.sold, *(driver.house for driver in life.players)}
        for_sale = [house for house in range(len(life.content.houses)) if house not in taken]
        if for_sale and free_plots(life):
            return (ChooseHouse(self.seat, life.offer(for_sale)),)
        life.tell("life.house.buy", self.seat, "none")
        return ()


class ChooseHouse(Step[Life], frozen=True):
    seat: Seat
    cards: tuple[int, ...]

    def ask(self, life: Life) -> Decision | None:
        if len(self.cards) == 1:
            return None
        options = tuple(Option(f"house:{life.content.houses[card].id}", card) for card in self.cards)
        return Decision(self.seat, "house", options)

    def advise(self, life: Life, decision: Decision) -> str:
        return max(decision.options, key=lambda option: profit(life, self.seat, option.value)).id

    def run(self, life: Life) -> Steps:
        return (ChoosePlot(self.seat, self.cards[0]),)

    def resolve(self, life: Life, answer: Answer) -> Steps:
        return (ChoosePlot(self.seat, answer.value),)

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        house = life.content.houses[option.value]
        borrowed = loans_needed(life, self.seat, house.price) or None
        return {"house": house, "borrowed": borrowed, "profit": profit(life, self.seat, option.value)}


class ChoosePlot(Step[Life], frozen=True):
    seat: Seat
    house: int

    def ask(self, life: Life) -> Decision | None:
        options = tuple(Option(f"plot:{life.content.plots[plot].id}", plot) for plot in free_plots(life))
        return Decision(self.seat, "plot", options) if len(options) > 1 else None

    def run(self, life: Life) -> Steps:
        return self._build(life, free_plots(life)[0])

    def resolve(self, life: Life, answer: Answer) -> Steps:
        return self._build(life, answer.value)

    def facts(self, life: Life) -> Facts:
        return {"house": life.content.houses[self.house]}

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        return {"plot": life.content.plots[option.value]}

    def _build(self, life: Life, plot: int) -> Steps:
        driver = life.players[self.seat]
        pay(life, self.seat, life.content.houses[self.house].price)
        driver.house, driver.plot = self.house, plot
        life.tell("life.house.buy", self.seat, **house_of(life, self.seat))
        return ()


class SellHouse(Step[Life], frozen=True):
    seat: Seat
    # In the final count the plot is kept until its token has been dug up.
    keeps_plot: bool = False

    def ask(self, life: Life) -> Decision:
        return Decision(self.seat, "sell", SPIN)

    def resolve(self, life: Life, answer: Answer) -> Steps:
        driver, spin, sold = life.players[self.seat], life.spin(), self.facts(life)
        price = sold["house"].boom if spin.is_black else sold["house"].recession
        driver.cash += price
        driver.house = None
        if not self.keeps_plot:
            driver.plot = None
        life.tell("life.house.sell", self.seat, spin.colour, (spin.number,), price=price, **sold)
        return ()

    def facts(self, life: Life) -> Facts:
        return house_of(life, self.seat)


def lose_house(life: Life, seat: Seat) -> None:
    driver, lost = life.players[seat], house_of(life, seat)
    driver.house = driver.plot = None
    life.tell("life.house.lose", seat, "" if lost["house"] else "none", **lost)
