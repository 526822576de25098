"""When a computer says one of its lines, and how a listener hears it without being held up."""

from collections.abc import Callable
from dataclasses import dataclass

from game.core.chance import Chance
from game.core.reports import Report
from game.core.visible import CommonTable
from language import tr
from scenes.access.speech_queue import Line
from scenes.app.app import App
from scenes.match.temperaments import Occasion, temperament_of
from scenes.stage.acting import is_disaster, is_windfall
from scenes.stage.context import StageContext

# Rounds between any two lines, and between two of one computer's.
_TABLE_REST, _OWN_REST = 2, 4
_SHOWN_SECONDS = 3.2
# A line that has found no room on the screen, or no gap in speech, by then is old news.
_STALE_SECONDS = 10.0
_HEARD_AT = {"full": {*Occasion}, "normal": {Occasion.LEAD, Occasion.OVERTAKEN, Occasion.RIVAL}}


@dataclass
class Quip:
    seat: int
    text: str
    said: str
    made_at: float
    # The seconds for which its bubble has been up.
    age: float = 0.0


class Banter:
    def __init__(self, app: App, context: StageContext, is_human: Callable[[int], bool]) -> None:
        self._app, self._context, self._is_human = app, context, is_human
        # The id of each line that this match has had. A live match shares the list with its save.
        self.used: list[str] = []
        self.on_line: Callable[[], None] = lambda: None
        self.showing: Quip | None = None
        self._unheard: Quip | None = None
        # The round in which each computer last spoke.
        self._spoke: dict[int, int] = {}

    @property
    def is_in_front(self) -> bool:
        """As the source of its lines. They are no events, so the match never waits to catch up with one."""
        return True

    def hear(self, report: Report) -> None:
        seat = report.player
        if seat is None:
            return
        if is_windfall(report) and self._is_human(seat):
            self._offer(self._quietest_computer(), Occasion.RIVAL)
        elif is_windfall(report):
            self._offer(seat, Occasion.GAIN)
        elif is_disaster(report):
            self._offer(seat, Occasion.LOSS)

    def hear_of_leader(self, leader: int, overtaken: int | None) -> None:
        self._offer(leader, Occasion.LEAD)
        self._offer(overtaken, Occasion.OVERTAKEN)

    def take_line(self, seat: int, occasion: Occasion) -> Quip | None:
        """One that this match has not had, if the seat is a computer's and the table wants reactions."""
        if self._is_human(seat) or not self._app.needs.reactions:
            return None
        player = self._context.players[seat]
        temperament = temperament_of(player.name, player.piece)
        lines = {
            f"{temperament.id}.{occasion}.{n}": line for n, line in enumerate(temperament.lines[occasion])
        }
        if not (fresh := [id for id in lines if id not in self.used]):
            return None
        self.used.append(
            id := fresh[
                Chance.seeded(sum(map(abs, self._context.fortunes)), len(self.used)).below(len(fresh))
            ]
        )
        self.on_line()
        text = tr(lines[id])
        return Quip(seat, text, tr("{name} says: {line}", name=player.name, line=text), self._app.time)

    def update(self, dt: float, is_board_in_view: bool) -> None:
        app = self._app
        if quip := self.showing:
            quip.age += dt if is_board_in_view else 0.0
            if quip.age > _SHOWN_SECONDS or app.time - quip.made_at > _STALE_SECONDS:
                self.showing, app.dirty = None, True
        if (quip := self._unheard) and app.time - quip.made_at > _STALE_SECONDS:
            self._unheard = None
        # Only while the game waits for a person: then it delays no event, and follows the one it is about.
        elif quip and not (app.narrator.busy or app.top.moving or app.top.secret or app.top is app.ground):
            app.narrator.send(Line(quip.said, screen=self), repeatable=False)
            self._unheard = None

    def _quietest_computer(self) -> int | None:
        computers = [seat for seat in range(len(self._context.players)) if not self._is_human(seat)]
        return min(computers, key=lambda seat: self._spoke.get(seat, 0), default=None)

    def _offer(self, seat: int | None, occasion: Occasion) -> None:
        app, now = self._app, self._context.table(CommonTable).round
        if seat is None or app.instant or now < 1:
            return
        rests = (
            now - then < (_OWN_REST if who == seat else _TABLE_REST) for who, then in self._spoke.items()
        )
        if any(rests) or not (quip := self.take_line(seat, occasion)):
            return
        self._spoke[seat], self.showing = now, quip
        if app.needs.captions:
            app.captions.add(quip.said, False)
        if not app.needs.speech or occasion in _HEARD_AT.get(app.needs.speech_detail, ()):
            self._unheard = quip
