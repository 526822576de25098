"""A match as people play it, in the window or the terminal: in words, with a history, a log and undo."""

import uuid
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Self

from game import catalog
from game.arcade.hands import Hand
from game.arcade.live import change_hands
from game.core.cast import with_characters
from game.core.decisions import Answer, Seat
from game.core.events import Event, Recorder
from game.core.history import looked_up
from game.core.match import Match
from game.core.reports import Report
from game.core.rulebook import Edition
from game.core.setup import Kind, Setup
from game.core.steps import Facts
from game.core.teller import Teller
from game.records.log import FORMAT, Choice, End, Entrant, LoggedMatch, LogLine, Start
from game.records.retelling import records_of
from game.records.worded_lines import choice_line, with_sheets


class Sitting:
    def __init__(
        self, match: Match, id: str, opening: Start | None = None, history: Sequence[Report] = ()
    ) -> None:
        """`opening` and `history` are those of a match that is being continued."""
        self.id = id
        self.match = match
        self.teller = Teller(match)
        self.board = self.teller.board()
        self.resumed = opening is not None
        # With the spoken forms, which a save keeps whoever is playing.
        self.spoken_history = list(history)
        self.history = [self.teller.handed_out(report) for report in history]
        # For each report, what `retelling` needs to tell it in another language.
        self.records: list[Facts] = [{} for _ in history]
        # The real decisions so far, for a report.
        self.choices: list[Choice] = []
        self.opening = opening or self.start_line(resumed=False)
        # The party cup that this match is part of, as a JSON value that is saved with it.
        self.cup: Any = None
        # The lines that computers have said, which are saved so that none comes twice.
        self.quips: list[str] = []
        # The minigame that is being played inside this match. It is saved with it, and has no log.
        self.side: Sitting | None = None
        # Each gets every line of the log.
        self.listeners: list[Callable[[LogLine], None]] = []
        # Each gets every event with its report, to tell it in other words.
        self.event_listeners: list[Callable[[Event, Report], None]] = []
        # Each is called whenever the match has come to rest at a decision or at its end.
        self.keepers: list[Callable[[Sitting], None]] = []
        # Who may undo, the match before their answer, and how many events and real decisions it had.
        self._before: tuple[Seat, Match, int, int] | None = None

    @classmethod
    def new(cls, edition: Edition, setup: Setup, seed: int) -> Self:
        return cls(Match.deal(edition, setup, seed), uuid.uuid4().hex)

    def keep_speech(self) -> None:
        """From now on its texts keep their spoken forms, so msgspec needs `enc_hook=str` to encode them."""
        self.teller.keeps_speech = True
        self.board, self.history = self.teller.board(), list(self.spoken_history)

    def begin(self) -> list[Report]:
        """Call once, after adding listeners and keepers. Returns what happens before the first decision."""
        self._write(self.start_line(self.resumed))
        self._record()
        self.match.advance()
        return self._settle()

    def answer(self, seat: Seat, answer: Answer) -> list[Report]:
        """Raises `Refused`, which `teller.refusal` puts into words."""
        match = self.match
        accepted = match.question_for(seat).accept(seat, answer)
        is_last = {*match.ready, seat} >= set(match.asked)
        choices = [
            choice_line(self.teller, each, accepted if each == seat else match.picks(each)[each])
            for each in sorted({*match.ready, seat})
            if is_last
        ]
        before = match.copy() if match.setup.players[seat].is_human else None
        match.answer(seat, accepted)
        self.side = None
        if match.ready:
            self._before = None
            return self._settle()
        unrevealed = before and match.decision and before.state.reveals == match.state.reveals
        self._before = (seat, before, len(self.history), len(self.choices)) if before and unrevealed else None
        self.choices += [choice for choice in choices if choice.round is not None]
        for choice in choices:
            self._write(choice)
        return self._settle()

    def withdraw(self, seat: Seat) -> None:
        """Takes back an answer that waits for other seats', or raises `Refused`."""
        self.match.withdraw(seat)
        self._settle()

    def looked_up(self, report: Report) -> Report:
        """A past event as players may see it again."""
        return self.teller.handed_out(looked_up(report, self.teller.words, self.teller.sentences.names))

    @property
    def undoer(self) -> Seat | None:
        """The seat that may take back its last answer, if any."""
        if self._before:
            return self._before[0]
        players = self.match.setup.players
        return next((seat for seat in reversed(self.match.ready) if players[seat].is_human), None)

    def undo(self) -> None:
        if self._before is None:
            if (seat := self.undoer) is not None:
                self.withdraw(seat)
            return
        (_, before, told, chosen), self._before = self._before, None
        before.state.setup = self.match.setup
        self.match = self.teller.match = before
        del self.history[told:], self.spoken_history[told:], self.records[told:], self.choices[chosen:]
        self._record()
        self._write(self.start_line(resumed=True))
        self._settle()

    def reseat(self, seat: Seat, kind: Kind) -> list[Report]:
        self._before = None
        self.match.reseat(seat, kind)
        self.side = None
        return self._settle()

    def change_hands(self, hands: Sequence[Hand]) -> list[Report]:
        """Says how each seat presses in a minigame. Before `begin`, use `live.change_hands` itself."""
        self._before = None
        change_hands(self.match, hands)
        self.match.advance()
        return self._settle()

    def start_line(self, resumed: bool) -> Start:
        match, setup = self.match, self.match.setup
        now = match.state.tableau()
        players = tuple(
            Entrant(
                player.name,
                player.kind,
                now.figures[seat],
                now.looks[seat],
                player.piece or 0,
                player.logo,
                player.choices,
                player.character,
                player.hat,
            )
            for seat, player in enumerate(with_characters(setup.players))
        )
        settings = {"first": setup.first, "rounds": setup.rounds, "pack": match.edition.pack, **setup.choices}
        game, table = match.edition.game.id, now.table_figures
        return Start(
            FORMAT,
            game,
            match.seed,
            players,
            table,
            self.id,
            settings,
            now.table_looks,
            self.board,
            resumed,
            len(self.history),
            len(self.choices),
        )

    def end_line(self) -> End:
        state = self.match.state
        now = state.tableau()
        return End(
            tuple(state.winners or ()),
            tuple(now.figures),
            now.table_figures,
            tuple(state.ranks()),
            state.ending,
        )

    def logged(self) -> LoggedMatch:
        """As its log would give it."""
        end = None if self.match.decision else self._last_line
        return LoggedMatch(self.opening, self.history[:], end, self.choices[:])

    @property
    def is_board_game(self) -> bool:
        return self.match.edition.game.id in catalog.GAMES

    @cached_property
    def _last_line(self) -> End:
        end = self.end_line()
        return with_sheets(end, self.teller, self.history) if self.is_board_game else end

    def _record(self) -> None:
        """Goes on from the looks last told, as a turn can pass between an event and the next decision."""
        told = self.match.state.tableau()
        if self.history:
            seen = self.opening.tableau()
            for report in self.history:
                seen.apply((), report.shows)
            told.looks, told.table_looks = seen.looks, seen.table_looks
        self.match.state.recorder = Recorder(told)

    def _settle(self) -> list[Report]:
        events = self.match.events()
        spoken = [self.teller.spoken_report(event) for event in events]
        reports = [self.teller.handed_out(report) for report in spoken]
        self.spoken_history += spoken
        self.history += reports
        self.records += map(records_of, events)
        for event, report in zip(events, reports, strict=True):
            self._write(report)
            for listener in self.event_listeners:
                listener(event, report)
        if self.match.decision is None:
            self._write(self._last_line)
        for keep in self.keepers:
            keep(self)
        return reports

    def _write(self, line: LogLine) -> None:
        for listener in self.listeners:
            listener(line)
