"""The same family home three times over: new and small, then extended, then grown into its garden."""

from random import Random

from msgspec import Struct

from art.palettes import CREAM, GOLD, NIGHT, mix
from scenes.boards.midlife.pen import Pen


class Season(Struct, frozen=True):
    grass: str
    leaves: tuple[str, ...]
    # How big the trees have grown.
    growth: float
    walls: tuple[str, ...]
    # What stands by the door, what stands across the road, and what is scattered on the grass.
    clutter: str
    pastimes: str
    litter: str


SEASONS = (
    Season(
        "#9ddb7a", ("#ffb7d1", "#ffd3e2", "#c4ee8e"), 0.62, ("#ffe9a8", "#bfe6ff", "#ffd0d6", "#d9f5d0"),
        "📦 🚚 🛴 🧸 🐕 🪴 🚲", "🛝 🧺 🪁 🐇 🦆 🛒 🐣 🎈", "🌷 🌼",
    ),
    Season(
        "#63bd63", ("#2f9150", "#47a84c", "#27804f"), 0.95, ("#f6d7a7", "#a9cdf0", "#f3b49f", "#e4d6f5"),
        "🚙 🏀 🛹 🏎️ 🥁 🏍️ 🐈", "🥅 ⛺ 🛶 🍖 🚴 ⚽ 🏋️ 🍉", "🌻 🌿",
    ),
    Season(
        "#d3bd62", ("#e8782e", "#cf4b32", "#f5ac32"), 1.2, ("#e9cfae", "#c9d3c2", "#dba98c", "#d8c4d6"),
        "🚐 🦩 🌹 🎃 🪑 🐢 🔭", "⛳ 🏓 🦔 🎣 🐿️ 🎨 🦉 🧶", "🍂 🍁",
    ),
)  # fmt: skip

_ROOFS = ("#c8553d", "#4f6296", "#7a5548", "#3f7f86")
_DOORS = ("#e2483d", "#2f6fd0", "#1f8f6a", GOLD)
_LARGE = "🚚 🚙 🏎️ 🚐 🛝 🥅 ⛺ 🛶 ⛳"
_SMALL = "📦 🧸 🪴 🐣 🐇 🦆 🏀 ⚽ 🍉 🍖 🎃 🐢 🦔 🐿️ 🦉 🧶 🏓 🎨 🌹 🐈"
_GLASS = "#bdeaff"
_BARK = "#8a5a3c"


def draw_home(pen: Pen, decade: int, number: int, luck: Random) -> None:
    season = SEASONS[decade]
    wall, roof = season.walls[number % len(season.walls)], luck.choice(_ROOFS)
    tall = (100, 168, 168)[decade]
    pen.oval(mix(season.grass, NIGHT, 0.16), 20, 0, (400 if decade else 270, 46))
    pen.shape("#eadfc8", [(-20, 0), (20, 0), (30, -70), (-30, -70)], lined=False)
    if decade == 1:
        _garage(pen.moved(142), wall, roof)
    elif decade == 2:
        _conservatory(pen.moved(142))
    pen.box("#b5654a", -52, tall + 20, (24, 56))
    pen.box(wall, 0, 0, (180, tall))
    for up in range(18, tall, 18):
        pen.line(mix(wall, NIGHT, 0.08), [(-88, up), (88, up)], 2)
    pen.box(mix(wall, NIGHT, 0.22), 0, tall - 12, (180, 12), lined=False)
    _roof(pen.moved(0, tall), roof, wall, gabled=number % 2 == 0 and decade < 2, solar=decade == 2)
    pen.box(luck.choice(_DOORS), 0, 0, (36, 64), 3)
    pen.oval(CREAM, 10, 30, (7, 7))
    pen.oval(_GLASS, 0, 49, (16, 14), lined=True)
    for x, up in [(-56, 30), (56, 30), *([(-56, 104), (0, 104), (56, 104)] if decade else [])]:
        _window(pen.moved(x, up), GOLD if decade == 2 and luck.random() < 0.6 else _GLASS)
    if decade == 2:
        ivy = [(-88 + luck.uniform(-4, 10), up, luck.uniform(12, 18)) for up in range(14, 165, 19)]
        pen.puffs("#b8402f", [*ivy, (-66, 158, 13), (-44, 162, 10)])
    clutter = season.clutter.split()
    draw_prop(pen.moved(150, -36 if decade else -20), clutter[number % len(clutter)])
    if decade:
        hedge = [(x, -14, 22 + luck.uniform(-2, 3)) for x in range(-170, -50, 26)]
        pen.puffs(mix(season.leaves[0], "#2b6b3c", 0.6), hedge)
    else:
        pen.fence(CREAM, -170, -46, -34)


