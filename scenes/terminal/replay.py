"""Shows logged matches again, a step at a time, from their recorded events alone."""

from collections.abc import Sequence
from typing import TextIO

from game import catalog
from game.core.words import FigureWords, Words
from game.records.log import LoggedMatch
from language import in_a_row, tr
from scenes.terminal.console import Console, InputEnded, Lines
from scenes.terminal.keywords import keyword, keywords, number_in
from scenes.terminal.lines import Rounds, report_line
from scenes.terminal.review import figure_text, history_lines, standing_lines, why_event
from scenes.terminal.typed_commands import Command, Commands


def _how_to_step() -> str:
    return tr("Press Enter for the next event, or type how many events you want, or {all}.", **keywords())


def replay(matches: Sequence[LoggedMatch], transcript: TextIO | None = None) -> int:
    """Once the input ends, the rest is shown without a pause. Returns the exit status."""
    console = Console(transcript)

    def show_each() -> None:
        for number, match in enumerate(matches, 1):
            if len(matches) > 1:
                console.write("", tr("Match {number} of {total}.", number=number, total=len(matches)))
            _Replay(match, console).show()

    return console.run(show_each, lambda: tr("Replay stopped."))


def _words_of(game: str) -> Words | None:
    try:
        return catalog.edition(game).words
    except catalog.UnknownGame:
        return None


class _Replay:
    def __init__(self, match: LoggedMatch, console: Console) -> None:
        self.match, self.console = match, console
        self.words = _words_of(match.start.game)
        self.names = [player.name for player in match.start.players]
        self.shown = 0
        self._rounds = Rounds()
        self._commands = Commands(
            _how_to_step(),
            [
                Command("round", "", tr("on to the end of the round."), self._finish_round),
                Command(
                    "all", "", tr("on to the end of the match."), lambda _: self._step(len(match.reports))
                ),
                Command("back", "b", tr("go back one event. Add a number for more."), self._back),
                Command("skip", "", tr("straight to the results."), self._skip),
                Command("why", "w", tr("the rule behind the last event, or a numbered one."), self._why),
                Command("history", "h", tr("the last events. Add a number for more."), self._history),
                Command("status", "s", tr("everyone's figures at this moment."), lambda _: self._status()),
            ],
        )

    def show(self) -> None:
        game, count = self.words.name if self.words else self.match.start.game, len(self.match.reports)
        self.console.write(
            in_a_row(
                tr("Replay of {game}", game=game),
                tr("Players: {names:series}", names=self.names),
                tr("Events: {count}", count=count),
            ),
            in_a_row(_how_to_step(), tr("Type {help} for the commands.", **keywords())),
            *self._step(1),
        )
        while self.shown < count:
            try:
                self.console.write(*self._understand(self.console.read()))
            except InputEnded:
                self.console.write(*self._step(count))
        self.console.write("", *self._results())

    def _understand(self, typed: str) -> Lines:
        count = number_in(typed or "1")
        if count is not None and count > 0:
            return self._step(count)
        lines = self._commands.run(typed)
        return [self._commands.correction(typed, _how_to_step())] if lines is None else lines

    def _step(self, count: int) -> Lines:
        reports = self.match.reports[self.shown : self.shown + count]
        self.shown += len(reports)
        return self._rounds.with_events(reports)

    def _finish_round(self, _: str) -> Lines:
        rest = self.match.reports[self.shown :]
        return self._step(next((n for n, each in enumerate(rest) if each.round != rest[0].round), len(rest)))

    def _back(self, wanted: str) -> Lines:
        count = number_in(wanted or "1")
        if count is None or count < 1:
            return [tr("Type {back}, or {back} and a number of events.", **keywords())]
        self.shown = max(1, self.shown - count)
        report = self.match.reports[self.shown - 1]
        self._rounds = Rounds(report.round)
        return [tr("Back at event {number}: {text}", number=str(self.shown), text=report_line(report))]

    def _skip(self, _: str) -> Lines:
        self.shown = len(self.match.reports)
        return []

    def _why(self, wanted: str) -> Lines:
        first, _, rest = wanted.partition(" ")
        number = rest.strip() if keyword(first) == "event" else wanted
        return why_event(self.match.reports[: self.shown], number)

    def _history(self, wanted: str) -> Lines:
        return history_lines(self.match.reports[: self.shown], wanted)

    def _figures(self) -> list[str]:
        """Each player's figures after the events shown so far."""
        tableau = self.match.start.tableau()
        for report in self.match.reports[: self.shown]:
            tableau.apply(report.changes, ())
        known = self.words.figures if self.words else {}
        return [
            in_a_row(
                *(figure_text(known.get(key, FigureWords(label=key, icon="")), n) for key, n in own.items())
            )
            for own in tableau.figures
        ]

    def _status(self) -> Lines:
        return [in_a_row(name, own) for name, own in zip(self.names, self._figures(), strict=True)]

    def _results(self) -> Lines:
        end = self.match.end
        if end is None:
            return [tr("The log stops here, before the end of the match."), *self._status()]
        winners = [self.names[seat] for seat in end.winners]
        verdict = tr("Won by {names:list}", names=winners) if winners else ""
        places = standing_lines(self.names, end.ranks, self._figures()) if end.ranks else self._status()
        return [in_a_row(tr("Results"), verdict), *places]
