"""The pieces on the board: they hop space by space, or fly, to where the rules have put them."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect, Vector2
from pygame.math import lerp

from art import shapes
from art.canvas import Canvas
from art.cast import Pose
from art.motion import approach, arc, ease_in_out
from game.core.boards import Track
from game.core.events import Looks, Tableau
from game.core.visible import CommonLooks
from scenes.stage.acting import Acting
from scenes.stage.reading import read, read_each
from scenes.stage.world import Viewport, World

_HOP = 0.19
_FLIGHT = 0.8
# No roll goes further, so a longer way is flown.
_LONGEST_WALK = 18


@dataclass
class _Piece:
    space: int
    at: Vector2
    before: Vector2
    start: Vector2 = field(default_factory=Vector2)
    route: deque[int] = field(default_factory=deque)
    flying: bool = False
    progress: float = 0.0
    # How high it was off the board before the last step, in world units.
    lift_before: float = 0.0
    hops: int = 0
    facing: int = 1

    @property
    def lift(self) -> float:
        return arc(self.progress) * (220 if self.flying else 34)


def _jolt(pose: Pose, age: float) -> Vector2:
    """How a vehicle shows its driver's feelings: it bounces for joy, and shudders at a blow."""
    if pose in (Pose.CHEER, Pose.GLOAT):
        return Vector2(0, -arc(age / 0.42 % 1) * (22 if pose is Pose.CHEER else 8))
    if pose in (Pose.SULK, Pose.FAINT):
        return Vector2(math.sin(age * 30) * (9 if pose is Pose.FAINT else 4) * max(0.0, 1 - age / 0.6), 0)
    return Vector2()


class Pieces:
    def __init__(
        self, world: World, tableau: Tableau, sound: Callable[[str, int | None], None], acting: Acting
    ) -> None:
        self.world = world
        self._acting = acting
        self._sound = sound
        self._track = Track([space.exits for space in world.board])
        self._pieces = {
            seat: _Piece(looks.space, Vector2(), Vector2())
            for seat, looks in enumerate(read_each(CommonLooks, tableau.looks))
            if looks.space is not None
        }
        self.settle()

    @property
    def travelling(self) -> bool:
        return any(piece.route for piece in self._pieces.values())

    def spot(self, seat: int | None) -> Vector2 | None:
        piece = None if seat is None else self._pieces.get(seat)
        return piece.at if piece else None

    def way(self, seat: int | None) -> list[int]:
        """The space that a piece is on, and then those that it has still to hop to."""
        piece = None if seat is None else self._pieces.get(seat)
        return [piece.space, *piece.route] if piece else []

    def walk(self, start: int, goal: int) -> list[int] | None:
        """The spaces that a piece would hop to; None if it would fly."""
        route = self._track.route(start, goal)
        return None if route is None or len(route) > _LONGEST_WALK else list(route)

    def send(self, tableau: Tableau, fly: bool = False) -> None:
        """Starts each piece on its way to the space that the tableau gives it."""
        for seat, piece in self._pieces.items():
            last = piece.route[-1] if piece.route else piece.space
            goal = read(CommonLooks, tableau.looks[seat]).space
            if goal is None or goal == last:
                continue
            route = None if fly else self.walk(last, goal)
            if not piece.route:
                piece.start, piece.progress, piece.hops = piece.at, 0.0, 0
            piece.flying = route is None
            piece.route.extend([goal] if route is None else route)
            if piece.flying:
                self._sound("jump", None)

    def settle(self) -> None:
        """Puts every piece at the end of its way at once."""
        for piece in self._pieces.values():
            piece.space = piece.route[-1] if piece.route else piece.space
            piece.route.clear()
            piece.progress = piece.lift_before = 0.0
        for seat, piece in self._pieces.items():
            piece.at = piece.before = self._stand(seat)

    def update(self, dt: float, still: bool) -> None:
        for seat, piece in self._pieces.items():
            piece.before, piece.lift_before = piece.at, piece.lift
            if not piece.route:
                piece.at = piece.at.lerp(self._stand(seat), 1 if still else approach(1e-5, dt))
                continue
            goal = self.world.stand(piece.route[0], 0, 1)
            if abs(goal.x - piece.start.x) > 20:
                piece.facing = 1 if goal.x > piece.start.x else -1
            piece.progress += dt / (_FLIGHT if piece.flying else _HOP)
            piece.at = piece.start.lerp(goal, ease_in_out(piece.progress))
            if piece.progress >= 1:
                piece.space, piece.start, piece.progress = piece.route.popleft(), goal, 0.0
                self._sound("hop", piece.hops)
                piece.hops += 1

    def draw(self, canvas: Canvas, view: Viewport, tableau: Tableau, active: int | None) -> dict[int, Rect]:
        """Returns where each piece was drawn. The active one is in front, with a pin over it."""
        drawn = {}
        for seat, piece in sorted(self._pieces.items(), key=lambda pair: (pair[0] == active, pair[1].at.y)):
            foot = view.at(piece.before.lerp(piece.at, canvas.between))
            drawn[seat] = self._draw_piece(canvas, view, seat, tableau.looks[seat], foot)
            if seat == active:
                bob = arc(canvas.time % 1.1 / 1.1) * view.px(14)
                pin = shapes.pin(self.world.start.players[seat].piece, view.px(84))
                rest = pin.get_rect(midbottom=(foot.x, drawn[seat].top + view.px(6)))
                canvas.blit(pin, midbottom=rest.midbottom - Vector2(0, bob))
                # All that it bobs through, or a label beside it would blink.
                drawn[seat] = drawn[seat].union(rest.move(0, -view.px(14)))
        return drawn

    def _draw_piece(self, canvas: Canvas, view: Viewport, seat: int, looks: Looks, foot: Vector2) -> Rect:
        piece, acted = self._pieces[seat], self._acting.age(seat)
        pose = Pose.HOP if piece.route else self._acting.shown(canvas, seat)
        # Each idles to a clock of its own, or all would blink as one.
        age = canvas.time + seat * 0.7 if acted is None else canvas.shown_age(acted)
        lift = lerp(piece.lift_before, piece.lift, canvas.between) * view.scale
        at = foot + Vector2(0, view.px(4) - lift)
        if standing := self.world.on_foot(seat, looks, view.scale, piece.facing):
            canvas.blit(shapes.shadow(standing.height * 2 // 3, view.px(26)), center=foot)
            return standing.draw(canvas, pose, age, at)
        sprite = self.world.piece(seat, looks, view.scale, piece.facing, pose)
        canvas.blit(shapes.shadow(sprite.width, view.px(26)), center=foot)
        canvas.blit(sprite, midbottom=at + _jolt(pose, 0.0 if canvas.still else age) * view.scale)
        return sprite.get_rect(midbottom=at)

    def _stand(self, seat: int) -> Vector2:
        space = self._pieces[seat].space
        crowd = [other for other, piece in self._pieces.items() if piece.space == space and not piece.route]
        return self.world.stand(space, crowd.index(seat), len(crowd))
