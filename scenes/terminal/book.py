"""The rule book, the glossary and the lessons, looked up by number or by word."""

from collections.abc import Sequence

from game.core.book import Book, Passage
from game.core.rulebook import Edition
from game.core.sentences import in_a_row
from scenes.terminal.commands import Command, number_in
from scenes.terminal.console import ConsoleLine, Lines


def look_up(command: str, entries: Sequence[Passage], wanted: str) -> Lines:
    number, word = number_in(wanted), wanted.casefold()
    if not wanted:
        titles = [ConsoleLine(f"{place}. {title}") for place, (title, _) in enumerate(entries, 1)]
        return [*titles, ConsoleLine(f"Type {command} and a number or a word to read one, or {command} all.")]
    if number is not None:
        found = entries[number - 1 : number] if number > 0 else []
    elif word == "all":
        found = entries
    else:
        found = [entry for entry in entries if word in entry[0].casefold()]
        found = found or [entry for entry in entries if word in entry[1].casefold()]
    if not found:
        return [ConsoleLine(f"Nothing matches that. Type {command} for the list.")]
    return [ConsoleLine(in_a_row(*entry)) for entry in found]


def book_commands(edition: Edition) -> list[Command]:
    book = Book(edition)

    def rules(wanted: str) -> Lines:
        return look_up("rules", [("The goal", book.goal), *book.rules], wanted)

    def glossary(wanted: str) -> Lines:
        return look_up("glossary", book.glossary, wanted)

    def learn(wanted: str) -> Lines:
        return look_up("learn", book.lessons, wanted or "all")

    return [
        Command("learn", "", "how to play, in a few lines.", learn),
        Command("rules", "", "the rule book. Add a number or a word for one rule.", rules),
        Command("glossary", "", "the game's terms. Add a word for one term.", glossary),
    ]
