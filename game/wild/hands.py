"""Gaining Tricks."""

from game.core.decisions import Seat
from game.wild.components import TrickId
from game.wild.money import Share, share_facts
from game.wild.state import AnyWild

ON_RIVALS: tuple[TrickId, ...] = ("lawsuit", "cut-in", "back-seat", "duel")
ON_MOVES: tuple[TrickId, ...] = ("nudge", "twice")


def _draw(state: AnyWild, seat: Seat) -> TrickId | None:
    tricks, has_rivals = state.content.tricks, len(state.players) > 1
    deck = [
        id for id in sorted(tricks) if has_rivals or id not in ON_RIVALS for _ in range(tricks[id].copies)
    ]
    if not deck:
        return None
    state.reveals += 1
    state.extras.hands[seat].append(state.chance.pick(deck))
    return state.extras.hands[seat][-1]


def deal_tricks(state: AnyWild) -> None:
    drawn = [(seat, _draw(state, seat)) for seat in state.seats]
    if shares := [Share(seat, trick=state.content.tricks[id]) for seat, id in drawn if id]:
        state.tell("wild.trick", None, "dealt", **share_facts(shares))


def has_full_hand(state: AnyWild, seat: Seat) -> bool:
    return len(state.extras.hands[seat]) >= state.terms.most_tricks


def gain_trick(state: AnyWild, seat: Seat, rule: str = "wild.trick") -> None:
    if has_full_hand(state, seat):
        state.tell(rule, seat, "full")
    elif id := _draw(state, seat):
        state.tell(rule, seat, "gained", trick=state.content.tricks[id], kind=id, does=f"does-{id}")
