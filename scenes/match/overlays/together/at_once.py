"""A choice that people answer at the same time. Each has a scene of their own, which this one draws for."""

from functools import partial

from pygame import Rect

from game.core.decisions import Answer
from game.core.group_words import GroupTeller
from game.core.reports import Prompt
from language import in_a_row, tr, trn
from scenes.app.scene import Scene
from scenes.app.seat_stacks import SeatStack
from scenes.input.signals import Action, Point
from scenes.match.live import LiveMatch
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.overlays.together.base import AskingTogether
from scenes.match.overlays.young_options import YoungOptions
from scenes.match.view import BoardView
from scenes.ui.frames import Art, Frame, arrange
from scenes.ui.items import ButtonHint, Heading, Item

_MOST_NAMES = 3


def _group_prompt(live: LiveMatch) -> Prompt:
    """It names the people, as a computer needs no asking."""
    seats = live.people_asked or list(live.match.asked)
    names = [live.seating.players[seat].name for seat in sorted(seats)]
    is_everyone = len(names) > _MOST_NAMES and len(live.match.asked) == len(live.seating.players)
    group = tr("Everyone") if is_everyone else tr("{names:list}", names=names)
    return GroupTeller(live.match, group).prompt(seats[0])


class Unseen(Scene):
    """A seat's own scene that has no page. It hears that seat's presses, and speaks to them."""

    def __init__(self, choice: "AtOnce") -> None:
        super().__init__(choice.app)
        self.choice = choice

    def heading(self) -> Heading:
        return self.choice.heading()

    def why(self) -> str:
        return self.choice.prompt.why

    def point(self, point: Point) -> Action | None:
        return self.choice.hint_at(point)

    @property
    def moving(self) -> bool:
        return bool(self.choice.computers.awaited)


class Ready(Unseen):
    def announce(self) -> None:
        """The table is told."""

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.MENU, tr("Menu")), ButtonHint(Action.BACK, tr("Take back"))]

    def confirm(self) -> None:
        how = tr("{button} takes your answer back.", button=self.glyph(Action.BACK).said)
        self.app.say(in_a_row(self.choice.waiting_line(), how), interrupt=True)

    def back(self) -> None:
        self.choice.back()


