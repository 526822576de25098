"""What things are likely to be worth, from what anyone can see. Words, defaults and computers all use it."""

from game.core.decisions import Seat
from game.life.loans import loans_needed
from game.life.state import Life


def earnings(life: Life, seat: Seat, career: int | None, promotions: int = 0) -> int:
    """What a career would pay between this player's space and Retirement."""
    if career is None:
        return 0
    salaries, total = life.content.careers[career].salaries, 0
    for green in life.content.roads.greens_ahead(life.players[seat].space):
        if green == "promotion" and promotions < len(salaries) - 1:
            promotions += 1
        if green != "daycare":
            total += salaries[promotions]
    return total


def profit(life: Life, seat: Seat, house: int) -> int:
    """What buying this house now should bring in the end, after the cost of any loans."""
    content = life.content
    price = content.houses[house].price
    interest = loans_needed(life, seat, price) * (content.likely["loan"] - content.loan.amount)
    return life.sale_price(house) - price - interest


def daycare_bills_ahead(life: Life, seat: Seat) -> int:
    """What daycare will still cost for each child who has no seat."""
    content = life.content
    return content.roads.greens_ahead(life.players[seat].space).count("daycare") * content.daycare_bill


def next_child(life: Life, seat: Seat) -> int:
    """What one more child would bring in the end."""
    return life.content.child_gift - (0 if life.free_seats(seat) > 0 else daycare_bills_ahead(life, seat))


def outlook(life: Life, seat: Seat) -> int:
    """The fortune, with the salary and daycare that are still ahead."""
    driver, content = life.players[seat], life.content
    total = life.fortune(seat) - life.in_daycare(seat) * daycare_bills_ahead(life, seat)
    if 0 < driver.place <= len(life.podium):
        total += len(life.podium[driver.place - 1]) * content.likely["life"]
    if driver.career is not None:
        return total + earnings(life, seat, driver.career, driver.promotions)
    hopes = [earnings(life, seat, card) for card, career in enumerate(content.careers) if career.college]
    return total + sum(hopes) // len(hopes)


def lead(life: Life, seat: Seat) -> int:
    """How far ahead of the best rival this player should finish; below zero when behind."""
    return outlook(life, seat) - max(outlook(life, rival) for rival in life.seats if rival != seat)
