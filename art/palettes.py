"""The three themes, and the six colours and shapes of the players."""

from dataclasses import dataclass
from typing import Literal

from pygame import Color

Tone = Literal["ink", "muted", "accent", "gain", "loss"]

NIGHT = "#101a33"
CREAM = "#fff6e6"
GOLD = "#ffd75e"

# Any two stay apart with every common kind of colour blindness. They are fills, never text colours.
PIECE_COLOURS = ("#f9ae3e", "#30a88c", "#ccadfc", "#c45414", "#96fec9", "#7d69a9")
PIECE_SHAPES = ("circle", "triangle", "square", "star", "diamond", "cross")
PIECE_NAMES = ("Amber circle", "Teal triangle", "Lilac square", "Rust star", "Mint diamond", "Violet cross")


@dataclass(frozen=True)
class Skin:
    """A surface, and the colours that text may have on it."""

    fill: str
    edge: str
    ink: str
    muted: str
    accent: str
    gain: str
    loss: str

    def tone(self, tone: Tone) -> str:
        return str(getattr(self, tone))


@dataclass(frozen=True)
class Theme:
    panel: Skin
    item: Skin
    focus: Skin
    card: Skin
    ring: str
    # Laid over whatever is behind an overlay.
    dimming: tuple[int, int, int, int]


def card_stock(fill: str) -> Skin:
    """For a picture's frame, which is the same in every theme."""
    return Skin(fill, *[NIGHT] * 6)


PAPER = card_stock(CREAM)


def _dark(fill: str, edge: str) -> Skin:
    return Skin(fill, edge, "#fffaf0", "#ccd6f0", GOLD, "#8cf0b0", "#ffbdb2")


def _light(fill: str, edge: str) -> Skin:
    return Skin(fill, edge, NIGHT, "#2e3858", "#553500", "#08461e", "#7a1010")


_STARK = Skin("#000000", "#ffffff", "#ffffff", "#ffffff", "#ffff00", "#7dff9b", "#ffb8b8")
_STARK_FOCUS = Skin("#ffff00", "#ffff00", "#000000", "#000000", "#000000", "#000000", "#000000")

THEMES = {
    "dark": Theme(
        _dark(NIGHT, "#34467f"),
        _dark("#1e2b52", "#2b3b6c"),
        _light(CREAM, CREAM),
        _light(CREAM, "#d9b45a"),
        GOLD,
        (8, 12, 28, 165),
    ),
    "light": Theme(
        _light("#fffaf0", "#2e3858"),
        _light("#efe6d2", "#cbbd9c"),
        _dark("#16224a", "#16224a"),
        _light("#ffffff", "#2e3858"),
        "#a33c00",
        (250, 244, 230, 150),
    ),
    "high-contrast": Theme(_STARK, _STARK, _STARK_FOCUS, _STARK, "#ffffff", (0, 0, 0, 225)),
}


def mix(colour: str | Color, other: str | Color, share: float) -> Color:
    return Color(colour).lerp(other, min(1.0, max(0.0, share)))
