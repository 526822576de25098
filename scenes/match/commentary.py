"""What each listener is told of the events: their own in full, and a computer's turn in one line."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from game.core.events import Event, Tableau
from game.core.reports import Remark, Report
from game.core.visible import CommonTable
from game.records.settings import Detail, Needs, shared_needs
from game.records.sitting import Sitting
from game.records.summary import Summary
from language import in_a_row, spoken, with_speech
from scenes.access.speech_queue import Line
from scenes.app.app import App
from scenes.stage.reading import read


def detail_of(needs: Needs) -> Detail:
    """With speech off, captions and the transcript have everything."""
    return needs.speech_detail if needs.speech else "full"


def at_detail(text: str, detail: Detail) -> str:
    """Below full detail, a bare number is money. Captions still show the sign."""
    return text if detail == "full" else with_speech(text, spoken(text, brief=True))


@dataclass
class _Audience:
    """The listeners on one sound device."""

    seats: tuple[int, ...]
    detail: Detail
    # The events that wait to be summed up.
    held: list[tuple[Report, Event]] = field(default_factory=list)
    # A card of this turn that was not told in full, and that they may yet be asked about.
    offer: str = ""


class Commentary:
    def __init__(self, app: App, is_human: Callable[[int], bool]) -> None:
        self._app = app
        self._is_human = is_human
        # A replay has none, and tells each event by itself.
        self._sitting: Sitting | None = None
        # Those still to be played. A report no longer has the facts that a summary needs.
        self._events: list[tuple[Report, Event]] = []
        self._audiences: list[_Audience] = []
        self._turn: CommonTable | None = None

    def follow(self, sitting: Sitting) -> None:
        self._sitting = sitting
        sitting.event_listeners.append(lambda event, report: self._events.append((report, event)))
        sitting.teller.can_read = self._can_read

    def tell(self, report: Report, tableau: Tableau) -> None:
        self.move_on(tableau)
        place = next((index for index, each in enumerate(self._events) if each[0] is report), None)
        event = None if place is None else self._events[place][1]
        del self._events[: 0 if place is None else place + 1]
        self._regroup()
        self._say([self._line(audience, report, event) for audience in self._audiences])

    def move_on(self, tableau: Tableau) -> None:
        """A turn is summed up as soon as it is seen to be over."""
        if (turn := read(CommonTable, tableau.table_looks)) != self._turn:
            self.sum_up()
            self._turn = turn
            for audience in self._audiences:
                audience.offer = ""

    def sum_up(self, asked: Collection[int] = ()) -> None:
        """A listener who is `asked` about a rival's card hears that card too."""
        self._say([self._summary(audience, asked) for audience in self._audiences])

    def _can_read(self, seat: int) -> bool:
        needs = self._app.needs_of(seat)
        return not (self._is_human(seat) and (needs.speech or needs.young))

    def _regroup(self) -> None:
        app, seats = self._app, defaultdict(list)
        people = [seat for seat, player in enumerate(app.seating.players) if player.is_human]
        for seat in people:
            if app.needs_of(seat).speech:
                seats[app.narrator.device_of(seat)].append(seat)
        now = [
            (tuple(group), shared_needs(app.needs_of(group[0]), [*map(app.needs_of, group)]).speech_detail)
            for group in seats.values()
        ]
        now = now or [((), detail_of(app.needs))]
        if now != [(each.seats, each.detail) for each in self._audiences]:
            self.sum_up()
            self._audiences = [_Audience(*each) for each in now]

    def _line(self, audience: _Audience, report: Report, event: Event | None) -> str:
        if audience.detail == "full":
            return report.said
        seats, player = audience.seats, report.player
        is_touched = any(change.player in seats for change in report.changes)
        in_own_turn = self._turn is not None and self._turn.turn in seats
        # Such as a Zap that they give.
        is_own = player in seats or (in_own_turn and (is_touched or bool(report.card and report.round)))
        if report.card and not report.changes:
            audience.offer = "" if is_own or not event else report.said
        is_computers = player is not None and not (self._is_human(player) or is_touched or is_own)
        if event and self._sitting and is_computers and self._sitting.teller.gist(event):
            audience.held.append((report, event))
            return ""
        is_young = (
            player is not None and event and self._is_human(player) and self._app.needs_of(player).young
        )
        # A player who declines something must hear that their press counted.
        is_own_choice = is_own and isinstance(report, Remark) and audience.detail == "normal"
        if report.brief == "-" and not (is_touched or is_own_choice):
            return ""
        is_whole = audience.detail == "normal" and (is_own or is_young or not event)
        text = report.said if is_whole or report.brief in ("", "-") else report.brief
        if text == report.said:
            audience.offer = ""
        return in_a_row(self._summary(audience, quietly=True), at_detail(text, audience.detail))

    def _summary(self, audience: _Audience, asked: Collection[int] = (), quietly: bool = False) -> str:
        held, audience.held = audience.held, []
        if not self._sitting:
            return ""
        summary = Summary(self._sitting.teller)
        for _, event in held:
            summary.add(event)
        offer = ""
        if {*asked} & {*audience.seats}:
            offer, audience.offer = audience.offer, ""
        # A turn in which nothing happened must not pass in silence.
        moves = [report.said for report, _ in held if report.beat == "move" and not (quietly or offer)]
        return at_detail(in_a_row(summary.line or (moves[0] if moves else ""), offer), audience.detail)

    def _say(self, lines: list[str]) -> None:
        """One for each audience."""
        if len(set(lines)) == 1:
            self._app.announcer.tell(lines[0])
            return
        for audience, line in zip(self._audiences, lines, strict=True):
            if line:
                self._app.narrator.send(Line(line, audience.seats))
        if self._app.needs.captions and any(lines):
            self._app.captions.add(max(lines, key=len), False)
