"""The hospital: spin until black, and pay for every red."""

from game.core.decisions import SPIN, Answer, Decision, Seat
from game.core.steps import Facts, Step, Steps
from game.life.loans import pay
from game.life.state import Life


class HospitalStay(Step[Life], frozen=True):
    seat: Seat
    nights: int = 0

    def ask(self, life: Life) -> Decision:
        return Decision(self.seat, "hospital-again" if self.nights else "hospital", SPIN)

    def resolve(self, life: Life, answer: Answer) -> Steps:
        driver, spin = life.players[self.seat], life.spin()
        if spin.is_black:
            driver.space += life.content.roads.spaces[driver.space].arrow
            life.tell("life.hospital", self.seat, "black", (spin.number,), **self.facts(life))
            return ()
        longer = HospitalStay(self.seat, self.nights + 1)
        pay(life, self.seat, life.content.hospital_bill, "hospital", spun=spin.number, nights=self.nights)
        life.tell("life.hospital", self.seat, "red", (spin.number,), **longer.facts(life))
        return (longer,)

    def facts(self, life: Life) -> Facts:
        return {"nights": self.nights, "bill": self.nights * life.content.hospital_bill or None}
