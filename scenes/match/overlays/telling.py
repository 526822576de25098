"""One event as it is played: the hop, the spin or roll, the words, and time to read them."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import Rect
from pygame.math import lerp

from art.canvas import Canvas
from art.palettes import Skin
from game.core.events import Tableau
from game.core.reports import Report
from game.core.visible import SPACE, WinData
from language import in_a_row, tr
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.host import Host
from scenes.match.overlays.history import why_of
from scenes.match.playback import ShownRoll
from scenes.match.staging import fits_the_dock, is_small_event
from scenes.match.view import BoardView
from scenes.stage.actor_stage import ActorStage
from scenes.stage.bubble import Bubble
from scenes.stage.effects import is_celebration, linger_seconds
from scenes.stage.reading import read
from scenes.stage.stages import CardStage, Stage, StageState
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role, note, story

_LETTERS_A_SECOND = 42
_GLANCE = 0.45
_SILENCE_BEFORE_A_REMINDER = 2.5
# How many events back a line is still remembered.
_RECALL = 30
# The letters of a roll that need no reading, as the dice and the piece have shown them.
_PLAIN_ROLL = 32
# The beats after which a piece sets off. At any other, it arrives first.
_SETS_OFF = ("move", "escape")


class Telling(Scene):
    keeps_plates = True
    slides_in = False

    def __init__(self, host: Host, view: BoardView, report: Report) -> None:
        super().__init__(view.app)
        self.host, self.view, self.playback = host, view, view.playback
        self.report = report
        wordy = report.card or report.rows or is_celebration(report)
        named = report.stage or ("victory" if report.beat == "win" else "")
        self.stage = view.stage_named(named) or (view.stages["card"] if wordy else None)
        self.stage_state = StageState(report, report.player, progress=0.0)
        # As it was before the last step, to draw between the two.
        self._state_before = replace(self.stage_state)
        self.waits = host.waits_for(report)
        self.seat = host.reader_of(report) if self.waits else None
        self.frame = Frame.DOCK
        self.revealed = False
        # Its own stage waits until the piece has arrived.
        self._shown: Stage = view.icon_stage
        # The roll whose dock is still shown, while the piece is on its way.
        self._roll: ShownRoll | None = None
        # Who is being watched. A piece may be on its way to an event that is about somebody else.
        self._actor = report.player
        # How things stand at the question that follows, if nothing else is told before it.
        self.destination: Tableau | None = None
        self._bubble: Bubble | None = None
        self._hurried = False
        # Someone has pressed on, and it stays only until every listener has caught up.
        self._dismissed = False
        self._dt = 0.0
        self._script = self._play()

    def hurry(self) -> None:
        """Goes straight to the result."""
        self._hurried = True
        while not self.revealed:
            next(self._script, None)
        self._hurried = False
        self.playback.pieces.settle()

    def enter(self) -> None:
        self.has_art = not self.app.canvas.tight
        if self.report.player is not None and not (self.stage and self.stage.picks_a_player):
            self.playback.active = self.report.player
        self.update(0.0)

    def leave(self) -> None:
        self.view.bubble = None

    def resume(self) -> None:
        """Only whoever has come back to a waiting card needs it again."""
        if self.waits and not self.app.needs_of(self.app.actor).young:
            self.app.say_to(self.app.actor, self.report.said)

    def update(self, dt: float) -> None:
        self._dt = dt * self.playback.tempo
        self._state_before = replace(self.stage_state)
        self.stage_state.age += dt if self.revealed else 0.0
        if self._bubble:
            self._bubble.update(dt)
        if self._dismissed and not self.app.narrator.is_behind:
            self._dismiss()
        elif next(self._script, False) is False:
            self.close()

    @property
    def moving(self) -> bool:
        return self._dismissed or not (self.revealed and self.waits)

    def heading(self) -> Heading:
        report, playback = self.report, self.playback
        name = playback.words.name if report.player is None else playback.name_of(report.player)
        if self._roll and not self.revealed:
            return self._roll.heading
        if not self.revealed:
            if self.stage and self.stage.picks_a_player:
                return Heading(self._title() or playback.words.name)
            return Heading(self._title() or self._doing(), piece=playback.piece_of(self._actor))
        if self.frame.is_band:
            return self._band_heading()
        return Heading(report.title or name, report.icon, playback.piece_of(report.player))

    def items(self) -> list[Item]:
        report = self.report
        if not self.revealed:
            # A title alone would not say whose spin it is.
            is_theirs = self._title() and report.player is not None and report.chance
            return [note(self._doing(), strong=True)] if is_theirs and not self._shown.picks_a_player else []
        if self.frame.is_band:
            return self._band_items()
        card = [story(report.card)] if report.card else []
        outcome = [note(report.outcome, strong=True)] if report.outcome else []
        return [*card, *outcome, *(Item.of_row(row, Role.NOTE) for row in report.rows)]

    def _band_heading(self) -> Heading:
        """A joke comes before what it costs."""
        report = self.report
        text = report.card or report.outcome or report.title
        if report.card and self.stage and self.stage.frame is Frame.STAGE:
            # It may name the deal, or who played the card.
            text = in_a_row(report.title, text)
        pictured = (self.has_art and not self._roll) or self._bubble
        return (
            Heading(text, piece=self.playback.piece_of(report.player))
            if pictured
            else Heading(text, report.icon)
        )

    def _band_items(self) -> list[Item]:
        report = self.report
        outcome = [note(report.outcome, strong=True)] if report.outcome and report.card else []
        for item in outcome:
            item.tone = "accent"
        return [*outcome, *(Item.of_row(row, Role.NOTE) for row in report.rows)]

    def hints(self) -> list[ButtonHint]:
        if self.has_more():
            label = tr("More")
        else:
            label = tr("Continue") if self.waits and self.revealed else tr(self.host.hurry_label)
        return [ButtonHint(Action.CONFIRM, label), *self.host.review_hints()]

    def why(self) -> str:
        told = self.playback.history[-1:]
        return why_of(told[0]) if told else ""

    def confirm(self) -> None:
        if not self.revealed:
            self.hurry()
            self.app.guard.new_screen()
        elif not self.read_on():
            self._dismiss()

    def _dismiss(self) -> None:
        """The screen may be one event ahead of speech, and no more."""
        app = self.app
        if app.narrator.is_behind:
            app.narrator.skip(app.actor)
        if not app.narrator.is_behind:
            self.playback.pieces.settle()
            self.close()
        elif not self._dismissed:
            self._dismissed = True
            waiting = tr("Waiting for speech to catch up…")
            app.captions.add(waiting, False, lambda: self.is_open)

    def back(self) -> None:
        self.host.open_menu()

    def skin(self, canvas: Canvas) -> Skin:
        is_paper = (
            self.report.card and self.frame is not Frame.SCENE and (self.revealed or not self.frame.is_band)
        )
        return canvas.theme.card if is_paper else canvas.theme.panel

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        stage, state = (
            (self._roll.stage, self._roll.state)
            if self._roll
            else (self._shown, self._state_at(canvas.between))
        )
        self.view.draw_stage(canvas, stage, rect, state)

    def _state_at(self, between: float) -> StageState:
        was, now = self._state_before, self.stage_state
        # Once the result has been told, the picture must agree with the words.
        progress = now.progress if self.revealed else lerp(was.progress, now.progress, between)
        return replace(now, progress=progress, age=lerp(was.age, now.age, between))

    def _title(self) -> str:
        return self.report.title if self.frame is not Frame.DOCK and not self.report.card else ""

    def _doing(self) -> str:
        playback = self.playback
        if self._actor is None:
            return tr("{game}…", game=playback.words.name)
        name = playback.name_of(self._actor)
        if self._shown is self.view.icon_stage or not self.stage:
            return tr("{name} is on the move…", name=name)
        return tr(self.stage.doing, name=name)

    def _play(self) -> Iterator[None]:
        report, playback = self.report, self.playback
        if report.beat not in _SETS_OFF:
            playback.move_pieces(report)
            movers = [show.player for show in report.shows if show.look == SPACE]
            if len(movers) == 1 and report.player not in (*movers, None):
                self._actor = playback.active = movers[0]
            self._roll = playback.roll if playback.roll and playback.roll.player == self._actor else None
            yield from self._travel()
            self._actor = report.player
            self._roll = self._roll if self._is_in_passing() else None
        yield from self._chance()
        self.revealed = True
        if report.beat in _SETS_OFF:
            playback.move_pieces(report)
        playback.reveal(report)
        self._show_bubble()
        if report.player is None and len(winners := read(WinData, report.data).winners or []) == 1:
            # Under large text only the lit plate shows its figures.
            playback.active = winners[0]
        if report.beat == "move" or not playback.waiting:
            stays = playback.waiting and self.frame is Frame.DOCK
            playback.roll = (
                ShownRoll(report.player, self.heading(), self._shown, self.stage_state) if stays else None
            )
        if self.host.is_asked_next(report):
            return
        self.refresh()
        yield
        yield from self._travel()
        if self.waits:
            yield from self._wait()
        self._move_on()
        yield from self._read()
        while self.read_on():
            yield from self._read()
        while self.app.narrator.busy:
            yield
        if self._move_to_question():
            yield from self._travel()

    def _is_in_passing(self) -> bool:
        """Such as a pay day, after which the piece hops on."""
        after = self.playback.waiting[0] if self.playback.waiting and not self.stage else None
        return bool(after and after.beat != "move" and any(show.look == SPACE for show in after.shows))

    def _move_on(self) -> None:
        """What happens in passing is read on the way, unless the piece would be seen at the wrong space."""
        app = self.app
        if self._is_in_passing() and not (app.needs.reduced_motion or app.narrator.busy):
            after = self.playback.waiting[0]
            if after.player == self.report.player and after.beat != "jump":
                self.playback.move_pieces(after)
        elif not app.narrator.busy:
            self._move_to_question()

    def _move_to_question(self) -> bool:
        """A piece arrives before it is asked anything. Returns whether it may be on its way."""
        if not self.destination or self.frame is not Frame.DOCK or self.app.needs.reduced_motion:
            return False
        self.playback.pieces.send(self.destination)
        return True

    def _wait(self) -> Iterator[None]:
        """A listener cannot see that a card is waiting, so a silence after it is explained."""
        silence = 0.0
        while silence < _SILENCE_BEFORE_A_REMINDER:
            silence = 0.0 if self.app.narrator.busy else silence + self._dt
            yield
        button = self.app.glyph(Action.CONFIRM).said
        if self.seat is None:
            self.app.aside(tr("{button} to continue.", button=button))
        else:
            self.app.aside(
                tr("{name}: {button} to continue.", name=self.playback.name_of(self.seat), button=button)
            )
        while True:
            yield

    def _travel(self) -> Iterator[None]:
        while self.playback.pieces.travelling and not self._hurried:
            yield

    def _set_stage(self, stage: Stage) -> None:
        report, had_art = self.report, self.has_art
        self.frame, self.has_art, self._shown = stage.frame, True, stage
        if stage.frame is not Frame.STAGE or not (
            self.playback.start.board and is_small_event(report, stage)
        ):
            return
        # Large text needs the picture's room, unless a die is rolled there.
        self.has_art = had_art or bool(report.chance and not report.card)
        if not fits_the_dock(self, self._band_heading(), self._band_items()):
            self.has_art = True
            return
        self.frame = Frame.DOCK
        # A card that one player plays on another shows them both, and needs the dock's larger square.
        if isinstance(stage, CardStage) and report.beat != "zap" and (bubble := self._open_bubble()):
            bubble.draw_card = lambda canvas, rect: stage.draw(canvas, rect, self._state_at(canvas.between))
            self._shown = ActorStage(self.playback.context)

    def _open_bubble(self) -> Bubble | None:
        playback, seat = self.playback, self.report.player
        if seat is not None and (spot := playback.pieces.spot(seat)):
            piece = playback.start.players[seat].piece
            self.view.bubble = self._bubble = Bubble(self.report, playback.words, piece, spot)
        return self._bubble

    def _show_bubble(self) -> None:
        """A roll has its dice, and a quiet line is gone before a bubble could be seen."""
        if self.frame is not Frame.DOCK or self.report.beat in ("move", "quiet"):
            return
        if bubble := self._bubble or self._open_bubble():
            bubble.told = 0.0
            if not self.stage:
                self._shown = ActorStage(self.playback.context)

    def _chance(self) -> Iterator[None]:
        state, stage = self.stage_state, self.stage
        if stage:
            self._set_stage(stage)
            self.refresh()
            if stage.is_nobodys_turn and state.chance:
                self.playback.active = None
            seconds = stage.begin(state)
            seconds = min(seconds, _GLANCE) if self.app.needs.reduced_motion else seconds
            while seconds and state.progress < 1 and not self._hurried:
                yield
                before, state.progress = state.progress, min(1.0, state.progress + self._dt / seconds)
                stage.update(state, before)
        state.progress = 1.0

    def _read(self) -> Iterator[None]:
        report = self.report
        letters = len(report.text) + sum(len(row.label) + len(row.value) for row in report.rows) / 2
        # The same pay day as last time is known at a glance.
        if not report.card and any(told.text == report.text for told in self.playback.history[-_RECALL:-1]):
            letters /= 2
        if report.beat == "move" and self.frame is Frame.DOCK:
            letters -= _PLAIN_ROLL
        letters -= self.stage.letters_shown if self.stage else 0
        left = _GLANCE + (0 if report.beat == "quiet" else max(0, letters) / _LETTERS_A_SECOND)
        # A roll has been read while its piece was hopping.
        left -= self.stage_state.age * self.playback.tempo if report.beat == "move" else 0.0
        # A card takes as long to read, whoever drew it.
        left += len(report.card) / _LETTERS_A_SECOND * (self.playback.tempo / self.app.speed - 1)
        left += linger_seconds(report)
        # However brisk a computer is, a line that it leaves no time to glance at is only a flicker.
        if report.beat == "quiet" and not self.stage:
            left = _GLANCE * self.playback.tempo / self.app.speed
        while left > 0:
            left -= self._dt
            yield
