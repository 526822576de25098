"""The terminal's title screen: what to play, and who plays it."""

from collections.abc import Callable, Sequence
from functools import partial

from game import catalog
from game.core.match import BadSetup
from game.core.seats import read_seats
from game.core.setup import Player, Rules
from game.records.faults import Unreadable
from game.records.sitting import Sitting
from game.records.store import Store
from language import in_a_row, tr, tr_later
from scenes.terminal.console import Console
from scenes.terminal.keywords import number_in
from scenes.terminal.lines import numbered
from scenes.terminal.typed_commands import Commands

_HOW_TO_ANSWER = tr_later("Type an option's number, or press Enter for the first.")

Players = tuple[Player, ...]


def choose(
    console: Console,
    store: Store,
    match: Callable[[str, Players], Sitting],
    cup: Callable[[Players], Sitting],
    arcade: Callable[[str | None, Players], Sitting],
    set_rules: Callable[[Rules], object] | None = None,
) -> Sitting | None:
    """Three callables make a new one for those who will play. Returns None if the player leaves."""
    ways: list[tuple[str, Callable[[], Sitting]]] = []
    if store.saves():
        ways.append((tr("Continue the match played last."), store.resume))
    for game in catalog.GAMES:
        words = catalog.edition(game).words
        ways.append(
            (in_a_row(words.name, words.tagline), partial(_ask_players, console, partial(match, game)))
        )
    ways.append((tr("Party cup."), partial(_ask_players, console, cup)))
    ways.append((tr("Arcade cup."), partial(_ask_players, console, partial(arcade, None))))
    ways.append((tr("One minigame."), partial(_ask_minigame, console, arcade)))
    if set_rules:
        label = tr("A board game with Wild rules: Tricks, dilemmas and minigames.")
        ways.append((label, partial(_ask_wild_game, console, match, set_rules)))
    chosen: list[Sitting] = []

    def dialogue() -> None:
        while not chosen:
            console.write(tr("Windfall. What will you play?"))
            _, begin = ways[_pick(console, [label for label, _ in ways])]
            try:
                chosen.append(begin())
            except Unreadable as fault:
                console.write(str(fault))

    console.run(dialogue, lambda: tr("Goodbye."))
    return chosen[0] if chosen else None


def _ask_wild_game(
    console: Console, match: Callable[[str, Players], Sitting], set_rules: Callable[[Rules], object]
) -> Sitting:
    game = catalog.GAMES[_pick(console, [in_a_row(catalog.edition(id).words.name) for id in catalog.GAMES])]
    set_rules("wild")
    return _ask_players(console, partial(match, game))


def _ask_minigame(console: Console, arcade: Callable[[str, Players], Sitting]) -> Sitting:
    every = (catalog.edition(id).words for id in catalog.ALL_PLAY)
    game = catalog.ALL_PLAY[_pick(console, [in_a_row(words.name, words.tagline) for words in every])]
    return _ask_players(console, partial(arcade, game))


def _pick(console: Console, labels: Sequence[str]) -> int:
    commands = Commands(tr(_HOW_TO_ANSWER), [])
    console.write(*(numbered(number, label) for number, label in enumerate(labels, 1)), tr(_HOW_TO_ANSWER))
    while typed := console.read():
        if (number := number_in(typed)) and 0 < number <= len(labels):
            return number - 1
        expected = tr("Type a number from 1 to {last}.", last=len(labels))
        console.write(*commands.run(typed) or [commands.correction(typed, expected)])
    return 0


def _ask_players(console: Console, begin: Callable[[Players], Sitting]) -> Sitting:
    how = tr(
        "Who plays? Type names with commas between, and {cpu} for a computer, as in {example}.",
        cpu="cpu",
        example="Ann,Bo,cpu:hard",
    )
    usual = ",".join((tr("Player {number}", number=1), "cpu"))
    while True:
        console.write(in_a_row(how, tr("Press Enter for one person against a computer.")))
        try:
            return begin(read_seats(console.read() or usual))
        except BadSetup as fault:
            console.write(in_a_row(tr("That will not do: {cause}", cause=fault)))
