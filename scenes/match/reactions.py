"""Cheering, groaning and teasing while one waits. None of it reaches the match, its log or its save."""

from collections import Counter

from game import catalog
from language import in_a_row, tr, trn
from scenes.access.speech_queue import Line
from scenes.access.switches import chooses, is_a_press
from scenes.input.signals import POINTER, Action, Device, Point, Press, Signal
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.thinking import Thinking
from scenes.match.view import BoardView
from scenes.stage.reaction_faces import CHEER, GROAN, REACTIONS, TEASE, Reaction

_BY_DIRECTION = {Action.UP: CHEER, Action.DOWN: GROAN, Action.LEFT: TEASE, Action.RIGHT: TEASE}
_MOST_A_TURN = 3
# A direction that follows a reaction this closely was meant as another, whatever has opened since.
_RUN_SECONDS = 0.7
# A reaction that speech has had no gap for by then is old news.
_STALE_SECONDS = 8.0
# So that its own sound is over before it is spoken.
_SOUND_SECONDS = 0.8
_SCAN_LAPS = 2
_LEGEND_TURNS = 8


class Reactions:
    def __init__(self, view: BoardView) -> None:
        self.app, self._playback, self._faces = view.app, view.playback, view.faces
        self._turn: int | None = None
        self._turns = 0
        self._sent: Counter[int] = Counter()
        # When each seat last pressed for one.
        self._pressed: dict[int, float] = {}
        self._waiting_since: dict[int, float] = {}
        self._untold: dict[int, Reaction] = {}
        self._told_at = self._sounded_at = -_STALE_SECONDS
        self._taught: set[int] = set()

    def start(self) -> None:
        # Just before the filter that makes every press of a scanning seat its switch.
        self.app.filters.insert(-1, self._takes)

    def stop(self) -> None:
        self.app.filters.remove(self._takes)

    @property
    def is_in_front(self) -> bool:
        """As the source of its lines. They are no events, so the match never waits to catch up with one."""
        return self.app.time - self._told_at < _STALE_SECONDS

    def update(self, dt: float) -> None:
        app, faces = self.app, self._faces
        if self._playback.active != self._turn:
            self._turn, self._turns = self._playback.active, self._turns + 1
            self._sent.clear()
            self._waiting_since.clear()
        waiting = [seat for seat in range(len(app.seating.players)) if self._is_waiting(seat)]
        for seat in waiting:
            self._waiting_since.setdefault(seat, app.time)
        offered = {seat: reaction for seat in waiting if (reaction := self._offer(seat))}
        untried = [seat for seat in waiting if seat not in self._pressed and seat != self._turn]
        # In a minigame nobody waits for long, and a direction is about to be a press.
        teaches = self._turns <= _LEGEND_TURNS and self._playback.start.game not in catalog.MINIGAMES
        learners = [seat for seat in untried if teaches and app.needs_of(seat).scanning == "off"]
        app.dirty |= (offered, bool(learners)) != (faces.offered, faces.has_legend) or bool(faces.shown)
        faces.offered, faces.has_legend = offered, bool(learners)
        faces.update(dt)
        if not app.narrator.busy and app.time - self._sounded_at >= _SOUND_SECONDS:
            self._tell()
            self._teach(learners)

    def _is_waiting(self, seat: int) -> bool:
        """Whether the directions of this seat have nothing else to do."""
        app, top = self.app, self.app.top
        is_playing = seat < len(self._playback.start.players) and app.seating.players[seat].is_human
        if not (app.needs.reactions and is_playing) or top.secret:
            return False
        if any(own.seat == seat for own in app.seat_stacks.live(top)):
            return False
        if isinstance(top, Thinking) or (isinstance(top, Telling) and top.seat is None):
            return True
        if not isinstance(top, Asking | Telling) or top.seat is None:
            return False
        device = app.seating.devices.get(seat)
        return device is not None and not top.accepts(device)

    def _offer(self, seat: int) -> Reaction | None:
        """A switch is offered each face in turn, after a stay twice as long in which it does its usual job.

        The offer is silent, so it is not made to a listener, whose switch would become a lottery.
        """
        needs, top = self.app.needs_of(seat), self.app.top
        must_confirm = isinstance(top, Telling) and top.waits and top.seat is None
        is_spent = self._sent[seat] >= _MOST_A_TURN or seat in self._faces.shown
        if needs.scanning == "off" or needs.speech or seat == self._turn or must_confirm or is_spent:
            return None
        stays = (None, None, *REACTIONS)
        lap, place = divmod(
            int((self.app.time - self._waiting_since[seat]) * 1000 / needs.scan_ms), len(stays)
        )
        return stays[place] if lap < _SCAN_LAPS else None

    def _takes(self, signal: Signal) -> bool:
        app, seat = self.app, self.app.actor
        if seat is None or not isinstance(signal, Press | Point):
            return False
        if app.needs_of(seat).scanning != "off":
            return self._takes_switch(seat, signal)
        if not isinstance(signal, Press) or signal.action not in _BY_DIRECTION or signal.jump:
            return False
        if (
            app.screen_for(signal.device) is app.top
            and self._is_waiting(seat)
            and not self._reads_on(signal.device)
        ):
            if not signal.repeat and app.admits(signal.action):
                self._react(seat, _BY_DIRECTION[signal.action])
            self._pressed[seat] = app.time
            return True
        is_question = isinstance(app.top, Asking)
        return is_question and app.time - self._pressed.get(seat, -_RUN_SECONDS) < _RUN_SECONDS

    def _reads_on(self, device: Device) -> bool:
        """The directions of an event that is too long for its page scroll it."""
        top = self.app.top
        return isinstance(top, Telling) and top.accepts(device) and not top.arranged().page.shows_all

    def _takes_switch(self, seat: int, signal: Press | Point) -> bool:
        app, reaction = self.app, self._faces.offered.get(seat)
        bindings = app.inputs.bindings(POINTER if isinstance(signal, Point) else signal.device)
        if not (reaction and is_a_press(signal) and chooses(signal, app.needs_of(seat), bindings)):
            return False
        if not self._is_waiting(seat):
            return False
        if app.admits(Action.DOWN):
            self._react(seat, reaction)
            # So that the menu is what the switch offers next.
            self._waiting_since[seat] = app.time
            del self._faces.offered[seat]
        return True

    def _react(self, seat: int, reaction: Reaction) -> None:
        app, playback = self.app, self._playback
        if self._sent[seat] >= _MOST_A_TURN:
            return
        self._sent[seat] += 1
        self._faces.show(seat, playback.context.costume(seat), reaction)
        playback.acting.play(seat, reaction.pose)
        if self._sent[seat] == 1:
            self._untold[seat] = reaction
        # While events are told aloud, the next line would start under the sound.
        if not (app.narrator.busy or (app.needs.speech and app.top.moving)):
            app.play(reaction.id, pan=playback.pan(seat))
            self._sounded_at = app.time

    def _tell(self) -> None:
        """In a gap in speech, and once a turn for each player. It stays out of Repeat and the history."""
        app, untold = self.app, self._untold
        fresh = [seat for seat in untold if app.time - self._pressed.get(seat, app.time) < _STALE_SECONDS]
        names = {
            reaction: [self._playback.name_of(seat) for seat in fresh if untold[seat] is reaction]
            for reaction in (REACTIONS if fresh else ())
        }
        untold.clear()
        if names:
            line = in_a_row(*(_sentence(reaction, who) for reaction, who in names.items() if who))
            self._say(Line(line, screen=self))
            if app.needs.captions and not app.captions.showing:
                app.captions.add(line, False, lambda: not app.narrator.is_behind)

    def _teach(self, learners: list[int]) -> None:
        for seat in learners:
            if seat not in self._taught and self.app.needs_of(seat).speech:
                self._taught.add(seat)
                self._say(Line(tr("While you wait, Up cheers, Down groans and Right teases."), (seat,), self))

    def _say(self, line: Line) -> None:
        self._told_at = self.app.time
        self.app.narrator.send(line, repeatable=False)


def _sentence(reaction: Reaction, names: list[str]) -> str:
    if reaction is CHEER:
        return trn("{names:list} cheers.", "{names:list} cheer.", len(names), names=names)
    if reaction is GROAN:
        return trn("{names:list} groans.", "{names:list} groan.", len(names), names=names)
    return trn("{names:list} teases.", "{names:list} tease.", len(names), names=names)
