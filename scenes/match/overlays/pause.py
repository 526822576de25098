"""The menu of a match. All that a review button does is here too, so that Back alone reaches it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from art import shapes
from art.canvas import Canvas
from art.motion import arc
from art.palettes import GOLD
from game.bots.coach import hint
from language import tr
from scenes.app.review import answer_press
from scenes.app.scene import Scene
from scenes.app.why import Why
from scenes.match.live import LiveMatch
from scenes.match.overlays.game_card import status_of
from scenes.match.overlays.history import History
from scenes.match.overlays.look_away import LookAway
from scenes.match.overlays.seats import Seats
from scenes.match.overlays.standings import Standings
from scenes.match.overlays.walk import SpacesAhead, Walk
from scenes.match.overlays.whole_board import WholeBoard
from scenes.match.view import BoardView
from scenes.match.whereabouts import whereabouts
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item


class Pause(Scene):
    frame = Frame.STAGE

    def __init__(self, live: LiveMatch, view: BoardView) -> None:
        super().__init__(live.app)
        self.live, self.view = live, view
        self._under = live.app.top
        self._last_line = live.app.narrator.last_line

    def enter(self) -> None:
        self.has_art = self.app.canvas.style.text_scale == 100
        super().enter()

    def resume(self) -> None:
        self.live.end_secrecy()
        super().resume()

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        """The players take a break under the picture of whatever has the focus."""
        tableau, side = self.view.playback.tableau, min(rect.width, rect.height)
        seal = canvas.blit(
            shapes.seal(side * 6 // 10, GOLD), midbottom=(rect.centerx, rect.centery + side // 8)
        )
        canvas.picture(self.focused.icon if self.focused else "☕", side * 4 // 10, center=seal.center)
        seats = len(tableau.looks)
        stride = side // max(4, seats)
        for seat, looks in enumerate(tableau.looks):
            piece = self.view.world.piece(seat, looks, stride / 150, 1)
            x = rect.centerx + (seat - (seats - 1) / 2) * stride
            hop = arc((canvas.time * 0.7 - seat * 0.12) % 1 * 4) * canvas.px(18)
            canvas.blit(piece, midbottom=(x, rect.centery + side * 0.42 - hop))

    def heading(self) -> Heading:
        return Heading(tr("Paused"), "☕")

    def items(self) -> list[Item]:
        live, app = self.live, self.app
        items = [Item(tr("Resume"), self.close, id="resume", icon="▶️")]
        if why := self._under.why():
            items.append(self._explains("why", Heading(tr("Why?"), "💡"), lambda: why, self._under.secret))
        decision = live.match.decision
        seat = live.seat_to_answer(app.device)
        is_asked = self._under.seat == seat or any(own.anchor is self._under for own in app.seat_stacks)
        if decision and not live.playback.waiting and seat is not None and is_asked:
            secret = decision.private or decision.sealed
            items.append(self._explains("hint", Heading(tr("Hint"), "🦉"), partial(self._hint, seat), secret))
        undoer = live.sitting.undoer
        if undoer is not None and live.seating.answers_for(undoer, app.device):
            label = tr("Take back {name}'s answer", name=live.seating.players[undoer].name)
            items.append(Item(label, live.undo, id="undo", icon="↩️"))
        items += [
            self._opens("sheet", live.playback.words.sheet, "📋", partial(status_of, live, self.view)),
            self._opens("standings", tr("Standings"), "🏆", partial(Standings, live)),
            self._opens("history", tr("History"), "📜", partial(History, live.playback)),
            Item(tr("Repeat"), partial(app.remark, self._last_line), id="repeat", icon="🔁"),
        ]
        if app.needs.speech:
            items.append(Item(tr("Where am I"), self._say_where, id="where", icon="📍"))
        if live.playback.start.board:
            items.append(
                self._opens(
                    "ahead",
                    tr("Spaces ahead"),
                    "👣",
                    partial(SpacesAhead, live, self.view, live.playback.active or 0),
                )
            )
            items.append(self._opens("map", tr("Whole board"), "🗺️", partial(WholeBoard, self.view)))
            items.append(self._opens("walk", tr("Walk the board"), "🚶", partial(Walk, self.view)))
        items.append(
            Item(
                tr("Rule book"),
                partial(app.navigation.open_rule_book, live.match.edition),
                id="rule-book",
                icon="📖",
            )
        )
        if decision:
            items.append(self._opens("seats", tr("Seats"), "🪑", partial(Seats, live)))
        items.append(self.settings())
        leave = tr("Save and leave") if live.sitting.keepers else tr("Leave")
        items.append(Item(leave, live.host.close, id="leave", icon="🚪"))
        for item in items:
            item.across = 2
        return items

    def settings(self) -> Item:
        opens = self.app.navigation.open_settings
        if self.app.launch.kiosk_log:
            return Item(tr("Speech, text and switches"), opens, id="presets", icon="🤝")
        return Item(tr("Settings"), opens, id="settings", icon="⚙️")

    def _opens(self, id: str, label: str, icon: str, scene: Callable[[], Scene]) -> Item:
        return Item(label, lambda: self.app.push(scene()), id=id, icon=icon)

    def _explains(self, id: str, heading: Heading, text: Callable[[], str], secret: bool) -> Item:
        """Everyone may look at this menu, so the others must look away before a secret."""
        owner = self.live.seat_to_answer(self.app.device) if secret else None

        def page() -> Scene:
            return Why(self.app, text(), heading, owner)

        return self._opens(
            id, heading.text, heading.icon, partial(LookAway, self.live, page, owner) if secret else page
        )

    def _say_where(self) -> None:
        answer_press(self.app, whereabouts(self.live, self.view.world))

    def _hint(self, seat: int) -> str:
        return hint(self.live.match, self.live.sitting.teller, seat).text
