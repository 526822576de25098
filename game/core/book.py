"""A game's rule book, lessons and glossary, with its edition's own figures filled in."""

from game.core.rulebook import Edition
from game.core.sentences import Sentences
from game.core.words import RuleWords, is_wild
from language import in_a_row, tr_later

WILD_IN_SHORT = tr_later("Wild rules: play Tricks, guess at dilemmas, and win minigames for cash.")

# A title and its text.
Passage = tuple[str, str]


class Book:
    def __init__(self, edition: Edition) -> None:
        words = edition.words
        sentences = Sentences(words.phrases, ())

        def filled(title: str, *texts: str) -> Passage:
            facts = {"content": edition.content}
            return sentences.shown(title, facts), sentences.shown(in_a_row(*texts), facts)

        def page(rule: RuleWords) -> Passage:
            return filled(rule.title, rule.book, rule.ruling and words.phrases["ruling"], rule.ruling)

        rules = [rule for slug, rule in words.rules.items() if not is_wild(slug)]
        # A save of release 0.1.0 has no content for Wild rules.
        has_wild = bool(getattr(edition.content, "wild", None))
        self.goal = filled("", words.goal)[1]
        self.rules = [*map(page, rules)]
        self.wild_rules = [page(rule) for slug, rule in words.rules.items() if has_wild and is_wild(slug)]
        self.rulings = [filled(rule.title, rule.ruling) for rule in rules if rule.ruling]
        lessons = {key: filled(lesson.title, lesson.text) for key, lesson in words.lessons.items()}
        self.lessons = [lesson for key, lesson in lessons.items() if not is_wild(key)]
        self.wild_lessons = [lesson for key, lesson in lessons.items() if is_wild(key)]
        self.real_life = [filled(title, text) for title, text in words.real_life.items()]
        self.glossary = [filled(term, text) for term, text in words.glossary.items()]
