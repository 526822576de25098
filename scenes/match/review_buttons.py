"""What Menu, Status, History, Map and Where am I do in a match. A click on the road strip is Map too."""

from scenes.app.review import answer_press, close_review, open_review
from scenes.app.scene import Scene
from scenes.input.signals import Action, Point, Signal
from scenes.match.live import LiveMatch
from scenes.match.overlays.game_card import status_of
from scenes.match.overlays.history import History
from scenes.match.overlays.pause import Pause
from scenes.match.overlays.status import Status
from scenes.match.overlays.whole_board import WholeBoard
from scenes.match.view import BoardView
from scenes.match.whereabouts import whereabouts
from scenes.ui.frames import Frame

_OPENS = {Action.MENU: Pause, Action.STATUS: Status, Action.HISTORY: History, Action.MAP: WholeBoard}


class ReviewButtons:
    def __init__(self, ground: Scene, live: LiveMatch, view: BoardView) -> None:
        self.app, self._ground, self._live, self._view = live.app, ground, live, view

    def start(self) -> None:
        self.app.filters.insert(-1, self._takes_a_click_on_the_strip)

    def stop(self) -> None:
        self.app.filters.remove(self._takes_a_click_on_the_strip)

    def open_menu(self) -> None:
        """From a screen that the menu has opened, it goes back to the menu."""
        stack = self.app.stack
        if opened := next((scene for scene in stack[:-1] if isinstance(scene, Pause)), None):
            self.app.remove(stack[stack.index(opened) + 1])
        else:
            self.press(Action.MENU)

    def press(self, action: Action) -> bool:
        """Returns whether this match has a use for the button."""
        app, live = self.app, self._live
        if action is Action.WHERE:
            answer_press(app, whereabouts(live, self._view.world))
            return True
        if action is Action.MAP and not live.playback.start.board:
            return False
        if action is Action.MENU:
            close_review(app, app.actor)
        elif open_review(app, self._overlay(action)):
            return True
        kind = _OPENS[action]
        if already := next((scene for scene in app.stack if isinstance(scene, kind)), None):
            (app.top if action is Action.MENU else already).back()
            return True
        # What the overlay would give away is shown first.
        live.host.hurry()
        live.interrupt(self._overlay(action))
        return True

    def _overlay(self, action: Action) -> Scene:
        if action is Action.HISTORY:
            return History(self._live.playback)
        if action is Action.MAP:
            return WholeBoard(self._view)
        return (Pause if action is Action.MENU else status_of)(self._live, self._view)

    def _takes_a_click_on_the_strip(self, signal: Signal) -> bool:
        app = self.app
        is_shown = app.ground is self._ground and app.top.frame is Frame.DOCK and app.top.keeps_plates
        if not (is_shown and isinstance(signal, Point) and signal.click):
            return False
        is_switch = app.needs_of(app.actor).scanning != "off"
        return not is_switch and self._view.bearings.is_at(signal.pos) and self.press(Action.MAP)
