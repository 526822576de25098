"""The unfinished matches, to continue or delete."""

from functools import partial

from game import catalog
from game.core.sentences import in_a_row
from game.records.saves import SaveInfo
from scenes.app.app import App
from scenes.app.messages import Menu, Question
from scenes.app.scene import Scene
from scenes.ui.items import Heading, Item, note

_AT_A_TIME = 20
# Of names, in a summary.
_MOST_LETTERS = 40


def heading_of(save: SaveInfo) -> Heading:
    if save.problem:
        return Heading("A match that cannot be opened", "⚠️")
    return Heading("Party cup", "🎉") if save.cup else Heading(*catalog.cover(save.game))


def summary(save: SaveInfo) -> str:
    names = ", ".join(save.names)
    if len(names) > _MOST_LETTERS and len(save.names) > 2:
        names = f"{save.names[0]} and {len(save.names) - 1} others"
    return ": ".join(filter(None, (heading_of(save).text, names)))


def _details(save: SaveInfo) -> str:
    when = f"{save.date.day} {save.date:%B %Y} at {save.date:%H:%M}"
    progress = "" if save.problem or save.cup else f"Round {max(1, save.round)}"
    return in_a_row(progress, f"Saved on {when}")


class SavedMatches(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shown = _AT_A_TIME

    def heading(self) -> Heading:
        return Heading("Saved matches", "🗂️")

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
            items.append(Item("Older matches", self._show_older, icon="⏪"))
        return items or [note("There are no unfinished matches."), Item("Back", self.close, icon="↩️")]

    def _show_older(self) -> None:
        self._shown += _AT_A_TIME
        self.resume()

    def _open(self, save: SaveInfo) -> None:
        def delete() -> None:
            app.store.discard(save.id)
            app.say("Deleted.")
            menu.close()

        app = self.app
        warning = f"{in_a_row(summary(save))} It cannot be brought back."
        ask = Question(app, "Delete this match?", warning, "Yes, delete it", delete)
        items = [
            note(in_a_row(save.problem or ", ".join(save.names), _details(save))),
            Item("Continue", partial(app.navigation.continue_match, save.id), icon="🔖", strong=True),
            Item("Delete", partial(app.push, ask), icon="🗑️"),
        ]
        menu = Menu(app, heading_of(save), lambda: items)
        app.push(menu)
