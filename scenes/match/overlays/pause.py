"""The menu of a match. All that a review button does is here too, so that Back alone reaches it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from art import shapes
from art.canvas import Canvas
from art.motion import arc
from art.palettes import GOLD
from game.bots.coach import hint
from language import tr
from scenes.app.scene import Scene
from scenes.app.why import Why
from scenes.match.overlays.curtain import Curtain
from scenes.match.overlays.history import History
from scenes.match.overlays.seats import Seats
from scenes.match.overlays.status import Status
from scenes.match.overlays.walk import Ahead, Standings, Walk
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item

if TYPE_CHECKING:
    from scenes.match.scene import MatchScene


class Pause(Scene):
    frame = Frame.STAGE

    def __init__(self, table: "MatchScene") -> None:
        super().__init__(table.app)
        self.table = table
        self._under = table.app.top
        self._last_line = table.app.narrator.last_line

    def enter(self) -> None:
        self.has_art = self.app.canvas.style.text_scale == 100
        super().enter()

    def resume(self) -> None:
        self.table.end_secrecy()
        super().resume()

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        """The players take a break under the picture of whatever has the focus."""
        table, side = self.table, min(rect.width, rect.height)
        seal = canvas.blit(
            shapes.seal(side * 6 // 10, GOLD), midbottom=(rect.centerx, rect.centery + side // 8)
        )
        canvas.picture(self.focused.icon if self.focused else "☕", side * 4 // 10, center=seal.center)
        seats = len(table.tableau.looks)
        stride = side // max(4, seats)
        for seat, looks in enumerate(table.tableau.looks):
            piece = table.world.piece(seat, looks, stride / 150, 1)
            x = rect.centerx + (seat - (seats - 1) / 2) * stride
            hop = arc((canvas.time * 0.7 - seat * 0.12) % 1 * 4) * canvas.px(18)
            canvas.blit(piece, midbottom=(x, rect.centery + side * 0.42 - hop))

    def heading(self) -> Heading:
        return Heading("Paused", "☕")

    def items(self) -> list[Item]:
        table, app = self.table, self.app
        items = [Item("Resume", self.close, icon="▶️")]
        if why := self._under.why():
            items.append(self._explains(Heading(tr("Why?"), "💡"), lambda: why, self._under.secret))
        decision = table.match.decision
        if (
            decision
            and not table.waiting
            and self._under.seat == decision.seat
            and self._under.accepts(app.device)
        ):
            items.append(self._explains(Heading("Hint", "🦉"), self._hint, decision.private))
        undoer = table.sitting.undoer
        if undoer is not None and table.seating.answers_for(undoer, app.device):
            items.append(
                Item(f"Take back {table.seating.players[undoer].name}'s answer", table.undo, icon="↩️")
            )
        items += [
            self._opens(table.words.sheet, "📋", partial(Status, table)),
            self._opens("Standings", "🏆", partial(Standings, table)),
            self._opens("History", "📜", partial(History, table)),
            Item("Repeat", partial(app.remark, self._last_line), icon="🔁"),
        ]
        if table.start.board:
            items.append(self._opens("Spaces ahead", "👣", partial(Ahead, table, table.active or 0)))
            items.append(self._opens("Walk the board", "🗺️", partial(Walk, table)))
        items.append(
            Item("Rule book", partial(app.navigation.open_rule_book, table.match.edition), icon="📖")
        )
        if decision:
            items.append(self._opens("Seats", "🪑", partial(Seats, table)))
        items.append(self.settings())
        items.append(Item("Save and leave" if table.sitting.keepers else "Leave", table.close, icon="🚪"))
        for item in items:
            item.across = 2
        return items

    def settings(self) -> Item:
        return Item("Settings", self.app.navigation.open_settings, icon="⚙️")

    def _opens(self, label: str, icon: str, scene: Callable[[], Scene]) -> Item:
        return Item(label, lambda: self.app.push(scene()), icon=icon)

    def _explains(self, heading: Heading, text: Callable[[], str], secret: bool) -> Item:
        """Everyone may look at this menu, so a secret needs its curtain first."""
        owner = self.table.match.pending.seat if secret else None

        def page() -> Scene:
            return Why(self.app, text(), heading, owner)

        return self._opens(heading.text, heading.icon, partial(Curtain, self.table, page) if secret else page)

    def _hint(self) -> str:
        return hint(self.table.match, self.table.sitting.teller).text
