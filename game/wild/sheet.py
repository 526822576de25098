"""The lines that Wild rules add to a player's sheet."""

from game.core.decisions import Seat
from game.core.state import Line
from game.wild.breaks import next_break
from game.wild.state import AnyWild


def lines(state: AnyWild, seat: Seat) -> list[Line]:
    extras, tricks = state.extras, state.content.tricks
    sheet = [Line("wild-stake", {"stake": state.stake(seat)})]
    for slot, id in enumerate(extras.hands[seat]):
        sheet.append(Line("wild-trick", {"trick": tricks[id], "does": f"does-{id}"}, str(slot)))
    for id, victims in (("cut-in", extras.cut_ins), ("back-seat", extras.back_seats)):
        if seat in victims:
            sheet.append(Line(f"wild-{id}", {"trick": tricks[id], "giver": victims[seat]}))
    for slot, due in enumerate(due for due in extras.dues if due.seat == seat):
        facts = {"dilemma": state.content.dilemmas[due.dilemma], "amount": due.amount, "round": due.round}
        sheet.append(Line("wild-due", facts, str(slot)))
    if after := next_break(state):
        sheet.append(Line("wild-break", {"round": max(after, state.round)}))
    return sheet