def draw_prop(pen: Pen, emoji: str) -> None:
    pen.picture(emoji, 0, 0, 150 if emoji in _LARGE else 68 if emoji in _SMALL else 104)


def draw_tree(pen: Pen, season: Season, luck: Random) -> None:
    size, leaves = season.growth * luck.uniform(0.88, 1.1), luck.choice(season.leaves)
    pen.oval(mix(season.grass, NIGHT, 0.16), 6, 0, (120 * size, 28 * size))
    trunk = [(-13, 0), (-8, 80), (8, 80), (13, 0)]
    pen.shape(_BARK, [(x * size, up * size) for x, up in trunk])
    crown = [(-36, 98, 34), (36, 98, 34), (0, 94, 34), (-20, 134, 34), (22, 136, 32), (0, 154, 26)]
    pen.puffs(mix(leaves, NIGHT, 0.16), [(x * size, up * size, r * size) for x, up, r in crown])
    pen.puffs(leaves, [(x * size - 3, up * size + 6, r * size - 7) for x, up, r in crown], lined=False)
    dapples = [(luck.uniform(-44, 34) * size, luck.uniform(96, 156) * size, 6 * size) for _ in range(5)]
    pen.puffs(mix(leaves, CREAM, 0.45), dapples, lined=False)


def _roof(pen: Pen, colour: str, wall: str, gabled: bool, solar: bool) -> None:
    if gabled:
        pen.shape(colour, [(-110, -6), (0, 84), (110, -6)])
        pen.shape(wall, [(-76, -4), (0, 58), (76, -4)], lined=False)
        pen.oval(_GLASS, 0, 22, (24, 24), lined=True)
        return
    pen.shape(colour, [(-106, 0), (-70, 62), (70, 62), (106, 0)])
    for up in (16, 32, 48):
        pen.line(mix(colour, NIGHT, 0.25), [(-102 + up * 0.58, up), (102 - up * 0.58, up)], 2)
    for x in (-42, 0, 42) if solar else ():
        pen.box("#27468f", x, 14, (32, 34))
        pen.line("#8fb4ff", [(x - 9, 22), (x + 7, 41)], 3)


def _window(pen: Pen, glass: str) -> None:
    pen.box(glass, 0, 0, (32, 38))
    pen.line(CREAM, [(0, 2), (0, 36)], 3)
    pen.line(CREAM, [(-14, 19), (14, 19)], 3)
    pen.box(CREAM, 0, -6, (40, 3))


def _garage(pen: Pen, wall: str, roof: str) -> None:
    pen.box(mix(wall, NIGHT, 0.1), 0, 0, (104, 88))
    pen.shape(roof, [(-54, 88), (-54, 128), (38, 128), (64, 88)])
    pen.box("#e8ecf2", 2, 0, (78, 66))
    for up in (16, 33, 50):
        pen.line("#9aa5ba", [(-35, up), (39, up)], 2)


def _conservatory(pen: Pen) -> None:
    pen.box("#d6f3ee", 0, 0, (104, 84))
    pen.shape("#eafaf7", [(-54, 84), (-54, 122), (20, 122), (56, 84)])
    pen.picture("🪴", 8, 22, 60)
    for x in (-18, 18):
        pen.line(NIGHT, [(x, 0), (x, 84), (x - 14, 122)], 2.5)
    pen.box("#b5654a", 0, 0, (104, 20))
