"""How far the camera must move for some things to be clear of the plates, the dock and its picture."""

from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect, Rect, Vector2


class Room(Struct, frozen=True):
    """The part of the screen in which the board can be seen."""

    area: Rect
    # The dock's picture, which stands up into the lower left corner.
    corner: Rect | None = None

    def floor(self, left: float, right: float) -> int:
        corner = self.corner
        is_above = corner and left < corner.right and right > corner.left
        return min(corner.top, self.area.bottom) if corner and is_above else self.area.bottom


def least_shift(boxes: Sequence[FRect], room: Room, limits: FRect) -> Vector2 | None:
    """The shortest slide within `limits` that brings every box into the room; None if there is none."""
    area, whole = room.area, boxes[0].unionall(boxes[1:])
    least, most = max(limits.left, area.left - whole.left), min(limits.right, area.right - whole.right)
    if least > most:
        return None
    past_the_corner = [room.corner.right + 1 - box.left for box in boxes] if room.corner else []
    highest, shifts = max(limits.top, area.top - whole.top), []
    for across in {min(max(wanted, least), most) for wanted in (0.0, *past_the_corner)}:
        floors = (room.floor(box.left + across, box.right + across) - box.bottom for box in boxes)
        if highest <= (lowest := min(limits.bottom, *floors)):
            shifts.append(Vector2(across, min(max(0.0, highest), lowest)))
    return min(shifts, key=Vector2.length_squared, default=None)
