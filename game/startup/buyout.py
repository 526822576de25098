"""The buy-out, which turns every company's visitors into cash."""

from game.core.steps import Step, Steps
from game.startup.state import Startup


class BuyOut(Step[Startup], frozen=True):
    out_of_time: bool

    def run(self, startup: Startup) -> Steps:
        if self.out_of_time:
            startup.tell("startup.time", None)
        # The best company is sold last, which keeps the table guessing.
        for seat in sorted(startup.seats, key=startup.fortune):
            company = startup.players[seat]
            price = startup.content.price_of(company.visitors)
            company.cash += price
            company.sold = True
            startup.tell("startup.sale", seat, price=price, visitors=company.visitors)
        if startup.pot:
            left, startup.pot = startup.pot, 0
            startup.tell("startup.sale", None, "pot", left=left)
        return ()
