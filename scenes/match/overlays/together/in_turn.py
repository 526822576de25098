"""An open choice where only one device answers, so that its seats get the whole screen in turn."""

from art.canvas import Canvas
from language import tr
from scenes.input.signals import Action
from scenes.match.overlays.together.base import AskingTogether
from scenes.match.overlays.together.markers import Marker
from scenes.ui.items import ButtonHint, Item, Role


class InTurn(AskingTogether):
    @property
    def has_roster(self) -> bool:
        return super().has_roster and not self.app.canvas.tight

    def items(self) -> list[Item]:
        items = super().items()
        for item in items:
            item.has_lane = bool(item.action) and (item.role is Role.KEY or not self.app.canvas.tight)
        return items

    def hints(self) -> list[ButtonHint]:
        choose, *others = super().hints()
        back = [] if self._previous is None else [ButtonHint(Action.BACK, tr("Take back"))]
        return [choose, *back, *others]

    def back(self) -> None:
        if self._previous is None:
            super().back()
        else:
            self.live.withdraw(self._previous)
            self.live.host.close_overlays()

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        markers = self.locked_markers()
        if self.focus.index is not None:
            markers.append(Marker(self.prompt.decision.seat, self.focus.index, False))
        shown = [marker for marker in markers if self.listed[marker.index].has_lane]
        self.markers.draw(canvas, shown, self.arranged().page.placed(self.focus.top), self.age)

    @property
    def _previous(self) -> int | None:
        people = self.live.people_asked
        return next((seat for seat in reversed(self.live.match.ready) if seat in people), None)
