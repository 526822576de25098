"""The end of a cup: places are called from last to first, and the trophy comes down to the winner."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import Rect

from art.canvas import Canvas
from game.party.cup import Cup
from game.records.cups import points, verdict
from language import in_a_row, tr, trn
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.scene import MatchScene
from scenes.match.temperaments import Occasion
from scenes.party.pillars import CAUGHT, FIREWORK_GAP, Pillars
from scenes.ui.frames import Art, Frame, arrange
from scenes.ui.items import ButtonHint, Heading, Item, Role

# In seconds, at normal pace.
_OPENING, _PLACE, _DRUMROLL, _CHEER = 2.4, 2.4, 3.6, 4.5
# The later ones are silent, so that the table can talk.
_HEARD_FIREWORKS = 6


class Ceremony(Scene):
    """For any cup that is over. A subclass gives the ways to go on."""

    frame = Frame.DOCK
    is_ground = True
    slides_in = False

    def __init__(self, table: MatchScene, cup: Cup) -> None:
        super().__init__(table.app)
        self.table, self.cup = table, cup
        self.pillars = Pillars(cup)
        # Whether every place has been called, and whether the table has heard them all.
        self.complete = self._told = False
        self._heading = Heading(tr("That was the last game. Who takes the cup?"), "🏆")
        self._quip: list[Item] = []
        self._left, self._script = _OPENING, self._call_places()
        self._fireworks = 0
        self._stage: tuple[object, Rect] | None = None

    def onward(self) -> list[Item]:
        """The focus opens on the first, and Back takes it too."""
        raise NotImplementedError

    def enter(self) -> None:
        self.table.view.free_images()
        if self.app.instant:
            self._skip()
            return
        self.app.speaker.music(None)
        self.app.play("fanfare")
        self.app.say(self.intro())

    def leave(self) -> None:
        self.app.speaker.music("menu")

    def announce(self) -> None:
        super().announce()
        self._told = self.complete

    def update(self, dt: float) -> None:
        self._left -= dt * self.app.speed
        if not self.complete and self._left <= 0 and not self.app.narrator.busy:
            self._go_on()

    def animate(self, dt: float) -> None:
        self.table.animate(dt)
        self.pillars.update(dt * self.app.speed)
        burst = int(((self.pillars.won or 0.0) - CAUGHT) // FIREWORK_GAP) + 1
        if self._fireworks < burst <= _HEARD_FIREWORKS:
            self._fireworks = burst
            self.app.play("firework", pan=-0.6 if burst % 2 else 0.6)

    @property
    def moving(self) -> bool:
        return not self.complete and self.app.top is self

    def heading(self) -> Heading:
        return Heading(verdict(self.cup), "🏆") if self.complete else self._heading

    def intro(self) -> str:
        if not self.complete:
            return in_a_row(tr("The cup ceremony, in a full stadium at night."), self._heading.text)
        placings = () if self._told else map(self._placing, sorted(set(self.pillars.ranks)))
        return in_a_row(verdict(self.cup), *placings)

    def items(self) -> list[Item]:
        return self._buttons() if self.complete else self._quip

    def hints(self) -> list[ButtonHint]:
        if self.complete:
            return [ButtonHint(Action.CONFIRM, tr("Choose")), ButtonHint(Action.BACK, self.onward()[0].label)]
        return [ButtonHint(Action.CONFIRM, tr("Hurry")), ButtonHint(Action.BACK, tr("Skip"))]

    def confirm(self) -> None:
        if self.complete:
            super().confirm()
        else:
            self._go_on()

    def back(self) -> None:
        if not self.complete:
            self._skip()
        elif action := self.onward()[0].action:
            action()

    def room(self, canvas: Canvas, area: Rect, top: Scene) -> Rect:
        return self.table.room(canvas, area, top) if top.keeps_plates else area

    def draw_ground(self, canvas: Canvas, top: Scene) -> None:
        """The board comes back for a walk along it, from the menu."""
        plain = self.app.needs.palette == "high-contrast" or not self.app.needs.scenery
        if top.keeps_plates:
            self.table.draw_ground(canvas, top)
        elif top is self:
            self.pillars.draw(canvas, self._stage_area(canvas), plain)
        else:
            self.pillars.draw_empty(canvas, canvas.safe, plain)

    def _call_places(self) -> Iterator[float]:
        """Yields how long each step lasts. Second place is told with first, which it would give away."""
        app, pillars, places = self.app, self.pillars, sorted(set(self.pillars.ranks))
        for rank in places[:1:-1]:
            seats = self._seats([rank])
            self._heading = Heading(self._placing(rank), piece=self.cup.members[seats[0]].player.piece)
            pillars.call(seats)
            app.play("pillars")
            app.say(self._heading.text)
            yield _PLACE
        pillars.finalists = self._seats(places[:2])
        self._heading = Heading(tr("The cup goes to {names:either}…", names=self._names(places[:2])), "🥁")
        app.play("cup-roll")
        app.say(self._heading.text)
        yield _DRUMROLL
        self._heading = Heading(verdict(self.cup), "🏆")
        pillars.call(pillars.finalists)
        app.play("cup-anthem")
        app.play("crowd")
        names = self._names([1])
        lifted = trn(
            "{names:list} lifts the trophy, under the fireworks.",
            "{names:list} lift the trophy, under the fireworks.",
            len(names),
            names=names,
        )
        if quip := self.table.playback.banter.take_line(pillars.winners[0], Occasion.WIN):
            self._quip = [Item(quip.said, role=Role.NOTE, icon="💬", id="quip")]
        app.say(
            in_a_row(
                self._heading.text,
                lifted,
                *(item.label for item in self._quip),
                *map(self._placing, places[:2]),
            )
        )
        yield _CHEER

    def _seats(self, ranks: Sequence[int]) -> list[int]:
        return [seat for seat, rank in enumerate(self.pillars.ranks) if rank in ranks]

    def _names(self, ranks: Sequence[int]) -> list[str]:
        return [self.cup.members[seat].name for seat in self._seats(ranks)]

    def _placing(self, rank: int) -> str:
        total = points(self.cup.members[self._seats([rank])[0]].points)
        return tr(
            "{rank:place}: {names:list}, with {points}.", rank=rank, names=self._names([rank]), points=total
        )

    def _go_on(self) -> None:
        self._left = next(self._script, 0.0)
        if not self._left:
            self._finish()
            self._told = True
            self.app.say(self.focus_line())
        self.refresh()

    def _skip(self) -> None:
        if self.pillars.won is None:
            self.app.play("cup-anthem")
        self._finish()
        self.announce()

    def _finish(self) -> None:
        self.complete = True
        self.pillars.call(range(len(self.cup.members)), at_once=self.app.instant)
        self.app.speaker.music("menu")
        # Presses that were meant to hurry the ceremony must not leave it.
        self.app.guard.hand_over()
        self.refresh()

    def _buttons(self) -> list[Item]:
        onward = self.onward()
        return [replace(item, across=len(onward)) for item in onward]

    def _stage_area(self, canvas: Canvas) -> Rect:
        """What the finished page will leave, so that the pillars move only for a longer line."""
        area = self.area
        key = (canvas, tuple(area))
        if not self._stage or self._stage[0] != key:
            heading = Heading(verdict(self.cup), "🏆")
            page = arrange(canvas, self.frame, area, heading, self._buttons(), Art.NONE, 0).page
            self._stage = (key, area.move_to(height=max(0, page.rect.top - area.top)))
        return self._stage[1].clip(area.move_to(height=max(0, self.arranged().page.rect.top - area.top)))
