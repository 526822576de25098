"""Careers: choosing one, the exam for a college one, pay days, promotions and swaps."""

from game.core.decisions import SPIN, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.life.loans import WithBank, loans_needed, pay
from game.life.prospects import earnings
from game.life.state import Life
from game.wild.bills import paid

RESIT = (Option("resit"), Option("honorary"))


def offer_careers(life: Life, seat: Seat, college: bool | None) -> Steps:
    """`college` None offers careers of both kinds."""
    held = {driver.career for driver in life.players}
    kind = (card for card, career in enumerate(life.content.careers) if college in (career.college, None))
    return (ChooseCareer(seat, life.offer([card for card in kind if card not in held])),)


class ChooseCareer(Step[Life], frozen=True):
    seat: Seat
    cards: tuple[int, ...]

    def ask(self, life: Life) -> Decision | None:
        if len(self.cards) == 1:
            return None
        options = tuple(Option(f"job:{life.content.careers[card].id}", card) for card in self.cards)
        return Decision(self.seat, "career", options)

    def advise(self, life: Life, decision: Decision) -> str:
        return max(decision.options, key=lambda option: earnings(life, self.seat, option.value)).id

    def run(self, life: Life) -> Steps:
        return self._take(life, self.cards[0])

    def resolve(self, life: Life, answer: Answer) -> Steps:
        return self._take(life, answer.value)

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        career = life.content.careers[option.value]
        total = earnings(life, self.seat, option.value)
        return {"career": career, "first": career.salaries[0], "top": career.salaries[-1], "total": total}

    def _take(self, life: Life, card: int) -> Steps:
        life.players[self.seat].career = card
        career = life.content.careers[card]
        life.tell("life.career", self.seat, "graduate" if career.college else "job", career=career)
        return ()


class Exam(WithBank, frozen=True):
    resit: bool = False

    def ask(self, life: Life) -> Decision:
        return self.decision(life, "resit", RESIT) if self.resit else Decision(self.seat, "exam", SPIN)

    def act(self, life: Life, answer: Answer) -> Steps:
        college = life.content.college
        if answer.option == "honorary":
            pay(life, self.seat, college.honorary_fee)
            life.tell("life.diploma.honorary", self.seat)
        else:
            spin = life.spin()
            mark = spin.number * college.marks_per_number
            line = "pass" if mark >= college.pass_mark else "fail"
            life.tell("life.diploma", self.seat, line, (spin.number,), mark=mark, **self.facts(life))
            if line == "fail":
                return ()
        return offer_careers(life, self.seat, college=True)

    def facts(self, life: Life) -> Facts:
        college, numbers = life.content.college, len(life.content.spinner)
        least = max(1, -(-college.pass_mark // college.marks_per_number))
        borrowed = loans_needed(life, self.seat, college.honorary_fee)
        return {"least": least, "odds": 100 * (numbers - least + 1) // numbers, "borrowed": borrowed}


def pay_day(life: Life, seat: Seat, rule: str = "life.payday", line: str = "") -> None:
    life.players[seat].cash += life.salary(seat)
    life.tell(rule, seat, line if life.career(seat) else "jobless")
    paid(life, seat, life.salary(seat))


def promote(life: Life, seat: Seat) -> None:
    driver, career = life.players[seat], life.career(seat)
    rises = career is not None and driver.promotions < len(career.salaries) - 1
    driver.promotions += rises
    pay_day(life, seat, "life.promotion", "" if rises else "top")


class Swap(Step[Life], frozen=True):
    seat: Seat

    def ask(self, life: Life) -> Decision | None:
        rivals = self._rivals(life)
        if len(rivals) < 2:
            return None
        return Decision(self.seat, "swap", tuple(Option(f"swap:{r}", r) for r in rivals))

    def advise(self, life: Life, decision: Decision) -> str:
        return max(decision.options, key=lambda option: self._earnings(life, option.value)).id

    def run(self, life: Life) -> Steps:
        if rivals := self._rivals(life):
            return self._swap(life, rivals[0])
        life.tell("life.swap", self.seat, "nobody")
        return ()

    def resolve(self, life: Life, answer: Answer) -> Steps:
        return self._swap(life, answer.value)

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        rival = option.value
        change = self._earnings(life, rival) - self._earnings(life, self.seat)
        return {"player": rival, "career": life.career(rival), "salary": life.salary(rival), "change": change}

    def _rivals(self, life: Life) -> list[Seat]:
        working = [seat for seat in life.around(self.seat) if life.career(seat)]
        return working[1:] if self.seat in working else []

    def _earnings(self, life: Life, holder: Seat) -> int:
        return earnings(life, self.seat, life.players[holder].career, life.players[holder].promotions)

    def _swap(self, life: Life, rival: Seat) -> Steps:
        mine, theirs = life.players[self.seat], life.players[rival]
        mine.career, theirs.career = theirs.career, mine.career
        mine.promotions, theirs.promotions = theirs.promotions, mine.promotions
        got, gave = life.career(self.seat), life.career(rival)
        life.tell("life.swap", self.seat, rival=rival, career=got, given=gave, theirs=life.salary(rival))
        return ()
