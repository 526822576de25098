"""Reaching the podium, and the final count."""

from game.core.decisions import SPIN, Answer, Decision, Seat
from game.core.steps import Step, Steps
from game.life.houses import SellHouse
from game.life.state import Life


def retire(life: Life, seat: Seat, rule: str = "life.retire", line: str = "") -> None:
    driver = life.players[seat]
    driver.space = life.content.roads.end
    driver.place = 1 + max(other.place for other in life.players)
    life.tell(rule, seat, line, place=driver.place)


class JumpToTheEnd(Step[Life], frozen=True):
    rule: str

    def run(self, life: Life) -> Steps:
        soonest_first = life.around((life.turn + 1) % len(life.players))
        driving = [seat for seat in soonest_first if not life.players[seat].place]
        for seat in sorted(driving, key=lambda seat: life.content.roads.to_go[life.players[seat].space]):
            retire(life, seat, self.rule, "jump")
        return ()


class FinalCount(Step[Life], frozen=True):
    """Each part is counted for everyone before the next, so that the lead can change to the last."""

    def run(self, life: Life) -> Steps:
        seats = sorted(life.seats, key=lambda seat: life.players[seat].place)
        parts = (CountPodium, CountChildren, CountHouse, CountTokens, CountLoans)
        return [part(seat) for part in parts for seat in seats]


class CountPodium(Step[Life], frozen=True):
    seat: Seat

    def run(self, life: Life) -> Steps:
        driver = life.players[self.seat]
        if driver.place <= len(life.podium) and (prize := life.podium[driver.place - 1]):
            life.podium[driver.place - 1] = []
            driver.tokens["life"] += prize
            life.tell("life.end.podium", self.seat, place=driver.place, count=len(prize))
        return ()


class CountChildren(Step[Life], frozen=True):
    seat: Seat

    def run(self, life: Life) -> Steps:
        driver = life.players[self.seat]
        if driver.children:
            gift = driver.children * life.content.child_gift
            driver.cash += gift
            driver.children_counted = driver.children
            life.tell("life.end.children", self.seat, gift=gift)
        return ()


class CountHouse(Step[Life], frozen=True):
    seat: Seat

    def run(self, life: Life) -> Steps:
        driver, content = life.players[self.seat], life.content
        if driver.house is not None:
            return (SellHouse(self.seat, keeps_plot=True), self)
        if driver.plot is not None:
            plot, token = content.plots[driver.plot], content.land_tokens[life.land[driver.plot].pop()]
            driver.cash += token.value
            driver.plot = None
            life.tell("life.end.land", self.seat, plot=plot, token=token, icon=token.icon)
        return ()


class CountTokens(Step[Life], frozen=True):
    seat: Seat

    def run(self, life: Life) -> Steps:
        driver = life.players[self.seat]
        for kind, held in driver.tokens.items():
            while held:
                token = life.content.tokens(kind)[held.pop()]
                life.reveals += 1
                driver.cash += token.value
                driver.tokens_counted += 1
                life.tell("life.end.tokens", self.seat, kind=kind, token=token, icon=token.icon)
        return ()


class CountLoans(Step[Life], frozen=True):
    """One press starts all the spins, as a player may have dozens of loans."""

    seat: Seat

    def ask(self, life: Life) -> Decision | None:
        return Decision(self.seat, "settle", SPIN) if life.players[self.seat].loans else None

    def resolve(self, life: Life, answer: Answer) -> Steps:
        driver = life.players[self.seat]
        while driver.loans:
            spin = life.spin()
            cost = life.content.loan.cost(spin)
            driver.loans -= 1
            driver.cash -= cost
            life.tell("life.end.loan", self.seat, "", (spin.number,), colour=spin.colour, cost=cost)
        return ()
