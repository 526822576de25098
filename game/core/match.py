"""A match: a game's state, and the stack of steps that says what happens next."""

from typing import Any, Self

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


class Match:
    __slots__ = ("_advised", "answered", "edition", "question", "seed", "stack", "state")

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
        # The decision without its advice, for those who need only what is legal.
        self.question: Decision | None = None
        self._advised: Decision | None = None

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
        match.advance()
        return match

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def decision(self) -> Decision | None:
        """What is asked, with its default, which is worked out when this is first read. None at the end."""
        if self._advised is None and (question := self.question):
            default = self.stack[-1].advise(self.state, question)
            self._advised = replace(question, default=default) if default else question
        return self._advised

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
        """Plays on to the next decision or the end. `Refused` leaves everything as it was."""
        accepted = self.pending_question.accept(seat, answer)
        self.answered += 1
        self.stack += self.stack.pop().resolve(self.state, accepted)[::-1]
        self.advance()

    def advance(self) -> None:
        state, stack, self._advised = self.state, self.stack, None
        while state.winners is None:
            question = stack[-1].ask(state)
            if question is not None:
                self.question = question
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
        twin.question, twin._advised = self.question, self._advised
        return twin

    def sample(self, seat: Seat | None, chance: Chance) -> "Match":
        """A match that agrees with all that `seat` can see; None is someone who only watches."""
        state = self.state.copy()
        state.deal_unseen(seat, chance)
        state.chance = Chance(chance.below(1 << 64))
        twin = Match(self.edition, 0, state, [step.seen_by(seat) for step in self.stack], self.answered)
        if self.question and self.question.private and self.question.seat != seat:
            twin.advance()
        else:
            twin.question, twin._advised = self.question, self._advised
        return twin

    def view(self, seat: Seat | None) -> "Match":
        """The one sample that depends on nothing but what `seat` can see."""
        return self.sample(seat, Chance(0))

    def snapshot(self) -> Snapshot:
        state, stack = (msgspec.to_builtins(part, str_keys=True) for part in (self.state, self.stack))
        return Snapshot(self.seed, self.setup, self.answered, state, stack)
