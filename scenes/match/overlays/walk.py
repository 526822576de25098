"""Looking along the board: what each roll would reach, and a walk from space to space."""

from functools import partial

from game.core.visible import CommonLooks
from language import in_a_row, tr, tr_later, trc
from scenes.app.scene import Scene
from scenes.match.live import LiveMatch
from scenes.match.view import BoardView
from scenes.stage.reading import read
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, note

_ZOOMS = ((tr_later("Near"), 1.0), (tr_later("Close up"), 1.5), (tr_later("Far"), 0.5))


class SpacesAhead(Scene):
    def __init__(self, live: LiveMatch, view: BoardView, seat: int) -> None:
        super().__init__(live.app)
        self.live, self.view = live, view
        self._whose = seat

    def heading(self) -> Heading:
        name = self.live.seating.players[self._whose].name
        return Heading(
            tr("What {name} could reach", name=name), piece=self.live.playback.piece_of(self._whose)
        )

    def items(self) -> list[Item]:
        lines = []
        for roll, index in self.live.match.view(None).state.reach(self._whose).items():
            space = self.live.playback.start.board[index]
            label = tr("{roll}: {space}", roll=roll, space=space.label)
            line = Item(label, partial(self._look, index), id=f"roll:{roll}", icon=space.icon, across=2)
            marks = self.view.world.marks(index, self.live.playback.tableau)
            line.said = in_a_row(tr("{roll}: {space}", roll=roll, space=space.said), *marks)
            line.why = in_a_row(space.label, space.detail, *marks)
            lines.append(line)
        return lines or [note(tr("There is no move to make from here."))]

    def _look(self, index: int) -> None:
        self.app.push(Walk(self.view, index))


class Walk(Scene):
    frame = Frame.DOCK
    keeps_plates = True

    def __init__(self, view: BoardView, start: int | None = None) -> None:
        super().__init__(view.app)
        self.view, self.playback = view, view.playback
        self._spaces = view.playback.start.board
        looks = self.playback.context.looks(CommonLooks, self.playback.active or 0)
        self.at: int = (looks.space or 0) if start is None else start
        self._zoom = 0
        # A listener's review leaves the camera to the others.
        self._is_drawn = not self.app.is_in_own_stack

    def enter(self) -> None:
        self._step(0)
        super().enter()

    def leave(self) -> None:
        if self._is_drawn:
            self.view.director.watched, self.view.director.watching_zoom = None, 1.0

    def heading(self) -> Heading:
        playback, space = self.playback, self._spaces[self.at]
        here = [
            playback.name_of(seat)
            for seat, looks in enumerate(playback.tableau.looks)
            if read(CommonLooks, looks).space == self.at
        ]
        zone = playback.words.zones.get(space.zone, "")
        about = (space.label, space.detail, "" if zone in space.label or zone in space.detail else zone)
        marks = self.view.world.marks(self.at, playback.tableau)
        return Heading(
            in_a_row(*about, *marks, tr("Here: {names:series}", names=here) if here else ""), space.icon
        )

    def items(self) -> list[Item]:
        position = tr("{number} of {count}", number=self.at + 1, count=len(self._spaces))
        zoom = tr(_ZOOMS[self._zoom][0])
        items = [
            Item(
                trc("of the board", "Space"),
                role=Role.CHOICE,
                value=position,
                adjust=self._step,
                id="space",
                across=2,
            ),
            Item(tr("Zoom"), role=Role.CHOICE, value=zoom, adjust=self._change_zoom, id="zoom", across=2),
        ]
        return items if self._is_drawn else items[:1]

    def adjusted_line(self) -> str:
        return self.heading().text if self.focus.index == 0 else super().adjusted_line()

    def _step(self, way: int) -> None:
        self.at = (self.at + way) % len(self._spaces)
        if self._is_drawn:
            self.view.director.watched = self.at

    def _change_zoom(self, way: int) -> None:
        self._zoom = (self._zoom + way) % len(_ZOOMS)
        self.view.director.watching_zoom = _ZOOMS[self._zoom][1]
