"""A hospital's bed, heart monitor and robot doctor."""

from pygame import Rect, Surface, Vector2

from art.canvas import Canvas
from art.palettes import GOLD, NIGHT, mix
from art.shapes import patch
from art.sketch import Sketch
from art.sprite_cache import cached_sprite

TRACE = "#7dff9b"
_STEEL, _WHITE, _SCREEN = "#aebbd6", "#ffffff", "#0a2429"
_BED = (-210, -300, 420, 300)
# One heartbeat: how far through it each corner is, and how high.
_BEAT = ((0, 0), (0.05, -0.2), (0.13, 1), (0.23, -0.55), (0.3, 0), (0.44, 0), (0.52, 0.2), (0.6, 0))


@cached_sprite
def bed(width: int, colour: str) -> tuple[Surface, Surface]:
    """Seen from its foot: what lies behind the patient, and the blanket that lies over them.

    Both stand on their bottom edge. The blanket's top is half way down.
    """
    back, front = Sketch(), Sketch()
    back.box(_STEEL, -150, -292, 300, 220, 44)
    back.box("#e4f1f7", -132, -274, 264, 190, 30)
    back.shape(_WHITE, "M-112 -252Q0 -270 112 -252Q100 -200 116 -140H-116Q-100 -200 -112 -252")
    for x in (-164, 164):
        front.line(_STEEL, f"M{x} -70V-24", 12, lined=True)
        front.oval("#39425f", x, -17, 14)
    front.shape(colour, "M-146 -150Q0 -166 146 -150Q182 -110 194 -48H-194Q-182 -110 -146 -150")
    fold = mix(colour, NIGHT, 0.2)
    front.line(fold, "M-100 -122Q-120 -100 -128 -72M100 -122Q120 -100 128 -72M-24 -120V-96M24 -120V-96", 6)
    front.shape(_WHITE, "M-148 -154Q0 -170 148 -154L166 -126Q0 -142 -166 -126")
    front.box("#e4f1f7", -186, -84, 372, 46, 16)
    front.line(_STEEL, "M-150 -61H-50M50 -61H150", 8)
    front.heart("#e2483d", 0, -60, 17, lined=False)
    return back.painted(_BED, width / _BED[2]), front.painted(_BED, width / _BED[2])


@cached_sprite
def monitor(width: int) -> Surface:
    """Its screen is dark; `screen_of` says where that is."""
    pen = Sketch()
    pen.box("#dfe7f5", 3, 3, 434, 274, 30)
    pen.box("#b9c5de", 6, 236, 428, 38, 24, lined=False)
    pen.box(_SCREEN, 22, 22, 396, 204, 16)
    for x in range(55, 418, 33):
        pen.line("#16454a", f"M{x} 27V221", 2)
    for y in range(56, 226, 34):
        pen.line("#16454a", f"M27 {y}H413", 2)
    for x, colour in ((52, "#e2483d"), (90, GOLD), (128, "#30a88c")):
        pen.oval(colour, x, 252, 11)
    pen.line("#6b7490", "M320 244V262M340 244V262M360 244V262M380 244V262", 6)
    return pen.painted((0, 0, 440, 280), width / 440)


def screen_of(monitor: Rect) -> Rect:
    return patch(monitor, 0.065, 0.1, 0.87, 0.685)


def draw_trace(canvas: Canvas, screen: Rect, beats: float, colour: str = TRACE, shown: float = 3) -> None:
    """The last few heartbeats. A new one comes in at the right as `beats` passes each whole number."""
    stride, height = screen.width / shown, screen.height * 0.6
    points = [
        Vector2(screen.right - (beats - beat - along) * stride, screen.top + height * (1.04 - up))
        for beat in range(int(beats - shown) - 1, int(beats) + 2)
        for along, up in _BEAT
    ]
    line = max(2, screen.width // 70)
    with canvas.within(screen):
        canvas.lines(mix(_SCREEN, colour, 0.3), points, line * 3)
        canvas.lines(colour, points, line)


@cached_sprite
def doctor(height: int, mood: str = "calm", facing: int = 1) -> Surface:
    """A robot on one wheel, which is `calm`, `glad` or `cross`. It stands on its bottom edge."""
    pen, glow = Sketch(), "#ff8a7a" if mood == "cross" else TRACE
    with pen.moved(0, 0, facing=facing):
        pen.oval("#39425f", 0, -34, 31)
        pen.oval(_STEEL, 0, -34, 13)
        hand = {"calm": (92, -150), "glad": (98, -246), "cross": (112, -196)}[mood]
        for path in (f"M48 -186Q86 -170 {hand[0]} {hand[1]}", "M-48 -186Q-92 -170 -76 -126"):
            pen.line(_STEEL, path, 13, lined=True)
        pen.oval("#8fd3ff", *hand, 15)
        pen.shape(_WHITE, "M-46 -210H46Q66 -140 68 -62Q0 -44 -68 -62Q-66 -140 -46 -210")
        pen.shape("#30a88c", "M-22 -210H22L0 -160")
        pen.line("#c9d2e8", "M0 -156V-58M22 -108H50V-86H22Z", 4)
        pen.line("#39425f", "M-32 -208Q-44 -150 -24 -140M32 -208Q40 -180 34 -160", 6)
        pen.oval(GOLD, 34, -152, 10)
        pen.box("#c99459", -108, -156, 58, 76, 7)
        pen.box(_WHITE, -100, -146, 42, 58, 2, lined=False)
        pen.line("#8794aa", "M-93 -132h28m-28 13h28m-28 13h18", 4)
        for x in (-82, 66):
            pen.box("#8fd3ff", x, -286, 16, 42, 7)
        pen.box("#dfe7f5", -70, -322, 140, 112, 40)
        pen.box(_SCREEN, -53, -296, 110, 70, 26)
        faces = {
            "calm": "M-20 -274v12M26 -274v12M-8 -243H14",
            "glad": "M-32 -266q11 -18 22 0M14 -266q11 -18 22 0M-14 -249q17 18 34 0",
            "cross": "M-32 -280l22 11v8M38 -280l-22 11v8M-12 -240q15 -14 30 0",
        }
        pen.line(glow, faces[mood], 8)
        pen.oval(_WHITE, 26, -324, 23)
        pen.oval(_STEEL, 26, -324, 9, lined=False)
    return pen.painted((-132, -352, 264, 352), height / 352)
