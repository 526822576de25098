"""A match in the window: it plays the reports, asks the people and lets the computers think."""

from collections.abc import Callable, Iterator
from itertools import chain

from art.canvas import Canvas
from game.bots.players import decide
from game.core.decisions import Answer, Refused
from game.core.match import Match
from game.core.reports import Prompt, Report
from game.core.setup import Kind
from game.records.recap import recap
from game.records.sitting import Sitting
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.app.navigation import Teaching
from scenes.app.scene import Scene
from scenes.input.seating import Seating
from scenes.input.signals import Action, Device
from scenes.match.board import BoardScene
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.curtain import Curtain
from scenes.match.overlays.guide import Guide
from scenes.match.overlays.history import History
from scenes.match.overlays.lessons import Teacher
from scenes.match.overlays.pause import Pause
from scenes.match.overlays.seats import PadWatch
from scenes.match.overlays.status import Status
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.thinking import Thinking
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role

# At instant pace, so that the window still answers during a match of computers.
_DECISIONS_A_STEP = 12
_LAST_ROUND = "Last round!"


class MatchScene(BoardScene):
    pause: type[Pause] = Pause

    def __init__(
        self,
        app: App,
        sitting: Sitting,
        on_end: Callable[["MatchScene"], None],
        devices: dict[int, Device] | None = None,
        teach: Teaching = "never",
        podium: bool = False,
    ) -> None:
        """`on_end` opens what follows the last event, and `podium` says whether that names the winner.

        The caller decides whether the sitting is saved.
        """
        super().__init__(app, sitting.start_line(sitting.resumed), sitting.match.edition.words)
        self.sitting = sitting
        sitting.teller.keeps_speech = True
        self.history = list(sitting.history)
        self.seating = Seating(sitting.match.setup.players, devices)
        self.teacher = Teacher(self, teach)
        self.guide = Guide(app, self.words.sheet)
        # The match as it was before each seat's figures last moved, to mark the lines of its sheet.
        self.earlier: dict[int, Match] = {}
        self._on_end, self._podium = on_end, podium
        self._pads = PadWatch(self)
        self._last_asked: int | None = None
        self.looking_away = False
        self._rang_the_bell = False
        # The decision that was last put into words, by its match and its number.
        self._worded: tuple[tuple[Match, int], Prompt] | None = None

    @property
    def match(self) -> Match:
        return self.sitting.match

    def prompt(self) -> Prompt:
        if not (self._worded and self._is_worded()):
            self._worded = (self.match, self.match.answered), self.sitting.teller.prompt()
        return self._worded[1]

    def work_ahead(self, canvas: Canvas) -> Iterator[None]:
        return chain(self._word_ahead(), super().work_ahead(canvas))

    def enter(self) -> None:
        app = self.app
        app.seating = self.seating
        self._pads.start()
        app.retune()
        app.speaker.music(self.world.tune)
        self.sitting.listeners += [app.launch.log] if app.launch.log else []
        self.waiting += self.sitting.begin()
        rows = [Item.of_row(row, Role.NOTE) for row in recap(self.sitting)] if self.sitting.resumed else []
        if rows and not app.instant:
            app.push(Message(app, Heading("Where you left off", self.words.icon), *rows))
            return
        for row in rows:
            app.say(row.line)
        self.carry_on()

    def leave(self) -> None:
        super().leave()
        self._pads.stop()
        self.app.seating = Seating()
        self.app.retune()

    def carry_on(self) -> None:
        answered = self.match.answered
        while self.app.running and self.app.stack and self.app.top is self:
            if self.teacher.opens("start") or (self.waiting and self.teacher.opens(self.waiting[0].rule)):
                return
            if self.waiting and self._would_spoil_the_podium(self.waiting[0]):
                self.history.append(self.waiting.popleft())
            elif self.waiting:
                self.end_secrecy()
                self._notice_last_round(self.waiting[0].round)
                self.tell_next()
            elif self.match.decision is None:
                self.catch_up(self.match.state.tableau())
                self._on_end(self)
                return
            elif self.match.answered - answered < _DECISIONS_A_STEP:
                self._ask()
            else:
                return

    def animate(self, dt: float) -> None:
        self.cheers.held = self.app.top.frame is not Frame.DOCK
        super().animate(dt)

    def tell_next(self) -> None:
        super().tell_next()
        if not self.waiting and self.match.decision and isinstance(telling := self.app.top, Telling):
            telling.destination = self.match.state.tableau()

    def submit(self, answer: Answer) -> str:
        """Answers the present decision and plays on. Returns the reason if it is refused."""
        try:
            self._answer(answer)
        except Refused as refused:
            return self.sitting.teller.refusal(refused)
        self._back_to_board()
        return ""

    def undo(self) -> None:
        self.sitting.undo()
        self.waiting.clear()
        self.history = list(self.sitting.history)
        self.earlier.clear()
        self.catch_up(self.match.state.tableau())
        self.pieces.settle()
        self.end_secrecy()
        self.app.say("Taken back.")
        self._back_to_board()

    def reseat(self, seat: int, kind: Kind) -> None:
        """Hands a seat to a computer or back, and returns to the board."""
        if isinstance(telling := self._above(), Telling):
            telling.hurry()
        self.waiting += self.sitting.reseat(seat, kind)
        self.seating.players = list(self.match.setup.players)
        self.end_secrecy()
        self.app.retune()
        self._back_to_board()

    def is_human(self, seat: int) -> bool:
        return self.seating.players[seat].is_human

    def waits_for(self, report: Report) -> bool:
        players = self.seating.players
        if not report.card or not any(player.is_human for player in players):
            return False
        return report.player is None or players[report.player].is_human or self.app.needs.pace == "relaxed"

    def is_asked_next(self, report: Report) -> bool:
        decision = self.match.decision
        if self.waiting or not report.card or not decision or decision.private:
            return False
        is_read_then = self.is_human(decision.seat) or not self.waits_for(report)
        return is_read_then and self.prompt().card == report.card

    def reader_of(self, report: Report) -> int | None:
        return (
            report.player
            if report.player is not None and self.seating.players[report.player].is_human
            else None
        )

    def review_hints(self) -> list[ButtonHint]:
        return [*super().review_hints(), ButtonHint(Action.STATUS, self.words.sheet)]

    def open_menu(self) -> None:
        stack = self.app.stack
        if opened := next((scene for scene in stack[:-1] if isinstance(scene, Pause)), None):
            self.app.remove(stack[stack.index(opened) + 1])
        else:
            self.review(Action.MENU)

    def review(self, action: Action) -> bool:
        kind = {Action.MENU: self.pause, Action.STATUS: Status, Action.HISTORY: History}[action]
        if already := next((scene for scene in self.app.stack if isinstance(scene, kind)), None):
            (self.app.top if action is Action.MENU else already).back()
            return True
        # What the overlay would give away is shown first.
        if isinstance(telling := self._above(), Telling):
            telling.hurry()
        self.halt(kind(self))
        return True

    def halt(self, scene: Scene) -> None:
        """Stops play under a screen that anyone may look at, and anyone may close."""
        if self.app.top.secret and (voice := self.app.narrator.voice):
            voice.hush()
        self.end_secrecy()
        self.app.push(scene)

    def _is_worded(self) -> bool:
        if not self._worded:
            return False
        (match, answered), prompt = self._worded
        return match is self.match and answered == match.answered and prompt.decision is match.decision

    def _word_ahead(self) -> Iterator[None]:
        """The next question is known while the events before it are still being told."""
        if self.match.decision and not self._is_worded():
            self.prefetch.expect([self.prompt()])
            yield

    def _would_spoil_the_podium(self, report: Report) -> bool:
        """A win with a stage of its own is a deed, and is shown. One without only names the winner."""
        return self._podium and report.beat == "win" and not (report.stage or self.app.instant)

    def _above(self) -> Scene | None:
        above = self.app.stack[self.app.stack.index(self) + 1 :]
        return above[0] if above else None

    def _back_to_board(self) -> None:
        if above := self._above():
            self.app.remove(above)

    def _answer(self, answer: Answer) -> None:
        before = self.match.copy()
        reports = self.sitting.answer(self.match.pending.seat, answer)
        self.waiting += reports
        for seat in {change.player for report in reports for change in report.changes}:
            kept = self.earlier.get(seat) if seat is not None else None
            same_turn = kept and (kept.state.round, kept.state.turn) == (
                before.state.round,
                before.state.turn,
            )
            if seat is not None and not same_turn:
                self.earlier[seat] = before

    def _ask(self) -> None:
        app, decision = self.app, self.match.pending
        player = self.seating.players[decision.seat]
        self.catch_up(self.match.state.tableau())
        self.active = decision.seat
        if player.is_human and not decision.private and self.teacher.opens(decision.ask):
            return
        self._notice_last_round(self.match.state.round)
        if decision.seat != self._last_asked:
            self.end_secrecy()
            self._hand_over(decision.seat)
        if not decision.private:
            self.end_secrecy()
        if not player.is_human:
            if app.instant:
                self._answer(decide(self.match, player.kind))
            else:
                app.push(Thinking(self))
        elif decision.private and not self.looking_away:
            app.push(Curtain(self, lambda: Asking(self, self.prompt())))
        else:
            app.push(Asking(self, self.prompt()))

    def _hand_over(self, seat: int) -> None:
        self._last_asked = seat
        self.notice_leader()
        self.app.play("turn", self.piece_of(seat), self.pan(seat))
        if self.seating.players[seat].is_human:
            self.app.guard.hand_over()
            if self.app.needs_of(seat).rumble:
                self.app.inputs.rumble(self.seating.devices.get(seat, self.app.device))

    def _notice_last_round(self, round: int) -> None:
        """A listener has no round counter, and nor has large text. A party round counts its own."""
        if self.start.board and 1 < round == self.match.setup.rounds and not self._rang_the_bell:
            self._rang_the_bell = True
            self.cheers.proclaim(_LAST_ROUND)
            self.app.play("leader")
            self.app.say(_LAST_ROUND)

    def end_secrecy(self) -> None:
        if self.looking_away:
            self.looking_away = False
            self.app.play("note")
            self.app.say("Everyone may look again.")
