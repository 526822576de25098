"""The running window: the stack of scenes, and all that they share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from msgspec.structs import replace
from pygame import Rect

from art.canvas import Canvas, Style
from game.records.settings import Needs, shared_needs
from game.records.store import Store
from scenes.shell import memory
from scenes.shell.allowance import Allowance
from scenes.shell.controls import Controls
from scenes.shell.drops import take_drop
from scenes.shell.frames import Frame
from scenes.shell.glide import Glide
from scenes.shell.input.inputs import Inputs
from scenes.shell.input.layouts import Glyph
from scenes.shell.input.pad_database import use_database
from scenes.shell.input.signals import KEYBOARD, Action, FullScreen
from scenes.shell.launch import Launch
from scenes.shell.listening import Listening
from scenes.shell.messages import Message
from scenes.shell.narrator import Narrator, aloud, without_dollars
from scenes.shell.pad_setup import SetupOffer
from scenes.shell.page import Heading
from scenes.shell.scanning import Scanner
from scenes.shell.seating import Seating
from scenes.shell.ticker import Ticker
from scenes.shell.who_is_who import asks_who_is_who
from scenes.shell.window import Window
from sounds.speaker import Speaker

if TYPE_CHECKING:
    from scenes.shell.scene import Scene

_SPEEDS = {"relaxed": 0.7, "normal": 1.0, "fast": 1.9}
NO_VOICE = (
    "Speech is on, but no voice was found. Start your screen reader, or install espeak-ng. "
    "The game plays on, and will speak as soon as it can."
)


class App:
    def __init__(self, store: Store, launch: Launch) -> None:
        memory.share_one_heap()
        self.store = store
        self.launch = launch
        self.instant = launch.instant
        self.window = Window(launch.size, self.fullscreen)
        # The packs' folder leads to the owner's data, even at a kiosk.
        if fault := use_database(store.packs_folder.parent):
            store.notice(fault)
        self.inputs = Inputs(store.settings.bindings)
        self.controls = Controls(self)
        self.speaker = Speaker(launch.mute)
        self.narrator = Narrator(launch.mute)
        self.narrator.listeners += [launch.transcript] if launch.transcript else []
        self.ticker = Ticker()
        self.glide = Glide()
        self.allowance = Allowance()
        self.seating = Seating()
        self.stack: list[Scene] = []
        # Opens a screen that comes unbidden. A match puts its own here, which first hides any secret.
        self.halt: Callable[[Scene], None] = self.push
        # Each is called at every step, with its length.
        self.tickers: list[Callable[[float], None]] = []
        self.controls.filters.append(partial(asks_who_is_who, self))
        self.scanner = Scanner(self)
        self.setup_offer = SetupOffer(self)
        # Fields of `Needs` that are being tried out, over everyone's own.
        self.preview: dict[str, Any] = {}
        # The device that was used last; at first, a pad if there is one.
        self.device = self.inputs.devices[-1 if len(self.inputs.devices) > 2 else 0]
        self.running = True
        self.dirty = True
        self.time = 0.0
        self._canvases: dict[Style, Canvas] = {}
        self._told: set[str] = set()
        self.retune()

    # The stack.

    @property
    def top(self) -> "Scene":
        return self.stack[-1]

    @property
    def ground(self) -> "Scene":
        return next((scene for scene in reversed(self.stack) if scene.is_ground), self.stack[0])

    def push(self, scene: "Scene") -> None:
        self.stack.append(scene)
        self._restacked()
        scene.enter()

    def remove(self, scene: "Scene", resume: bool = True) -> None:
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

    def swap(self, old: "Scene", new: "Scene") -> None:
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
        self.narrator.tune(needs.speech, needs.speech_rate, needs.speech_volume)
        self.window.fill_screen(self.fullscreen)
        self._restacked(guarded=False)

    @property
    def fullscreen(self) -> bool:
        return self.launch.fullscreen or self.store.settings.fullscreen

    def fill_screen(self, filled: bool) -> None:
        """At a kiosk, the operator's command line alone decides."""
        if self.launch.caretaker:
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
        surface = self.window.surface
        canvas = self._canvases.get(self._style)
        if canvas is None or not canvas.draws_on(surface):
            canvas = self._canvases[self._style] = Canvas(surface, self._style)
        return canvas

    def glyph(self, action: Action) -> Glyph:
        own = self.seating.devices.get(self.top.seat) if self.top.seat is not None else None
        device = own if own and not self.top.accepts(self.device) else self.device
        return self.inputs.glyph(device if device in self.inputs.devices else KEYBOARD, action)

    # Telling.

    def play(self, effect: str, variant: int | None = None, pan: float = 0.0) -> None:
        self.speaker.play(effect, variant, pan)

    def say(self, line: str, interrupt: bool = False) -> None:
        if not line:
            return
        secret = any(scene.secret for scene in self.stack)
        self.narrator.say(self._for_the_ear(line), interrupt, secret)
        if self.needs.captions and not secret:
            self.ticker.add(line, interrupt)

    def remark(self, line: str, interrupt: bool = True) -> None:
        """Says a line and shows it for a moment. What must not be missed belongs in a `Message`."""
        if line:
            self.narrator.say(self._for_the_ear(line), secret=any(scene.secret for scene in self.stack))
            self.ticker.add(line, interrupt)

    def aside(self, line: str) -> None:
        """Tells a listener what the screen already shows. It stays out of captions and Repeat."""
        if line and self.needs.speech and self.asked_needs.scanning == "off":
            self.narrator.say(line, secret=True)

    def warn(self, title: str, text: str) -> None:
        if self.launch.caretaker:
            self.launch.caretaker(text)
        elif self.instant:
            self.remark(text, interrupt=False)
        else:
            self.push(Message(self, Heading(title, "⚠️"), text))

    # What the loop calls.

    def pump(self) -> None:
        self.allowance.begin_frame()
        for event in pygame.event.get():
            if event.type == pygame.QUIT and not self.launch.caretaker:
                self.quit()
            elif event.type == pygame.AUDIODEVICEREMOVED:
                self.speaker.notice(event)
            elif event.type == pygame.DROPFILE and self.running:
                take_drop(self, Path(event.file))
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self.dirty = True
            for signal in self.inputs.read(self.window.onto_surface(event)):
                if self.running and isinstance(signal, FullScreen):
                    self.fill_screen(not self.fullscreen)
                    self.aside("Full screen." if self.fullscreen else "In a window.")
                elif self.running:
                    self.controls.take(signal)

    def step(self, dt: float) -> None:
        self.time += dt
        self.controls.guard.update(dt)
        self.speaker.duck(self.narrator.busy)
        self.speaker.update(dt)
        self.dirty |= self.ticker.update(dt, self.canvas)
        self._give_notices()
        for press in self.inputs.tick(dt):
            if self.running:
                self.controls.take(press)
        for tick in self.tickers[:]:
            if self.running:
                tick(dt)
        if self.running:
            self.ground.animate(dt)
            self.top.age += dt
            self.top.update(dt)

    @property
    def moving(self) -> bool:
        return not self.needs.reduced_motion or self.top.moving or self.ground.moving

    def room_for(self, scene: "Scene") -> Rect:
        canvas = self.canvas
        area = canvas.safe.copy()
        if self.needs.captions or self.ticker.showing:
            area.height -= self.ticker.rect(canvas).height + canvas.px(12)
        return self.ground.room(canvas, area, scene)

    def draw(self, between: float = 1.0) -> None:
        canvas, top = self.canvas, self.top
        canvas.time, canvas.between = 0.0 if canvas.still else self.time, between
        arrangement = top.arranged()
        canvas.taken = [arrangement.page.rect.inflate(0, canvas.px(20))]
        canvas.taken += [self.ticker.rect(canvas)] if self.ticker.showing else []
        # Labels on the ground would be dimmed, or lie under the picture.
        hidden = (
            [canvas.rect] if top.frame is not Frame.DOCK else [arrangement.art] if arrangement.art else []
        )
        canvas.taken += hidden
        canvas.cover(self.glide.place(canvas, top, arrangement.page.rect))
        self.ground.draw_ground(canvas, top)
        canvas.taken = [rect for rect in canvas.taken if rect not in hidden]
        top.draw(canvas)
        self.ticker.draw(canvas)
        self.allowance.spend(self.ground.work_ahead(canvas))
        self.dirty = False

    def close(self) -> None:
        if self.stack:
            self.remove(self.stack[0])
        self.inputs.close()
        self.narrator.close()
        self.speaker.close()

    def _for_the_ear(self, line: str) -> str:
        """Names are spoken as typed, even one that looks like an amount."""
        odd = any(
            "$" in player.name or "%" in player.name for player in self.seating.players if player.name in line
        )
        spoken = line if odd else aloud(line)
        return without_dollars(spoken) if self.needs.speech_detail == "brief" else spoken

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
        self.inputs.keys.learning = bool(self.stack) and isinstance(self.top, Listening)
        self.dirty = True
        if guarded:
            self.controls.guard.new_screen()
            self.inputs.pointer.cancel()

    def _give_notices(self) -> None:
        for notice in self.store.notices():
            self.warn("Take note", notice)
        if self.narrator.is_voiceless and "voice" not in self._told and "speech" not in self.preview:
            self._told.add("voice")
            self.warn("No voice", NO_VOICE)
        if not (self.launch.mute or self.speaker.loading or self.speaker.available or "sound" in self._told):
            self._told.add("sound")
            self.remark("There is no sound device, so the game plays silently.", interrupt=False)
