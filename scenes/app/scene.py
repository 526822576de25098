"""A screen on the app's stack: it is entered and left, gets time, and may be the ground under others."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Rect

from art.canvas import Canvas
from scenes.access.scanning import Scanner
from scenes.input.glyphs import Glyph
from scenes.input.signals import KEYBOARD, Action, Composing, Device, Edit, Release, Signal
from scenes.ui.frames import Arrangement
from scenes.ui.screen import Screen

if TYPE_CHECKING:
    from scenes.app.app import App


class Scene(Screen):
    # Whether it is the ground that the scenes above it lie on, drawn by `draw_ground`.
    is_ground = False
    # What is said here stays out of captions and Repeat.
    secret = False
    # Its secrets are said on its seat's own headset, or not at all.
    headset_only = False
    # Whether letters on a keyboard come to `typed`.
    takes_text = False
    # Whether it waits for a key or a button itself, whatever that is bound to.
    learns_controls = False
    # Whether it is behind a kiosk's PIN, so that its being open shows that the operator is there.
    unlocks_kiosk = False

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app
        self.scanner = Scanner(app, self)
        # As the ground: the pads whose set-up has been put off for as long as it lasts.
        self.setups_put_off: set[Device] = set()

    # Its place on the stack.

    def enter(self) -> None:
        self.introduce()

    def resume(self) -> None:
        """The scene above it has closed."""
        self.refresh()
        self.introduce()

    def introduce(self) -> None:
        with self.app.announcer.introducing(self):
            self.announce()

    def leave(self) -> None:
        pass

    def close(self) -> None:
        self.app.remove(self)

    def update(self, dt: float) -> None:
        """Each step, while it is on top."""

    @property
    def is_open(self) -> bool:
        return self in self.app.stack or self.app.seat_stacks.holding(self) is not None

    @property
    def is_on_top(self) -> bool:
        own = self.app.seat_stacks.holding(self)
        return (own or self.app).top is self

    @property
    def is_in_front(self) -> bool:
        if own := self.app.seat_stacks.holding(self):
            return own.top is self and own in self.app.seat_stacks.live(self.app.top)
        return self.app.stack[-1:] == [self]

    @property
    def can_close(self) -> bool:
        own = self.app.seat_stacks.holding(self)
        return (own.outlasts_overlays or own.scenes[0] is not self) if own else len(self.app.stack) > 1

    @property
    def is_heard(self) -> bool:
        return self.app.is_told(self.scanner.seat)

    @property
    def is_by_ear(self) -> bool:
        return self.scanner.needs.speech

    @property
    def area(self) -> Rect:
        app, canvas = self.app, self.app.canvas
        if own := app.seat_stacks.holding(self):
            return own.area() if own.area else own.anchor.area
        area = canvas.safe.copy()
        if app.needs.captions or app.captions.showing:
            area.height -= app.captions.rect(canvas).height + canvas.px(12)
        return app.ground.room(canvas, area, self)

    def arranged(self) -> Arrangement:
        layouts = self.app.layouts_drawn
        if layouts is None:
            return super().arranged()
        if self not in layouts or not self._arranged:
            layouts[self] = super().arranged()
        return layouts[self]

    # Input beyond its list.

    def accepts(self, device: Device) -> bool:
        return self.seat is None or self.app.seating.answers_for(self.seat, device)

    def glyph(self, action: Action) -> Glyph:
        if self.app.layouts_drawn is None:
            return self._glyph(action)
        drawn = self.app.glyphs_drawn
        if (self, action) not in drawn:
            drawn[self, action] = self._glyph(action)
        return drawn[self, action]

    def _glyph(self, action: Action) -> Glyph:
        app = self.app
        own = None if self.seat is None else app.seating.devices.get(self.seat)
        device = own if own and not self.accepts(app.device) else app.device
        return app.inputs.glyph(device if device in app.inputs.devices else KEYBOARD, action)

    def intercepts(self, signal: Signal) -> bool:
        """While it is on top, offered every device's signals ahead of scanning. Says whether it took one."""
        return False

    def released(self, release: Release) -> None:
        pass

    def lose_window(self) -> None:
        """The window has lost the focus, or gone out of sight, while this was on top."""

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

    # As the ground.

    def animate(self, dt: float) -> None:
        """Each step."""

    def draw_ground(self, canvas: Canvas, top: "Scene") -> None:
        pass

    def draw_effects(self, canvas: Canvas, art: Rect | None) -> None:
        """What flies in front of the top scene's picture, and behind its words."""

    def work_ahead(self, canvas: Canvas) -> Iterator[None]:
        """Makes ready what later frames will need, in pieces small enough to stop between."""
        return iter(())

    def room(self, canvas: Canvas, area: Rect, top: "Scene") -> Rect:
        """The part of `area` that it leaves for the page of the top scene."""
        return area
