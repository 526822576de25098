"""What every screen is: a heading and a list of items, with focus, speech and layout done for it."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from art.canvas import Canvas
from art.palettes import Skin
from game.core.sentences import in_a_row
from scenes.shell.focus import Focus, stops
from scenes.shell.frames import Arrangement, Art, Frame, arrange
from scenes.shell.hints import draw_hints
from scenes.shell.input.signals import Action, Composing, Device, Edit, Point
from scenes.shell.items import Hint, Item, Role
from scenes.shell.page import Heading, Page
from scenes.shell.pointing import Pointing

if TYPE_CHECKING:
    from scenes.shell.app import App

_WAYS = {Action.UP: -1, Action.LEFT: -1, Action.DOWN: 1, Action.RIGHT: 1}


class Scene:
    frame = Frame.PANEL
    # Whether `draw_art` has a picture for its frame.
    has_art = False
    # Whether its items scroll beside the picture, where room is short, rather than push it out.
    keeps_art = False
    # Whether it is the ground that the scenes above it lie on, drawn by `draw_ground`.
    is_ground = False
    # Whether the players' plates stay in view above it, in a match.
    keeps_plates = False
    # What is said here stays out of captions and Repeat.
    secret = False
    # Whether letters on a keyboard come to `typed`.
    takes_text = False
    # Whether it is behind a kiosk's PIN, so that its being open shows that the operator is there.
    unlocks_kiosk = False
    slides_in = True
    # Whether a switch steps through its items. If not, the switch is Confirm.
    scannable = True
    # The seat that it asks. Only that seat's devices answer, and that player's settings apply.
    seat: int | None = None

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = Focus()
        # Seconds spent on top.
        self.age = 0.0
        self._items: list[Item] | None = None
        self._arranged: tuple[object, Arrangement] | None = None
        self._pointing = Pointing()
        # The item that was last drawn in focus, and the age at which it came to be.
        self._lit: tuple[int | None, float] = (None, 0.0)

    # What a screen supplies.

    def heading(self) -> Heading:
        raise NotImplementedError

    def items(self) -> list[Item]:
        """Called again after every action and `refresh`."""
        return []

    def first_focus(self) -> str:
        """The key of the item to open on; by default, the first."""
        return ""

    def intro(self) -> str:
        """Spoken as it opens, before the focused item."""
        return in_a_row(self.heading().text, *(item.line for item in self.listed if item.role is Role.NOTE))

    def adjusted_line(self) -> str:
        """Spoken after left or right has changed the focused item."""
        return self.focused.said or self.focused.value if self.focused else ""

    def hints(self) -> list[Hint]:
        item = self.focused
        choose = (
            [Hint(Action.CONFIRM, "Change" if item.adjust else "Choose")]
            if item and not item.is_reading
            else []
        )
        return [*choose, Hint(Action.BACK, "Back"), *([Hint(Action.WHY, "Why?")] if self.why() else [])]

    def why(self) -> str:
        return self.focused.why if self.focused else ""

    def back(self) -> None:
        self.app.play("back")
        self.close()

    def review(self, action: Action) -> bool:
        """Offered Menu, Status and History, top scene first. Says whether it took the action."""
        return False

    def typed(self, text: str) -> None:
        pass

    def composed(self, composing: Composing) -> None:
        pass

    def edited(self, edit: Edit) -> bool:
        """Says whether it took the key."""
        return False

    def enter(self) -> None:
        self.announce()

    def resume(self) -> None:
        """The scene above it has closed."""
        self.refresh()
        self.announce()

    def leave(self) -> None:
        pass

    def update(self, dt: float) -> None:
        """Each step, while it is on top."""

    def animate(self, dt: float) -> None:
        """Each step, while it is the ground."""

    @property
    def moving(self) -> bool:
        """Whether it changes by itself even under reduced motion. If nothing does, the loop sleeps."""
        return False

    def draw_ground(self, canvas: Canvas, top: "Scene") -> None:
        pass

    def draw_cheers(self, canvas: Canvas, art: Rect | None) -> None:
        """As the ground: what flies in front of the top scene's picture, and behind its words."""

    def work_ahead(self, canvas: Canvas) -> Iterator[None]:
        """As the ground: makes ready what later frames will need, in pieces small enough to stop between."""
        return iter(())

    def room(self, canvas: Canvas, area: Rect, top: "Scene") -> Rect:
        """As the ground: the part of `area` that it leaves for the page of the top scene."""
        return area

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        pass

    def skin(self, canvas: Canvas) -> Skin:
        return canvas.theme.panel

    def accepts(self, device: Device) -> bool:
        return self.seat is None or self.app.seating.answers_for(self.seat, device)

    # What it gets.

    @property
    def listed(self) -> list[Item]:
        if self._items is None:
            self._relist(self.first_focus())
        return self._items or []

    @property
    def focused(self) -> Item | None:
        listed = self.listed
        return None if self.focus.index is None else listed[self.focus.index]

    def refresh(self) -> None:
        if self._items is not None:
            self._relist(self.focused.key if self.focused else self.first_focus())
        self.app.dirty = True

    def close(self) -> None:
        self.app.remove(self)

    def announce(self) -> None:
        self.app.say(in_a_row(self.intro(), self.focus_line()))

    def focus_line(self) -> str:
        item, listed = self.focused, stops(self.listed)
        if item is None:
            return ""
        counted = len(listed) > 1 and self.focus.index in listed
        return in_a_row(
            item.line, f"{listed.index(self.focus.index or 0) + 1} of {len(listed)}" if counted else ""
        )

    def focus_on(self, index: int | None) -> None:
        """A player's own move of the focus: the one thing that interrupts speech."""
        if index is None:
            return
        before = self.focused
        self.focus.go(index)
        self.app.play("focus")
        self.app.dirty = True
        group = self.listed[index].group
        named = (
            before
            and before.group != group
            and any(i.role is Role.HEADING for i in self.listed if i.group == group)
        )
        self.app.say(in_a_row(group if named else "", self.focus_line()), interrupt=True)

    def has_more(self) -> bool:
        """Whether anything lies below what is in view."""
        page = self.arranged().page
        return self.focus.has_leaf_left(page) or (page.scrolls and any(self._unseen(page)))

    def read_on(self) -> bool:
        """Brings more into view without a word, as all of it has been spoken. False at the end."""
        if not self.has_more():
            return False
        page = self.arranged().page
        if not self.focus.turn_leaf(page, 1):
            self.focus.go(self._unseen(page)[0])
            self.focus.top = page.row_of(self.focus.index or 0)
        return True

    def act(self, action: Action) -> None:
        """A direction, Confirm or Back."""
        item, page = self.focused, self.arranged().page
        if action is Action.BACK:
            self.back()
        elif action is Action.CONFIRM:
            self.confirm()
        elif action in (Action.LEFT, Action.RIGHT):
            if item and item.adjust:
                self._adjust(item, _WAYS[action])
            else:
                self.focus_on(self.focus.along(page, _WAYS[action]))
        elif not self.focus.turn_leaf(page, _WAYS[action]):
            self.focus_on(self.focus.over(page, _WAYS[action], grids=not self.app.needs.speech))

    def confirm(self) -> None:
        item, page = self.focused, self.arranged().page
        if item is None:
            return
        if item.blocked:
            self.app.play("refuse")
            self.app.say(item.blocked, interrupt=True)
        elif item.is_reading and self.focus.turn_leaf(page, 1):
            self.app.play("focus")
        elif item.action:
            self.app.play("confirm")
            item.action()
            if self in self.app.stack:
                self.refresh()
        elif item.adjust:
            self._adjust(item, 1)
        else:
            self.focus_on(self.focus.along(page, 1))

    def point(self, point: Point) -> Action | None:
        """Moves the focus with the pointer, and returns the action that a click or a scroll stands for."""
        return self._pointing.take(self, point)

    def arranged(self) -> Arrangement:
        canvas, area, items = self.app.canvas, self.app.room_for(self), self.listed
        key = (canvas, tuple(area), self.frame, self.has_art)
        kept = self._arranged
        if not kept or kept[0] != key or kept[1].page.only_full not in (None, self.focus.index or 0):
            art = Art.KEPT if self.keeps_art else Art.IF_ROOM if self.has_art else Art.NONE
            made = arrange(canvas, self.frame, area, self.heading(), items, art, self.focus.index or 0)
            self._arranged = kept = (key, made)
        if self.focus.index is None and kept[1].page.scrolls:
            self.focus.go(self.focus.along(kept[1].page, 1))
        self.focus.top = kept[1].page.scrolled(self.focus.top, self.focus.index)
        return kept[1]

    def draw(self, canvas: Canvas) -> None:
        arrangement, skin = self.arranged(), self.skin(canvas)
        page = arrangement.page
        if arrangement.art:
            self.draw_art(canvas, arrangement.art)
        self.app.ground.draw_cheers(canvas, arrangement.art)
        rest = page.rect
        page.rect = self.app.glide.place(canvas, self, rest)
        scanner = self.app.scanner
        shown = (
            skin,
            self.focus.top,
            scanner.lit(self.focus.index),
            self.focus.leaf,
            self.focus.heading_leaf(page),
        )
        if self.focused and self.focused.role is Role.CARD and not self.focused.poster:
            # Its rays turn.
            self._pointing.arrows = page.draw(*shown)
        else:
            # It is drawn afresh as it comes to rest, so that its arrows are clicked where they lie.
            key = (page, page.rect.size, page.rect == rest, shown)
            self._pointing.arrows = canvas.repeat("page", key, partial(page.draw, *shown), page.rect.top)
        if self._lit[0] != self.focus.index:
            self._lit = (self.focus.index, self.age)
        page.draw_actors(self.focus.top, self.focus.index, 0.0 if canvas.still else self.age - self._lit[1])
        hints = (page.hints_row, skin, scanner.prompts(self))
        self._pointing.hints = canvas.repeat("hints", hints, partial(draw_hints, canvas, *hints))
        scanner.draw_marks(canvas, page, self._pointing.hints)
        page.rect = rest

    def _unseen(self, page: Page) -> list[int]:
        """The items after the focus that are out of view, or have pages that are."""
        shown = page.placed(self.focus.top)
        later = range((self.focus.index or 0) + 1, len(page.tiles))
        return [index for index in later if index not in shown or len(page.tiles[index].pages) > 1]

    def _relist(self, key: str) -> None:
        """Keeps the focus on the item with this key, or else near where it was."""
        self._items, self._arranged = self.items(), None
        listed, was = stops(self._items), self.focus.index or 0
        found = [index for index in stops(self._items, True) if key and self._items[index].key == key]
        index = min(found or listed, key=lambda index: abs(index - was), default=None)
        if index != self.focus.index:
            self.focus.go(index)

    def _adjust(self, item: Item, way: int) -> None:
        assert item.adjust
        item.adjust(way)
        self.refresh()
        self.app.play("focus")
        if self.app.top is self:
            self.app.say(self.adjusted_line(), interrupt=True)
