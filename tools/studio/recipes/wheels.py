"""The wheel's ratchet and teeter, the fair, and the lottery show."""

from effects import SCALE, phrase, roll, slide, voice
from instruments import knock, struck, wood
from waves import Wave, mix, shaped


def audience(seconds: float, vowel: tuple[float, float], *tune: float) -> Wave:
    """Many voices on one vowel, each at its own pitch."""
    pitches = (150, 178, 205, 236, 270, 310, 345)
    voices = [
        (0.015 * n, voice(seconds, vowel, *(hertz * at for at in tune))) for n, hertz in enumerate(pitches)
    ]
    return shaped(mix(*voices), 0.08, seconds / 3)


RECIPES = {
    "ratchet": lambda v: mix(
        (0, knock(0.02, 1500, 5000, v)),
        (0.02, struck(392 * 2 ** (SCALE[v] / 12), 0.08, [(1, 1, 45), (3, 0.3, 70)])),
    ),
    "twang": lambda v: mix((0, wood(210)), (0, 0.7 * slide(0.35, 130, 330, 260, bright=0.7, wobble=0.1))),
    "teeter": lambda v: mix(
        (0, 0.5 * slide(0.4, 300, 370 + 30 * v, 350, 420, bright=0.75, wobble=0.03)), (0, 0.5 * roll(0.42))
    ),
    "fair": lambda v: mix(
        (0, phrase("accordion", 0.1, "G4 C5 E5 G5:2 E5 G5:3")), (0, 0.5 * phrase("bass", 0.3, "C3 G2 C3"))
    ),
    "plop": lambda v: mix((0, slide(0.12, 620, 240)), (0.08, wood(330))),
    "ooh": lambda v: audience(0.7, (320, 800), 1, 1.3 + 0.08 * v, 1.25, 0.85),
}
FREQUENT = {"ratchet"}
