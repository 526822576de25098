"""The games, as cards to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from game import catalog
from game.core.reports import Row
from game.core.rulebook import Edition
from game.records.pace import minutes
from language import tr, trn
from scenes.app.app import App
from scenes.app.options import LaunchOptions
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
        card.rows = (_players_row(game.fewest, game.most), _minutes_row(edition, table, app.launch))
        card.id = game.id
        if cover := cover_of(game.id):
            card.poster, card.tint = cover, cover.tint
        card.across, card.group, card.why = 4, tr("Games"), words.goal
        cards.append(card)
    return cards


def _players_row(fewest: int, most: int) -> Row:
    said = trn("{fewest} to {count} player", "{fewest} to {count} players", most, fewest=fewest)
    return Row(tr("Players"), tr("{fewest} to {most}", fewest=fewest, most=most), said)


def _minutes_row(edition: Edition, table: tuple[int, int] | None, launch: LaunchOptions) -> Row:
    game, terms = edition.game, (launch.rounds, launch.rules == "wild")
    if table:
        length = minutes(game.id, *table, *terms)
        return Row(tr("Minutes"), str(length), trn("About a minute", "About {count} minutes", length))
    fewest, most = minutes(game.id, 1, 1, *terms), minutes(game.id, game.most, 0, *terms)
    said = trn("About {fewest} to {count} minute", "About {fewest} to {count} minutes", most, fewest=fewest)
    return Row(tr("Minutes"), tr("{fewest} to {most}", fewest=fewest, most=most), said)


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
