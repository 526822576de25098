"""Reads a young player their own cards and events, in short words."""

from game.core.events import Event
from game.core.reports import Report
from game.core.short_words import ShortTeller
from game.records.sitting import Sitting
from language import for_the_ear
from scenes.app.app import App


class YoungReader:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self._app = app
        self._teller = ShortTeller(sitting.match)
        self._teller.keeps_speech = True
        # Those that have yet to be played. A report no longer has the facts that other words need.
        self._events: list[tuple[Report, Event]] = []
        sitting.event_listeners.append(self._keep)

    def read(self, report: Report) -> None:
        """Call after the table has been told."""
        event = next((event for kept, event in self._events if kept is report), None)
        self._events = [each for each in self._events if each[0] is not report]
        if event is None or event.seat is None:
            return
        short = self._teller.report(event)
        if not self._app.narrator.overhears_events(event.seat):
            self._app.announcer.tell(short.said, event.seat)
        elif report.card or report.rows:
            self._app.announcer.tell(for_the_ear(short.outcome), event.seat)

    def _keep(self, event: Event, report: Report) -> None:
        if event.seat is not None and self._app.needs_of(event.seat).young:
            self._events.append((report, event))
