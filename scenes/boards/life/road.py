"""The road itself, its spaces, and the landmarks beside them. A kind of space has a shape of its own."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from art.palettes import CREAM, GOLD, NIGHT, mix
from art.scenery import Colour, Scenery, curve
from art.shapes import spokes
from game.core.reports import Space
from game.life.visible import SpaceData
from scenes.boards.life.layout import ROAD_WIDTH, RoadLayout
from scenes.stage.reading import read

_GREEN, _STOP, _MAY_STOP = "#a9f0a4", "#d7263d", "#ffb020"
_GREENS = ("payday", "promotion", "daycare")
_RIMS = dict.fromkeys(("diploma", "wedding", "house", "fork", "retire"), _STOP) | dict.fromkeys(
    ("trade", "try_baby"), _MAY_STOP
)
_FILLS = {
    "extreme_story": "#ffc49b",
    "gain": "#d9f7ee",
    "bill": "#ffd6d0",
    "token": "#ffe98c",
    "extreme_token": "#b9f0ff",
    "baby": "#ffd6ec",
    "lottery": "#e2d2ff",
    "swap": "#e2d2ff",
    "hospital": "#d6e9ff",
    "lose_house": "#ffd6d0",
}
_LANDMARKS = {
    "diploma": "🏫",
    "wedding": "⛪",
    "hospital": "🚑",
    "lottery": "🎪",
    "trade": "🏡",
    "daycare": "🎠",
}
_LANDMARK_SIZE = 190


def landmarks(board: Sequence[Space], layout: RoadLayout) -> list[tuple[str, FRect]]:
    """Each stands north of its space, as near as the road allows."""
    found: list[tuple[str, FRect]] = []
    for space, spot in zip(board, layout.spots, strict=True):
        places = (spot + Vector2(x, -y) for y in (170, 195) for x in (0, -50, 50) if space.kind in _LANDMARKS)
        for place in places:
            area = FRect(0, 0, _LANDMARK_SIZE, _LANDMARK_SIZE).move_to(center=place)
            if layout.is_clear(place, 74) and not any(area.colliderect(other) for _, other in found):
                found.append((_LANDMARKS[space.kind], area))
    return found


def paint_road(on: Scenery, layout: RoadLayout) -> None:
    """Layer by layer for all streets, so that junctions have no seams."""
    for street in layout.streets:
        _ribbon(on, "#2c3350", [point + Vector2(0, 13) for point in street.line], ROAD_WIDTH + 16)
    for street in sorted(layout.streets, key=lambda street: street.zone != "extreme"):
        _ribbon(on, CREAM, street.line, ROAD_WIDTH + 16, stripe=_STOP if street.zone == "extreme" else CREAM)
    for street in layout.streets:
        _ribbon(on, "#434b6b", street.line, ROAD_WIDTH - 4)
    for street in layout.streets:
        _ribbon(on, GOLD, street.line, 8)


def _ribbon(on: Scenery, colour: Colour, line: list[Vector2], width: float, stripe: Colour = "") -> None:
    for end in (line[0], line[-1]):
        on.circle(colour, end, width / 2)
    if len(line) < 2:
        return
    ways = (after - before for before, after in zip([line[0], *line], [*line[1:], line[-1]], strict=False))
    sides = (way.normalize().rotate(90) * width / 2 for way in ways)
    ribs = [(point + side, point - side) for point, side in zip(line, sides, strict=True)]
    for number, ((a, b), (c, d)) in enumerate(pairwise(ribs)):
        on.polygon(stripe if stripe and number % 2 else colour, (a, c, d, b))


def paint_spaces(on: Scenery, board: Sequence[Space], layout: RoadLayout) -> None:
    for number, (space, spot) in enumerate(zip(board, layout.spots, strict=True)):
        _paint_space(on, space, spot)
        if 0 < (arrow := read(SpaceData, space.data).arrow) < len(board) - number:
            _paint_arrow(on, layout.spots[number : number + arrow + 1])


def _paint_space(on: Scenery, space: Space, spot: Vector2) -> None:
    lip = spot + Vector2(0, 7)
    if rim := _RIMS.get(space.kind):
        corners, turn = (8, 22.5) if rim == _STOP else (6, 30)
        layers = ((NIGHT, lip, 76), (CREAM, spot, 76), (rim, spot, 71), (CREAM, spot, 54))
        for colour, centre, radius in layers:
            on.polygon(colour, spokes(centre, [radius] * corners, turn))
    elif space.kind in _GREENS:
        for colour, centre, radius in ((NIGHT, lip, 60), ("#2fa84f", spot, 60), (_GREEN, spot, 52)):
            on.circle(colour, centre, radius)
    else:
        fill, tile = _FILLS.get(space.kind, CREAM), FRect(0, 0, 108, 104)
        on.box(NIGHT, tile.move_to(center=lip + Vector2(0, 3)), 26)
        on.box(mix(fill, NIGHT, 0.25), tile.move_to(center=lip), 26)
        on.box(fill, tile.move_to(center=spot), 26)
    on.picture(space.icon, spot, 92)
    if space.kind in ("gain", "bill"):
        sign = spot + Vector2(42, -40)
        on.circle(CREAM, sign, 22)
        on.circle("#14702f" if space.kind == "gain" else "#a3161b", sign, 19)
        for size in ((24, 7), (7, 24))[: 2 if space.kind == "gain" else 1]:
            on.box("#ffffff", FRect((0, 0), size).move_to(center=sign), 2)


def _paint_arrow(on: Scenery, spots: list[Vector2]) -> None:
    """The way out of hospital, which swings below the spaces that it skips."""
    middle = sum(spots, Vector2()) / len(spots)
    dip = Vector2(middle.x, max(spot.y for spot in spots) + 104)
    line = curve([spots[0] + Vector2(14, 62), dip, spots[-1] + Vector2(-26, 76)], 6)
    turn = Vector2(0, -1).angle_to(line[-1] - line[-3])
    for colour, width in ((NIGHT, 20), ("#ffffff", 11)):
        on.road(colour, line, width)
        on.polygon(colour, spokes(line[-1], [width + 10] * 3, turn))


def paint_landmarks(on: Scenery, found: list[tuple[str, FRect]]) -> None:
    for emoji, area in found:
        on.picture(emoji, area.center, _LANDMARK_SIZE)
