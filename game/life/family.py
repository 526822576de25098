"""The wedding, the babyometer and daycare."""

from game.core.decisions import SPIN, Answer, Decision, Seat
from game.core.steps import Step, Steps
from game.life.loans import pay
from game.life.state import Life


class Wedding(Step[Life], frozen=True):
    seat: Seat

    def ask(self, life: Life) -> Decision:
        return Decision(self.seat, "wedding", SPIN)

    def resolve(self, life: Life, answer: Answer) -> Steps:
        spin = life.spin()
        if not spin.is_black:
            pay(life, self.seat, life.content.wedding_bill, "wedding", spun=spin.number)
        life.players[self.seat].married = True
        life.tell("life.wedding", self.seat, spin.colour, (spin.number,))
        return ()


class Babyometer(Step[Life], frozen=True):
    seat: Seat
    # At an optional stop, where a 0 allows another try.
    trying: bool = False

    def ask(self, life: Life) -> Decision:
        return Decision(self.seat, "baby", SPIN)

    def resolve(self, life: Life, answer: Answer) -> Steps:
        driver, spin = life.players[self.seat], life.spin()
        driver.children += spin.babies
        driver.hopeful = self.trying and not spin.babies
        line = "" if spin.babies else "again" if self.trying else "none"
        daycare = min(spin.babies, life.in_daycare(self.seat))
        life.tell("life.baby", self.seat, line, (spin.number,), babies=spin.babies, daycare=daycare)
        return ()


def daycare(life: Life, seat: Seat) -> None:
    children = life.in_daycare(seat)
    bill = children * life.content.daycare_bill
    pay(life, seat, bill)
    life.tell("life.daycare", seat, "" if children else "none", children=children, bill=bill)
