"""The first launch: it speaks, and offers the presets before anything else."""

from pygame import Rect

from art.canvas import Canvas
from art.logo import draw_logo
from language import in_a_row, tr, tr_later
from scenes.access.switch_detection import SwitchDetection
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.input.signals import DIRECTIONS, Action, Point, Press, Signal
from scenes.menus.ground import MenuGround
from scenes.menus.presets import ONE_SWITCH, preset_items
from scenes.menus.settings_editor import SettingsEditor
from scenes.menus.title import Title
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, note

# Seconds of quiet before the focus starts to move by itself, and then on each item.
IDLE_SECONDS = 8.0
_DWELL = 2.5
# The room above the page for the logo, at 1080p.
_LOGO_ROOM = 100
_WITH_A_SWITCH = tr_later("With one switch: wait, then press it when One switch is reached.")
_WAY_BACK = tr_later("Only one switch? Keep waiting, and you can set it up.")


def open_title(app: App) -> None:
    app.push(_title(app) if app.store.settings.welcomed else Welcome(app))


def _title(app: App) -> Title:
    return OneButtonTitle(app) if app.store.settings.one_button else Title(app)


class OneButtonTitle(Title):
    """Whoever pressed past the welcome with their only switch is taken back to it, if they wait."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._switch_detection = SwitchDetection(app.store)
        self._idle = 0.0

    @property
    def _may_have_one_switch(self) -> bool:
        return self.app.store.settings.one_button and self.app.needs.scanning == "off"

    def enter(self) -> None:
        self.app.filters.insert(0, self._notice)
        super().enter()

    def leave(self) -> None:
        self.app.filters.remove(self._notice)

    def _notice(self, signal: Signal) -> bool:
        self._idle = 0.0
        self._switch_detection.hear(signal)
        return False

    def animate(self, dt: float) -> None:
        app, was = self.app, self._idle
        self._idle = self._idle + dt if self._may_have_one_switch and not app.narrator.busy else self._idle
        if was < IDLE_SECONDS <= self._idle:
            app.remark(tr(_WAY_BACK))
        elif self._idle >= 2 * IDLE_SECONDS:
            app.swap(self, Welcome(app))


class Welcome(MenuGround):
    """Nobody has said yet what they can press, so it scans its items for whoever waits."""

    frame = Frame.WIDE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.editor = SettingsEditor(app)
        self._wait = IDLE_SECONDS
        self._scanning = False
        self._scanned = 0
        self._moves: list[Press] = []
        self._switch_detection = SwitchDetection(app.store)

    @property
    def on_first_lap(self) -> bool:
        return self._scanning and self._scanned < len(self.listed)

    def heading(self) -> Heading:
        return Heading(tr("Welcome!") if self._has_logo(self.app.canvas) else tr("Welcome to Windfall"), "🍀")

    def items(self) -> list[Item]:
        start = Item(tr("Start playing"), self.start, strong=True, go=True, icon="▶️", id="start")
        start.said = tr("Start playing") if self.editor.needs.speech else tr("Start playing, with speech off")
        advice = note(in_a_row(tr("Turn on what helps you. It is all in Settings too."), tr(_WITH_A_SWITCH)))
        return [start, *preset_items(self.editor), advice]

    def intro(self) -> str:
        return in_a_row(
            tr("Welcome to Windfall"),
            tr("To keep this voice, press Down once, then Confirm."),
            tr("Confirm is {control}.", control=self.app.glyph(Action.CONFIRM).said),
            tr(_WITH_A_SWITCH),
        )

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr("Choose"))]

    def room(self, canvas: Canvas, area: Rect, top: Scene) -> Rect:
        above = canvas.px(_LOGO_ROOM) if top is self and self._has_logo(canvas) else 0
        return Rect(area.left, area.top + above, area.width, area.height - above)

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
        self._preview_speech()
        super().enter()

    def leave(self) -> None:
        self.app.filters.remove(self._keeps)
        self.editor.end_preview()

    def back(self) -> None:
        self.start()

    def confirm(self) -> None:
        super().confirm()
        if self.app.top is self:
            self._preview_speech()
            # A second press must not turn the switch off again.
            if self._scanning or self.editor.needs.scanning != "off":
                self.focus.go(0)
                self.app.say(self.focus_line())
        self._scanning, self._wait = False, IDLE_SECONDS

    def update(self, dt: float) -> None:
        # A second move shows that the player has directions.
        if len(self._moves) > 1 or self.editor.needs.scanning != "off" or self.app.narrator.busy:
            return
        self._wait -= dt
        if self._wait <= 0:
            self._scan_on()

    def _scan_on(self) -> None:
        self._scanned = self._scanned + 1 if self._scanning else 1
        self._scanning, self._wait = True, _DWELL
        self.focus_on(self.focus.along(self.arranged().page, 1))

    def _keeps(self, signal: Signal) -> bool:
        """While it scans, a press is the switch. Clicks and directions are one only on One switch."""
        app = self.app
        if app.top is not self:
            return False
        self._switch_detection.hear(signal)
        at_switch = self._scanning and self.focused and self.focused.id == ONE_SWITCH.id
        if isinstance(signal, Point):
            if not (signal.down and at_switch):
                self._scanning, self._wait = False, IDLE_SECONDS
            return self._scanning and self._choose()
        if not isinstance(signal, Press) or signal.repeat:
            return False
        if signal.action in DIRECTIONS and not (at_switch and self._moves == [signal]):
            self._moves.append(signal)
            self._scanning, self._wait = False, IDLE_SECONDS
            return False
        if self._scanning:
            app.device = signal.device
            return self._choose()
        if signal.action is None:
            self._wait = min(self._wait, _DWELL)
        return False

    def _choose(self) -> bool:
        if self.app.admits(Action.CONFIRM):
            self.confirm()
        return True

    def _preview_speech(self) -> None:
        if not self.editor.needs.speech:
            self.app.preview["speech"] = True
            self.app.retune()

    def start(self) -> None:
        settings = self.app.store.settings
        settings.welcomed = True
        settings.one_button = not self._switch_detection.seen and self.editor.needs.scanning == "off"
        self.app.store.save_settings()
        self.app.say(tr("Off we go."), interrupt=True)
        self.app.swap(self, _title(self.app))
