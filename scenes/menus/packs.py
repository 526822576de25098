"""The choice of an installed pack, in the lobby."""

from collections.abc import Callable
from functools import partial

from game import catalog
from game.core.decisions import plain
from game.core.rulebook import Edition
from game.records.faults import Unreadable
from game.records.packs import PackInfo, load_pack
from scenes.app.app import App
from scenes.app.drops import within
from scenes.app.messages import Message
from scenes.app.scene import Scene
from scenes.ui.items import Heading, Item, note

_STANDARD = "Standard"


def pack_item(app: App, edition: Edition, chosen: Callable[[Edition], object]) -> Item:
    item = Item("Pack", lambda: app.push(PackChoice(app, edition, chosen)), icon="📦")
    item.value, item.why = edition.pack or _STANDARD, "A pack changes the cards, the amounts or the words."
    return item


class PackChoice(Scene):
    def __init__(self, app: App, edition: Edition, chosen: Callable[[Edition], object]) -> None:
        super().__init__(app)
        self._edition, self._chosen = edition, chosen

    def heading(self) -> Heading:
        return Heading("Choose a pack", "📦")

    def first_focus(self) -> str:
        return self._edition.pack

    def items(self) -> list[Item]:
        ours, store = catalog.edition(self._edition.game.id), self.app.store
        standard = Item(
            _STANDARD, partial(self._take, ours), detail="The game as it comes.", icon=ours.words.icon
        )
        installed = store.packs(ours.game.id)
        names = [_STANDARD, *(pack.name for pack in installed)]
        packs = [
            Item(
                # Two versions of one pack are told apart by their files.
                f"{pack.name} ({plain(pack.folder.name)})" if names.count(pack.name) > 1 else pack.name,
                partial(self._open, pack),
                icon="⚠️" if pack.problem else "📦",
                detail="It cannot be read. Choose it to learn why." if pack.problem else pack.about,
            )
            for pack in installed
        ]
        how = note(f"To add a pack, drop its zip on this window, or put it in {store.packs_folder}")
        return [standard, *packs] if packs else [note("This game has no packs yet."), how, standard]

    def _open(self, pack: PackInfo) -> None:
        app, folder = self.app, self.app.store.packs_folder
        warnings: list[str] = []
        try:
            edition = load_pack(pack.folder, self._edition.game.id, warnings.append)
        except Unreadable as fault:
            heading = Heading("That pack needs mending", "⚠️")
            app.push(Message(app, heading, *within(folder, str(fault), *warnings)))
            return
        self._take(edition)
        if warnings:
            app.push(Message(app, Heading("Pack chosen, with warnings", "⚠️"), *within(folder, *warnings)))

    def _take(self, edition: Edition) -> None:
        self._chosen(edition)
        self.close()
