"""A game's rule book, lessons and glossary, with its edition's own figures filled in."""

from game.core.rulebook import Edition
from game.core.sentences import Sentences
from language import in_a_row

# A title and its text.
Passage = tuple[str, str]


class Book:
    def __init__(self, edition: Edition) -> None:
        words = edition.words
        sentences = Sentences(words.phrases, ())

        def filled(title: str, *texts: str) -> Passage:
            facts = {"content": edition.content}
            return sentences.shown(title, facts), sentences.shown(in_a_row(*texts), facts)

        ruled = words.phrases["ruling"]
        rules = words.rules.values()
        self.goal = filled("", words.goal)[1]
        self.rules = [filled(rule.title, rule.book, rule.ruling and ruled, rule.ruling) for rule in rules]
        self.rulings = [filled(rule.title, rule.ruling) for rule in rules if rule.ruling]
        self.lessons = [filled(lesson.title, lesson.text) for lesson in words.lessons.values()]
        self.glossary = [filled(term, text) for term, text in words.glossary.items()]
