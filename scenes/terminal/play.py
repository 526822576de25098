"""Plays a match in the terminal, from its opening or its recap to its results."""

from collections.abc import Sequence
from typing import TextIO

from game import catalog
from game.arcade.live import make_untimed
from game.bots.debrief import debrief
from game.bots.players import decide
from game.core.book import WILD_IN_SHORT, Book
from game.core.decisions import Seat
from game.core.reports import Report
from game.records.finale.awards import awards
from game.records.finale.outcome import Finale
from game.records.finale.stories import story
from game.records.finale.turning_points import chart_summary, turning_points
from game.records.interludes import close_interlude, contestants, open_interlude
from game.records.recap import recap
from game.records.sitting import Sitting
from game.records.store import Store
from language import in_a_row, tr
from scenes.terminal.console import Console, Lines
from scenes.terminal.keywords import keywords
from scenes.terminal.lines import Rounds, labelled, said_as, sheet_lines
from scenes.terminal.question import HOW_TO_ANSWER, Question, Undone
from scenes.terminal.review import Review


def farewell(store: Store | None) -> str:
    if store and not store.is_saving():
        return tr("Stopped. The match could not be saved in {folder}.", folder=store.folder)
    return tr("Stopped. To go on later, run: {command}", command="windfall continue --text")


def play(sitting: Sitting, transcript: TextIO | None = None, store: Store | None = None) -> int:
    """Begins the sitting and plays it on standard input and output. Returns the exit status.

    `store` is the one that keeps the sitting, for its warnings and the achievements earned.
    """
    console = Console(transcript)
    return console.run(_TerminalMatch(sitting, console, store).play, lambda: farewell(store))


def _summary(outcome: Finale) -> Lines:
    chart = [chart_summary(outcome), *(point.row for point in turning_points(outcome))]
    lines: Lines = ["", tr("How the match went."), *sheet_lines(chart), "", tr("Awards.")]
    for row in awards(outcome):
        lines.append(said_as(in_a_row(labelled(row.section, row.label), row.value), row.said))
    for seat in outcome.order:
        lines += ["", tr("{name}'s story.", name=outcome.names[seat])]
        lines += [said_as(row.label, row.said) for row in story(outcome, seat)]
    return [*lines, ""]


class _TerminalMatch:
    def __init__(
        self, sitting: Sitting, console: Console, store: Store | None, is_interlude: bool = False
    ) -> None:
        sitting.keep_speech()
        self.store, self._is_interlude = store, is_interlude
        self.sitting, self.console, self.review = sitting, console, Review(sitting)
        self._is_minigame = sitting.opening.game in catalog.MINIGAMES
        self._rounds = Rounds(sitting.match.state.round)
        # What has been told since a person last answered.
        self._recent: Lines = []
        # The seat whose secrets are on the screen.
        self._secrets_shown: Seat | None = None

    def play(self) -> None:
        self._play_through()
        self.console.write("", *self._results())
        self._warn()

    def _play_through(self) -> None:
        sitting = self.sitting
        make_untimed(sitting.match)
        opening = sitting.begin()
        self.console.write(*self._welcome())
        self._write_events(opening)
        try:
            while decisions := sitting.match.decisions:
                # Computers answer first, so that people can see their open picks, and undo their own.
                players = sitting.match.setup.players
                seat = min((each.seat for each in decisions), key=lambda seat: players[seat].is_human)
                if contestants(sitting):
                    self._play_interlude()
                elif players[seat].is_human:
                    self._ask()
                else:
                    self._write_events(sitting.answer(seat, decide(sitting.match, players[seat].kind, seat)))
        finally:
            self._hide_secrets()

    def _play_interlude(self) -> None:
        self.console.write("")
        _TerminalMatch(
            open_interlude(self.sitting), self.console, self.store, is_interlude=True
        )._play_through()
        self._recent = []
        self.console.write("", tr("Back to {game}.", game=self.sitting.teller.words.name))
        self._write_events(close_interlude(self.sitting))

    def _results(self) -> Lines:
        sitting = self.sitting
        outcome = Finale(sitting)
        lines: Lines = [in_a_row(tr("Results"), outcome.ending, outcome.verdict), *self.review.standings()]
        lines += [] if self._is_minigame else _summary(outcome)
        if moments := debrief(sitting):
            lines += [tr("The decisions that mattered most."), *sheet_lines(moments)]
        for seat, earned in self.store.earned(sitting) if self.store else ():
            title = tr("Achievement for {name}: {title}", name=self.review.names[seat], title=earned.title)
            lines.append(in_a_row(title, earned.text))
        return lines

    def _warn(self) -> None:
        if self.store:
            self.console.write(*self.store.notices())

    def _welcome(self) -> Lines:
        sitting, words, setup = self.sitting, self.sitting.teller.words, self.sitting.match.setup
        names = [p.name if p.is_human else tr("{name} (computer)", name=p.name) for p in setup.players]
        players = tr("Players: {names:series}", names=names)
        lines: Lines
        if sitting.resumed:
            lines = [in_a_row(tr("Continuing."), players), *sheet_lines(recap(sitting))]
        else:
            limit = tr("The match ends after round {round} at the latest", round=str(setup.rounds))
            goal = in_a_row(Book(sitting.match.edition).goal, limit if setup.rounds else "")
            # A minigame's first event is its goal.
            lines = [in_a_row(words.name, players), *([] if self._is_minigame else [goal])]
            lines += [tr(WILD_IN_SHORT)] * setup.is_wild
        if any(player.is_human for player in setup.players) and not self._is_interlude:
            more = tr("Type {help} for the commands, or {learn} for how to play.", **keywords())
            lines.append(in_a_row(tr(HOW_TO_ANSWER), more))
        return lines

    def _ask(self) -> None:
        question = Question(self.sitting, self.console, self._recent)
        decision = question.decision
        self._warn()
        self.console.write(*self._rounds.reaching(self.sitting.match.state.round) or [""])
        if decision.private and self._secrets_shown != decision.seat:
            question.wait_for_privacy()
            self._secrets_shown = decision.seat
        try:
            answer = question.answer()
        except Undone as undone:
            self._hide_secrets()
            self._recent = [str(undone)]
            self.console.write(*self._recent)
            return
        reports = self.sitting.answer(decision.seat, answer)
        following = self.sitting.match.decision
        if not (following and following.private and following.seat == decision.seat):
            self._hide_secrets()
        if decision.sealed and self.sitting.match.ready:
            self.console.write(tr("{name} is ready.", name=question.name))
        # The next of several who are asked at once can still have the same events repeated.
        if not self.sitting.match.ready:
            self._recent = []
        self._write_events(reports)

    def _hide_secrets(self) -> None:
        if self._secrets_shown is not None:
            self._secrets_shown = None
            self.console.wipe()
            self.console.write(tr("Everyone can look again."))

    def _write_events(self, reports: Sequence[Report]) -> None:
        lines = self._rounds.with_events(reports)
        self._recent += lines
        self.console.write(*lines)
