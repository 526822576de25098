"""Think first: a person works out a deal's yearly return before the game shows it."""

from game.core.decisions import Answer, Decision, Seat
from game.core.setup import THINK
from game.core.steps import Facts, Steps
from game.ratrace.audits import Sums
from game.ratrace.state import RatRace
from game.ratrace.sums import blanks, given, written

# In points, for rounding either way.
_LEEWAY = 1


def thinks_first(state: RatRace, seat: Seat) -> bool:
    return state.setup.is_on(THINK) and state.setup.players[seat].is_human


class WorkOutReturn(Sums, frozen=True):
    card: int

    def ask(self, state: RatRace) -> Decision | None:
        yearly = state.content.assets[self.card].yearly_return
        return (
            Decision(self.seat, "return", blanks(yearly, signed=True))
            if thinks_first(state, self.seat)
            else None
        )

    def right(self, state: RatRace, decision: Decision) -> Answer:
        return written(state.content.assets[self.card].yearly_return)

    def facts(self, state: RatRace) -> Facts:
        return {"card": state.content.assets[self.card]}

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        card = state.content.assets[self.card]
        is_right = abs(given(answer) - card.yearly_return) <= _LEEWAY
        state.reveals += 1
        state.tell(
            "ratrace.return",
            self.seat,
            "right" if is_right else "slip",
            card=card,
            given=given(answer),
            year=12 * card.cash_flow,
            worked=card.yearly_return,
        )
        return ()
