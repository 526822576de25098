"""Setting out: College or Career, or the quick start."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.life.careers import offer_careers
from game.life.state import Life

STARTS = (Option("college"), Option("career"))


class SetOut(Step[Life], frozen=True):
    def run(self, life: Life) -> Steps:
        start = QuickStart if life.setup.is_on("quick") else ChooseStart
        return [start(seat) for seat in life.around(life.first)]


class ChooseStart(Step[Life], frozen=True):
    seat: Seat

    def ask(self, life: Life) -> Decision:
        return Decision(self.seat, "start", STARTS)

    def resolve(self, life: Life, answer: Answer) -> Steps:
        driver, content = life.players[self.seat], life.content
        if answer.option == "career":
            life.tell("life.setup", self.seat)
            return offer_careers(life, self.seat, college=False)
        driver.space = content.roads.starts["college"]
        driver.loans += content.college.loans
        life.tell("life.college", self.seat)
        return ()

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        college = option.id == "college"
        salaries = [pay for job in life.content.careers if job.college == college for pay in job.salaries]
        return {"least": min(salaries), "most": max(salaries)}


class QuickStart(Step[Life], frozen=True):
    seat: Seat

    def run(self, life: Life) -> Steps:
        driver, roads = life.players[self.seat], life.content.roads
        driver.space = next(space for space in roads.way_home(driver.space) if roads.kinds[space] == "fork")
        driver.cash += life.content.quick_cash
        driver.married = True
        life.tell("life.quick", self.seat)
        return offer_careers(life, self.seat, college=None)
