"""The first launch: it speaks, and offers the presets before anything else."""

from pygame import Rect

from art.canvas import Canvas
from art.logo import draw_logo
from scenes.access.switch_detection import SwitchDetection
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.input.signals import DIRECTIONS, Action, Point, Press, Signal
from scenes.menus.presets import ONE_SWITCH, preset_items
from scenes.menus.title import Meadow, Title
from scenes.menus.tuning import Tuning
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, note

# Seconds of quiet before the focus starts to move by itself, and then on each item.
PATIENCE = 8.0
_DWELL = 2.5
# The room above the page for the logo, at 1080p.
_SKY = 100
_WITH_A_SWITCH = "With one switch: wait, then press it when One switch is reached."
_WAY_BACK = "Only one switch? Keep waiting, and you can set it up."


def open_title(app: App) -> None:
    app.push(_title(app) if app.store.settings.welcomed else Welcome(app))


def _title(app: App) -> Title:
    return WatchfulTitle(app) if app.store.settings.one_button else Title(app)


class WatchfulTitle(Title):
    """Whoever pressed past the welcome with their only switch is taken back to it, if they wait."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._steering = SwitchDetection(app.store)
        self._quiet = 0.0

    @property
    def _watching(self) -> bool:
        return self.app.store.settings.one_button and self.app.needs.scanning == "off"

    def enter(self) -> None:
        self.app.filters.insert(0, self._hears)
        super().enter()

    def leave(self) -> None:
        self.app.filters.remove(self._hears)

    def _hears(self, signal: Signal) -> bool:
        self._quiet = 0.0
        self._steering.hear(signal)
        return False

    def animate(self, dt: float) -> None:
        app, was = self.app, self._quiet
        self._quiet = self._quiet + dt if self._watching and not app.narrator.busy else self._quiet
        if was < PATIENCE <= self._quiet:
            app.remark(_WAY_BACK)
        elif self._quiet >= 2 * PATIENCE:
            app.swap(self, Welcome(app))


class Welcome(Meadow):
    """Nobody has said yet what they can press, so it walks through its items for whoever waits."""

    frame = Frame.WIDE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tuning = Tuning(app)
        self._wait = PATIENCE
        self._walking = False
        self._walked = 0
        self._steered: list[Press] = []
        self._steering = SwitchDetection(app.store)

    @property
    def on_first_walk(self) -> bool:
        return self._walking and self._walked < len(self.listed)

    def heading(self) -> Heading:
        return Heading("Welcome!" if self._has_logo(self.app.canvas) else "Welcome to Windfall", "🍀")

    def items(self) -> list[Item]:
        start = Item("Start playing", self.start, strong=True, go=True, icon="▶️")
        start.said = "Start playing" if self.tuning.needs.speech else "Start playing, with speech off"
        advice = note(f"Turn on what helps you. It is all in Settings too. {_WITH_A_SWITCH}")
        return [start, *preset_items(self.tuning), advice]

    def intro(self) -> str:
        keep = "To keep this voice, press Down once, then Confirm."
        confirm = self.app.glyph(Action.CONFIRM).said
        return f"Welcome to Windfall. {keep} Confirm is {confirm}. {_WITH_A_SWITCH}"

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, "Choose")]

    def room(self, canvas: Canvas, area: Rect, top: Scene) -> Rect:
        sky = canvas.px(_SKY) if top is self and self._has_logo(canvas) else 0
        return Rect(area.left, area.top + sky, area.width, area.height - sky)

    def draw_over(self, canvas: Canvas) -> None:
        if self._has_logo(canvas):
            page = self.arranged().page.rect
            logo = Rect(0, 0, page.width // 2, canvas.px(270))
            draw_logo(canvas, logo.move_to(center=(page.centerx, page.top - canvas.px(8))))

    def _has_logo(self, canvas: Canvas) -> bool:
        """Larger words need all the room."""
        return canvas.style.text_scale == canvas.style.line_spacing == 100 and not self.app.needs.captions

    def enter(self) -> None:
        self.app.filters.append(self._keeps)
        self._speak_up()
        super().enter()

    def leave(self) -> None:
        self.app.filters.remove(self._keeps)
        self.tuning.end_preview()

    def back(self) -> None:
        self.start()

    def confirm(self) -> None:
        super().confirm()
        if self.app.top is self:
            self._speak_up()
            # A second press must not turn the switch off again.
            if self._walking or self.tuning.needs.scanning != "off":
                self.focus.go(0)
                self.app.say(self.focus_line())
        self._walking, self._wait = False, PATIENCE

    def update(self, dt: float) -> None:
        # A second move shows that the player can steer.
        if len(self._steered) > 1 or self.tuning.needs.scanning != "off" or self.app.narrator.busy:
            return
        self._wait -= dt
        if self._wait <= 0:
            self._walk()

    def _walk(self) -> None:
        self._walked = self._walked + 1 if self._walking else 1
        self._walking, self._wait = True, _DWELL
        self.focus_on(self.focus.along(self.arranged().page, 1))

    def _keeps(self, signal: Signal) -> bool:
        """While it walks, a press is the switch. Clicks and directions are one only on One switch."""
        app = self.app
        if app.top is not self:
            return False
        self._steering.hear(signal)
        at_switch = self._walking and self.focused and self.focused.label == ONE_SWITCH.name
        if isinstance(signal, Point):
            if not (signal.down and at_switch):
                self._walking, self._wait = False, PATIENCE
            return self._walking and self._choose()
        if not isinstance(signal, Press) or signal.repeat:
            return False
        if signal.action in DIRECTIONS and not (at_switch and self._steered == [signal]):
            self._steered.append(signal)
            self._walking, self._wait = False, PATIENCE
            return False
        if self._walking:
            app.device = signal.device
            return self._choose()
        if signal.action is None:
            self._wait = min(self._wait, _DWELL)
        return False

    def _choose(self) -> bool:
        if self.app.admits(Action.CONFIRM):
            self.confirm()
        return True

    def _speak_up(self) -> None:
        if not self.tuning.needs.speech:
            self.app.preview["speech"] = True
            self.app.retune()

    def start(self) -> None:
        settings = self.app.store.settings
        settings.welcomed = True
        settings.one_button = not self._steering.seen and self.tuning.needs.scanning == "off"
        self.app.store.save_settings()
        self.app.say("Off we go.", interrupt=True)
        self.app.swap(self, _title(self.app))
