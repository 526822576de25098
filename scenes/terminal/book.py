"""The rule book, the glossary and the lessons, looked up by number or by word."""

from collections.abc import Sequence

from game.core.rulebook import Edition
from game.core.sentences import Sentences, in_a_row
from scenes.terminal.commands import Command, number_in
from scenes.terminal.console import Line, Lines

Entry = tuple[str, str]


def look_up(command: str, entries: Sequence[Entry], wanted: str) -> Lines:
    number, word = number_in(wanted), wanted.casefold()
    if not wanted:
        titles = [Line(f"{place}. {title}") for place, (title, _) in enumerate(entries, 1)]
        return [*titles, Line(f"Type {command} and a number or a word to read one, or {command} all.")]
    if number is not None:
        found = entries[number - 1 : number] if number > 0 else []
    elif word == "all":
        found = entries
    else:
        found = [entry for entry in entries if word in entry[0].casefold()]
        found = found or [entry for entry in entries if word in entry[1].casefold()]
    if not found:
        return [Line(f"Nothing matches that. Type {command} for the list.")]
    return [Line(in_a_row(*entry)) for entry in found]


def book_commands(edition: Edition) -> list[Command]:
    words = edition.words
    sentences = Sentences(words.phrases, ())

    def filled(template: str) -> str:
        return sentences.shown(template, {"content": edition.content})

    def rules(wanted: str) -> Lines:
        entries = [
            (filled(rule.title), filled(in_a_row(rule.book, rule.ruling and f"{ruling} {rule.ruling}")))
            for rule in words.rules.values()
        ]
        return look_up("rules", [("The goal", filled(words.goal)), *entries], wanted)

    def glossary(wanted: str) -> Lines:
        return look_up("glossary", [(term, filled(text)) for term, text in words.glossary.items()], wanted)

    def learn(wanted: str) -> Lines:
        lessons = [(filled(lesson.title), filled(lesson.text)) for lesson in words.lessons.values()]
        return look_up("learn", lessons, wanted or "all")

    ruling = words.phrases["ruling"]
    return [
        Command("learn", "", "how to play, in a few lines.", learn),
        Command("rules", "", "the rule book. Add a number or a word for one rule.", rules),
        Command("glossary", "", "the game's terms. Add a word for one term.", glossary),
    ]
