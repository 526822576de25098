"""A trial: numbered matches among computers, each of which depends only on the seed and its number."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.bots.players import decide
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.match import Match
from game.core.rulebook import Edition
from game.core.setup import Setup
from game.records.log import LogLine
from game.records.sitting import Sitting

# Where no limit is set. A pack can make a game that nobody is able to win.
MOST_ROUNDS = 1000


class Outcome(Struct, frozen=True):
    first: Seat
    winners: tuple[Seat, ...]
    rounds: int
    decisions: int
    ending: str
    log: bytes = b""


class Trial(Struct, frozen=True):
    edition: Edition
    setup: Setup
    seed: int
    logged: bool = False

    def deal(self, number: int) -> Match:
        """The seats take turns to start, unless the setup names one."""
        setup = self.setup
        first = number % len(setup.players) if setup.first is None else setup.first
        rounds = MOST_ROUNDS if setup.rounds is None else setup.rounds
        seed = Chance.seeded(self.seed, number).new_seed()
        return Match.deal(self.edition, replace(setup, first=first, rounds=rounds), seed)

    def play(self, number: int) -> Outcome:
        match, kinds = self.deal(number), [player.kind for player in self.setup.players]
        lines: list[LogLine] = []
        table: Match | Sitting = match
        if self.logged:
            table = Sitting(match, f"{match.seed:032x}")
            table.listeners.append(lines.append)
            table.begin()
        else:
            match.advance()
        while question := match.question:
            table.answer(question.seat, decide(match, kinds[question.seat]))
        state, log = match.state, msgspec.json.Encoder().encode_lines(lines)
        return Outcome(
            state.first, tuple(state.winners or ()), state.round, match.answered, state.ending, log
        )
