"""What one game's board looks like."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct
from pygame import Rect, Surface, Vector2

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose, costume_of
from art.scenery import Scenery
from game.core.events import Figures, Looks, Tableau
from game.core.visible import CashFigures
from game.core.words import Words
from game.records.log import Start
from language import money
from scenes.stage.reading import read
from scenes.stage.stages import Stage
from scenes.stage.standing import Standing


class Plate(Struct, frozen=True):
    """What a player's plate shows beside their name. Chips and gauges each begin with an emoji."""

    main: str
    chips: tuple[tuple[str, str], ...] = ()
    # How full, from 0 to 1.
    gauges: tuple[tuple[str, float], ...] = ()
    # The picture of each Trick in hand. None in a Classic match, which keeps no room for them.
    tricks: list[str] | None = None


class Viewport(Struct, frozen=True):
    """The part of the world that is on screen in this frame."""

    # Real pixels to a world unit.
    scale: float
    corner: tuple[int, int]
    screen: Rect
    # Whether all that only decorates is left out.
    plain: bool = False

    def at(self, point: shapes.Point) -> Vector2:
        return Vector2(point) * self.scale - self.corner

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def carried(self, rect: Rect, other: "Viewport") -> Rect:
        """Where that which lies at `rect` in another view lies in this one."""
        factor = self.scale / other.scale
        return Rect(
            (Vector2(rect.topleft) + other.corner) * factor - self.corner, Vector2(rect.size) * factor
        )

    def shows(self, point: shapes.Point, margin: float = 150) -> bool:
        x, y = point[0] * self.scale - self.corner[0], point[1] * self.scale - self.corner[1]
        edge = margin * self.scale
        return -edge <= x < self.screen.width + edge and -edge <= y < self.screen.height + edge


class World:
    """A world unit is one pixel at 1080p. Built from the log's start line alone, so replays can use it."""

    # By the name that the words give them. "dice", "card" and "victory" are supplied unless they are here.
    stages: ClassVar[Mapping[str, type[Stage]]] = {}
    tune = "menu"
    # A `DataReader` for the facts of a space.
    space_data: object = None
    # How much it is dimmed behind an overlay, from 0 to 1.
    dimming = 1.0

    def __init__(self, start: Start, words: Words) -> None:
        self.start = start
        self.words = words
        self.board = start.board
        # Leave 450 units round the spaces, or the plates and the dock will cover those at the edge.
        self.size = Vector2(1920, 1080)
        # Where each space of the board lies.
        self.spots: list[Vector2] = []

    def marks(self, space: int, tableau: Tableau) -> list[str]:
        """In words, whatever is pinned to a space, such as its owner's badge."""
        return []

    def scenery(self) -> Scenery:
        """All that never changes: land, road and spaces. It holds no text, which must scale."""
        raise NotImplementedError

    def plain_scenery(self, ground: str) -> Scenery:
        """The road and the spaces alone, for high contrast and for whoever hides the scenery."""
        return Scenery(ground)

    def draw_under(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        """What changes or moves, beneath the pieces."""

    def draw_over(self, canvas: Canvas, view: Viewport, tableau: Tableau) -> None:
        """What lies above the pieces, such as `canvas.tag` labels."""

    def costume(self, seat: int) -> Costume:
        return costume_of(self.start.players[seat])

    def on_foot(self, seat: int, looks: Looks, scale: float, facing: int) -> Standing | None:
        """The piece of a player who walks. One who rides has None, and the world draws their `piece`."""
        return Standing(self.costume(seat), max(10, round(140 * scale)), facing=facing)

    def piece(self, seat: int, looks: Looks, scale: float, facing: int, pose: Pose = Pose.IDLE) -> Surface:
        """Called each frame, so keep what it draws. It stands on its bottom edge; `facing` is 1 or -1."""
        standing = self.on_foot(seat, looks, scale, facing)
        if standing is None:
            raise NotImplementedError
        return standing.sprite(pose)

    def family(self, seat: int, tableau: Tableau) -> list[Costume]:
        """Those who stand beside a player on the podium."""
        return []

    def nears_the_end(self, tableau: Tableau) -> bool:
        """For the music, on a board where the way still to go does not tell."""
        return False

    def stand(self, space: int, place: int, crowd: int) -> Vector2:
        """Where the foot of a piece goes, as one of a crowd on a space."""
        spread = place - (crowd - 1) / 2
        return self.spots[space] + Vector2(spread * 150 / max(2, crowd), 6 + spread * 44 / max(2, crowd))

    def look_at(self, point: Vector2) -> Vector2:
        """Where the camera aims when it follows a piece at this point."""
        return point

    def plate(self, seat: int, figures: Figures, looks: Looks) -> Plate:
        """The figures are those that the counters have rolled to so far."""
        return Plate(money(read(CashFigures, figures).cash))
