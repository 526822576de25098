"""Looking back and looking round: the history, a player's status, the standings and the board."""

from collections.abc import Callable, Sequence

from game.core.decisions import Seat
from game.core.reports import Report, Space
from game.core.state import placed
from game.core.visible import CommonLooks
from game.core.words import FigureWords
from game.records.sitting import Sitting
from game.records.standings import standing
from language import in_a_row, tr, tr_later, trn
from scenes.stage.reading import read_each
from scenes.terminal.console import Lines
from scenes.terminal.keywords import keyword, keywords, number_in
from scenes.terminal.lines import labelled, report_line, said_as, sheet_lines
from scenes.terminal.typed_commands import Command

PAGE = 10
SHORT_PLACES = (
    tr_later("1st"),
    tr_later("2nd"),
    tr_later("3rd"),
    tr_later("4th"),
    tr_later("5th"),
    tr_later("6th"),
)


def history_lines(history: Sequence[Report], wanted: str) -> Lines:
    """The latest events, oldest first. Each keeps its number for the whole match."""
    count = len(history) if keyword(wanted) == "all" else number_in(wanted or str(PAGE))
    if not history:
        return [tr("Nothing has happened yet.")]
    if count is None or count < 1:
        return [
            tr("Type {history}, or {history} and how many events you want, or {history} {all}.", **keywords())
        ]
    first = max(0, len(history) - count)
    return [_event_line(number, report) for number, report in enumerate(history[first:], first + 1)]


def _event_line(number: int, report: Report) -> str:
    return tr("Event {number}: {text}", number=str(number), text=report_line(report))


def why_event(history: Sequence[Report], wanted: str) -> Lines:
    """The rule behind an event, by default the last."""
    number = number_in(wanted) if wanted else len(history)
    if not history:
        return [tr("Nothing has happened yet.")]
    if number is None or not 1 <= number <= len(history):
        last = str(len(history))
        return [
            tr(
                "The events run from 1 to {last}. Type {history} to see their numbers.",
                last=last,
                **keywords(),
            )
        ]
    report = history[number - 1]
    return [report_line(report), report.why or tr("No reason was recorded for it.")]


def figure_text(figure: FigureWords, value: int) -> str:
    return labelled(figure.label, figure.written(value))


def standing_lines(names: Sequence[str], ranks: Sequence[int], results: Sequence[str]) -> Lines:
    lines: Lines = []
    for rank, seat in placed(ranks):
        place, name = tr(SHORT_PLACES[rank - 1]), names[seat]
        is_tied = ranks.count(rank) > 1
        who = tr("Joint {place}: {name}", place=place, name=name) if is_tied else labelled(place, name)
        lines.append(in_a_row(who, results[seat]))
    return lines


def _space_line(label: str, space: Space) -> str:
    return labelled(label, said_as(in_a_row(space.label, space.detail), space.said))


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
                trn(
                    "the last {count} event. Add a number for more.",
                    "the last {count} events. Add a number for more.",
                    PAGE,
                ),
                lambda wanted: history_lines(self.history(), wanted),
            ),
            Command("status", "s", tr("your figures. Add a name for another player's."), self.status),
            Command("standings", "", tr("who is winning."), lambda _: self.standings()),
            Command(
                "ahead", "a", tr("where each spin or roll would take you, or a named player."), self.ahead
            ),
            Command(
                "board",
                "",
                trn(
                    "{count} space from where you are, or from a numbered space.",
                    "{count} spaces from where you are, or from a numbered space.",
                    PAGE,
                ),
                self.board,
            ),
        ]

    def history(self) -> list[Report]:
        return [self.sitting.looked_up(report) for report in self.sitting.history]

    def status(self, wanted: str, explained: bool = False) -> Lines:
        teller = self.sitting.teller
        return self._for_player(
            wanted,
            lambda seat: [
                tr("{sheet} for {name}.", sheet=teller.words.sheet, name=self.names[seat]),
                *sheet_lines(teller.sheet(seat), explained),
            ],
        )

    def standings(self) -> Lines:
        state, fortune = self.sitting.match.view(None).state, self.sitting.teller.words.fortune
        results = [labelled(fortune.label, standing(self.sitting, seat)) for seat in state.seats]
        return standing_lines(self.names, state.ranks(), results)

    def ahead(self, wanted: str) -> Lines:
        return self._for_player(wanted, self._ahead_of)

    def board(self, wanted: str) -> Lines:
        board, pieces = self.sitting.board, self._pieces()
        if not board:
            return [tr("This game has no board.")]
        number = number_in(wanted) if wanted else (pieces[self.sitting.match.pending.seat] or 0) + 1
        if number is None or not 1 <= number <= len(board):
            return [
                tr(
                    "The spaces run from 1 to {last}. Type {board} and one of those numbers.",
                    last=len(board),
                    **keywords(),
                )
            ]
        start = number - 1
        walk = [start, *self.sitting.match.state.track().walk(start, PAGE - 1)]
        lines: Lines = []
        for space in walk:
            if here := [name for name, at in zip(self.names, pieces, strict=True) if at == space]:
                label = tr("Space {number}, with {names:series}", number=space + 1, names=here)
            else:
                label = tr("Space {number}", number=space + 1)
            lines.append(_space_line(label, board[space]))
        if exits := board[walk[-1]].exits:
            commands = [f"{keywords()['board']} {space + 1}" for space in exits]
            onward = tr("Type {commands:either} to go on.", commands=commands)
            lines.append(in_a_row(tr("The way forks.") if len(exits) > 1 else "", onward))
        return lines

    def _pieces(self) -> list[int | None]:
        tableau = self.sitting.match.view(None).state.tableau()
        return [looks.space for looks in read_each(CommonLooks, tableau.looks)]

    def _ahead_of(self, seat: Seat) -> Lines:
        board, name, here = self.sitting.board, self.names[seat], self._pieces()[seat]
        if here is None or not board:
            return [tr("{name} has no piece on a board.", name=name)]
        rolls: dict[int, list[int]] = {}
        for roll, space in sorted(self.sitting.match.view(None).state.reach(seat).items()):
            rolls.setdefault(space, []).append(roll)
        return [
            _space_line(tr("{name} is on space {number}", name=name, number=here + 1), board[here]),
            *(_space_line(_with_rolls(each), board[space]) for space, each in rolls.items()),
        ]

    def _for_player(self, wanted: str, lines_for: Callable[[Seat], Lines]) -> Lines:
        seats, word = range(len(self.names)), wanted.casefold()
        if not wanted:
            return lines_for(self.sitting.match.pending.seat)
        found = (
            [seat for seat in seats if self.names[seat].casefold() == word]
            or [seat for seat in seats if keyword(word) in ("all", str(seat + 1))]
            or [seat for seat in seats if self.names[seat].casefold().startswith(word)]
        )
        if not found:
            return [tr("No player has that name. The players are {names:series}.", names=self.names)]
        return [line for seat in found for line in lines_for(seat)]


def _with_rolls(rolls: Sequence[int]) -> str:
    if len(rolls) > 2 and rolls[-1] - rolls[0] == len(rolls) - 1:
        return tr("With {lowest} to {highest}", lowest=rolls[0], highest=rolls[-1])
    return tr("With {rolls:either}", rolls=[str(roll) for roll in rolls])
