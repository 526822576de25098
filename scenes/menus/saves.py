"""The unfinished matches, to continue or delete."""

from functools import partial

from game import catalog
from game.records.saves import SaveInfo
from language import in_a_row, tr, trn
from scenes.app.app import App
from scenes.app.messages import Menu, Question
from scenes.app.scene import Scene
from scenes.ui.items import Heading, Item, note

_AT_A_TIME = 20
# Of names, in a summary.
_MOST_LETTERS = 40


def heading_of(save: SaveInfo) -> Heading:
    if save.problem:
        return Heading(tr("A match that cannot be opened"), "⚠️")
    return Heading(tr("Party cup"), "🎉") if save.cup else Heading(*catalog.cover(save.game))


def _names(save: SaveInfo) -> str:
    return tr("{names:series}", names=save.names)


def summary(save: SaveInfo) -> str:
    return game_and_names(heading_of(save).text, save.names)


def game_and_names(game: str, players: tuple[str, ...]) -> str:
    names = tr("{names:series}", names=players)
    if len(names) > _MOST_LETTERS and len(players) > 2:
        first, *rest = players
        names = trn("{name} and {count} other", "{name} and {count} others", len(rest), name=first)
    return tr("{game}: {names}", game=game, names=names) if names else game


def _details(save: SaveInfo) -> str:
    progress = "" if save.problem or save.cup else tr("Round {round}", round=max(1, save.round))
    return in_a_row(progress, tr("Saved on {when:date} at {when:time}", when=save.date))


class SavedMatches(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shown = _AT_A_TIME

    def heading(self) -> Heading:
        return Heading(tr("Saved matches"), "🗂️")

    def items(self) -> list[Item]:
        saves = self.app.store.saves()
        items = [
            Item(
                summary(save),
                partial(self._open, save),
                detail=_details(save),
                icon=heading_of(save).icon,
                id=save.id,
            )
            for save in saves[: self._shown]
        ]
        if len(saves) > self._shown:
            items.append(Item(tr("Older matches"), self._show_older, icon="⏪"))
        return items or [note(tr("There are no unfinished matches.")), Item(tr("Back"), self.close, icon="↩️")]

    def _show_older(self) -> None:
        self._shown += _AT_A_TIME
        self.resume()

    def _open(self, save: SaveInfo) -> None:
        def delete() -> None:
            app.store.discard(save.id)
            app.say(tr("Deleted."))
            menu.close()

        app = self.app
        warning = in_a_row(summary(save), tr("It cannot be brought back."))
        ask = Question(app, tr("Delete this match?"), warning, tr("Yes, delete it"), delete)
        items = [
            note(in_a_row(save.problem or _names(save), _details(save))),
            Item(tr("Continue"), partial(app.navigation.continue_match, save.id), icon="🔖", strong=True),
            Item(tr("Delete"), partial(app.push, ask), icon="🗑️"),
        ]
        menu = Menu(app, heading_of(save), lambda: items)
        app.push(menu)
