"""The prize-giving: places are called from last to first, and then the table chooses what comes next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from pygame import Rect

from art.canvas import Canvas
from game import catalog
from game.bots.debrief import debrief
from game.records.finale.awards import awards
from game.records.finale.outcome import Finale
from game.records.sitting import Sitting
from language import in_a_row, tr
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.overlays.results.awards import Awards, NewAchievements
from scenes.match.overlays.results.chart import FortuneChart
from scenes.match.overlays.results.debrief import Debrief
from scenes.match.overlays.results.details import DetailScreen
from scenes.match.overlays.results.podium import Podium
from scenes.match.overlays.results.statistics import MatchStatistics
from scenes.match.overlays.results.stories import Stories
from scenes.match.playback import Playback
from scenes.match.saving_reports import save_report_item
from scenes.match.temperaments import Occasion
from scenes.match.view import BoardView
from scenes.stage.piece_sprites import PieceSprites
from scenes.ui.frames import Art, Frame, arrange
from scenes.ui.items import ButtonHint, Heading, Item, Role

# In seconds, at normal pace.
_OPENING, _PLACE, _DRUMROLL, _CHEER = 1.3, 2.8, 2.4, 2.8
_BRISK_PLACE = 0.25


class FinishedMatch(Protocol):
    """The scene of the match, which is still the ground for a walk along the board."""

    sitting: Sitting
    playback: Playback
    view: BoardView

    def animate(self, dt: float) -> None: ...

    def draw_ground(self, canvas: Canvas, top: Scene) -> None: ...


class Results(Scene):
    frame = Frame.DOCK
    is_ground = True
    slides_in = False

    def __init__(self, table: FinishedMatch, onward: Sequence[Item]) -> None:
        """`onward` are the ways to go on. The focus opens on the first, and Back takes it too."""
        super().__init__(table.playback.app)
        self.table = table
        self.onward = onward
        self.finale = Finale(table.sitting)
        # Half a minute of play gets its podium and no more.
        self._is_minigame = table.sitting.opening.game in catalog.MINIGAMES
        self.awards = [] if self._is_minigame else awards(self.finale)
        self._piece_sprites = PieceSprites(table.playback.context)
        self.podium = Podium(self.finale, table.playback.context, [award.icon for award in self.awards])
        self.earned = self.app.store.earned(table.sitting)
        self.new_bests = self.app.store.new_bests(table.sitting)
        self.debrief = debrief(table.sitting)
        # Whether every place has been called.
        self.complete = False
        self._heading = Heading(self.finale.ending, "🏁")
        # Those whose place is being called.
        self._called: list[int] = []
        self._quip: list[Item] = []
        self._told = False
        self._left = 0.0
        self._script = self._raise_blocks() if self._is_minigame else self._call_places()
        self._stage: tuple[object, Rect] | None = None

    def enter(self) -> None:
        self.table.view.free_images()
        if self.app.instant:
            self._finish()
            self.announce()
        else:
            self.app.say(self.intro())
            self._left, self.podium.searching = 0.0 if self._is_minigame else _OPENING, True

    def announce(self) -> None:
        super().announce()
        # Coming back from the chart is no reason to hear it all again.
        self._told = self.complete

    def update(self, dt: float) -> None:
        self._left -= dt * self.app.speed
        if not self.complete and self._left <= 0 and not self.app.narrator.busy:
            self._go_on()

    def animate(self, dt: float) -> None:
        self.table.animate(dt)
        self.podium.update(dt * self.app.speed)

    @property
    def moving(self) -> bool:
        return not self.complete and self.app.top is self

    def heading(self) -> Heading:
        return self._last_heading() if self.complete else self._heading

    def intro(self) -> str:
        finale = self.finale
        if not self.complete:
            return in_a_row(tr("Results"), "" if self._is_minigame else finale.ending)
        if self._told:
            return in_a_row(tr("Results"), finale.verdict)
        placings = (finale.placing(seat).said for seat in finale.order)
        return in_a_row(tr("Results"), finale.ending, finale.verdict, *placings, *self._earned_lines())

    def items(self) -> list[Item]:
        if self.complete:
            return self._buttons()
        # The page may be no taller than it will be with its buttons, or it would hide the podium.
        most = 1 if self.app.canvas.tight else 2
        if len(self._called) > most:
            return []
        awarded = [
            Item(row.label, role=Role.NOTE, detail=row.value, icon=row.icon, strong=True, tone="accent")
            for row in (self.awards[seat] for seat in self._called)
        ]
        return [*awarded, *self._quip][:most]

    def hints(self) -> list[ButtonHint]:
        if self.complete:
            return [ButtonHint(Action.CONFIRM, tr("Choose")), ButtonHint(Action.BACK, self.onward[0].label)]
        return [ButtonHint(Action.CONFIRM, tr("Hurry")), ButtonHint(Action.BACK, tr("Skip"))]

    def confirm(self) -> None:
        if self.complete:
            super().confirm()
        else:
            self._go_on()

    def back(self) -> None:
        if not self.complete:
            self._finish()
            self.announce()
        elif action := self.onward[0].action:
            action()

    def room(self, canvas: Canvas, area: Rect, top: Scene) -> Rect:
        if top.keeps_plates:
            return self.table.view.room(canvas, area, top)
        return area

    def draw_ground(self, canvas: Canvas, top: Scene) -> None:
        """The board comes back for a walk along it, from the menu."""
        if top.keeps_plates:
            self.table.draw_ground(canvas, top)
            return
        self.table.view.free_images()
        if top is self:
            self.podium.draw(canvas, self._stage_area(canvas))
        elif isinstance(top, DetailScreen) and (art := top.arranged().art):
            self.podium.draw_empty(canvas, (art.centerx, art.top + round(art.height * top.rays_height)))
        else:
            self.podium.draw_empty(canvas, canvas.rect.center)

    def _raise_blocks(self) -> Iterator[float]:
        """In silence, as every score has just been told."""
        self._heading = self._last_heading()
        for seat in reversed(self.finale.order):
            self.podium.call([seat])
            self.app.play("crowd" if seat in self.finale.winners else "token")
            yield _BRISK_PLACE

    def _call_places(self) -> Iterator[float]:
        """Yields how long each step lasts."""
        app, finale = self.app, self.finale
        for rank in sorted(set(finale.ranks), reverse=True):
            seats = [seat for seat in finale.order if finale.ranks[seat] == rank]
            placings = [finale.placing(seat) for seat in seats]
            said = in_a_row(*(placing.said for placing in placings))
            self._called = []
            if seats[0] in finale.winners:
                # A win that was played out on a stage of its own is no news.
                if not any(report.beat == "win" and report.stage for report in self.table.playback.history):
                    self._heading = Heading(finale.phrase("drumroll").label, "🥁")
                    self.podium.searching = True
                    app.play("drumroll")
                    app.say(self._heading.text)
                    yield _DRUMROLL
                self._heading, said = self._last_heading(), in_a_row(finale.verdict, said)
                app.play("win")
                app.play("crowd")
            else:
                self._heading = Heading(finale.called(seats), piece=self.table.playback.piece_of(seats[0]))
                app.play("fanfare" if rank <= 3 and finale.winners else "token")
            self.podium.call(seats)
            self._called = seats
            banter = self.table.playback.banter
            quip = banter.take_line(seats[0], Occasion.WIN) if seats[0] in finale.winners else None
            self._quip = [Item(quip.said, role=Role.NOTE, icon="💬")] if quip else []
            app.say(in_a_row(said, *map(self._award_line, seats), quip.said if quip else ""))
            yield _CHEER if seats[0] in finale.winners else _PLACE

    def _go_on(self) -> None:
        self._left = next(self._script, 0.0)
        if not self._left:
            self._finish()
            self._told = True
            unwon = "" if self.finale.winners else self.finale.verdict
            self.app.say(in_a_row(unwon, *self._earned_lines(), self.focus_line()))
        self.refresh()

    def _finish(self) -> None:
        self.complete = True
        self.podium.call(self.finale.order, at_once=self.app.instant)
        if self.earned or self.new_bests:
            self.podium.medals = dict.fromkeys(self.new_bests, "📈")
            self.podium.medals |= {seat: achievement.icon for seat, achievement in self.earned}
            self.app.play("achievement")
        # Presses that were meant to hurry the podium must not leave it.
        self.app.guard.hand_over()
        self.refresh()

    def _last_heading(self) -> Heading:
        finale = self.finale
        if self._is_minigame:
            return Heading(in_a_row(finale.verdict, self._new_best_line() if self.complete else ""), "🏆")
        return Heading(in_a_row(finale.ending, finale.verdict), "🏆" if finale.winners else "🌧️")

    def _new_best_line(self) -> str:
        """It gives no figure, as a record belongs to a timing setting, which is nobody else's business."""
        names = [self.finale.names[seat] for seat in self.new_bests]
        return tr("A personal best for {names:list}!", names=names) if names else ""

    def _award_line(self, seat: int) -> str:
        award, name = self.awards[seat], self.finale.names[seat]
        return in_a_row(tr("Award for {name}: {title}", name=name, title=award.label), award.value)

    def _earned_lines(self) -> list[str]:
        earned = (
            tr("Achievement for {name}: {title}", name=self.finale.names[seat], title=each.title)
            for seat, each in self.earned
        )
        return [*earned, self._new_best_line()]

    def _buttons(self) -> list[Item]:
        given, piece_sprites = (self.app, self.finale), self._piece_sprites
        screens: dict[str, tuple[str, str, Callable[[], Scene]]] = {
            "achievements": (
                tr("Achievements"),
                "🌟",
                partial(NewAchievements, *given, piece_sprites, self.earned),
            ),
            "awards": (tr("Awards"), "🏅", partial(Awards, *given, piece_sprites, self.awards)),
            "chart": (tr("Chart"), "📈", partial(FortuneChart, *given)),
            "stories": (tr("Stories"), "📖", partial(Stories, *given, piece_sprites)),
            "statistics": (tr("Statistics"), "📊", partial(MatchStatistics, *given)),
            "debrief": (tr("Debrief"), "🦉", partial(Debrief, *given, self.debrief)),
        }
        if not self.earned:
            del screens["achievements"]
        if not self.debrief:
            del screens["debrief"]
        if self._is_minigame:
            screens = {}
        buttons = [*self.onward]
        buttons += [
            Item(label, partial(self._open, make), icon=icon, id=id)
            for id, (label, icon, make) in screens.items()
        ]
        if self.table.sitting.is_board_game and not self.app.launch.kiosk_log:
            buttons.append(save_report_item(self.app, self.table.sitting.logged))
        return [replace(item, across=len(buttons), group="") for item in buttons]

    def _open(self, make: Callable[[], Scene]) -> None:
        self.app.push(make())

    def _stage_area(self, canvas: Canvas) -> Rect:
        """What the finished page will leave, so that the podium never has to move."""
        area = self.area
        key = (canvas, tuple(area))
        if not self._stage or self._stage[0] != key:
            page = arrange(canvas, self.frame, area, self._last_heading(), self._buttons(), Art.NONE, 0).page
            self._stage = (key, area.move_to(height=max(0, page.rect.top - area.top)))
        return self._stage[1]
