"""What Wild rules need to know of Extreme Life."""

from statistics import fmean

from game.core.decisions import Seat
from game.core.steps import Steps
from game.life import prospects
from game.life.loans import borrow_for
from game.life.state import Life
from game.life.turns import drive, route
from game.wild.hooks import Hooks

_SPACES_A_TURN = 5.9


class WildHooks(Hooks[Life]):
    """`how` is the road taken at a fork."""

    PATIENCE = 1.0

    def stage(self, life: Life, seat: Seat) -> float:
        to_go = life.content.roads.to_go
        return 1 - to_go[life.players[seat].space] / max(to_go)

    def still_moves(self, life: Life, seat: Seat) -> bool:
        return not life.players[seat].place

    def raise_cash(self, life: Life, seat: Seat, bill: int) -> int:
        borrow_for(life, seat, bill)
        return bill

    def dice(self, life: Life, how: int) -> tuple[int, int]:
        return 1, len(life.content.spinner)

    def landing(self, life: Life, seat: Seat, how: int, distance: int) -> int:
        return route(life, seat, how, distance)[-1]

    def move(self, life: Life, seat: Seat, how: int, dice: tuple[int, ...], distance: int) -> Steps:
        return drive(life, seat, how, life.content.spinner[dice[0] - 1], distance)

    def rounds_left(self, life: Life) -> float:
        """The second to retire ends the match."""
        return sorted(life.content.roads.to_go[driver.space] for driver in life.players)[1] / _SPACES_A_TURN

    def next_pay(self, life: Life, seat: Seat) -> float:
        ahead = life.content.roads.greens_ahead(life.players[seat].space)
        return life.salary(seat) * any(green != "daycare" for green in ahead)

    def worth(self, life: Life, seat: Seat, how: int, distance: int) -> float:
        """Pay days are left out, as a car passes them whatever it spins."""
        content, driver, at = life.content, life.players[seat], self.landing(life, seat, how, distance)
        space = content.roads.spaces[at]
        match space.kind:
            case "money":
                return space.amount
            case "story" if content.roads.is_extreme(at):
                return fmean(story.amount for story in content.extreme_stories)
            case "token" | "extreme_token":
                return content.likely["life" if space.kind == "token" else "extreme"]
            case "baby":
                return fmean(wedge.babies for wedge in content.spinner) * prospects.next_child(life, seat)
            case "lottery":
                return (
                    space.amount
                    * (content.lottery_picks - 1)
                    / (len(life.players) + content.lottery_picks - 1)
                )
            case "hospital":
                return -content.hospital_bill * (1 / content.black_share - 1)
            case "lose_house" if driver.house is not None:
                return -life.sale_price(driver.house)
            case "swap":
                return _swap(life, seat)
        return 0


def _swap(life: Life, seat: Seat) -> float:
    own, *others = (
        prospects.earnings(life, seat, driver.career, driver.promotions)
        for driver in map(life.players.__getitem__, life.around(seat))
    )
    best = max(others)
    # What one gains, another loses.
    return (best - own) * (1 + 1 / len(others)) if own and best else 0
