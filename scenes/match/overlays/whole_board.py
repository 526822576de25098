"""The whole board at once, with everyone on it, and the same in words."""

from pygame import Rect, Vector2

from art import shapes
from art.canvas import Canvas
from art.motion import arc
from art.palettes import CREAM, GOLD, NIGHT
from art.portraits import medallion
from language import in_a_row, tr, trn
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.view import BoardView
from scenes.match.whereabouts import place_in_words
from scenes.stage.atlas import Atlas
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading

# At 1080p.
_FACE, _LANDMARK = 76, 54
# The directions from its space that a face tries in turn, in degrees from straight up.
_FAN = (0, -60, 60, 180, -120, 120, -30, 30)


class WholeBoard(Scene):
    frame = Frame.DOCK

    def __init__(self, view: BoardView) -> None:
        super().__init__(view.app)
        self.view, self.playback, self._road = view, view.playback, view.bearings.road
        self._asker = self.app.actor
        self._atlas: tuple[object, Atlas] | None = None
        # Where each seat's face was last drawn.
        self.faces: dict[int, Rect] = {}

    def heading(self) -> Heading:
        spaces, own = self.view.bearings.spaces, self._own_seat()
        if own not in spaces:
            return Heading(tr("The whole board"), "🗺️")
        # A loop has no end to count to, but it has its landmarks.
        ahead = self._place(spaces[own])[-1] if self._road.to_go(spaces[own]) is None else ""
        return Heading(self._line(own, spaces[own], ahead), piece=self.playback.piece_of(own))

    def intro(self) -> str:
        """From whoever has come furthest."""
        spaces = self.view.bearings.spaces
        seats = sorted(spaces, key=lambda seat: -self._road.places[spaces[seat]].x)
        lines = (self._line(seat, spaces[seat], *self._place(spaces[seat])) for seat in seats)
        return in_a_row(tr("The whole board"), *lines)

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr("Close"))]

    def confirm(self) -> None:
        self.back()

    def leave(self) -> None:
        self._atlas = None

    @property
    def moving(self) -> bool:
        return bool(self._atlas and not self._atlas[1].is_whole)

    def draw_board(self, canvas: Canvas) -> None:
        """In place of the ground."""
        view, safe, world = self.view, canvas.safe, self.view.world
        area = safe.move_to(height=max(1, self.arranged().page.rect.top - canvas.px(20) - safe.top))
        scenery = view.camera.scenery(canvas, view.is_plain)
        if not self._atlas or self._atlas[0] != (canvas, scenery, area):
            inside = area.inflate(-canvas.px(12), -canvas.px(12))
            self._atlas = (canvas, scenery, area), Atlas(canvas, scenery, world.size, world.spots, inside)
        atlas = self._atlas[1]
        canvas.box(canvas.theme.item.fill, canvas.rect)
        atlas.draw(canvas, at_once=not canvas.can_wait or self.app.instant)
        for index in view.bearings.strip.pictured if atlas.is_whole else ():
            centre = atlas.at(world.spots[index])
            canvas.blit(shapes.disc(canvas.px(_LANDMARK), CREAM, NIGHT), center=centre)
            canvas.picture(world.board[index].icon, canvas.px(_LANDMARK * 0.8), center=centre)
        self._draw_players(canvas, atlas)

    def _draw_players(self, canvas: Canvas, atlas: Atlas) -> None:
        """Each face floats over its space on a stalk, and neighbours fan out."""
        spaces, size, self.faces = self.view.bearings.spaces, canvas.px(_FACE), {}
        spots = {seat: atlas.at(self.view.world.spots[space]) for seat, space in spaces.items()}
        for seat, spot in spots.items():
            ways = (Vector2(0, -size * far).rotate(turn) for far in (0.9, 1.8) for turn in _FAN)
            places = [Rect(0, 0, size, size).move_to(center=spot + way) for way in ways]
            others = [face.inflate(-size // 6, -size // 6) for face in self.faces.values()]
            free = (each for each in places if canvas.safe.contains(each) and each.collidelist(others) < 0)
            self.faces[seat] = place = next(free, places[0])
            for colour, width in ((NIGHT, 12), (CREAM, 6)):
                canvas.line(colour, spot, place.center, canvas.px(width))
                canvas.circle(colour, spot, canvas.px(width / 2 + 6))
        for seat, place in self.faces.items():
            is_own = seat == self._own_seat()
            centre = Vector2(place.center) - (0, is_own * arc(canvas.time % 1.1 / 1.1) * canvas.px(8))
            if is_own:
                canvas.blit(shapes.disc(size + canvas.px(16), GOLD, NIGHT), center=centre)
            canvas.blit(medallion(self.playback.context.costume(seat), size), center=centre)

    def _own_seat(self) -> int:
        return (self.playback.active or 0) if self._asker is None else self._asker

    def _place(self, space: int) -> list[str]:
        return place_in_words(self.playback, self.view.world, space)

    def _line(self, seat: int, space: int, *more: str) -> str:
        name, to_go = self.playback.name_of(seat), self._road.to_go(space)
        if to_go is None:
            return in_a_row(name, *more)
        if not to_go:
            return tr("{name} has reached the end.", name=name)
        far = trn("{name} has {count} space to go.", "{name} has {count} spaces to go.", to_go, name=name)
        return in_a_row(far, *more)
