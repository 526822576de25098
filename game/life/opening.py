"""Setting out: College or Career, or the quick start."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.core.together import Answers, Together
from game.life.careers import offer_careers
from game.life.state import Life

STARTS = (Option("college"), Option("career"))


class SetOut(Step[Life], frozen=True):
    def run(self, life: Life) -> Steps:
        if life.setup.is_on("quick"):
            return [QuickStart(seat) for seat in life.around(life.first)]
        return [ChooseStarts()]


class ChooseStarts(Together[Life], frozen=True):
    """Careers are then offered in the order of play, as each one that is kept leaves the deck."""

    def parts(self, life: Life) -> Steps:
        return [ChooseStart(seat) for seat in life.around(life.first)]

    def reveal(self, life: Life, answers: Answers) -> Steps:
        for seat, answer in answers.items():
            _set_out(life, seat, answer)
        return [OfferJobs(seat) for seat in life.around(life.first) if answers[seat].option == "career"]


class OfferJobs(Step[Life], frozen=True):
    seat: Seat

    def run(self, life: Life) -> Steps:
        return offer_careers(life, self.seat, college=False)


def _set_out(life: Life, seat: Seat, answer: Answer) -> None:
    if answer.option == "career":
        life.tell("life.setup", seat)
        return
    driver, content = life.players[seat], life.content
    driver.space = content.roads.starts["college"]
    driver.loans += content.college.loans
    life.tell("life.college", seat)


class ChooseStart(Step[Life], frozen=True):
    seat: Seat

    def ask(self, life: Life) -> Decision:
        return Decision(self.seat, "start", STARTS)

    def resolve(self, life: Life, answer: Answer) -> Steps:
        _set_out(life, self.seat, answer)
        return [OfferJobs(self.seat)] if answer.option == "career" else ()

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
