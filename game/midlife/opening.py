"""Before the first turn: careers, and the Zaps of a quick match."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.core.together import Answers, Together, first_claims
from game.midlife.state import Midlife


class ShareCareers(Step[Midlife], frozen=True):
    """People choose at once, and then the computers in turn."""

    def run(self, state: Midlife) -> Steps:
        people = tuple(seat for seat in _in_order_of_play(state) if state.setup.players[seat].is_human)
        return [*_careers_for(people), *[ChooseCareer()] * (len(state.players) - len(people))]


class ChooseCareer(Step[Midlife], frozen=True):
    """The next player without a career takes one: people before computers, each in the order of play."""

    def seat(self, state: Midlife) -> Seat:
        waiting = (seat for seat in _in_order_of_play(state) if state.players[seat].career is None)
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


class ChooseOwnCareer(ChooseCareer, frozen=True):
    chooser: Seat
    # How many of those who are choosing come first, so that no two have the same default.
    ahead: int = 0

    def seat(self, state: Midlife) -> Seat:
        return self.chooser

    def advise(self, state: Midlife, decision: Decision) -> str:
        return decision.legal[self.ahead].id


class ChooseCareers(Together[Midlife], frozen=True):
    # In the order of play.
    seats: tuple[Seat, ...]

    def parts(self, state: Midlife) -> Steps:
        return [ChooseOwnCareer(seat, ahead) for ahead, seat in enumerate(self.seats)]

    def reveal(self, state: Midlife, answers: Answers) -> Steps:
        granted, beaten = first_claims(answers, self.seats)
        for seat in sorted(granted):
            ChooseOwnCareer(seat).resolve(state, answers[seat])
        for seat, holder in sorted(beaten.items()):
            state.tell("midlife.setup", seat, "beaten", holder=holder, career=state.career_of(holder))
        return _careers_for(tuple(beaten))


class QuickStart(Step[Midlife], frozen=True):
    def run(self, state: Midlife) -> Steps:
        for player in state.players:
            cards = (state.draw(state.zaps) for _ in range(state.content.quick.zaps))
            player.hand += [card for card in cards if card is not None]
        state.tell("midlife.quick", None)
        return ()


def _in_order_of_play(state: Midlife) -> list[Seat]:
    return [(state.first + state.DIRECTION * place) % len(state.players) for place in state.seats]


def _careers_for(seats: tuple[Seat, ...]) -> Steps:
    return [ChooseCareers(seats)] if len(seats) > 1 else [ChooseOwnCareer(seat) for seat in seats]


def _free_careers(state: Midlife) -> list[int]:
    taken = {player.career for player in state.players}
    return [career for career in range(len(state.content.careers)) if career not in taken]
