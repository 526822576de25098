"""The buildings and trees of the city, each standing on a point of the ground."""

from random import Random

from pygame import FRect, Vector2

from art.palettes import CREAM, NIGHT, mix
from art.scenery import Colour, Scenery

PAVING = "#b9c2d6"
LAWN = "#86cc74"

_WALLS = ("#e59a85", "#eec98f", "#93b4dc", "#a9a1d6", "#8cc4bd", "#dcb0c0", "#d8d3c8", "#7f9bc8")
_AWNINGS = ("#e2574c", "#2f9e77", "#f0a830", "#4a7fd6")
_SIGNS = ("☕", "🍕", "🧀", "🥐", "📚", "🎸", "🍦", "👟", "🌷", "🍜")
_LIT = "#ffe9a3"
ROOF = 30


def tree(scenery: Scenery, foot: Vector2, size: float, leaves: str = "#3f9d58") -> None:
    scenery.ellipse(
        mix(LAWN, NIGHT, 0.22), FRect(0, 0, size * 1.3, size * 0.4).move_to(center=foot + Vector2(6, 0))
    )
    scenery.box("#7a5236", FRect(0, 0, size * 0.18, size * 0.6).move_to(midbottom=foot), 2)
    crown = foot - Vector2(0, size * 0.95)
    scenery.circle(mix(leaves, NIGHT, 0.25), crown + Vector2(2, 4), size * 0.58)
    scenery.circle(leaves, crown, size * 0.54)
    scenery.circle(mix(leaves, CREAM, 0.25), crown - Vector2(size * 0.16), size * 0.24)


def building(scenery: Scenery, front: FRect, luck: Random) -> None:
    """A shop, a town house or an office block, by its height. Its roof rises above `front`."""
    wall = luck.choice(_WALLS)
    shade = mix(wall, NIGHT, 0.3)
    scenery.box(mix(PAVING, NIGHT, 0.2), front.move(14, 8), 6)
    if front.height < 130 and luck.random() < 0.6:
        _gable(scenery, front, luck.choice(("#b4533f", "#55628a", "#8a5a48")))
    else:
        _flat_roof(scenery, front, wall, luck)
    scenery.box(wall, front)
    scenery.box(shade, front.move_to(width=12).move_to(right=front.right))
    scenery.box(mix(wall, CREAM, 0.55), front.inflate(8, 0).move_to(height=8), 3)
    _windows(scenery, FRect(front.left + 10, front.top + 20, front.width - 32, front.height - 78), wall, luck)
    _shop(scenery, FRect(front.left + 8, front.bottom - 52, front.width - 28, 52), luck)


def _gable(scenery: Scenery, front: FRect, tiles: str) -> None:
    eaves = front.inflate(14, 0)
    scenery.box(mix(tiles, NIGHT, 0.3), (front.right - 42, front.top - ROOF - 14, 16, 26))
    ridge = ((eaves.right - 22, eaves.top - ROOF), (eaves.left + 22, eaves.top - ROOF))
    scenery.polygon(tiles, (eaves.topleft, eaves.topright, *ridge))


def _flat_roof(scenery: Scenery, front: FRect, wall: Colour, luck: Random) -> None:
    roof = FRect(front.left, front.top - ROOF, front.width, ROOF + 2)
    scenery.box(mix(wall, CREAM, 0.35), roof, 4)
    scenery.box(mix(wall, NIGHT, 0.4), roof.inflate(-14, -12), 3)
    x = roof.left + luck.uniform(16, roof.width - 48)
    if luck.random() < 0.4:
        scenery.box("#9a6a48", (x, roof.top - 10, 26, 28), 5)
        scenery.polygon("#5f4130", ((x - 3, roof.top - 8), (x + 29, roof.top - 8), (x + 13, roof.top - 20)))
    else:
        scenery.box("#e4e8f2", (x, roof.top + 3, 30, 17), 3)
        scenery.circle("#8892ac", (x + 10, roof.top + 11), 5)


def _windows(scenery: Scenery, area: FRect, wall: Colour, luck: Random) -> None:
    glass = mix(wall, "#1d3565", 0.62)
    across, rows = max(1, int(area.width // 30)), int(area.height // 34)
    ribbon = rows > 3 and luck.random() < 0.5
    pitch = area.width / across
    for row in range(rows):
        for column in range(across):
            pane = FRect(area.left + column * pitch, area.top + row * area.height / rows, pitch, 22)
            scenery.box(_LIT if luck.random() < 0.22 else glass, pane.inflate(-2 if ribbon else -11, 0), 2)


def _shop(scenery: Scenery, front: FRect, luck: Random) -> None:
    scenery.box("#d9f0fa", (front.left + 2, front.top + 10, front.width - 34, 36), 3)
    scenery.box("#44507a", (front.right - 26, front.top + 12, 22, 40), 3)
    scenery.picture(luck.choice(_SIGNS), (front.centerx - 15, front.top + 32), 34)
    stripes, colour = int(front.width // 14), luck.choice(_AWNINGS)
    for stripe in range(stripes):
        width = front.width / stripes
        scenery.box(
            CREAM if stripe % 2 else colour, (front.left + stripe * width, front.top, width + 1, 16), 4
        )
