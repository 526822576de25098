"""A match in the window. It picks the next overlay: a lesson, a report, a minigame or a question."""

from collections.abc import Callable, Iterator
from copy import copy
from itertools import chain

from msgspec.structs import replace

from art.canvas import Canvas
from game.core.events import Tableau
from game.core.match import Match
from game.core.reports import Report
from game.records.interludes import close_interlude, contestants, open_interlude
from game.records.recap import recap
from game.records.sitting import Sitting
from language import tr
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.app.navigation import Teaching
from scenes.app.options import seed_or_any
from scenes.app.review import give_way
from scenes.input.seating import Seating
from scenes.input.signals import Action, Device
from scenes.match.arcade.flow import MinigameFlow
from scenes.match.asker import Asker
from scenes.match.board import BoardScene
from scenes.match.interlude_seats import InterludeSeats
from scenes.match.live import LiveMatch
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.lessons import Tutorial
from scenes.match.overlays.telling import Telling
from scenes.match.pad_watch import PadWatch
from scenes.match.reactions import Reactions
from scenes.match.review_buttons import ReviewButtons
from scenes.match.staging import landings_of
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role

# At instant pace, so that the window still answers during a match of computers.
_DECISIONS_A_STEP = 12
# The stages on which a move is spun or rolled for.
_MOVES = ("spinner", "dice")


