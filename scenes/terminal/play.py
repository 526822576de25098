"""Plays a match in the terminal, from its opening or its recap to its results."""

from collections.abc import Sequence
from typing import TextIO

from game.bots.debrief import debrief
from game.bots.players import decide
from game.core.book import Book
from game.core.decisions import Seat
from game.core.reports import Report
from game.core.sentences import in_a_row
from game.records.finale.awards import awards
from game.records.finale.outcome import Outcome
from game.records.finale.stories import story
from game.records.finale.turning_points import chart_summary, turning_points
from game.records.recap import recap
from game.records.sitting import Sitting
from game.records.store import Store
from scenes.terminal.asking import HOW_TO_ANSWER, Asking, Undone
from scenes.terminal.console import Console, ConsoleLine, Lines
from scenes.terminal.lines import Rounds, sheet_lines
from scenes.terminal.review import Review


def farewell(store: Store | None) -> str:
    if store and not store.is_saving():
        return f"Stopped. The match could not be saved in {store.folder}."
    return "Stopped. To go on later, run: windfall continue --text"


def play(sitting: Sitting, transcript: TextIO | None = None, store: Store | None = None) -> int:
    """Begins the sitting and plays it on standard input and output. Returns the exit status.

    `store` is the one that keeps the sitting, for its warnings and the achievements earned.
    """
    console = Console(transcript)
    return console.run(_Table(sitting, console, store).play, lambda: farewell(store))


def _looking_back(outcome: Outcome) -> Lines:
    chart = [chart_summary(outcome), *(point.row for point in turning_points(outcome))]
    lines = [
        ConsoleLine(""),
        ConsoleLine("How the match went."),
        *sheet_lines(chart),
        ConsoleLine(""),
        ConsoleLine("Awards."),
    ]
    lines += [
        ConsoleLine(in_a_row(f"{row.section}: {row.label}", row.value), row.said) for row in awards(outcome)
    ]
    for seat in outcome.order:
        rows = story(outcome, seat)
        lines += [
            ConsoleLine(""),
            ConsoleLine(f"{outcome.names[seat]}'s story."),
            *(ConsoleLine(r.label, r.said) for r in rows),
        ]
    return [*lines, ConsoleLine("")]


class _Table:
    def __init__(self, sitting: Sitting, console: Console, store: Store | None) -> None:
        self.store = store
        self.sitting, self.console, self.review = sitting, console, Review(sitting)
        self._rounds = Rounds(sitting.match.state.round)
        # What has been told since a person last answered.
        self._lately: Lines = []
        # The seat whose secrets are on the screen.
        self._confiding: Seat | None = None

    def play(self) -> None:
        sitting = self.sitting
        opening = sitting.begin()
        self.console.tell(*self._welcome())
        self._tell(opening)
        try:
            while decision := sitting.match.decision:
                player = sitting.match.setup.players[decision.seat]
                if player.is_human:
                    self._ask()
                else:
                    self._tell(sitting.answer(decision.seat, decide(sitting.match, player.kind)))
        finally:
            self._hide_secrets()
        self.console.tell("", *self._results())
        self._warn()

    def _results(self) -> Lines:
        sitting = self.sitting
        outcome = Outcome(sitting)
        lines = [ConsoleLine(in_a_row("Results", outcome.ending, outcome.verdict)), *self.review.standings()]
        lines += _looking_back(outcome)
        if moments := debrief(sitting):
            lines += [ConsoleLine("The decisions that mattered most."), *sheet_lines(moments)]
        for seat, earned in self.store.earned(sitting) if self.store else ():
            lines.append(
                ConsoleLine(
                    in_a_row(f"Achievement for {self.review.names[seat]}: {earned.title}", earned.text)
                )
            )
        return lines

    def _warn(self) -> None:
        if self.store:
            self.console.tell(*self.store.notices())

    def _welcome(self) -> Lines:
        sitting, words, setup = self.sitting, self.sitting.teller.words, self.sitting.match.setup
        players = ", ".join(p.name if p.is_human else f"{p.name} (computer)" for p in setup.players)
        if sitting.resumed:
            lines = [ConsoleLine(f"Continuing. Players: {players}."), *sheet_lines(recap(sitting))]
        else:
            limit = f"The match ends after round {setup.rounds} at the latest" if setup.rounds else ""
            lines = [
                ConsoleLine(in_a_row(words.name, f"Players: {players}")),
                ConsoleLine(in_a_row(Book(sitting.match.edition).goal, limit)),
            ]
        if any(player.is_human for player in setup.players):
            lines.append(
                ConsoleLine(f"{HOW_TO_ANSWER} Type help for the commands, or learn for how to play.")
            )
        return lines

    def _ask(self) -> None:
        asking = Asking(self.sitting, self.console, self._lately)
        decision = asking.decision
        self._warn()
        self.console.tell(*self._rounds.reaching(self.sitting.match.state.round) or [ConsoleLine("")])
        if decision.private and self._confiding != decision.seat:
            asking.clear_the_room()
            self._confiding = decision.seat
        try:
            answer = asking.answer()
        except Undone as undone:
            self._hide_secrets()
            self._lately = [ConsoleLine(str(undone))]
            self.console.tell(*self._lately)
            return
        reports = self.sitting.answer(decision.seat, answer)
        following = self.sitting.match.decision
        if not (following and following.private and following.seat == decision.seat):
            self._hide_secrets()
        self._lately = []
        self._tell(reports)

    def _hide_secrets(self) -> None:
        if self._confiding is not None:
            self._confiding = None
            self.console.wipe()
            self.console.tell("Everyone can look again.")

    def _tell(self, reports: Sequence[Report]) -> None:
        lines = self._rounds.telling(reports)
        self._lately += lines
        self.console.tell(*lines)
