"""The hard computer: it plays each answer on in many sampled matches, and compares them sample by sample."""

from collections.abc import Generator, Iterator, Sequence
from itertools import chain
from math import exp, inf, sqrt

from game.core.chance import Chance
from game.core.decisions import Answer, Seat
from game.core.match import Match
from game.core.state import AnyState

# An answer is dropped once it trails by this many standard errors.
HOPELESS = 1.0
FEWEST_SAMPLES = 12
# Copying a match and judging its end cost about as much as this many decisions.
OVERHEAD = 8


class Contender:
    """An answer, and what it has gained over the strategy's in the same samples."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self.samples = 0
        self.total = self.squares = 0.0

    def add(self, gain: float) -> None:
        self.samples += 1
        self.total += gain
        self.squares += gain * gain

    def gain(self, errors: float) -> float:
        """The mean gain, moved by so many standard errors."""
        mean = self.total / self.samples
        return mean + errors * sqrt(max(0.0, self.squares / self.samples - mean * mean) / (self.samples - 1))


def playout(match: Match, answer: Answer, rounds: int | None, seat: Seat | None = None) -> Iterator[None]:
    """Gives this answer and plays on, with a pause after each decision. Rivals are taken to play normally."""
    state, game, seat = match.state, match.edition.game, match.question_for(seat).seat
    own = game.wits.expert or game.strategy
    luck, whim = state.chance.state, Chance(state.chance.state >> 1)
    began = turn = state.turn
    round = state.round
    last = inf if rounds is None else round + rounds
    match.answer(seat, answer)
    while decision := match.decision:
        if state.turn != turn or state.round != round:
            turn, round = state.turn, state.round
            if round > last or (round == last and turn == began):
                return
            # Each turn has its own luck, so an answer that uses an extra roll shifts no others.
            state.chance.state = luck ^ (round << 40 | turn << 32)
        strategy = own if decision.seat == seat else game.strategy
        match.answer(decision.seat, strategy(state, match.step_for(decision.seat), decision, whim))
        yield None


class Thought:
    """Counts work in decisions, never in seconds, so that every machine finds the same answer."""

    def __init__(self, view: Match, seat: Seat | None = None) -> None:
        self.seat, self.wits = view.question_for(seat).seat, view.edition.game.wits
        self.slices = self._work = 0

    def weigh(self, sample: Match, answer: Answer) -> Generator[None, None, float]:
        match = sample.copy()
        for _ in chain(range(OVERHEAD), playout(match, answer, self.wits.rounds, self.seat)):
            self._work += 1
            if self._work == self.wits.stride:
                self._work, self.slices = 0, self.slices + 1
                yield None
        return prospects(match.state, self.seat, self.wits.lead)


def prospects(state: AnyState, seat: Seat, lead: float) -> float:
    """The chance of winning, roughly. A narrow result counts as nearly even, which cancels much luck."""
    outlooks = [state.outlook(each) / lead for each in state.seats]
    if len(outlooks) == 1:
        return outlooks[0]
    best = max(outlooks)
    if state.winners is not None and not any(outlooks[winner] == best for winner in state.winners):
        return float(seat in state.winners)
    return exp(outlooks[seat] - best) / sum(exp(outlook - best) for outlook in outlooks)


def search(
    view: Match, advice: Answer, alternatives: Sequence[Answer], chance: Chance, seat: Seat | None = None
) -> Iterator[Answer | None]:
    """Yields None after each slice, and last the advice or an alternative that has proved better."""
    thought, contenders = Thought(view, seat), [Contender(answer) for answer in alternatives]
    samples = 0
    # It never stops early for an alternative: a few samples miss the rare prize that the advice is after.
    while contenders and thought.slices < thought.wits.slices:
        sample = view.sample(thought.seat, chance)
        par = yield from thought.weigh(sample, advice)
        for contender in contenders:
            contender.add((yield from thought.weigh(sample, contender.answer)) - par)
        samples += 1
        if samples >= FEWEST_SAMPLES:
            bar = max(0.0, *(each.gain(-HOPELESS) for each in contenders))
            contenders = [each for each in contenders if each.gain(HOPELESS) >= bar and each.squares]
    proven = [each for each in contenders if samples >= FEWEST_SAMPLES and each.gain(-thought.wits.doubt) > 0]
    yield max(proven, key=lambda each: each.total).answer if proven else advice
