"""What every screen is: a heading and a list of items, with focus, speech and layout done for it."""

from functools import partial
from typing import Protocol

from pygame import Rect

from art.canvas import Canvas
from art.palettes import Skin
from language import in_a_row, tr
from scenes.input.glyphs import Glyph
from scenes.input.signals import Action, Device, Point
from scenes.ui.focus import Focus, stops
from scenes.ui.frames import Arrangement, Art, Frame, arrange
from scenes.ui.items import ButtonHint, Heading, Item, Role
from scenes.ui.page import Page
from scenes.ui.pointing import Pointing

_WAYS = {Action.UP: -1, Action.LEFT: -1, Action.DOWN: 1, Action.RIGHT: 1}


class Host(Protocol):
    """What a screen needs of the app."""

    # The one that was used last.
    device: Device
    # Whether there is something new to draw.
    dirty: bool

    @property
    def canvas(self) -> Canvas: ...

    def play(self, effect: str) -> None: ...

    def say(self, line: str, interrupt: bool = False) -> None: ...


class Screen:
    frame = Frame.PANEL
    # Whether `draw_art` has a picture for its frame.
    has_art = False
    # Whether its items scroll beside the picture, where room is short, rather than push it out.
    keeps_art = False
    # Whether the players' plates stay in view above it, in a match.
    keeps_plates = False
    slides_in = True
    # Whether a switch steps through its items. If not, the switch is Confirm.
    scannable = True
    # The seat that it asks. Only that seat's devices answer, and that player's settings apply.
    seat: int | None = None

    def __init__(self, host: Host) -> None:
        self._host = host
        self.focus = Focus()
        # Seconds spent on top.
        self.age = 0.0
        self._items: list[Item] | None = None
        self._arranged: tuple[object, Arrangement] | None = None
        self.pointing = Pointing()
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

    def hints(self) -> list[ButtonHint]:
        item = self.focused
        choose = (
            [ButtonHint(Action.CONFIRM, tr("Change") if item.adjust else tr("Choose"))]
            if item and not item.is_reading
            else []
        )
        return [
            *choose,
            ButtonHint(Action.BACK, tr("Back")),
            *([ButtonHint(Action.WHY, tr("Why?"))] if self.why() else []),
        ]

    def why(self) -> str:
        return self.focused.why if self.focused else ""

    def back(self) -> None:
        self._host.play("back")
        self.close()

    @property
    def moving(self) -> bool:
        """Whether it changes by itself even under reduced motion. If nothing does, the loop sleeps."""
        return False

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        pass

    def skin(self, canvas: Canvas) -> Skin:
        return canvas.theme.panel

    def draw_over(self, canvas: Canvas) -> None:
        """What lies in front of its page."""

    # What its place in the app decides.

    @property
    def is_open(self) -> bool:
        raise NotImplementedError

    @property
    def is_on_top(self) -> bool:
        raise NotImplementedError

    @property
    def area(self) -> Rect:
        """The part of the window that is left for its page and its picture."""
        raise NotImplementedError

    @property
    def can_close(self) -> bool:
        """Whether anything lies under it."""
        raise NotImplementedError

    @property
    def is_heard(self) -> bool:
        """Whether whoever works it is told where the focus is."""
        raise NotImplementedError

    @property
    def is_by_ear(self) -> bool:
        """Whether whoever works it listens, and so must meet every item by Up and Down alone."""
        raise NotImplementedError

    def glyph(self, action: Action) -> Glyph:
        """What whoever works it must press for an action."""
        raise NotImplementedError

    def accepts(self, device: Device) -> bool:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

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
        self._host.dirty = True

    def announce(self) -> None:
        self._host.say(in_a_row(self.intro(), self.focus_line() if self.is_heard else ""))

    def focus_line(self) -> str:
        item, listed = self.focused, stops(self.listed)
        if item is None:
            return ""
        if len(listed) < 2 or self.focus.index not in listed:
            return in_a_row(item.line)
        number = listed.index(self.focus.index or 0) + 1
        return in_a_row(item.line, tr("{number} of {count}", number=number, count=len(listed)))

    def focus_on(self, index: int | None) -> None:
        """A player's own move of the focus: the one thing that interrupts speech."""
        if index is None:
            return
        before = self.focused
        self.focus.go(index)
        self._host.play("focus")
        self._host.dirty = True
        group = self.listed[index].group
        named = (
            before
            and before.group != group
            and any(i.role is Role.HEADING for i in self.listed if i.group == group)
        )
        self._host.say(in_a_row(group if named else "", self.focus_line()), interrupt=True)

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
            self.focus_on(self.focus.over(page, _WAYS[action], grids=not self.is_by_ear))

    def confirm(self) -> None:
        item, page = self.focused, self.arranged().page
        if item is None:
            return
        if item.blocked:
            self._host.play("refuse")
            self._host.say(item.blocked, interrupt=True)
        elif item.is_reading and self.focus.turn_leaf(page, 1):
            self._host.play("focus")
        elif item.action:
            self._host.play("confirm")
            item.action()
            if self.is_open:
                self.refresh()
        elif item.adjust:
            self._adjust(item, 1)
        else:
            self.focus_on(self.focus.along(page, 1))

    def point(self, point: Point) -> Action | None:
        """Moves the focus with the pointer, and returns the action that a click or a scroll stands for."""
        return self.pointing.take(self, point, self.accepts(self._host.device))

    def arranged(self) -> Arrangement:
        canvas, area, items = self._host.canvas, self.area, self.listed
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

    def draw_items(self, canvas: Canvas, page: Page, lit: int | None, at_rest: bool) -> None:
        """`lit` is the item that wears the focus ring, which a switch's group does without."""
        focus = self.focus
        shown = (self.skin(canvas), focus.top, lit, focus.leaf, focus.heading_leaf(page))
        if self.focused and self.focused.role is Role.CARD and not self.focused.poster:
            # Its rays turn.
            self.pointing.arrows = page.draw(*shown)
        else:
            # It is drawn afresh as it comes to rest, so that its arrows are clicked where they lie.
            key = (page, page.rect.size, at_rest, shown)
            draw = partial(page.draw, *shown)
            self.pointing.arrows = canvas.repeat(f"page {self.seat}", key, draw, page.rect.top)
        if self._lit[0] != focus.index:
            self._lit = (focus.index, self.age)
        page.draw_actors(focus.top, focus.index, 0.0 if canvas.still else self.age - self._lit[1])

    def _unseen(self, page: Page) -> list[int]:
        """The items after the focus that are out of view, or have pages that are."""
        shown = page.placed(self.focus.top)
        later = range((self.focus.index or 0) + 1, len(page.boxes))
        return [index for index in later if index not in shown or len(page.boxes[index].pages) > 1]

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
        self._host.play("focus")
        if self.is_on_top:
            self._host.say(self.adjusted_line(), interrupt=True)
