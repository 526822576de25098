"""A game's rule book, with its rulings, its glossary and its lessons."""

from functools import partial

from game.core.book import Book, Passage
from game.core.rulebook import Edition
from language import tr
from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.ui.items import Heading, Item, Role, note


class RuleBook(Scene):
    def __init__(self, app: App, edition: Edition) -> None:
        super().__init__(app)
        self.words = edition.words
        self.book = Book(edition)

    def heading(self) -> Heading:
        return Heading(tr("{game}: rule book", game=self.words.name), self.words.icon)

    def items(self) -> list[Item]:
        chapters = (
            (tr("How to play"), "🎓", tr("The game in a few steps."), self.book.lessons),
            (tr("Every rule"), "📖", tr("All of it, from the first turn to the last."), self.book.rules),
            (tr("Wild rules"), "🃏", tr("Tricks, dilemmas and minigames."), self.book.wild_rules),
            (tr("Our rulings"), "⚖️", tr("Points that we settled for the screen."), self.book.rulings),
            (tr("And in real life?"), "🌍", tr("Where the game differs."), self.book.real_life),
            (tr("Glossary"), "🔤", tr("What the words mean."), self.book.glossary),
        )
        items = [
            Item(title, partial(self._open, Heading(title, icon), passages), icon=icon, detail=detail)
            for title, icon, detail, passages in chapters
            if passages
        ]
        return [note(self.book.goal), *items]

    def _open(self, heading: Heading, passages: list[Passage]) -> None:
        lines = [Item(title, role=Role.TEXT, detail=text) for title, text in passages]
        self.app.push(Menu(self.app, heading, lambda: lines))
