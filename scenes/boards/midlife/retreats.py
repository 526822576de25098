"""The three places where people go to recover."""

from random import Random

from art.palettes import CREAM, GOLD, NIGHT, mix
from scenes.boards.midlife.layout import RETREAT_WIDTH
from scenes.boards.midlife.pen import Pen

_TIMBER = "#a9713f"


def draw_ranch(pen: Pen) -> None:
    _plot(pen, "#b9dd7f", "#8fc464")
    pen.oval("#e6d3a0", 0, -10, (420, 220))
    for x, up in ((370, 10), (446, 10), (408, 42)):
        pen.box("#f2cf5b", x, up, (70, 30), 6)
    for x in range(-470, 480, 94):
        pen.box(_TIMBER, x, 112, (10, 54))
    for up in (126, 148):
        pen.box("#c99459", 0, up, (950, 7))
    barn = pen.moved(-270, 70)
    barn.box("#cfd6df", -138, 0, (64, 170))
    barn.shape("#8794aa", [(-174, 170), (-160, 198), (-138, 208), (-116, 198), (-102, 170)])
    barn.shape("#d6453a", [(-104, 0), (-104, 112), (-68, 178), (0, 212), (68, 178), (104, 112), (104, 0)])
    barn.line(CREAM, [(-106, 108), (-68, 176), (0, 210), (68, 176), (106, 108)], 10)
    barn.box("#a32e28", 0, 0, (104, 92))
    barn.line(CREAM, [(-48, 4), (48, 88), (-48, 88), (48, 4), (48, 88), (-48, 88), (-48, 4), (48, 4)], 6)
    barn.oval(GOLD, 0, 144, (38, 38), lined=True)
    pen.line(NIGHT, [(190, 150), (240, 104), (300, 92), (360, 104), (410, 150)], 4)
    pen.shape("#ff9a6b", [(222, 120), (260, 84), (340, 84), (378, 120), (300, 106)])
    pen.picture("😴", 266, 100, 60)
    for x in (180, 420):
        pen.picture("🌳", x, 56, 220)
    for emoji, x, up in (("🐎", -330, -80), ("🧘", 290, -70), ("🐓", -190, -110), ("📵", 420, -90)):
        pen.picture(emoji, x, up, 150 if emoji == "🐎" else 104)


def draw_gulch(pen: Pen) -> None:
    _plot(pen, "#f0c184", "#d79a5c")
    for way in (-1, 1):
        cliff = Pen(pen.scenery, pen.at(0, 96), way)
        cliff.shape("#c96a42", [(150, 0), (190, 120), (250, 140), (270, 196), (420, 196), (490, 0)])
        for up, left, right in ((44, 172, 466), (96, 190, 448), (158, 264, 426)):
            cliff.line("#e58f5c", [(left, up), (right, up)], 13)
    # Two halves of a stone heart, with a crack between them.
    crack = [(0, 190), (-16, 150), (14, 112), (-12, 70), (0, 0)]
    half = [(60, 52), (104, 110), (120, 160), (106, 204), (68, 224), (28, 216)]
    for way in (-1, 1):
        Pen(pen.scenery, pen.at(way * 13, 86)).shape("#e2566b", [*crack, *((way * x, up) for x, up in half)])
    cabin = pen.moved(-330, -50)
    for up in range(0, 96, 16):
        cabin.box(_TIMBER, 0, up, (170, 13), 6)
    cabin.shape("#5d4638", [(-106, 92), (0, 160), (106, 92)])
    cabin.box("#5d4638", -30, 0, (38, 66))
    cabin.box(GOLD, 40, 34, (36, 32))
    for emoji, x, up in (("🪑", 220, -60), ("🔥", 310, -80), ("🪑", 400, -60), ("🌵", -190, -120)):
        pen.picture(emoji, x, up, 104)


def draw_city(pen: Pen) -> None:
    _plot(pen, "#aab1c4", "#848ca3")
    luck = Random(4)
    for x in range(-390, 400, 130):
        pen.box("#7d86a6", x, 100, (110, luck.uniform(170, 215)), lined=False)
    for number, x in enumerate(range(-420, 430, 140)):
        floors, wall = luck.randint(2, 4), ("#b9695a", "#6f7fa8", "#c9a36b", "#7f9c94")[number % 4]
        pen.box(wall, x, 84, (122, 26 + floors * 44))
        pen.box(mix(wall, NIGHT, 0.35), x, 106 + floors * 44, (132, 9))
        for up in range(100, 100 + floors * 44, 44):
            for across in (-36, 0, 36):
                pen.box(GOLD if luck.random() < 0.35 else "#39425f", x + across, up, (16, 24))
    stall = pen.moved(-310, -70)
    stall.box("#39425f", 0, 0, (170, 110))
    stall.picture("🍜", 0, 42, 60)
    stall.box(_TIMBER, 0, 0, (180, 44))
    for number, x in enumerate(range(-84, 90, 28)):
        stall.box(CREAM if number % 2 else "#e2483d", x, 100, (26, 38), 6)
    for emoji, x, up in (("🗑️", 220, -60), ("🦝", 300, -90), ("🛒", 410, -70)):
        pen.picture(emoji, x, up, 104)


def _plot(pen: Pen, ground: str, edge: str) -> None:
    pen.box(edge, 0, -176, (RETREAT_WIDTH, 420), 110)
    pen.box(ground, 0, -156, (RETREAT_WIDTH, 400), 110, lined=False)