class AtOnce(AskingTogether):
    scannable = False

    def __init__(self, live: LiveMatch, view: BoardView, spoken_help: SpokenHelp) -> None:
        super().__init__(live, view, spoken_help, _group_prompt(live))
        self.seat = None
        self.stacks: dict[int, SeatStack] = {}
        young = (seat for seat in live.people_asked if self.app.needs_of(seat).young)
        self.young_options = {seat: YoungOptions(live, seat) for seat in young}
        # The canvas and captions for which the items were chosen.
        self._measured: object = None
        if self.frame is Frame.DOCK and len(self.prompt.offers) > 1:
            self.frame, self.slides_in = Frame.STAGE if self.stage else Frame.WIDE, True

    def cursor_for(self, seat: int) -> Scene:
        raise NotImplementedError

    # Its place on the stack.

    def enter(self) -> None:
        super().enter()
        self._hand_out()

    def resume(self) -> None:
        super().resume()
        kept = self.stacks.copy()
        self._hand_out()
        for seat, own in kept.items():
            if self.stacks.get(seat) is own:
                with self.app.acting(seat, own):
                    own.top.resume()

    def update(self, dt: float) -> None:
        if self._measured != self._space:
            self.refresh()
        super().update(dt)
        stacks = list(self.stacks.values()) if self.is_open else []
        # Any more wait for room.
        shown = [own for own in stacks if self._needs_a_page(own)][: 1 if self.app.canvas.tight else 2]
        for own in stacks:
            own.area = partial(self._side_area, shown.index(own), len(shown)) if own in shown else None

    @property
    def moving(self) -> bool:
        return not self.live.awaited(human=True)

    # What the table sees and hears.

    def heading(self) -> Heading:
        return Heading(self.prompt.text, self.prompt.icon)

    @property
    def _space(self) -> object:
        return self.app.canvas, self.app.needs.captions

    def fits(self, items: list[Item]) -> bool:
        """Whether all of these would be in view at once, each in full."""
        art = Art.IF_ROOM if self.has_art else Art.NONE
        page = arrange(self.app.canvas, self.frame, self.area, self.heading(), items, art, 0).page
        return page.shows_all and page.only_full is None

    def announce(self) -> None:
        if self.live.awaited(human=True):
            has_begun = any(seat in self.live.match.ready for seat in self.live.people_asked)
            self.app.say(in_a_row(self.question_line(), self.waiting_line() if has_begun else ""))

    def name_the_buttons(self) -> None:
        self._help.name_the_buttons()

    def question_line(self) -> str:
        return self.prompt.said

    def waiting_line(self) -> str:
        names = [self.live.seating.players[seat].name for seat in sorted(self.live.awaited(human=True))]
        if len(names) > _MOST_NAMES:
            return trn("{count} still to choose.", "{count} still to choose.", len(names))
        return tr("Waiting for {names:list}.", names=names) if names else ""

    def hints(self) -> list[ButtonHint]:
        if self.moving:
            return self.live.host.review_hints()
        has_begun = any(seat in self.live.match.ready for seat in self.live.people_asked)
        back = [ButtonHint(Action.BACK, tr("Take back"))] if has_begun else []
        return [self.confirm_hint(), *back, *self.live.host.review_hints()]

    def confirm_hint(self) -> ButtonHint:
        return ButtonHint(Action.CONFIRM, tr("Choose"))

    def hint_at(self, point: Point) -> Action | None:
        clicked = (hint for rect, hint in self.pointing.hints if point.click and rect.collidepoint(point.pos))
        return next((hint.action for hint in clicked), None)

    def has_the_go(self, seat: int) -> bool:
        return seat in self.stacks and seat not in self.live.match.ready

    def chip_text(self, seat: int) -> str:
        """A switch's stop that is no option, such as Menu, has nowhere else to be shown."""
        stop = self.stacks[seat].top.scanner.stop if seat in self.stacks else None
        name = super().chip_text(seat)
        if stop and (not stop.items or stop.action is not Action.CONFIRM):
            return tr("{label}: {value}", label=name, value=stop.label)
        return name

    def why(self) -> str:
        """As the menu asks it, for whoever opened that."""
        seat = self.live.seat_to_answer(self.app.device)
        return self.stacks[seat].scenes[0].why() if seat in self.stacks else self.prompt.why

    # Presses from a device that has no seat in this choice.

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self.live.host.open_menu()
        elif action is Action.CONFIRM:
            self.app.play("refuse")
            self.app.remark(self.waiting_line(), interrupt=False)

    def point(self, point: Point) -> Action | None:
        return self.hint_at(point)

    def confirm(self) -> None:
        """For the first person whose go it is. Real presses go to each seat's own scene."""
        for seat in self.live.seats_with_the_go()[:1]:
            with self.app.acting(seat, self.stacks[seat]):
                self.stacks[seat].top.act(Action.CONFIRM)

    # Answers.

    def take(self, seat: int, answer: Answer) -> None:
        self.live.answer_together(seat, answer)
        if self.is_open:
            name = self.live.seating.players[seat].name
            self._tell(in_a_row(tr("{name} is ready.", name=name), self.waiting_line()))
            self.answers_changed()

    def back(self) -> None:
        """Takes back the last answer that came from the device in use, or else opens the menu."""
        live, device = self.live, self.app.device
        theirs = [seat for seat in live.match.ready if seat in live.seating.people_at(device)]
        with self.app.acting(self.app.actor):
            if theirs:
                live.withdraw(theirs[-1])
                self.answers_changed()
            else:
                live.host.open_menu()

    def answers_changed(self) -> None:
        self._hand_out()
        self.refresh()

    def _tell(self, line: str) -> None:
        with self.app.acting(self.app.actor), self.app.announcer.introducing(self):
            self.app.say(line)

    def _hand_out(self) -> None:
        """Gives a cursor to each seat whose go it is, and leaves a ready seat its device if none needs it."""
        app, live, seating = self.app, self.live, self.live.seating
        going = live.seats_with_the_go()
        idle = [
            seat
            for seat in live.people_asked
            if seat in live.match.ready
            and not any(seating.answers_for(other, seating.devices.get(seat, app.device)) for other in going)
        ]
        for seat, own in self.stacks.copy().items():
            if seat not in (idle if isinstance(own.scenes[0], Ready) else going):
                app.remove(own.scenes[0], resume=False)
                del self.stacks[seat]
        for seat in (seat for seat in (*going, *idle) if seat not in self.stacks):
            if seat in going and live.shares_a_device(seat):
                self._tell(tr("{name}'s go.", name=seating.players[seat].name))
                app.guard.of(seat).hand_over()
            own = SeatStack(seat, self)
            app.push_own(own, self.cursor_for(seat) if seat in going else Ready(self))
            self.stacks[seat] = own

    # Where a seat's Why or keypad is drawn.

    def _needs_a_page(self, own: SeatStack) -> bool:
        """A listener's is only spoken while others need the screen."""
        is_looked_at = any(not self.app.needs_of(seat).speech for seat in self.live.seats_with_the_go())
        has_opened = len(own.scenes) > 1 and not isinstance(own.top, Unseen)
        return has_opened and not (own.top.is_by_ear and is_looked_at)

    def _side_area(self, place: int, count: int) -> Rect:
        """Over the picture, or else above the options, so that the others can still see those."""
        canvas, arranged = self.app.canvas, self.arranged()
        safe, art = canvas.safe, arranged.art
        if canvas.tight:
            return safe.move_to(height=self.area.bottom - safe.top)
        if art and self.frame is Frame.STAGE:
            return art.move_to(height=art.height // count).move(0, place * art.height // count)
        height = arranged.page.header_area.bottom - safe.top
        return safe.move_to(size=(safe.width // count, height)).move(place * safe.width // count, 0)
