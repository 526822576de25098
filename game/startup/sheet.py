"""A company's status sheet."""

from game.core.decisions import Seat
from game.core.state import Line
from game.startup.state import Startup


def lines(startup: Startup, seat: Seat) -> list[Line]:
    company, content = startup.players[seat], startup.content
    left = content.finish - company.space
    sheet = [Line("cash"), Line("visitors")]
    if company.sold:
        return sheet
    sheet += [
        Line("price", {"price": content.price_of(company.visitors)}),
        Line("worth", {"worth": startup.fortune(seat)}),
        Line("left" if left else "finished", {"left": left}, gauge=(company.space, content.finish)),
    ]
    if company.stuck:
        sheet.append(Line("stuck"))
    for kind in ("payday", "marketing", "bonus"):
        ahead = [space - company.space for space in content.spaces_of(kind) if space > company.space]
        if ahead:
            sheet.append(Line(kind, {"ahead": ahead[0], "pay": content.pay_for(company.visitors)}))
    return [*sheet, Line("pot")]
