"""The join screen: any button takes a seat, and everyone works their own panel at the same time."""

import math

from pygame import Rect

from art.canvas import Canvas
from art.cast import costume_of
from art.posters import draw_framed
from game.core.setup import MOST_SEATS
from language import in_a_row, tr, trn
from scenes.access.switches import is_a_press
from scenes.app.app import App
from scenes.app.pad_setup import offers_setup
from scenes.app.scene import Scene
from scenes.app.seat_stacks import SeatStack
from scenes.input.seating import held
from scenes.input.signals import DIRECTIONS, POINTER, Action, Device, Left, Point, Press, Signal
from scenes.input.slots import PlayerSlot, PlayerSlots
from scenes.menus.join import layout
from scenes.menus.join.joiner import Joiner
from scenes.menus.join.pages import HelpPage, NamePage, ReadyPage
from scenes.menus.seat_poster import SeatPoster
from scenes.ui.frames import Arrangement
from scenes.ui.items import ButtonHint, Heading, Item
from scenes.ui.page import Page


class JoinScreen(Scene):
    scannable = False
    slides_in = False

    def __init__(self, app: App, slots: PlayerSlots) -> None:
        super().__init__(app)
        self.slots = slots
        self.panels: dict[Joiner, SeatStack] = {}
        # Of those whose needs are unknown, the one whose panel is spoken.
        self._guided: Joiner | None = None

    @property
    def choosing(self) -> list[Joiner]:
        return [joiner for joiner in self.panels if not joiner.is_ready]

    @property
    def on_first_lap(self) -> bool:
        tops = [own.top for own in self.panels.values()]
        return any(
            top.scanner.on_first_lap or (isinstance(top, HelpPage) and top.on_first_lap) for top in tops
        )

    @property
    def goes_on_by_itself(self) -> bool:
        """Whether it closes as soon as the last person is ready."""
        return True

    def heading(self) -> Heading:
        is_full = len(self.slots.people) == MOST_SEATS
        return Heading(tr("Press Confirm to choose") if is_full else tr("Press any button to join"), "🎮")

    def hints(self) -> list[ButtonHint]:
        return []

    def more_items(self) -> list[Item]:
        return []

    def last_items(self) -> list[Item]:
        return []

    def is_one_of_several(self, joiner: Joiner) -> bool:
        others = [each for each in self.choosing if each is not joiner]
        return bool(others) and (not joiner.needs.speech or any(each.needs.speech for each in others))

    def enter(self) -> None:
        self.app.seat(self.slots)
        super().enter()

    def leave(self) -> None:
        self._drop_unfinished()

    def back(self) -> None:
        """Each panel has its own."""

    # Coming and going.

    def open(self, press: Press | None = None) -> None:
        """`press` is that of a newcomer."""
        with self.app.acting(None):
            self.app.push(self)
            self.show_seated()
            if press:
                self.join(press)

    def join(self, signal: Press | Point) -> None:
        app = self.app
        device = signal.device
        slot = self.slots.seat_person(device)
        if slot is None:
            app.play("refuse")
            app.remark(trn("There is only {count} seat.", "There are only {count} seats.", MOST_SEATS), False)
            return
        app.device = device
        app.play("join", pan=self.slots.index(slot) / 2.5 - 1)
        app.inputs.rumble(device, app.needs_of(None))
        joiner = Joiner(app, self.slots, slot, signal)
        joiner.arrived = self.age
        self._renumber()
        if is_first := self._guided is None and not any(each.needs.speech for each in self.choosing):
            self._guide(joiner)
        line = tr("{name} joins.", name=slot.player.name)
        with app.acting(joiner.seat):
            # Its own panel stays silent for now, so it gets the advice that works without one.
            advice = "" if is_first else tr("To keep this voice, press Down once, then Confirm.")
            app.say(in_a_row(line, advice))
        self._open(joiner, HelpPage(self, joiner))
        self._refresh_ready_pages()

    def show_seated(self, first: PlayerSlot | None = None, asks_name: bool = False) -> None:
        """A panel for each device that has a seat. That of `first` opens on what it can change."""
        for slot in sorted(self.slots.people, key=lambda slot: slot is not first):
            if slot.device in self.app.inputs.devices and slot.device and not self._joiner_at(slot.device):
                joiner = Joiner(self.app, self.slots, slot, None)
                joiner.is_ready = slot is not first
                page = ReadyPage if joiner.is_ready else NamePage if asks_name else HelpPage
                self._open(joiner, page(self, joiner))

    def finish(self, joiner: Joiner) -> None:
        app = self.app
        joiner.keep()
        if joiner.profile:
            app.store.settings.last_profiles[joiner.device.id] = joiner.profile.id
        else:
            app.store.settings.last_profiles.pop(joiner.device.id, None)
        app.store.save_settings()
        app.play("join", pan=joiner.seat / 2.5 - 1)
        joiner.arrived = self.age
        with app.acting(joiner.seat):
            app.say(tr("{name} is ready.", name=joiner.slot.player.name))
        self._done_choosing(joiner)

    def cancel(self, joiner: Joiner) -> None:
        """A newcomer leaves. Anyone else stays as they were."""
        if not joiner.is_new:
            joiner.drop_changes()
            self._done_choosing(joiner)
            return
        app = self.app
        app.remove(self.panels.pop(joiner).scenes[0], resume=False)
        app.actor = None
        self.slots.remove(joiner.slot)
        self._renumber()
        app.play("leave")
        app.say(tr("{name} leaves.", name=joiner.slot.player.name))
        self._done_choosing(None)

    def reopen(self, joiner: Joiner) -> None:
        joiner.is_ready = False
        self._open(joiner, HelpPage(self, joiner))
        self._refresh_ready_pages()

    def start(self) -> None:
        with self.app.acting(None):
            self._drop_unfinished()
            self.go_on()

    def go_on(self) -> None:
        self.close()

    def _done_choosing(self, joiner: Joiner | None) -> None:
        if joiner:
            joiner.is_new = False
        if not self.choosing and self.goes_on_by_itself:
            self.start()
            return
        if joiner:
            self._open(joiner, ReadyPage(self, joiner))
        self._refresh_ready_pages(joiner)

    def _drop_unfinished(self) -> None:
        self.app.actor = None
        for joiner in self.choosing:
            if (own := self.panels.pop(joiner)).scenes:
                self.app.remove(own.scenes[0], resume=False)
            joiner.slot.needs = None
            if joiner.is_new:
                self.slots.remove(joiner.slot)
        self._guided = self.slots.guided = None
        self._renumber()

    def _open(self, joiner: Joiner, page: Scene) -> None:
        if old := self.panels.get(joiner):
            self.app.remove(old.scenes[0], resume=False)
        self.panels[joiner] = own = SeatStack(joiner.seat, self)
        self.app.push_own(own, page)
        self.refresh()

    def _renumber(self) -> None:
        for joiner, own in self.panels.items():
            own.seat = joiner.seat
            for scene in own.scenes:
                scene.seat = own.seat
        self.app.seat(self.slots)

    def _refresh_ready_pages(self, but: Joiner | None = None) -> None:
        self.refresh()
        for joiner, own in self.panels.items():
            if joiner.is_ready and joiner is not but:
                own.top.refresh()
                if not self.choosing:
                    own.top.focus.go(0)
                    self.app.say_to(own.seat, in_a_row(tr("Everyone is ready."), own.top.focus_line()))

    # Whose panel is spoken.

    def update(self, dt: float) -> None:
        """One unknown panel speaks at a time, for a lap each, and none over a listener who is choosing."""
        waiting = [each for each in self.choosing if each.may_listen and not each.needs.speech]
        now = self._guided
        if not waiting or any(each.needs.speech for each in self.choosing):
            turn = None
        elif now not in waiting or now is None:
            turn = waiting[0]
        else:
            page = self.panels[now].top
            lapped = isinstance(page, HelpPage) and page.scanned > len(page.listed)
            turn = waiting[(waiting.index(now) + lapped) % len(waiting)]
        if turn is not now:
            self._guide(turn)
            if turn:
                self._hand_voice_to(turn)

    def _guide(self, joiner: Joiner | None) -> None:
        self._guided, self.slots.guided = joiner, joiner.slot if joiner else None
        self.app.seat(self.slots)

    def _hand_voice_to(self, joiner: Joiner) -> None:
        own = self.panels[joiner]
        if isinstance(own.top, HelpPage) and own.top.scans:
            own.top.steer()
        self.app.inputs.rumble(joiner.device, joiner.needs)
        with self.app.acting(own.seat, own):
            own.top.announce()

    # Presses.

    def _joiner_at(self, device: Device) -> Joiner | None:
        return next((joiner for joiner in self.panels if joiner.device.id == held(device).id), None)

    def intercepts(self, signal: Signal) -> bool:
        app = self.app
        if not isinstance(signal, Press | Point | Left):
            return False
        device = signal.device
        joiner = self._joiner_at(device)
        if isinstance(signal, Left):
            if joiner and not joiner.is_ready:
                self.cancel(joiner)
            return False
        if joiner is None:
            if is_a_press(signal) and not self.slots.holds(device):
                self.join(signal)
            return True
        own = self.panels[joiner]
        with app.acting(own.seat, own):
            return self._keeps_for(joiner, own.top, signal, device)

    def _keeps_for(self, joiner: Joiner, page: Scene, signal: Press | Point, device: Device) -> bool:
        app = self.app
        is_switch = isinstance(page, HelpPage) and is_a_press(signal) and page.takes_as_switch(signal)
        joiner.hear(signal)
        if is_switch and not joiner.can_steer:
            app.device = device
            if app.admits(Action.CONFIRM):
                page.confirm()
            return True
        if isinstance(signal, Point):
            return page.scanner.needs.scanning == "off" and self._clicks_strip(joiner, page, signal)
        if isinstance(page, HelpPage) and signal.action in DIRECTIONS:
            page.steer()
        # A pad that the game does not know is set up once it is used as more than a switch.
        with app.acting(app.actor):
            return joiner.needs.scanning == "off" and offers_setup(app, signal)

    def _clicks_strip(self, joiner: Joiner, page: Scene, point: Point) -> bool:
        cell = self.cells(self.app.canvas)[0][joiner]
        if cell.page or point.wheel or point.down:
            return False
        if point.click and cell.rect.collidepoint(point.pos):
            arrows = layout.strip_arrows(self.app.canvas, cell.rect).items()
            if way := next((way for way, rect in arrows if rect.collidepoint(point.pos)), 0):
                page.focus_on(page.focus.along(page.arranged().page, way))
            elif self.app.admits(Action.CONFIRM):
                page.confirm()
        return True

    # Drawing.

    def arranged(self) -> Arrangement:
        """Its own page is a banner, over the panels or else under the logo."""
        arrangement, area = super().arranged(), self.area
        arrangement.page.rect.top = area.top + self.banner_drop(area)
        arrangement.page.rect.height = arrangement.page.header.height + self.app.canvas.px(28)
        return arrangement

    def draw_items(self, canvas: Canvas, page: Page, lit: int | None, at_rest: bool) -> None:
        skin = self.skin(canvas)
        canvas.panel(page.rect, skin, lifted=True)
        page.header.draw(page.rect.inflate(-canvas.px(40), 0), skin, 0)

    def banner_drop(self, area: Rect) -> int:
        return 0

    def draw_over(self, canvas: Canvas) -> None:
        taken, free = self.cells(canvas)
        for joiner, cell in taken.items():
            own = self.panels[joiner]
            own.area = cell.page.copy if cell.page else None
            if cell.page is None:
                layout.draw_strip(canvas, cell.rect, joiner.slot.player, own.top)
            elif cell.poster:
                self._draw_poster(canvas, joiner, cell.poster, cell.page)
        pieces = [
            piece
            for piece in range(MOST_SEATS)
            if all(each.player.piece != piece for each in self.slots.people)
        ]
        for piece, rect in zip(pieces, free, strict=False):
            bob = canvas.px(6) * math.sin(canvas.time * 2 + piece)
            layout.draw_free_place(canvas, rect.move(0, bob), piece)

    def _draw_poster(self, canvas: Canvas, joiner: Joiner, poster: Rect, page: Rect) -> None:
        """It takes the room that a short page leaves."""
        own = self.panels[joiner]
        spare = page.height - own.top.arranged().page.rect.height
        own.area = page.move(0, spare // 2).copy
        picture = SeatPoster(costume_of(joiner.slot.player), False, lambda: self.age - joiner.arrived)
        draw_framed(
            canvas, picture, poster.move_to(height=poster.height + spare), canvas.time * joiner.is_ready
        )

    def cells(self, canvas: Canvas) -> tuple[dict[Joiner, layout.Cell], list[Rect]]:
        area, top = self.area, self.arranged().page.rect.bottom + canvas.px(20)
        area = Rect(area.left, top, area.width, area.bottom - top)
        if not self.panels:
            width = area.width // MOST_SEATS
            place = area.move_to(width=width - canvas.px(16)).move(canvas.px(8), 0).inflate(0, -canvas.px(16))
            return {}, [place.move(width * n, 0) for n in range(MOST_SEATS) if place.height > canvas.px(80)]
        cells = layout.cells(canvas, area, len(self.panels))
        free = [cell.rect for cell in cells[len(self.panels) :] if cell.page]
        return dict(zip(self.panels, cells, strict=False)), free


class Joinable(Scene):
    """A menu on which a device with no seat joins by pressing any button."""

    slots: PlayerSlots

    def may_join(self, device: Device) -> bool:
        is_full = len(self.slots.people) == MOST_SEATS and all(slot.device for slot in self.slots.people)
        return device != POINTER and not is_full and not self.slots.holds(device)

    def before_joining(self) -> None:
        pass

    def intercepts(self, signal: Signal) -> bool:
        if not (isinstance(signal, Press) and self.may_join(signal.device)):
            return False
        if not signal.repeat:
            self.before_joining()
            JoinScreen(self.app, self.slots).open(signal)
        return True
