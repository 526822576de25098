"""Looking back and looking round: the history, a player's status, the standings and the board."""

from collections.abc import Callable, Sequence

from game.core.decisions import Seat
from game.core.reports import Report, Space
from game.core.sentences import in_a_row
from game.core.state import placed
from game.core.words import FigureWords
from game.records.sitting import Sitting
from game.records.standings import standing
from scenes.terminal.commands import Command, number_in
from scenes.terminal.console import ConsoleLine, Lines
from scenes.terminal.lines import report_line, sheet_lines

PAGE = 10
SHORT_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def history_lines(history: Sequence[Report], wanted: str) -> Lines:
    """The latest events, oldest first. Each keeps its number for the whole match."""
    count = len(history) if wanted.casefold() == "all" else number_in(wanted or str(PAGE))
    if not history:
        return [ConsoleLine("Nothing has happened yet.")]
    if count is None or count < 1:
        return [ConsoleLine("Type history, or history and how many events you want, or history all.")]
    first = max(0, len(history) - count)
    return [report_line(report, f"Event {n}: ") for n, report in enumerate(history[first:], first + 1)]


def why_event(history: Sequence[Report], wanted: str) -> Lines:
    """The rule behind an event, by default the last."""
    number = number_in(wanted) if wanted else len(history)
    if not history:
        return [ConsoleLine("Nothing has happened yet.")]
    if number is None or not 1 <= number <= len(history):
        return [ConsoleLine(f"The events run from 1 to {len(history)}. Type history to see their numbers.")]
    report = history[number - 1]
    return [report_line(report), ConsoleLine(report.why or "No reason was recorded for it.")]


def figure_text(figure: FigureWords, value: int) -> str:
    return f"{figure.label}: {figure.written(value)}"


def standing_lines(names: Sequence[str], ranks: Sequence[int], results: Sequence[str]) -> Lines:
    return [
        ConsoleLine(
            in_a_row(
                f"{'Joint ' * (ranks.count(rank) > 1)}{SHORT_PLACES[rank - 1]}: {names[seat]}", results[seat]
            )
        )
        for rank, seat in placed(ranks)
    ]


def space_line(lead: str, space: Space) -> ConsoleLine:
    return ConsoleLine(lead + in_a_row(space.label, space.detail), lead + space.said)


class Review:
    """It reads only what someone watching could see."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.names = [player.name for player in sitting.match.setup.players]

    def commands(self) -> list[Command]:
        return [
            Command(
                "history",
                "h",
                f"the last {PAGE} events. Add a number for more.",
                lambda wanted: history_lines(self.history(), wanted),
            ),
            Command("status", "s", "your figures. Add a name for another player's.", self.status),
            Command("standings", "", "who is winning.", lambda _: self.standings()),
            Command("ahead", "a", "where each spin or roll would take you, or a named player.", self.ahead),
            Command("board", "", f"{PAGE} spaces from where you are, or from a numbered space.", self.board),
        ]

    def history(self) -> list[Report]:
        return [self.sitting.looked_up(report) for report in self.sitting.history]

    def status(self, wanted: str, explained: bool = False) -> Lines:
        teller = self.sitting.teller
        return self._for_player(
            wanted,
            lambda seat: [
                ConsoleLine(f"{teller.words.sheet} for {self.names[seat]}."),
                *sheet_lines(teller.sheet(seat), explained),
            ],
        )

    def standings(self) -> Lines:
        state, fortune = self.sitting.match.view(None).state, self.sitting.teller.words.fortune
        results = [f"{fortune.label}: {standing(self.sitting, seat)}" for seat in state.seats]
        return standing_lines(self.names, state.ranks(), results)

    def ahead(self, wanted: str) -> Lines:
        return self._for_player(wanted, self._ahead_of)

    def board(self, wanted: str) -> Lines:
        board, pieces = self.sitting.board, self._pieces()
        if not board:
            return [ConsoleLine("This game has no board.")]
        number = number_in(wanted) if wanted else (pieces[self.sitting.match.pending.seat] or 0) + 1
        if number is None or not 1 <= number <= len(board):
            return [
                ConsoleLine(f"The spaces run from 1 to {len(board)}. Type board and one of those numbers.")
            ]
        start = number - 1
        walk = [start, *self.sitting.match.state.track().walk(start, PAGE - 1)]
        lines = []
        for space in walk:
            here = ", ".join(name for name, at in zip(self.names, pieces, strict=True) if at == space)
            lines.append(space_line(f"Space {space + 1}{here and f', with {here}'}: ", board[space]))
        if exits := board[walk[-1]].exits:
            onward = " or ".join(f"board {space + 1}" for space in exits)
            lines.append(ConsoleLine(f"{'The way forks. ' * (len(exits) > 1)}Type {onward} to go on."))
        return lines

    def _pieces(self) -> list[int | None]:
        return [looks.get("space") for looks in self.sitting.match.view(None).state.tableau().looks]

    def _ahead_of(self, seat: Seat) -> Lines:
        board, name, here = self.sitting.board, self.names[seat], self._pieces()[seat]
        if here is None or not board:
            return [ConsoleLine(f"{name} has no piece on a board.")]
        rolls: dict[int, list[int]] = {}
        for roll, space in sorted(self.sitting.match.view(None).state.reach(seat).items()):
            rolls.setdefault(space, []).append(roll)
        return [
            space_line(f"{name} is on space {here + 1}: ", board[here]),
            *(space_line(f"With {_span(each)}: ", board[space]) for space, each in rolls.items()),
        ]

    def _for_player(self, wanted: str, lines_for: Callable[[Seat], Lines]) -> Lines:
        seats, word = range(len(self.names)), wanted.casefold()
        if not wanted:
            return lines_for(self.sitting.match.pending.seat)
        found = (
            [seat for seat in seats if self.names[seat].casefold() == word]
            or [seat for seat in seats if word in ("all", str(seat + 1))]
            or [seat for seat in seats if self.names[seat].casefold().startswith(word)]
        )
        if not found:
            return [ConsoleLine(f"No player has that name. The players are {', '.join(self.names)}.")]
        return [line for seat in found for line in lines_for(seat)]


def _span(rolls: Sequence[int]) -> str:
    unbroken = len(rolls) > 2 and rolls[-1] - rolls[0] == len(rolls) - 1
    return f"{rolls[0]} to {rolls[-1]}" if unbroken else " or ".join(map(str, rolls))
