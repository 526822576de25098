"""Things that stand in the landscape. Each is drawn from its foot, at a size of about 1."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import Vector2

from art.palettes import CREAM, NIGHT, mix
from art.scenery import Colour, Scenery

Prop = Callable[[Scenery, Vector2, float, Random], None]

_WALLS = ("#ffe9c7", "#ffd1d1", "#d5e9ff", "#fff6b8", "#e5d8ff")
_ROOFS = ("#d1564b", "#5f77b8", "#8a5a44", "#e0873c")
_TOWERS = ("#7f9fd6", "#e7a98a", "#9a8fd0", "#6fb7c4", "#f0cf8e")


def shape(on: Scenery, colour: Colour, foot: Vector2, size: float, *corners: tuple[float, float]) -> None:
    """A polygon whose corners are given rightwards and upwards of the foot."""
    on.polygon(colour, [foot + Vector2(x, -y) * size for x, y in corners])


def block(
    on: Scenery, colour: Colour, foot: Vector2, size: float, box: tuple[float, ...], radius: float = 0
) -> None:
    """A box given as its left, its bottom, its width and its height."""
    x, y, width, height = (length * size for length in box)
    on.box(colour, (foot.x + x, foot.y - y - height, width, height), radius * size)


def blob(on: Scenery, colour: Colour, foot: Vector2, size: float, x: float, y: float, radius: float) -> None:
    on.circle(colour, foot + Vector2(x, -y) * size, radius * size)


def tree(
    on: Scenery, foot: Vector2, size: float, luck: Random, leaf: str = "#3f9a4d", fruit: str = ""
) -> None:
    green = mix(leaf, "#c6e05a", luck.uniform(0, 0.25))
    block(on, "#7a5236", foot, size, (-7, 0, 14, 48), 4)
    for x, y, radius in ((-24, 58, 28), (24, 58, 28), (0, 80, 36), (0, 55, 26)):
        blob(on, mix(green, NIGHT, 0.2), foot, size, x, y, radius)
    for x, y, radius in ((-26, 62, 23), (-4, 84, 30), (17, 66, 22)):
        blob(on, green, foot, size, x, y, radius)
    blob(on, mix(green, CREAM, 0.22), foot, size, -13, 94, 12)
    for x, y in ((-28, 58), (-6, 72), (12, 94), (26, 60), (-20, 86)) if fruit else ():
        blob(on, fruit, foot, size, x, y, 6)


def pine(on: Scenery, foot: Vector2, size: float, luck: Random, snowy: bool = False) -> None:
    green = mix("#226b52", "#3f9a4d", luck.uniform(0, 0.5))
    block(on, "#6b4730", foot, size, (-6, 0, 12, 22))
    for y, half in ((16, 42), (46, 33), (74, 24)):
        shape(on, green, foot, size, (-half, y), (half, y), (0, y + 54))
        shape(on, mix(green, NIGHT, 0.22), foot, size, (4, y), (half, y), (0, y + 54))
        if snowy:
            shape(
                on,
                "#ffffff",
                foot,
                size,
                (-half * 0.6, y + 22),
                (0, y + 29),
                (half * 0.5, y + 26),
                (0, y + 55),
            )


def flowers(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    petal = luck.choice(("#ffffff", "#ff9ec4", "#ffe066", "#c9a7ff"))
    for x, y in ((-20, 14), (2, 26), (22, 12)):
        block(on, "#3f8a45", foot, size, (x - 1.5, 0, 3, y))
        for across, up in ((-5, 0), (5, 0), (0, 5), (0, -5)):
            blob(on, petal, foot, size, x + across, y + up, 4.5)
        blob(on, "#e8912a", foot, size, x, y, 3)


def rock(on: Scenery, foot: Vector2, size: float, luck: Random, stone: str = "#9aa0ad") -> None:
    high = luck.uniform(26, 48)
    shape(on, stone, foot, size, (-36, 0), (-26, high * 0.7), (-4, high), (22, high * 0.8), (38, 0))
    shape(on, mix(stone, NIGHT, 0.22), foot, size, (6, 0), (-4, high), (22, high * 0.8), (38, 0))


def cactus(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    left, right = luck.uniform(26, 46), luck.uniform(30, 52)
    limbs = (
        (-11, 0, 22, 100),
        (-34, left, 30, 14),
        (-36, left, 15, 42),
        (4, right, 30, 14),
        (21, right, 15, 36),
    )
    for limb in limbs:
        block(on, "#3d8f58", foot, size, limb, 9)
    block(on, "#62b377", foot, size, (-6, 8, 5, 84), 3)


def palm(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    lean = luck.uniform(-22, 22)
    shape(
        on,
        "#a4733f",
        foot,
        size,
        (-8, 0),
        (8, 0),
        (lean * 0.3 + 6, 60),
        (lean + 4, 112),
        (lean - 4, 112),
        (lean * 0.3 - 6, 60),
    )
    top = foot + Vector2(lean, -112) * size
    for x, y in ((-62, -24), (-52, 16), (-14, 40), (34, 34), (62, 2), (52, -32)):
        frond = (0, 0), (x * 0.55, y * 0.5 + 17), (x, y), (x * 0.5, y * 0.5 - 3)
        shape(on, "#2f9158" if y > 0 else "#26784b", top, size, *frond)
    blob(on, "#6b4730", top, size, 0, -5, 8)


def cottage(on: Scenery, foot: Vector2, size: float, luck: Random, walls: tuple[str, ...] = _WALLS) -> None:
    wall, roof = luck.choice(walls), luck.choice(_ROOFS)
    block(on, mix(roof, NIGHT, 0.3), foot, size, (26, 70, 14, 38))
    block(on, wall, foot, size, (-52, 0, 104, 60))
    block(on, mix(wall, NIGHT, 0.16), foot, size, (-52, 50, 104, 10))
    shape(on, roof, foot, size, (-62, 58), (62, 58), (42, 98), (-42, 98))
    block(on, mix(roof, NIGHT, 0.25), foot, size, (-10, 0, 20, 38), 3)
    for x in (-42, 20):
        block(on, "#ffffff", foot, size, (x - 2, 16, 26, 26), 3)
        block(on, "#79bfe8", foot, size, (x + 1, 19, 20, 20), 2)


def shop(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    wall, stripe = luck.choice(_TOWERS), luck.choice(_ROOFS)
    block(on, wall, foot, size, (-50, 0, 100, 118))
    block(on, mix(wall, NIGHT, 0.3), foot, size, (-54, 112, 108, 10), 3)
    for x in (-38, -10, 18):
        block(on, luck.choice(("#e8f6ff", "#ffe9a0")), foot, size, (x, 72, 20, 28), 3)
    block(on, "#e8f6ff", foot, size, (-42, 10, 52, 34), 2)
    block(on, mix(wall, NIGHT, 0.5), foot, size, (18, 0, 22, 44))
    for number in range(6):
        block(on, CREAM if number % 2 else stripe, foot, size, (-54 + number * 18, 42, 18, 20), 4)


def hall(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    block(on, "#b9a988", foot, size, (-58, 0, 116, 74))
    for x in range(-54, 50, 24):
        block(on, CREAM, foot, size, (x, 8, 12, 64))
    block(on, "#e9dcc0", foot, size, (-66, 0, 132, 10))
    shape(on, luck.choice(_ROOFS), foot, size, (-70, 70), (70, 70), (0, 112))
    blob(on, CREAM, foot, size, 0, 87, 9)


def haystack(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    block(on, "#d9a93a", foot, size, (-14, 0, 54, 48), 18)
    for colour, radius in (("#f2cd5c", 25), ("#d9a93a", 16), ("#f2cd5c", 12), ("#d9a93a", 4)):
        blob(on, colour, foot, size, -14, 24, radius)


def lava(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
    for colour, half in (("#3a2a36", 56), ("#f2541b", 47), ("#ffb02e", 26)):
        on.ellipse(
            colour,
            (foot.x - half * size, foot.y - (14 + half * 0.36) * size, 2 * half * size, half * 0.72 * size),
        )


def pictured(emoji: str) -> Prop:
    def stand(on: Scenery, foot: Vector2, size: float, luck: Random) -> None:
        on.picture(emoji, foot - Vector2(0, 30), 92)

    return stand


apple_tree = partial(tree, fruit="#e23b3b")
autumn_tree = partial(tree, leaf="#e2802f")
blossom = partial(tree, leaf="#f59ac0")
snowy_pine = partial(pine, snowy=True)
red_rock = partial(rock, stone="#c8744a")
cinder = partial(rock, stone="#4a3c4a")
barn = partial(cottage, walls=("#c9473f",))
