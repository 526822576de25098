"""The stack of scenes, and all that they share: the settings, the canvas, the devices and the voice."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from art.canvas import Canvas, Style
from game.records.settings import Needs, shared_needs
from game.records.store import Store
from scenes.access.announcer import Announcer
from scenes.access.captions import Captions
from scenes.access.guard import Guards
from scenes.access.narrator import Narrator
from scenes.access.scanning import Scanner
from scenes.app import memory
from scenes.app.navigation import Navigation
from scenes.app.options import LaunchOptions
from scenes.app.placement import Placement
from scenes.app.scene import Scene
from scenes.app.seat_stacks import SeatStack, SeatStacks
from scenes.input.glyphs import Glyph
from scenes.input.inputs import Inputs
from scenes.input.pad_database import use_database
from scenes.input.seating import Seating, profile_of
from scenes.input.signals import KEYBOARD, Action, Device, Signal
from scenes.input.slots import PlayerSlots
from scenes.ui.frames import Arrangement
from sounds.speaker import Speaker
from sounds.voices import Voices

_SPEEDS = {"relaxed": 0.7, "normal": 1.0, "fast": 1.9}


class App:
    def __init__(self, store: Store, launch: LaunchOptions, routes: Callable[["App"], Navigation]) -> None:
        memory.tune_heap()
        self.store = store
        self.launch = launch
        self.instant = launch.instant
        self.placement = Placement(store, launch, self.fullscreen)
        self.window = self.placement.window
        # The packs' folder leads to the owner's data, even at a kiosk.
        if fault := use_database(store.packs_folder.parent):
            store.notice(fault)
        self.inputs = Inputs(store.settings.bindings)
        self.guard = Guards()
        # Each sees every signal first, in order, and returns True to keep it.
        self.filters: list[Callable[[Signal], bool]] = []
        self.navigation = routes(self)
        self.speaker = Speaker(launch.mute)
        self.narrator = Narrator(None if launch.mute else Voices(self.speaker))
        self.narrator.listeners += [launch.transcript] if launch.transcript else []
        self.captions = Captions()
        self.announcer = Announcer(self)
        self.seating = Seating()
        # The evening's table, which is seated whenever no match is.
        self.roster = PlayerSlots()
        self.stack: list[Scene] = []
        self.seat_stacks = SeatStacks()
        # The seat whose press or scan is being handled.
        self.actor: int | None = None
        self._acted_in: SeatStack | None = None
        # Opens a screen that comes unbidden. A match puts its own here, which first hides any secret.
        self.halt: Callable[[Scene], None] = self.push
        # Each is called at every step, with its length.
        self.step_hooks: list[Callable[[float], None]] = [self.announcer.update]
        # Each is called as presses are looked for. While there are any, the loop looks between frames too.
        self.poll_hooks: list[Callable[[], None]] = []
        # In seconds, while the loop runs. Whoever steps the app by hand has only `time`.
        self.real_clock: Callable[[], float] | None = None
        # Fields of `Needs` that are being tried out, over everyone's own.
        self.preview: dict[str, Any] = {}
        # The device that was used last; at first, a pad if there is one.
        self.device = self.inputs.devices[-1 if len(self.inputs.devices) > 2 else 0]
        self.running = True
        self.dirty = True
        self.time = 0.0
        self._canvases: dict[Style, Canvas] = {}
        # The canvas of the frame that is being drawn, which asks for it too often to ask the window.
        self._drawn_on: Canvas | None = None
        # For the same reason, how each scene is laid out in that frame.
        self.layouts_drawn: dict[Scene, Arrangement] | None = None
        # The buttons that frames show, which stay the same until it is `dirty`.
        self.glyphs_drawn: dict[tuple[Scene, Action], Glyph] = {}
        self.retune()

    # The stack.

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def ground(self) -> Scene:
        return next((scene for scene in reversed(self.stack) if scene.is_ground), self.stack[0])

    def push(self, scene: Scene) -> None:
        """What a seat's own scene opens is that seat's own too."""
        if own := self._own_stack:
            scene.seat = own.seat
            own.scenes.append(scene)
            self._restacked(own)
        else:
            self.stack.append(scene)
            self._restacked()
        scene.enter()

    def push_own(self, own: SeatStack, scene: Scene) -> None:
        """Opens a stack for one seat, with its first scene."""
        self.seat_stacks.append(own)
        with self.acting(own.seat, own):
            self.push(scene)

    def remove(self, scene: Scene, resume: bool = True) -> None:
        """Closes a scene and all above it. When none is left, the program ends."""
        if own := self.seat_stacks.holding(scene):
            self._remove_own(own, scene, resume)
            return
        while scene in self.stack:
            for own in [own for own in self.seat_stacks if own.anchor is self.top]:
                self._remove_own(own, own.scenes[0], resume=False)
            left = self.stack.pop()
            left.leave()
            if left.is_ground:
                # A canvas remembers the last page drawn on it, and so the whole match behind that page.
                self._canvases.clear()
                self.glyphs_drawn.clear()
        if self.stack:
            self._restacked()
            if resume:
                with self.acting(self.actor):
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
        needs, seating = self.store.settings.needs, self.seating
        if seat is not None and seat < len(seating.players):
            profile = self.store.profiles.get(profile_of(seating.players[seat]))
            needs = seating.needs.get(seat, profile.needs if profile else needs)
            needs = replace(needs, speech=True) if seat == seating.guided else needs
        if not (self.preview or self.launch.needs):
            return needs
        # A voice that is being tried out must not take the place of a seated listener's own.
        tried = {name: value for name, value in self.preview.items() if seat is None or "speech_" not in name}
        return replace(needs, **self.launch.needs | tried)

    def seat(self, slots: PlayerSlots) -> None:
        self.seating = slots.seating()
        self.retune()

    def retune(self) -> None:
        """Call after a setting or the seating has changed."""
        humans = [seat for seat, player in enumerate(self.seating.players) if player.is_human]
        self.needs = shared_needs(self.needs_of(None), [self.needs_of(seat) for seat in humans])
        needs = self.needs
        self.speaker.tune(needs.music_volume, needs.effects_volume, needs.mono)
        self.speaker.play_on(self.store.settings.sound_device)
        self.announcer.tune(humans)
        self.window.fill_screen(self.fullscreen)
        self._style = Style(
            needs.palette, needs.typeface, needs.text_scale, needs.line_spacing, needs.reduced_motion
        )
        self._tune_inputs()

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
        if self._drawn_on:
            return self._drawn_on
        backend = self.window.backend
        canvas = self._canvases.get(self._style)
        if canvas is None or not canvas.draws_on(backend):
            canvas = self._canvases[self._style] = Canvas(backend, self._style)
        return canvas

    # Whose press it is.

    def screen_for(self, device: Device) -> Scene:
        """The scene that gets this device's presses."""
        seating = self.seating
        theirs = [own for own in self.seat_stacks.live(self.top) if seating.answers_for(own.seat, device)]
        # A seat that shares every device must not take one from the seat that claimed it.
        theirs.sort(key=lambda own: (not own.outlasts_overlays, own.seat not in seating.devices))
        return theirs[0].top if theirs else self.top

    def seat_at(self, device: Device) -> int | None:
        """A shared device follows the seat that is asked, or was last, so that it scans only for them."""
        seating = self.seating
        asked = self.screen_for(device).seat if self.stack else None
        if asked is not None and seating.answers_for(asked, device):
            return asked
        people = seating.people_at(device)
        if seating.last_asked in people:
            return seating.last_asked
        return min(people, key=lambda seat: self.needs_of(seat).scanning == "off", default=None)

    @contextmanager
    def acting(self, seat: int | None, own: SeatStack | None = None) -> Iterator[None]:
        """Meanwhile replies are for this seat. Without `own`, what is opened or said is the table's."""
        before = self.actor, self._acted_in
        self.actor, self._acted_in = seat, own
        try:
            yield
        finally:
            self.actor, self._acted_in = before

    @property
    def scanner(self) -> Scanner:
        return self.top.scanner

    def glyph(self, action: Action) -> Glyph:
        return (self._own_stack or self).top.glyph(action)

    def admits(self, action: Action, repeat: bool = False) -> bool:
        """Whether the actor's press gets past their guard."""
        pause = 0.0 if repeat else self.needs_of(self.actor).press_pause_ms / 1000
        return self.instant or self.guard.of(self.actor).admits(action is Action.CONFIRM, pause)

    # Telling.

    def play(self, effect: str, variant: int | None = None, pan: float = 0.0) -> None:
        self.speaker.play(effect, variant, pan)

    def say(self, line: str, interrupt: bool = False) -> None:
        self.announcer.say(line, interrupt)

    def say_to(self, seat: int | None, line: str, interrupt: bool = False) -> None:
        self.announcer.say_to(seat, line, interrupt)

    def is_told(self, seat: int | None) -> bool:
        return self.announcer.is_told(seat)

    def remark(self, line: str, interrupt: bool = True) -> None:
        self.announcer.remark(line, interrupt)

    def aside(self, line: str) -> None:
        self.announcer.aside(line)

    @property
    def is_in_own_stack(self) -> bool:
        return self._own_stack is not None

    @property
    def acted_in(self) -> list[Scene]:
        return own.scenes if (own := self._own_stack) else self.stack

    @property
    def _own_stack(self) -> SeatStack | None:
        """The one that is being acted in, unless that has closed it."""
        return self._acted_in if self._acted_in in self.seat_stacks else None

    def _remove_own(self, own: SeatStack, scene: Scene, resume: bool) -> None:
        while scene in own.scenes:
            own.scenes.pop().leave()
        if not own.scenes:
            self.seat_stacks.remove(own)
        self._restacked(own)
        if own.scenes and resume:
            with self.acting(own.seat, own):
                own.top.resume()

    def _restacked(self, own: SeatStack | None = None) -> None:
        self._tune_inputs()
        self.announcer.screens_changed()
        if own:
            self.guard.of(own.seat).new_screen()
        else:
            self.guard.new_screen()
            self.inputs.pointer.cancel()
            self.top.scanner.restart()

    def _tune_inputs(self) -> None:
        """Each device follows its own player's settings."""
        seat = next((scene.seat for scene in reversed(self.stack) if scene.seat is not None), None)
        self.asked_needs = self.needs if seat is None else self.needs_of(seat)
        if self.stack and self.top.seat is not None:
            self.seating.last_asked = self.top.seat
        self.inputs.tune(self.needs.dead_zone, self.needs.repeat_ms)
        for device in self.inputs.devices:
            needs = self.needs_of(self.seat_at(device))
            self.inputs.tune(needs.dead_zone, needs.repeat_ms, device)
        typist = self.screen_for(KEYBOARD) if self.stack else None
        self.inputs.keys.typing = bool(
            typist and typist.takes_text and typist.scanner.needs.scanning == "off"
        )
        self.inputs.keys.learning = bool(typist and typist.learns_controls)
        self.dirty = True
