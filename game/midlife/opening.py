"""Before the first turn: careers, and the Zaps of a quick match."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.midlife.state import Midlife


class ChooseCareer(Step[Midlife], frozen=True):
    """The next player without a career takes one: people before computers, each in the order of play."""

    def seat(self, state: Midlife) -> Seat:
        in_order = [(state.first + state.DIRECTION * place) % len(state.players) for place in state.seats]
        waiting = (seat for seat in in_order if state.players[seat].career is None)
        return min(waiting, key=lambda seat: not state.setup.players[seat].is_human)

    def ask(self, state: Midlife) -> Decision | None:
        free = _free_careers(state)
        if len(free) == 1:
            return None
        options = tuple(
            Option(f"career:{career.id}", number, blocked="" if number in free else "career-taken")
            for number, career in enumerate(state.content.careers)
        )
        return Decision(self.seat(state), "career", options)

    def advise(self, state: Midlife, decision: Decision) -> str:
        return decision.legal[0].id

    def effect(self, state: Midlife, option: Option, amount: int) -> Facts:
        career = state.content.careers[option.value]
        fees = state.content.fees(career)
        holder = next((seat for seat in state.seats if state.players[seat].career == option.value), None)
        return {
            "career": career,
            "spaces": len(fees),
            "fees": sum(fees),
            "holder": holder,
            "knack": "hypnotist" if career.hypnotises else "",
        }

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        return self._take(state, answer.value)

    def run(self, state: Midlife) -> Steps:
        return self._take(state, _free_careers(state)[0])

    def _take(self, state: Midlife, career: int) -> Steps:
        seat = self.seat(state)
        state.players[seat].career = career
        state.tell("midlife.setup", seat, career=state.content.careers[career])
        return ()


class QuickStart(Step[Midlife], frozen=True):
    def run(self, state: Midlife) -> Steps:
        for player in state.players:
            cards = (state.draw(state.zaps) for _ in range(state.content.quick.zaps))
            player.hand += [card for card in cards if card is not None]
        state.tell("midlife.quick", None)
        return ()


def _free_careers(state: Midlife) -> list[int]:
    taken = {player.career for player in state.players}
    return [career for career in range(len(state.content.careers)) if career not in taken]
