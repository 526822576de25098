"""The choice of an installed pack, in the lobby."""

from collections.abc import Callable
from functools import partial

from game import catalog
from game.core.decisions import plain
from game.core.rulebook import Edition
from game.records.faults import Unreadable
from game.records.packs import PackInfo, load_pack
from language import tr, trc
from scenes.app.app import App
from scenes.app.drops import without_folder
from scenes.app.messages import Message
from scenes.app.scene import Scene
from scenes.ui.items import Heading, Item, note


def pack_item(app: App, edition: Edition, chosen: Callable[[Edition], object]) -> Item:
    item = Item(tr("Pack"), lambda: app.push(PackChoice(app, edition, chosen)), icon="📦", id="pack")
    item.value = edition.pack or trc("pack", "Standard")
    item.why = tr("A pack changes the cards, the amounts or the words.")
    return item


class PackChoice(Scene):
    def __init__(self, app: App, edition: Edition, chosen: Callable[[Edition], object]) -> None:
        super().__init__(app)
        self._edition, self._chosen = edition, chosen

    def heading(self) -> Heading:
        return Heading(tr("Choose a pack"), "📦")

    def first_focus(self) -> str:
        return f"pack:{self._edition.pack}"

    def items(self) -> list[Item]:
        ours, store = catalog.edition(self._edition.game.id), self.app.store
        standard = Item(
            trc("pack", "Standard"),
            partial(self._take, ours),
            detail=tr("The game as it comes."),
            icon=ours.words.icon,
        )
        installed = store.packs(ours.game.id)
        names = [standard.label, *(pack.name for pack in installed)]
        packs = [self._item(pack, names.count(pack.name) > 1) for pack in installed]
        how = note(
            tr("To add a pack, drop its zip on this window, or put it in {folder}", folder=store.packs_folder)
        )
        return [standard, *packs] if packs else [note(tr("This game has no packs yet.")), how, standard]

    def _item(self, pack: PackInfo, shares_its_name: bool) -> Item:
        item = Item(
            pack.name, partial(self._open, pack), icon="📦", detail=pack.about, id=f"pack:{pack.name}"
        )
        if shares_its_name:
            # Two versions of one pack are told apart by their files.
            item.label = tr("{pack} ({file})", pack=pack.name, file=plain(pack.folder.name))
            item.id = f"file:{pack.folder.name}"
        if pack.problem:
            item.icon, item.detail = "⚠️", tr("It cannot be read. Choose it to learn why.")
        return item

    def _open(self, pack: PackInfo) -> None:
        app, folder = self.app, self.app.store.packs_folder
        warnings: list[str] = []
        try:
            edition = load_pack(pack.folder, self._edition.game.id, warnings.append)
        except Unreadable as fault:
            heading = Heading(tr("That pack needs mending"), "⚠️")
            app.push(Message(app, heading, *without_folder(folder, str(fault), *warnings)))
            return
        self._take(edition)
        if warnings:
            app.push(
                Message(
                    app, Heading(tr("Pack chosen, with warnings"), "⚠️"), *without_folder(folder, *warnings)
                )
            )

    def _take(self, edition: Edition) -> None:
        self._chosen(edition)
        self.close()
