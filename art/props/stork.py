"""The stork, in a postman's cap, and the bundles that it brings."""

from pygame import Surface, Vector2

from art.palettes import GOLD, NIGHT
from art.sketch import Sketch
from art.sprite_cache import cached_sprite

FLAPS = 6
BLANKETS = ("#ff9ec4", "#8fd3ff", "#ffe07a", "#b7f0a8")
_WHITE, _SHADE, _BEAK = "#ffffff", "#d5def2", "#ff7a3c"
_VIEW = (-210, -150, 420, 300)
# How far up the wing is, in each flap.
_LIFTS = (1.0, 0.6, -0.35, -0.8, -0.3, 0.55)


def flap_at(seconds: float) -> int:
    return int(seconds * 11) % FLAPS


def beak_of(width: int, facing: int = 1) -> Vector2:
    """Where a bundle's knot hangs, from the middle of a stork of this width."""
    return Vector2(178 * facing, -36) * width / _VIEW[2]


def _wing(pen: Sketch, x: float, lift: float, fill: str) -> None:
    def path(*points: tuple[float, float]) -> list[str]:
        return [f"{x + across} {-up * lift:.1f}" for across, up in points]

    edge = path((34, 0), (52, 70), (10, 124), (-62, 138))
    tips = path((-76, 128), (-52, 112), (-88, 104), (-58, 86), (-90, 72), (-58, 58), (-78, 40), (-46, 30))
    pen.shape("#39425f", f"M{edge[0]}C{' '.join(edge[1:])}L{'L'.join(tips)}L{x - 40} 0")
    inner = path((-22, 128), (-30, 90), (-44, 50), (-40, 0))
    front = path((50, 62), (20, 108))
    pen.shape(fill, f"M{edge[0]}C{' '.join(front)} {inner[0]}C{' '.join(inner[1:])}")


@cached_sprite
def stork(width: int, flap: int = 0, facing: int = 1, sorry: bool = False) -> Surface:
    """In flight, with its body in the middle. `sorry` is for when it has brought nothing."""
    pen, lift = Sketch(), _LIFTS[flap % FLAPS]
    with pen.moved(0, lift * 5, facing=facing):
        for drop in (0, 16):
            pen.line(
                _BEAK, f"M-60 24L-128 {38 + drop}L-182 {34 + drop * 1.6}l-16 -9m16 9l-17 8", 6, lined=True
            )
        _wing(pen, 8, lift * 0.86, _SHADE)
        pen.shape("#39425f", "M-70 -8L-132 -12L-112 2L-134 12L-108 18L-120 30L-66 28")
        pen.shape(
            _WHITE,
            "M-92 8C-70 -32 -10 -34 24 -18C52 -6 54 -30 58 -56C64 -96 124 -96 126 -58"
            "C126 -36 106 -32 92 -30C88 20 56 48 0 48C-40 48 -76 36 -92 8",
        )
        pen.shape(_SHADE, "M-78 20C-40 40 50 44 80 0C66 34 40 45 0 45C-34 45 -62 36 -78 20", lined=False)
        pen.line("#e2483d", "M56 -26Q74 -14 92 -24", 11, lined=True)
        pen.shape(_BEAK, "M116 -68Q160 -58 200 -34Q156 -34 112 -42Q122 -54 116 -68")
        pen.line(NIGHT, "M120 -52L184 -38", 3)
        pen.oval("#ffb3c7", 92, -45, 9, 6, lined=False)
        if sorry:
            pen.line(NIGHT, "M88 -62Q97 -54 107 -63", 4)
        else:
            pen.oval(NIGHT, 99, -62, 6, 8, lined=False)
            pen.oval(_WHITE, 101, -65, 2.5, lined=False)
        pen.shape("#3f6fd8", "M60 -76L56 -106Q90 -122 118 -108L116 -82Q90 -90 60 -76")
        pen.shape("#24408f", "M92 -86Q122 -92 140 -78Q116 -74 92 -86")
        pen.oval(GOLD, 98, -101, 6, lined=False)
        _wing(pen, -10, lift, _WHITE)
    return pen.painted(_VIEW, width / _VIEW[2])


def sketch_bundle(pen: Sketch, blanket: str, skin: str = "") -> None:
    """From its knot, at the origin, down to 110. With a `skin`, a baby looks out."""
    pen.shape(blanket, "M0 8C-10 -16 -34 -12 -26 2Q-16 12 0 8C10 -16 34 -12 26 2Q16 12 0 8")
    pen.shape(blanket, "M0 6C-14 34 -48 50 -46 80C-44 114 44 114 46 80C48 50 14 34 0 6")
    if skin:
        pen.oval(skin, 0, 62, 25, 23)
        pen.line(NIGHT, "M-15 60q5 5 10 0M5 60q5 5 10 0M0 40q-6 6 2 9", 3)
        pen.shape(blanket, "M-46 76Q0 66 45 72C50 114 -46 116 -46 76")
    pen.line("#ffffffb0", "M-32 86Q-26 98 -10 100", 5)
    pen.heart("#ffffff", 14, 88, 9, lined=False)


@cached_sprite
def bundle(height: int, blanket: int = 0, skin: str = "") -> Surface:
    """Its knot is at the middle of its top edge."""
    pen = Sketch()
    sketch_bundle(pen, BLANKETS[blanket % len(BLANKETS)], skin)
    return pen.painted((-52, -12, 104, 124), height / 124)


@cached_sprite
def parachute(width: int, blanket: int = 0) -> Surface:
    """Its cords meet at the middle of its bottom edge."""
    pen = Sketch()
    pen.line("#ffffff", "M-76 -70L0 0L76 -70M-26 -70L0 0L26 -70", 3)
    pen.shape(
        BLANKETS[blanket % len(BLANKETS)],
        "M-78 -68C-76 -156 76 -156 78 -68Q52 -84 26 -68Q0 -84 -26 -68Q-52 -84 -78 -68",
    )
    pen.shape(_WHITE, "M0 -134Q28 -116 26 -68Q0 -84 -26 -68Q-28 -116 0 -134")
    return pen.painted((-84, -140, 168, 142), width / 168)


@cached_sprite
def pram(width: int, colour: str, facing: int = 1) -> Surface:
    """It stands on its bottom edge. Draw its babies first: the rim is 45% of the way down."""
    pen = Sketch()
    with pen.moved(0, 0, facing=facing):
        pen.line("#c9d2e8", "M-84 -104L-108 -150H-128M-48 -28L30 -70M48 -28L-30 -70", 6, lined=True)
        pen.shape("#ffffff", "M30 -110L34 -192C84 -190 108 -156 106 -110")
        pen.line("#9aa6c8", "M34 -112L70 -180M34 -112L96 -152", 4)
        pen.shape(colour, "M-92 -110H106C104 -66 76 -50 46 -50H-34C-66 -50 -90 -66 -92 -110")
        pen.box("#ffffff", -98, -116, 210, 16, 8)
        pen.heart("#ffffff", 6, -76, 15, lined=False)
        for x in (-48, 54):
            pen.oval("#39425f", x, -28, 25)
            pen.oval("#ffffff", x, -28, 15, lined=False)
            pen.oval(GOLD, x, -28, 6, lined=False)
    return pen.painted((-140, -200, 280, 200), width / 280)
