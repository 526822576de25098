"""A player's status sheet."""

from game.core.decisions import Seat
from game.core.state import Line
from game.life.houses import house_of
from game.life.state import Life


def lines(life: Life, seat: Seat) -> list[Line]:
    driver, career, roads = life.players[seat], life.career(seat), life.content.roads
    home = house_of(life, seat)
    left, whole = roads.to_go[driver.space], max(roads.to_go[start] for start in roads.starts.values())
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
