"""A match: a game's state, and the stack of steps that says what happens next."""

from typing import Any, Self, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Refused, Seat
from game.core.events import Event, Recorder
from game.core.rulebook import Edition
from game.core.setup import Kind, Setup
from game.core.state import AnyState
from game.core.steps import Step, step_types
from game.core.together import Answers, Together
from game.core.turns import NextTurn
from language import tr


class BadSetup(ValueError):
    """The match cannot be played with these seats or settings."""


class Snapshot(Struct, frozen=True):
    """A match as plain JSON values."""

    seed: int
    setup: Setup
    answered: int
    state: dict[str, Any]
    stack: list[dict[str, Any]]
    # The answers that wait for other seats', in seat order.
    held: tuple[tuple[Seat, Answer], ...] = ()


class Match:
    __slots__ = ("_advised", "_asked", "_held", "answered", "edition", "question", "seed", "stack", "state")

    def __init__(
        self, edition: Edition, seed: int, state: AnyState, stack: list[Step[Any]], answered: int
    ) -> None:
        self.edition = edition
        self.seed = seed
        self.state = state
        state.game = edition.game
        # The next step is the last.
        self.stack = stack
        self.answered = answered
        # The first open decision without its advice, for those who need only what is legal.
        self.question: Decision | None = None
        # These two are replaced and never changed, so that twins can share them.
        self._asked: dict[Seat, tuple[Step[Any], Decision]] = {}
        self._held: Answers = {}
        self._advised: dict[Seat, Decision] | None = None

    @classmethod
    def deal(cls, edition: Edition, setup: Setup, seed: int) -> Self:
        """A match with its cards dealt and nothing told yet; `advance` begins it."""
        game, seats = edition.game, len(setup.players)
        if not game.fewest <= seats <= game.most:
            raise BadSetup(
                tr(
                    "{game} seats {fewest} to {most} players, not {seats}.",
                    game=edition.words.name,
                    fewest=game.fewest,
                    most=game.most,
                    seats=seats,
                )
            )
        if setup.first is not None and not 0 <= setup.first < seats:
            raise BadSetup(
                tr("Seat {seat} cannot start, as there are only {seats}.", seat=setup.first + 1, seats=seats)
            )
        if setup.rounds is not None and setup.rounds < 1:
            raise BadSetup(tr("A match needs at least 1 round, not {rounds}.", rounds=setup.rounds))
        state = game.state.deal(edition.content, setup, Chance.seeded(seed))
        state.content, state.setup = edition.content, setup
        match = cls(edition, seed, state, [NextTurn()], 0)
        match.stack += reversed(state.opening())
        return match

    @classmethod
    def start(cls, edition: Edition, setup: Setup, seed: int) -> Self:
        """A match at its first decision, which records no events."""
        match = cls.deal(edition, setup, seed)
        match.advance()
        return match

    @classmethod
    def restore(cls, edition: Edition, snapshot: Snapshot) -> Self:
        state = msgspec.convert(snapshot.state, edition.game.state, str_keys=True)
        state.content, state.setup = edition.content, snapshot.setup
        kinds = step_types(edition.game.package)
        stack = [msgspec.convert(step, kinds[step["step"]], str_keys=True) for step in snapshot.stack]
        match = cls(edition, snapshot.seed, state, stack, snapshot.answered)
        match._held = dict(snapshot.held)
        match.advance()
        return match

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def decision(self) -> Decision | None:
        """What is asked, with its default, which is worked out when this is first read. None at the end."""
        return self.question and self._with_advice(self.question)

    @property
    def decisions(self) -> tuple[Decision, ...]:
        """All that are still open. `decision` is the first."""
        return tuple(self.decision_for(seat) for seat in self.asked if seat not in self._held)

    @property
    def asked(self) -> tuple[Seat, ...]:
        """The seats that the present step asks, ready or not, as the printed rules would order them."""
        if self.question is None:
            return ()
        return tuple(self._asked) if self.question.together else (self.question.seat,)

    @property
    def ready(self) -> tuple[Seat, ...]:
        """The seats whose answers wait for the others', in the order in which they came."""
        return tuple(self._held)

    def picks(self, viewer: Seat | None = None) -> Answers:
        """The waiting answers that `viewer` may see: all of an open choice, and of a sealed one their own."""
        sealed = self.question and self.question.sealed
        return {seat: held for seat, held in sorted(self._held.items()) if not sealed or seat == viewer}

    def question_for(self, seat: Seat | None) -> Decision:
        """What an asked seat is asked, ready or not, or `Refused`. None is the first open seat."""
        first = self.pending_question
        if seat is None or seat == first.seat:
            return first
        if first.together and seat in self._asked:
            return self._asked[seat][1]
        raise Refused("wrong-seat")

    def decision_for(self, seat: Seat | None) -> Decision:
        """`question_for`, with its default."""
        return self._with_advice(self.question_for(seat))

    def step_for(self, seat: Seat) -> Step[Any]:
        """The step that asks this seat."""
        if self.pending_question.together:
            return self._asked[seat][0]
        step = self.stack[-1]
        return step.asking(self.state)[seat][0] if isinstance(step, Together) else step

    @property
    def pending(self) -> Decision:
        """`decision`, or `Refused` at the end."""
        return self.decision or self.pending_question

    @property
    def pending_question(self) -> Decision:
        """`question`, or `Refused` at the end."""
        if self.question is None:
            raise Refused("match-over")
        return self.question

    def record(self) -> None:
        """From here on, keeps events for `events`."""
        self.state.recorder = Recorder(self.state.tableau())

    def events(self) -> list[Event]:
        """Those told since the last call."""
        return self.state.recorder.take() if self.state.recorder else []

    def answer(self, seat: Seat, answer: Answer) -> None:
        """Plays on to the next decision or the end, unless other seats have yet to answer.

        `Refused` leaves everything as it was.
        """
        question = self.pending_question
        if question.together:
            self._hold(seat, answer)
            return
        accepted = question.accept(seat, answer)
        self.answered += 1
        self.stack += self.stack.pop().resolve(self.state, accepted)[::-1]
        self.advance()

    def withdraw(self, seat: Seat) -> None:
        """Takes back an answer that waits for the others', or raises `Refused`."""
        if seat not in self._held:
            raise Refused("nothing-held")
        self._held = {other: held for other, held in self._held.items() if other != seat}
        self.answered -= 1
        self._ask_next()

    def advance(self) -> None:
        state, stack, self._advised = self.state, self.stack, None
        while state.winners is None:
            question = stack[-1].ask(state)
            if question is not None:
                self.question = question
                if question.together:
                    self._ask_together()
                return
            stack += stack.pop().run(state)[::-1]
        stack.clear()
        self.question = None

    def reseat(self, seat: Seat, kind: Kind) -> None:
        """Hands a seat to a computer, or back to a person."""
        players = list(self.setup.players)
        players[seat] = replace(players[seat], kind=kind)
        self.state.setup = replace(self.setup, players=tuple(players))
        self.advance()

    def copy(self) -> "Match":
        """A twin that records no events."""
        twin = Match(self.edition, self.seed, self.state.copy(), self.stack[:], self.answered)
        twin._ask_as(self)
        return twin

    def sample(self, seat: Seat | None, chance: Chance) -> "Match":
        """A match that agrees with all that `seat` can see; None is someone who only watches."""
        state = self.state.copy()
        state.deal_unseen(seat, chance)
        state.imagine()
        state.chance = Chance(chance.below(1 << 64))
        twin = Match(self.edition, 0, state, [step.seen_by(seat) for step in self.stack], self.answered)
        if self.question and self.question.private and self.question.seat != seat:
            twin.advance()
        else:
            twin._ask_as(self)
        if self.question and self.question.sealed:
            twin._held = {other: self._guess(other, chance) for other in sorted(self._held)} | self.picks(
                seat
            )
        return twin

    def view(self, seat: Seat | None) -> "Match":
        """The one sample that depends on nothing but what `seat` can see."""
        return self.sample(seat, Chance(0))

    def snapshot(self) -> Snapshot:
        state, stack = (msgspec.to_builtins(part, str_keys=True) for part in (self.state, self.stack))
        # An option's value need not be plain, and is filled in again.
        held = tuple((seat, replace(answer, value=None)) for seat, answer in sorted(self._held.items()))
        return Snapshot(self.seed, self.setup, self.answered, state, stack, held)

    def _with_advice(self, question: Decision) -> Decision:
        if self._advised is None:
            self._advised = {}
        if (decision := self._advised.get(question.seat)) is None:
            default = self.step_for(question.seat).advise(self.state, question)
            decision = self._advised[question.seat] = (
                replace(question, default=default) if default else question
            )
        return decision

    def _ask_as(self, other: "Match") -> None:
        self.question, self._asked, self._held = other.question, other._asked, other._held
        self._advised = other._advised and dict(other._advised)

    def _ask_together(self) -> None:
        self._asked = cast(Together[Any], self.stack[-1]).asking(self.state)
        self._held = {seat: self._asked[seat][1].accept(seat, held) for seat, held in self._held.items()}
        self._ask_next()

    def _ask_next(self) -> None:
        self.question = next(
            question for seat, (_, question) in self._asked.items() if seat not in self._held
        )

    def _hold(self, seat: Seat, answer: Answer) -> None:
        question = self.question_for(seat)
        if seat in self._held:
            raise Refused("already-answered")
        self._held = self._held | {seat: question.accept(seat, answer)}
        self.answered += 1
        if len(self._held) < len(self._asked):
            self._ask_next()
            return
        answers, self._held = dict(sorted(self._held.items())), {}
        if question.sealed:
            self.state.reveals += 1
        self.stack += cast(Together[Any], self.stack.pop()).reveal(self.state, answers)[::-1]
        self.advance()

    def _guess(self, seat: Seat, chance: Chance) -> Answer:
        """Stands in for a sealed answer."""
        option = chance.pick(self._asked[seat][1].legal)
        return Answer(option.id, option.first_amount, "?" * option.letters, option.value)
