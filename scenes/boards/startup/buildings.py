"""What stands along the road. Each is drawn upwards from the middle of its foot."""

import math
from collections.abc import Callable
from random import Random

from pygame import FRect, Vector2

from art.palettes import CREAM, mix
from art.shapes import Point
from scenes.boards.startup.neon import CYAN, DUSK, INK, LAMP, LIME, NEONS, PINK, WALL, NeonScenery

Builder = Callable[[NeonScenery, Vector2, str, str, Random], None]


def _block(land: NeonScenery, foot: Vector2, width: float, height: float, neon: str) -> FRect:
    """A wall with a shaded side and a lit forecourt. Returns its front."""
    front = FRect(0, 0, width, height).move_to(midbottom=foot)
    land.ellipse(mix(DUSK, neon, 0.16), FRect(0, 0, width + 90, 54).move_to(center=foot))
    depth = Vector2(26, -16)
    side: list[Point] = [front.topright, front.topright + depth, front.bottomright + depth, front.bottomright]
    land.polygon(mix(INK, neon, 0.1), side)
    land.polygon(mix(WALL, neon, 0.35), [front.topleft, front.topleft + depth, side[1], front.topright])
    land.box(mix(WALL, neon, 0.12), front)
    return front


def _windows(land: NeonScenery, area: FRect, neon: str, luck: Random, pane: tuple[int, int]) -> None:
    across, down = int(area.width // (pane[0] + 10)), int(area.height // (pane[1] + 10))
    left = area.centerx - (across * (pane[0] + 10) - 10) / 2
    for column in range(across):
        for row in range(down):
            colour = luck.choice((LAMP, mix(neon, WALL, 0.25), mix(WALL, INK, 0.5), mix(WALL, INK, 0.5)))
            land.box(colour, (left + column * (pane[0] + 10), area.top + row * (pane[1] + 10), *pane), 3)


def garage(land: NeonScenery, foot: Vector2, neon: str, emoji: str, luck: Random) -> None:
    """Its door is half open, and somebody is still working."""
    front = _block(land, foot, 210, 120, neon)
    roof = [front.topleft + Vector2(-16, 4), front.midtop + Vector2(0, -74), front.topright + Vector2(16, 4)]
    land.polygon(mix(WALL, neon, 0.22), roof)
    land.tube(neon, roof)
    door = FRect(0, 0, 150, 98).move_to(midbottom=foot)
    spill: list[Point] = [
        door.bottomleft,
        door.bottomright,
        foot + Vector2(104, 26),
        foot + Vector2(-104, 26),
    ]
    land.polygon(mix(DUSK, LAMP, 0.3), spill)
    land.box(LAMP, door)
    land.picture(emoji, door.midbottom + Vector2(0, -36), 80)
    for slat in range(2):
        land.box(mix(WALL, CREAM, 0.45), (door.left, door.top + slat * 12, door.width, 10))
    land.circle(LAMP, front.midtop + Vector2(0, -26), 13)
    land.glow(neon, roof[1])


def cafe(land: NeonScenery, foot: Vector2, neon: str, emoji: str, luck: Random) -> None:
    front = _block(land, foot, 220, luck.choice((150, 196)), neon)
    _windows(land, FRect(front.left, front.top + 14, front.width, front.height - 120), neon, luck, (34, 26))
    land.box(LAMP, (front.left + 14, front.bottom - 76, 132, 62), 4)
    land.box(mix(LAMP, neon, 0.6), (front.right - 60, front.bottom - 76, 44, 76), 4)
    for seat in range(3):
        land.circle(WALL, (front.left + 38 + seat * 42, front.bottom - 42), 10)
        land.box(WALL, (front.left + 24 + seat * 42, front.bottom - 31, 28, 22), 9)
    awning = luck.choice((neon, PINK))
    for stripe in range(8):
        colour, left = CREAM if stripe % 2 else awning, front.left - 10 + stripe * 30
        land.box(colour, (left, front.bottom - 106, 30, 26))
        land.circle(colour, (left + 15, front.bottom - 80), 15)
    land.tube(neon, [front.topleft, front.topright])
    land.sign(emoji, front.midtop + Vector2(0, -46), neon)


def rack(land: NeonScenery, foot: Vector2, neon: str, emoji: str, luck: Random) -> None:
    """A server as tall as a house."""
    front = _block(land, foot, 180, 36 * luck.choice((3, 4, 5)) + 18, neon)
    for top in range(round(front.top) + 12, round(front.bottom) - 30, 36):
        land.box(INK, (front.left + 12, top, 156, 28), 6)
        land.box(mix(INK, CREAM, 0.25), (front.left + 22, top + 11, 60, 6), 3)
        for light in range(4):
            land.circle(
                luck.choice((neon, neon, CYAN, PINK, WALL)), (front.left + 102 + light * 17, top + 14), 5
            )
    land.tube(neon, [front.bottomleft, front.topleft, front.topright, front.bottomright], 5)
    land.sign(emoji, front.midtop + Vector2(0, -44), neon)


def billboard(land: NeonScenery, foot: Vector2, neon: str, emoji: str, luck: Random) -> None:
    """It shows a chart with no axes, going up."""
    front = _block(land, foot, 150, luck.choice((56, 92)), neon)
    _windows(land, front.inflate(-10, -20), neon, luck, (22, 26))
    board = FRect(0, 0, 236, 136).move_to(midbottom=front.midtop + Vector2(0, -20))
    land.glow(neon, board.center, 190)
    for side in (-50, 44):
        land.box(INK, (board.centerx + side, board.bottom, 8, 22))
    land.box(neon, board, 16)
    land.box(INK, board.inflate(-12, -12), 12)
    chart = [
        board.bottomleft + Vector2(122 + step * 23, -26 - rise)
        for step, rise in enumerate((0, 26, 14, 48, 84))
    ]
    land.tube(luck.choice((LIME, CYAN)), chart, 5, INK)
    land.box(mix(neon, CREAM, 0.75), (board.left + 14, board.top + 14, 96, 108), 8)
    land.picture(emoji, board.midleft + Vector2(62, 0), 96)


def tower(land: NeonScenery, foot: Vector2, neon: str, emoji: str, luck: Random) -> None:
    front = _block(land, foot, 170, luck.choice((230, 290, 340)), neon)
    _windows(land, front.inflate(-12, -28), neon, luck, (18, 24))
    spire: list[Point] = [front.topleft, front.midtop + Vector2(0, -70), front.topright]
    land.polygon(mix(WALL, neon, 0.4), spire)
    land.tube(luck.choice((neon, CYAN, PINK)), [front.bottomleft, *spire, front.bottomright], 5)
    land.sign(emoji, front.midbottom + Vector2(0, -120), neon)


def rainbow(land: NeonScenery, foot: Vector2) -> None:
    for band, colour in enumerate(NEONS):
        arch = [foot + Vector2(330 - band * 20, 0).rotate(-turn) for turn in range(0, 181, 5)]
        land.tube(colour, arch, 9, DUSK)


def palm(land: NeonScenery, foot: Vector2, neon: str) -> None:
    land.ellipse(INK, FRect(0, 0, 70, 20).move_to(center=foot))
    crown = foot + Vector2(12, -118)
    land.road(mix(WALL, CREAM, 0.3), [foot, foot + Vector2(1, -60), crown], 9)
    for reach, lift in ((-62, 10), (-44, 46), (6, 52), (50, 42), (64, 6)):
        frond = [
            crown + Vector2(reach * t, -lift * t - 22 * math.sin(t * 3.4)) for t in (0, 0.25, 0.5, 0.75, 1)
        ]
        land.road(neon, frond, 7)
    land.glow(neon, crown)


def lawn(land: NeonScenery, centre: Vector2, neon: str, emojis: tuple[str, ...], pool: bool) -> None:
    """Where the staff are, instead of at their desks."""
    area = FRect(0, 0, 400, 130).move_to(center=centre)
    ground = "#2bb7e0" if pool else "#27a07f"
    land.ellipse(INK, area.inflate(30, 22).move(0, 12))
    land.ellipse(neon, area.inflate(22, 18))
    land.ellipse(mix(ground, DUSK, 0.35), area.inflate(8, 6))
    land.ellipse(ground, area.inflate(-10, -12).move(0, 4))
    land.ellipse(mix(ground, CREAM, 0.2), area.inflate(-110, -56).move(0, 6))
    for place, emoji in enumerate(emojis):
        land.picture(emoji, centre + Vector2((place - 1) * 112, -16 - place % 2 * 18), 96)
