"""The terminal's title screen: what to play, and who plays it."""

from collections.abc import Callable, Sequence
from functools import partial

from game import catalog
from game.core.match import BadSetup
from game.core.seats import read_seats
from game.core.sentences import in_a_row
from game.core.setup import Player
from game.records.faults import Unreadable
from game.records.sitting import Sitting
from game.records.store import Store
from scenes.terminal.commands import Commands, number_in
from scenes.terminal.console import Console, ConsoleLine

_HOW_TO_ANSWER = "Type an option's number, or press Enter for the first."
_WHO_PLAYS = (
    "Who plays? Type names with commas between, and cpu for a computer, as in Ann,Bo,cpu:hard. "
    "Press Enter for one person against a computer."
)
_USUAL_SEATS = "Player 1,cpu"

Players = tuple[Player, ...]


def choose(
    console: Console,
    store: Store,
    match: Callable[[str, Players], Sitting],
    cup: Callable[[Players], Sitting],
) -> Sitting | None:
    """`match` and `cup` make a new one for those who will play. Returns None if the player leaves."""
    ways: list[tuple[str, Callable[[], Sitting]]] = []
    if store.saves():
        ways.append(("Continue the match played last.", store.resume))
    for game in catalog.GAMES:
        words = catalog.edition(game).words
        ways.append((in_a_row(words.name, words.tagline), partial(_seat, console, partial(match, game))))
    ways.append(("Party cup.", partial(_seat, console, cup)))
    chosen: list[Sitting] = []

    def dialogue() -> None:
        while not chosen:
            console.tell("Windfall. What will you play?")
            _, begin = ways[_pick(console, [label for label, _ in ways])]
            try:
                chosen.append(begin())
            except Unreadable as fault:
                console.tell(str(fault))

    console.run(dialogue, lambda: "Goodbye.")
    return chosen[0] if chosen else None


def _pick(console: Console, labels: Sequence[str]) -> int:
    commands = Commands(_HOW_TO_ANSWER, [])
    console.tell(*(f"{number}. {label}" for number, label in enumerate(labels, 1)), _HOW_TO_ANSWER)
    while typed := console.read():
        if (number := number_in(typed)) and 0 < number <= len(labels):
            return number - 1
        expected = f"Type a number from 1 to {len(labels)}."
        console.tell(*commands.run(typed) or [ConsoleLine(commands.correction(typed, expected))])
    return 0


def _seat(console: Console, begin: Callable[[Players], Sitting]) -> Sitting:
    while True:
        console.tell(_WHO_PLAYS)
        try:
            return begin(read_seats(console.read() or _USUAL_SEATS))
        except BadSetup as fault:
            console.tell(in_a_row(f"That will not do: {fault}"))
