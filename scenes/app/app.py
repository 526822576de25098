"""The stack of scenes, and all that they share: the settings, the canvas, the devices and the voice."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from art.canvas import Canvas, Style
from game.records.settings import Needs, shared_needs
from game.records.store import Store
from scenes.access.captions import Captions
from scenes.access.guard import Guard
from scenes.access.narrator import Narrator
from scenes.access.scanning import Scanner
from scenes.app import memory
from scenes.app.navigation import Navigation
from scenes.app.options import LaunchOptions
from scenes.app.placement import Placement
from scenes.app.scene import Scene
from scenes.input.glyphs import Glyph
from scenes.input.inputs import Inputs
from scenes.input.pad_database import use_database
from scenes.input.seating import Seating
from scenes.input.signals import KEYBOARD, Action, Signal
from sounds.speaker import Speaker

_SPEEDS = {"relaxed": 0.7, "normal": 1.0, "fast": 1.9}


class App:
    def __init__(self, store: Store, launch: LaunchOptions, routes: Callable[["App"], Navigation]) -> None:
        memory.share_one_heap()
        self.store = store
        self.launch = launch
        self.instant = launch.instant
        self.placement = Placement(store, launch, self.fullscreen)
        self.window = self.placement.window
        # The packs' folder leads to the owner's data, even at a kiosk.
        if fault := use_database(store.packs_folder.parent):
            store.notice(fault)
        self.inputs = Inputs(store.settings.bindings)
        self.guard = Guard()
        # Each sees every signal first, in order, and returns True to keep it.
        self.filters: list[Callable[[Signal], bool]] = []
        self.navigation = routes(self)
        self.speaker = Speaker(launch.mute)
        self.narrator = Narrator(launch.mute)
        self.narrator.listeners += [launch.transcript] if launch.transcript else []
        self.captions = Captions()
        self.seating = Seating()
        self.stack: list[Scene] = []
        # Opens a screen that comes unbidden. A match puts its own here, which first hides any secret.
        self.halt: Callable[[Scene], None] = self.push
        # Each is called at every step, with its length.
        self.step_hooks: list[Callable[[float], None]] = []
        self.scanner = Scanner(self)
        # Fields of `Needs` that are being tried out, over everyone's own.
        self.preview: dict[str, Any] = {}
        # The device that was used last; at first, a pad if there is one.
        self.device = self.inputs.devices[-1 if len(self.inputs.devices) > 2 else 0]
        self.running = True
        self.dirty = True
        self.time = 0.0
        self._canvases: dict[Style, Canvas] = {}
        self.retune()

    # The stack.

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def ground(self) -> Scene:
        return next((scene for scene in reversed(self.stack) if scene.is_ground), self.stack[0])

    def push(self, scene: Scene) -> None:
        self.stack.append(scene)
        self._restacked()
        scene.enter()

    def remove(self, scene: Scene, resume: bool = True) -> None:
        """Closes a scene and all above it. When none is left, the program ends."""
        while scene in self.stack:
            left = self.stack.pop()
            left.leave()
            if left.is_ground:
                # A canvas remembers the last page drawn on it, and so the whole match behind that page.
                self._canvases.clear()
        if self.stack:
            self._restacked()
            if resume:
                self.top.resume()
        elif resume:
            self.quit()

    def swap(self, old: Scene, new: Scene) -> None:
        self.remove(old, resume=False)
        self.push(new)

    def quit(self) -> None:
        self.running = False

    # Settings.

    def needs_of(self, seat: int | None) -> Needs:
        profile = None if seat is None else self.store.profiles.get(self.seating.players[seat].profile)
        return replace((profile or self.store.settings).needs, **self.launch.needs | self.preview)

    def retune(self) -> None:
        """Call after a setting or the seating has changed."""
        humans = [seat for seat, player in enumerate(self.seating.players) if player.is_human]
        self.needs = shared_needs(self.needs_of(None), [self.needs_of(seat) for seat in humans])
        needs = self.needs
        self.speaker.tune(needs.music_volume, needs.effects_volume, needs.mono)
        self.narrator.tune(
            needs.speech, needs.speech_rate, needs.speech_volume, needs.speech_detail == "brief"
        )
        self.window.fill_screen(self.fullscreen)
        self._restacked(guarded=False)

    @property
    def fullscreen(self) -> bool:
        return self.launch.fullscreen or self.store.settings.fullscreen

    def fill_screen(self, filled: bool) -> None:
        """At a kiosk, the operator's command line alone decides."""
        if self.launch.kiosk_log:
            return
        self.store.settings.fullscreen, self.launch.fullscreen = filled, False
        self.store.save_settings()
        self.retune()
        self.top.refresh()

    @property
    def speed(self) -> float:
        return _SPEEDS[self.needs.pace]

    @property
    def canvas(self) -> Canvas:
        backend = self.window.backend
        canvas = self._canvases.get(self._style)
        if canvas is None or not canvas.draws_on(backend):
            canvas = self._canvases[self._style] = Canvas(backend, self._style)
        return canvas

    def glyph(self, action: Action) -> Glyph:
        own = self.seating.devices.get(self.top.seat) if self.top.seat is not None else None
        device = own if own and not self.top.accepts(self.device) else self.device
        return self.inputs.glyph(device if device in self.inputs.devices else KEYBOARD, action)

    def admits(self, action: Action, repeat: bool = False) -> bool:
        """Whether a press gets past the guards."""
        pause = 0.0 if repeat else self.asked_needs.press_pause_ms / 1000
        return self.instant or self.guard.admits(action is Action.CONFIRM, pause)

    # Telling.

    def play(self, effect: str, variant: int | None = None, pan: float = 0.0) -> None:
        self.speaker.play(effect, variant, pan)

    def say(self, line: str, interrupt: bool = False) -> None:
        if not line:
            return
        secret = any(scene.secret for scene in self.stack)
        self.narrator.say(line, interrupt, secret)
        if self.needs.captions and not secret:
            self.captions.add(line, interrupt)

    def remark(self, line: str, interrupt: bool = True) -> None:
        """Says a line and shows it for a moment. What must not be missed belongs in a `Message`."""
        if line:
            self.narrator.say(line, secret=any(scene.secret for scene in self.stack))
            self.captions.add(line, interrupt)

    def aside(self, line: str) -> None:
        """Tells a listener what the screen already shows. It stays out of captions and Repeat."""
        if line and self.needs.speech and self.asked_needs.scanning == "off":
            self.narrator.say(line, secret=True)

    def _restacked(self, guarded: bool = True) -> None:
        """A decision follows its own player's settings; all else follows the table's."""
        seat = next((scene.seat for scene in reversed(self.stack) if scene.seat is not None), None)
        self.asked_needs = asked = self.needs if seat is None else self.needs_of(seat)
        needs = self.needs
        self._style = Style(
            needs.palette, asked.typeface, asked.text_scale, asked.line_spacing, needs.reduced_motion
        )
        self.inputs.tune(asked.dead_zone, asked.repeat_ms)
        self.inputs.keys.typing = bool(self.stack) and self.top.takes_text and asked.scanning == "off"
        self.inputs.keys.learning = bool(self.stack) and self.top.learns_controls
        self.dirty = True
        if guarded:
            self.guard.new_screen()
            self.inputs.pointer.cancel()
