"""The rule book, the glossary and the lessons, looked up by number or by word."""

from collections.abc import Sequence

from game.core.book import Book, Passage
from game.core.rulebook import Edition
from language import in_a_row, tr
from scenes.terminal.console import Lines
from scenes.terminal.keywords import folded, keyword, keywords, number_in
from scenes.terminal.lines import numbered
from scenes.terminal.typed_commands import Command


def look_up(command: str, entries: Sequence[Passage], wanted: str) -> Lines:
    number, word = number_in(wanted), folded(wanted)
    if not wanted:
        titles = [numbered(place, title) for place, (title, _) in enumerate(entries, 1)]
        how = tr(
            "Type {command} and a number or a word to read one, or {command} {all}.",
            command=keywords()[command],
            **keywords(),
        )
        return [*titles, how]
    if number is not None:
        found = entries[number - 1 : number] if number > 0 else []
    elif keyword(word) == "all":
        found = entries
    else:
        found = [entry for entry in entries if word in folded(entry[0])]
        found = found or [entry for entry in entries if word in folded(entry[1])]
    if not found:
        return [tr("Nothing matches that. Type {command} for the list.", command=keywords()[command])]
    return [in_a_row(*entry) for entry in found]


def book_commands(edition: Edition, is_wild: bool = False) -> list[Command]:
    book = Book(edition)

    def rules(wanted: str) -> Lines:
        return look_up(
            "rules",
            [(tr("The goal"), book.goal), *book.rules, *book.wild_rules * is_wild, *book.real_life],
            wanted,
        )

    def glossary(wanted: str) -> Lines:
        return look_up("glossary", book.glossary, wanted)

    def learn(wanted: str) -> Lines:
        return look_up("learn", book.lessons + book.wild_lessons * is_wild, wanted or "all")

    return [
        Command("learn", "", tr("how to play, in a few lines."), learn),
        Command("rules", "", tr("the rule book. Add a number or a word for one rule."), rules),
        Command("glossary", "", tr("the game's terms. Add a word for one term."), glossary),
    ]