class MatchScene(BoardScene):
    def __init__(
        self,
        app: App,
        sitting: Sitting,
        on_end: Callable[["MatchScene"], None],
        devices: dict[int, Device] | None = None,
        teach: Teaching = "never",
        podium: bool = False,
        seating: Seating | None = None,
    ) -> None:
        """`on_end` opens what follows the last event, and `podium` says whether that names the winner.

        The caller decides whether the sitting is saved.
        """
        sitting.keep_speech()
        super().__init__(app, sitting.start_line(sitting.resumed), sitting.match.edition.words)
        self.sitting = sitting
        self.seating = seating or Seating(sitting.match.setup.players, devices)
        if not seating:
            slots = {seat: app.roster.slot_of(player) for seat, player in enumerate(self.seating.players)}
            self.seating.needs = {seat: slot.needs for seat, slot in slots.items() if slot and slot.needs}
        self.live = LiveMatch(self, self.playback, sitting, self.seating)
        self.playback.commentary.follow(sitting)
        self.playback.banter.used, self.playback.banter.on_line = sitting.quips, self._save_quips
        self.tutorial = Tutorial(app, sitting, self.seating, teach)
        self.asker = Asker(self.live, self.view, self.tutorial)
        self.flow = MinigameFlow(self.live, self.view, self.conductor, self._rehearse)
        self._on_end, self._podium = on_end, podium
        self._pads = PadWatch(self.live)
        self._reactions = Reactions(self.view)
        self._reviews = ReviewButtons(self, self.live, self.view)
        # The match that this one is a practice for, or a break or a duel in.
        self._under: MatchScene | None = None
        self._is_practice = False

    @property
    def match(self) -> Match:
        return self.sitting.match

    def enter(self) -> None:
        app = self.app
        if self._under:
            self._under._stand_by()
        self._take_the_table()
        self.sitting.listeners += [app.launch.log] if app.launch.log and not self._under else []
        self.flow.take_hands()
        # A practice leaves out the opening words, which have just been heard.
        self.playback.waiting += self.sitting.begin()[1 if self._is_practice else 0 :]
        rows = (
            [Item.of_row(row, Role.NOTE) for row in recap(self.sitting)]
            if self.sitting.resumed and not self._under
            else []
        )
        if rows and not app.instant:
            app.push(Message(app, Heading(tr("Where you left off"), self.words.icon), *rows))
            return
        for row in rows:
            app.say(row.line)
        self.advance()

    def leave(self) -> None:
        super().leave()
        self._stand_by()
        if self._under:
            self._under._take_the_table()
            return
        self.app.halt = self.app.push
        self.app.roster.follow(self.seating)
        self.app.seat(self.app.roster)

    def close(self) -> None:
        """Whoever leaves a break or a duel leaves the match that it is in."""
        if self._under and not self._is_practice:
            self._under.close()
        else:
            super().close()

    def advance(self) -> None:
        playback, answered = self.playback, self.match.answered
        while self.app.running and self.app.stack and self.app.top is self:
            report = playback.waiting[0] if playback.waiting else None
            if (
                self.flow.briefs()
                or self.tutorial.opens("start")
                or (report and self.tutorial.opens(report.rule))
            ):
                return
            if report and self._would_spoil_the_podium(report):
                playback.history.append(playback.waiting.popleft())
            elif report:
                self.live.end_secrecy()
                playback.announce_last_round(report.round)
                self.tell_next()
            elif self.match.decision is None:
                playback.catch_up(self.match.state.tableau())
                playback.commentary.sum_up()
                for seat in self.match.state.seats:
                    give_way(self.app, seat)
                self._on_end(self)
                return
            elif seats := contestants(self.sitting):
                self._open_interlude(seats)
            elif self.flow.plays():
                continue
            elif self.match.answered - answered < _DECISIONS_A_STEP:
                self._call(self.live.awaited(human=True))
                self.asker.ask()
                self._show_the_reach()
            else:
                return

    def tell_next(self) -> None:
        report = self.playback.waiting[0]
        if self.waits_for(report):
            give_way(self.app, self.reader_of(report))
        super().tell_next()
        if not self.playback.waiting and isinstance(telling := self.app.top, Telling):
            telling.destination = self.destination()

    def destination(self) -> Tableau | None:
        return self.match.state.tableau() if self.match.decision else None

    def animate(self, dt: float) -> None:
        self.playback.effects.held = self.app.top.frame is not Frame.DOCK
        self.playback.acting.thinking = self._weighing_a_choice()
        super().animate(dt)
        self._reactions.update(dt)

    def work_ahead(self, canvas: Canvas) -> Iterator[None]:
        return chain(self._prepare_prompt(), super().work_ahead(canvas))

    def is_human(self, seat: int) -> bool:
        return self.seating.players[seat].is_human

    def waits_for(self, report: Report) -> bool:
        if not report.card or not any(player.is_human for player in self.seating.players):
            return False
        # Those who are about to guess at a dilemma must have had time to read it.
        is_for_all = report.player is None or (report.rule, report.line) == ("wild.dilemma", "")
        return is_for_all or self.is_human(report.player or 0) or self.app.needs.pace == "relaxed"

    def reader_of(self, report: Report) -> int | None:
        return report.player if report.player is not None and self.is_human(report.player) else None

    def is_asked_next(self, report: Report) -> bool:
        decision = self.match.decision
        if self.playback.waiting or not report.card or not decision or decision.private:
            return False
        is_read_then = self.is_human(decision.seat) or not self.waits_for(report)
        return is_read_then and self.live.prompt().card == report.card

    def review_hints(self) -> list[ButtonHint]:
        return [*super().review_hints(), ButtonHint(Action.STATUS, self.words.sheet)]

    def open_menu(self) -> None:
        self._reviews.open_menu()

    def review(self, action: Action) -> bool:
        return self._reviews.press(action)

    def _take_the_table(self) -> None:
        app = self.app
        app.seating, app.halt = self.seating, self.live.interrupt
        self._reactions.start()
        self._reviews.start()
        self._pads.start()
        app.retune()
        self.soundtrack.start()

    def _stand_by(self) -> None:
        self._pads.stop()
        self._reactions.stop()
        self._reviews.stop()

    def _open_interlude(self, seats: tuple[int, ...]) -> None:
        side = open_interlude(self.sitting)
        moved = InterludeSeats(self.seating, seats, side.match.setup.players)

        def come_back(interlude: MatchScene) -> None:
            moved.hand_back()
            self.playback.waiting += close_interlude(self.sitting)
            self.seating.players = list(self.match.setup.players)
            self.app.remove(interlude)

        self.playback.commentary.sum_up()
        self.view.free_images()
        interlude = MatchScene(self.app, side, come_back, seating=moved.seating)
        interlude._under = self
        self.app.push(interlude)

    def _rehearse(self) -> None:
        """One heat with other luck, which is neither saved nor logged."""
        setup = replace(self.match.setup, rounds=1)
        sitting = Sitting.new(self.match.edition, setup, seed_or_any(None))
        practice = MatchScene(self.app, sitting, MatchScene.close, seating=copy(self.seating))
        practice._under, practice._is_practice, practice.flow.is_briefed = self, True, True
        self.app.remark(tr("Practice"))
        self.app.push(practice)

    def _save_quips(self) -> None:
        if self.match.decision:
            self.app.store.save(self.sitting)

    def _weighing_a_choice(self) -> tuple[int, ...]:
        top = self.app.top
        if not isinstance(top, Asking) or sum(not each.option.free for each in top.prompt.offers) < 2:
            return ()
        return tuple(seat for seat in self.match.asked if seat not in self.match.ready)

    def _call(self, people: list[int]) -> None:
        """Before they are asked, a listener among them leaves their review and is brought up to date."""
        for seat in people:
            give_way(self.app, seat)
        if people:
            self.playback.commentary.move_on(self.match.state.tableau())
            self.playback.commentary.sum_up(people)

    def _show_the_reach(self) -> None:
        """Before a spin or a roll. A computer's is over too soon to be worth a zoom, until it moves."""
        top = self.app.top
        if isinstance(top, Asking) and (landings := landings_of(top.prompt)):
            self.view.director.keep(landings)
        elif isinstance(top, Asking) and top.prompt.stage in _MOVES:
            seat = top.prompt.decision.seat
            if seat == self.playback.active:
                self.view.director.keep(self.match.state.reach(seat).values(), self.is_human(seat))
        elif isinstance(top, Asking):
            self.view.director.keep(())

    def _prepare_prompt(self) -> Iterator[None]:
        """The next question is known while the events before it are still being told."""
        if self.match.decision and not self.live.is_prompt_cached:
            self.view.prefetch.expect([self.live.prompt()])
            yield

    def _would_spoil_the_podium(self, report: Report) -> bool:
        """A win with a stage of its own is something to watch. One without only names the winner."""
        return self._podium and report.beat == "win" and not (report.stage or self.app.instant)
