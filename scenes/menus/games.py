"""The games, as cards to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from game import catalog
from game.core.reports import Row
from game.core.rulebook import Edition
from game.records.pace import minutes
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.boards.covers import cover_of
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role


def game_cards(
    app: App,
    chosen: Callable[[Edition], object],
    games: Sequence[str] = catalog.GAMES,
    table: tuple[int, int] | None = None,
) -> list[Item]:
    """`table` counts the people and the computers. Until it is known, the minutes are a range."""
    cards = []
    for edition in (catalog.edition_with(app.launch.pack, id) for id in games):
        game, words = edition.game, edition.words
        card = Item(words.name, partial(chosen, edition), Role.CARD, detail=words.tagline, icon=words.icon)
        seats = f"{game.fewest} to {game.most}"
        tables = [table] if table else [(1, 1), (game.most, 0)]
        length = " to ".join(str(minutes(game.id, *each, app.launch.rounds)) for each in tables)
        card.rows = (
            Row("Players", seats, f"{seats} players"),
            Row("Minutes", length, "About a minute" if length == "1" else f"About {length} minutes"),
        )
        card.id = game.id
        if cover := cover_of(game.id):
            card.poster, card.tint = cover, cover.tint
        card.across, card.group, card.why = 4, "Games", words.goal
        cards.append(card)
    return cards


class GameChoice(Scene):
    frame = Frame.WIDE

    def __init__(self, app: App, title: str, chosen: Callable[[Edition], object]) -> None:
        super().__init__(app)
        self._title = title
        self._chosen = chosen

    def heading(self) -> Heading:
        return Heading(self._title)

    def items(self) -> list[Item]:
        return game_cards(self.app, self._chosen)
