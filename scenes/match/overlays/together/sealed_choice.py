"""A sealed choice: each option has a direction, and the table learns only who is ready."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from art.canvas import Canvas
from game.bots.players import decide
from game.core.decisions import Answer
from game.core.reports import Offer
from game.core.visible import SeatOfferData
from game.records.settings import Needs
from language import in_a_row, joined, tr
from scenes.access.scanning import Scanner
from scenes.app.scene import Scene
from scenes.input.signals import DIRECTIONS, POINTER, Action, Device, Point, Press, Signal
from scenes.match.live import LiveMatch
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.overlays.together.at_once import AtOnce, Unseen
from scenes.match.overlays.together.table_scan import TableScan
from scenes.match.view import BoardView
from scenes.stage.reading import read
from scenes.stage.stages import StageState
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role
from scenes.ui.page import Page

# By the number of options, in the order of the list.
_WAYS_BY_COUNT = {
    1: (Action.UP,),
    2: (Action.LEFT, Action.RIGHT),
    3: (Action.LEFT, Action.UP, Action.RIGHT),
    4: (Action.UP, Action.LEFT, Action.RIGHT, Action.DOWN),
}
# Under a full scene four options lie in one row, as they do on its set.
_IN_A_ROW = (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)
_TURNS = {Action.UP: 0, Action.LEFT: 270, Action.RIGHT: 90, Action.DOWN: 180}
# What the table's scan offers after the options.
_WAYS_OUT = (Action.WHY, Action.MENU)


def _in_a_square(items: list[Item]) -> list[Item]:
    """Four options in two rows, with Left still on the left and Right on the right."""
    notes, options = ([item for item in items if item.is_reading is reading] for reading in (True, False))
    if len(options) < len(DIRECTIONS):
        return items
    by_arrow = {item.arrow: replace(item, across=2, group="") for item in options}
    return [*notes, *(by_arrow[_TURNS[way]] for way in (Action.UP, Action.RIGHT, Action.LEFT, Action.DOWN))]


class _TableSwitch(Scanner):
    """A seat's switch, which works the table's scan and has none of its own."""

    def __init__(self, seat: "SealedSeat") -> None:
        super().__init__(seat.app, seat)
        self._seat = seat

    def switched(self, device: Device, chooses: bool, perform: Callable[[Action], None]) -> None:
        choice = self._seat.sealed
        if action := choice.switched(self._seat.owner, chooses):
            self.app.device = device
            perform(action)


class SealedSeat(Unseen):
    """It has no focus, so there is nothing to draw, play or say as its player chooses."""

    scannable = False

    def __init__(self, choice: "SealedChoice", seat: int) -> None:
        super().__init__(choice)
        self.sealed, self.owner = choice, seat
        self.scanner = _TableSwitch(self)

    def announce(self) -> None:
        if self.sealed.sounds_differ or self.owner in self.sealed.young_options:
            self.app.say(self.sealed.options_line(self.owner))

    def why(self) -> str:
        """Of every option, as asking about one would give it away."""
        prompt = self.sealed.prompt_of(self.owner)
        options = (
            in_a_row(each.label, each.reason, each.detail, *(row.said for row in each.rows), each.why)
            for each in prompt.offers
        )
        return joined("\n", (prompt.why, *options))

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self.sealed.back()
        elif action is Action.CONFIRM:
            self.sealed.take(self.owner, self._advice())

    def _advice(self) -> Answer:
        if young := self.sealed.young_options.get(self.owner):
            return Answer(young.best[0].option.id, young.best[0].amount)
        # Not the default, which rivals could foresee, and on which all who asked would collide.
        return decide(self.sealed.live.match, "cpu:normal", self.owner)

    def point(self, point: Point) -> Action | None:
        sealed = self.sealed
        for index, rect in sealed.arranged().page.placed(sealed.focus.top).items():
            if point.click and rect.collidepoint(point.pos) and (action := sealed.listed[index].action):
                if self.app.admits(Action.CONFIRM):
                    action()
                return None
        return super().point(point)


class SealedChoice(AtOnce):
    def __init__(self, live: LiveMatch, view: BoardView, spoken_help: SpokenHelp) -> None:
        super().__init__(live, view, spoken_help)
        if self.frame is not Frame.SCENE:
            self.frame, self.slides_in = Frame.STAGE if self.stage else Frame.WIDE, True
        self._seats = live.people_asked or list(self.asked)
        lists = [[(each.said, each.reason) for each in self.prompt_of(seat).offers] for seat in self._seats]
        # Whether each must be told their own options.
        self.sounds_differ = any(each != lists[0] for each in lists)
        self._directions: tuple[Action, ...] = _WAYS_BY_COUNT[max(map(len, lists))]
        if self.frame is Frame.SCENE and len(self._directions) == len(_IN_A_ROW):
            self._directions = _IN_A_ROW
        self.scan = TableScan(len(self._directions) + len(_WAYS_OUT))
        # What switches have chosen in this lap. Each is ready only at its end.
        self._marked: dict[int, int] = {}

    def cursor_for(self, seat: int) -> Scene:
        return SealedSeat(self, seat)

    def enter(self) -> None:
        self.app.filters.append(self._takes_direction)
        super().enter()

    def leave(self) -> None:
        self.app.filters.remove(self._takes_direction)

    # The list.

    def items(self) -> list[Item]:
        """No button is free to scroll, so what does not fit is left to Why."""
        self._measured = self._space
        notes = [item for item in super().items() if item.is_reading]
        full = [self._option(place) for place in range(len(self._directions))]
        detailed = [replace(item, rows=()) for item in full]
        ways = {way.label for way in self._directions}
        bare = [item if item.label in ways else replace(item, detail="", blocked="") for item in detailed]
        # Players with long names are known by their badges, and their faces on the set.
        badged = [replace(item, label=way.label) for item, way in zip(bare, self._directions, strict=True)]
        lists = [[*notes, *full], [*notes, *detailed], detailed, [*notes, *bare]]
        last = badged if all(item.piece is not None for item in bare) else _in_a_square(bare)
        tried = (each for items in lists for each in (items, _in_a_square(items)))
        return next((items for items in tried if self.fits(items)), last)

    def first_focus(self) -> str:
        return ""

    @property
    def option_items(self) -> list[int]:
        """In the order of the options."""
        arrows = [item.arrow for item in self.listed]
        return [arrows.index(_TURNS[way]) for way in self._directions]

    def _offers_at(self, place: int) -> dict[int, Offer]:
        lists = {seat: self.prompt_of(seat).offers for seat in sorted(self._seats)}
        return {seat: offers[place] for seat, offers in lists.items() if place < len(offers)}

    def _option(self, place: int) -> Item:
        """It shows what is the same for everyone, and names whose the rest is."""
        offers, way, count = self._offers_at(place), self._directions[place], len(self._directions)
        first, *others = offers.values()
        item = Item(
            first.label,
            id=first.option.id,
            icon=first.icon,
            arrow=_TURNS[way],
            strong=not self.app.canvas.tight,
        )
        if (named := read(SeatOfferData, first.data).player) is not None:
            item.piece = self.piece(named)
        item.action = partial(self._clicked, place)
        if all((each.detail, each.rows) == (first.detail, first.rows) for each in others):
            item.detail, item.rows = first.detail, first.rows
        if all(each.reason for each in offers.values()):
            item.blocked = first.reason
        if len(offers) < len(self._seats) or any(each.label != first.label for each in others):
            players = self.live.seating.players
            own = (tr("{label}: {value}", label=players[s].name, value=o.label) for s, o in offers.items())
            item.label, item.detail, item.rows = way.label, in_a_row(*own), ()
        if self.frame is Frame.SCENE:
            if self.stage:
                self.stage.style_option(item, first, self.app.canvas.tight)
            item.across = 2 if count == 4 and not self.app.canvas.tight else count
        elif count == 4:
            # They lie as the directions do on a pad.
            item.across, item.group = 2 if 0 < place < 3 else 1, str((place + 1) // 2)
        else:
            item.role, item.across = (
                Role.CARD if first.icon and not self.app.canvas.tight else Role.BUTTON,
                count,
            )
        return item

    def question_line(self) -> str:
        options = "" if self.sounds_differ else self.options_line(self._seats[0], own_words=False)
        return in_a_row(self.prompt.said, tr("Choose in secret."), options)

    def options_line(self, seat: int, own_words: bool = True) -> str:
        return in_a_row(*(self._said(seat, place, own_words) for place in range(len(self._directions))))

    def _said(self, seat: int, place: int, own_words: bool = True) -> str:
        young = self.young_options.get(seat) if own_words else None
        offers = (young.prompt if young else self.prompt_of(seat)).offers
        if place >= len(offers):
            return ""
        offer, way = offers[place], self._directions[place].label
        said = young.said_of(offer) if young else offer.said
        return in_a_row(tr("{label}: {value}", label=way, value=said or offer.label), offer.reason)

    def confirm_hint(self) -> ButtonHint:
        is_switch = self.scanner.needs.scanning != "off"
        return ButtonHint(Action.CONFIRM, tr("Choose") if is_switch else tr("Pick for me"))

    def heading(self) -> Heading:
        going = self.live.seats_with_the_go()
        if len(going) == 1 and self.live.shares_a_device(going[0]):
            how = tr("{name}, press a direction.", name=self.live.seating.players[going[0]].name)
            return Heading(in_a_row(self.prompt.text, how), piece=self.piece(going[0]))
        return Heading(in_a_row(self.prompt.text, tr("Press a direction, in secret.")), "🤫")

    # Answers.

    def choose(self, seat: int, place: int) -> None:
        offers = self.prompt_of(seat).offers
        if place >= len(offers):
            return
        if offers[place].reason:
            self.app.play("refuse")
            self.app.say_to(seat, offers[place].reason, interrupt=True)
        else:
            self.take(seat, Answer(offers[place].option.id, offers[place].amount))

    def _clicked(self, place: int) -> None:
        if (seat := self.live.seat_to_answer(POINTER)) is not None:
            self.choose(seat, place)

    def take(self, seat: int, answer: Answer) -> None:
        self.app.play("confirm")
        super().take(seat, answer)

    def _takes_direction(self, signal: Signal) -> bool:
        """A direction answers here, so it is guarded as Confirm is, and one that is held does not repeat."""
        if not isinstance(signal, Press) or signal.action not in DIRECTIONS or signal.jump:
            return False
        screen = self.app.screen_for(signal.device)
        if not isinstance(screen, SealedSeat):
            return False
        if signal.action in self._directions and not signal.repeat and self.app.admits(Action.CONFIRM):
            self.choose(screen.owner, self._directions.index(signal.action))
        return True

    # The table's scan.

    @property
    def _switch_seats(self) -> list[int]:
        return [seat for seat in self.live.seats_with_the_go() if self.app.needs_of(seat).scanning != "off"]

    @property
    def _timed(self) -> list[Needs]:
        needs = map(self.app.needs_of, self._switch_seats)
        return [each for each in needs if each.scanning == "one-switch"]

    def switched(self, seat: int, chooses: bool) -> Action | None:
        """Returns the way out that was chosen, if any. A second switch steps a scan that has no timer."""
        place, count = self.scan.place, len(self._directions)
        if self.scan.is_resting:
            self.scan.restart()
            self._arrive()
        elif not chooses:
            if not self._timed:
                self.scan.step()
                self._arrive()
        elif place >= count:
            return _WAYS_OUT[place - count]
        else:
            self._marked[seat] = place
        return None

    def update(self, dt: float) -> None:
        super().update(dt)
        timed = self._timed if self.is_open else []
        is_held = any(
            self.app.needs_of(seat).speech and self.app.narrator.is_busy_for(seat)
            for seat in self._switch_seats
        )
        is_reading = any(len(self.stacks[seat].scenes) > 1 for seat in self._switch_seats if timed)
        seconds = max((each.scan_ms for each in timed), default=0) / 1000
        if timed and not (is_held or is_reading) and self.scan.update(dt, seconds):
            self._arrive()

    def _arrive(self) -> None:
        place, count = self.scan.place, len(self._directions)
        self.app.dirty = True
        if place == count and self._marked:
            marked, self._marked = self._marked, {}
            self.scan.restart()
            for seat in sorted(marked):
                if seat in self.live.awaited(human=True):
                    self.choose(seat, marked[seat])
            if not self.is_open:
                return
            place = 0
        if place < count:
            self.focus.go(self.option_items[place])
        for seat in self._switch_seats:
            if self.app.needs_of(seat).speech:
                self.app.say_to(seat, self._stop_label or self._said(seat, place), interrupt=True)

    @property
    def _stop_label(self) -> str:
        """Of a stop that is no option."""
        beyond = self.scan.place - len(self._directions)
        return tr("Scan again") if self.scan.is_resting else _WAYS_OUT[beyond].label if beyond >= 0 else ""

    def chip_text(self, seat: int) -> str:
        text = super().chip_text(seat)
        if seat in self._switch_seats and self._stop_label:
            return tr("{label}: {value}", label=text, value=self._stop_label)
        return text

    # Drawing.

    def stage_state(self) -> StageState:
        return StageState(self.prompt, None, age=self.age)

    def draw_items(self, canvas: Canvas, page: Page, lit: int | None, at_rest: bool) -> None:
        is_scanned = self._switch_seats and not self._stop_label
        super().draw_items(canvas, page, self.option_items[self.scan.place] if is_scanned else None, at_rest)
        for seat, options in self.young_options.items():
            if self.has_the_go(seat):
                options.draw_star(canvas, self)
