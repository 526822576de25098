"""What anyone can see: each player's car and status sheet, and the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.core.decisions import Seat
from game.core.events import Looks
from game.core.state import Line
from game.life.houses import house_of

if TYPE_CHECKING:
    from game.life.state import Life


def car(life: Life, seat: Seat) -> Looks:
    driver, career, house = life.players[seat], life.career(seat), house_of(life, seat)["house"]
    adults = ("peg", "spouse") if driver.married else ("peg",)
    return {
        "space": driver.space,
        "pegs": [_peg(life, seat, choice) for choice in adults],
        "seated": driver.children - life.in_daycare(seat),
        "career": career.icon if career else "",
        "house": house.icon if house else "",
        "plot": driver.plot,
        "place": driver.place,
    }


def _peg(life: Life, seat: Seat, choice: str) -> str:
    pegs, chosen = life.content.pegs, life.setup.players[seat].choices.get(choice)
    # Players who chose nothing still differ from their neighbours and their spouses.
    unchosen = pegs[(seat + (choice == "spouse") * (len(pegs) // 2 + 1)) % len(pegs)]
    return next((peg for peg in pegs if peg.id == chosen), unchosen).icon


def table(life: Life) -> Looks:
    content = life.content
    return {
        "colours": [wedge.colour for wedge in content.spinner],
        "babies": [wedge.babies for wedge in content.spinner],
        "plots": [[plot.id, plot.icon] for plot in content.plots],
    }


def lines(life: Life, seat: Seat) -> list[Line]:
    driver, career, roads = life.players[seat], life.career(seat), life.content.roads
    home = house_of(life, seat)
    left, whole = len(roads.way_home(driver.space)), max(map(len, map(roads.way_home, roads.starts.values())))
    sheet = [Line("cash"), Line("loans"), Line("fortune", {"fortune": round(life.fortune(seat), -3)})]
    if career:
        raises = len(career.salaries) - 1
        sheet += [
            Line("career", {"career": career}),
            Line("salary"),
            Line("promotions", {"most": raises}, gauge=(driver.promotions, raises) if raises else None),
        ]
    else:
        sheet.append(Line("student"))
    sheet += [
        Line("married" if driver.married else "single"),
        Line("children", {"daycare": life.in_daycare(seat)}),
        *([Line("house", home), Line("sale", home)] if home["house"] else [Line("no-house")]),
        *(Line(f"{kind}-tokens", {"count": len(held)}) for kind, held in driver.tokens.items()),
    ]
    if driver.place:
        return [*sheet, Line("retired", {"place": driver.place})]
    street = roads.stretches[driver.space].name
    journey = Line("left", {"left": left}, gauge=(max(0, whole - left), whole))
    return [*sheet, Line("street", {"street": street}), journey]
