"""The colours of the artwork, the six colours and shapes of the players, and the record of a skin."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from pygame import Color

from language import tr_later

Tone = Literal["ink", "muted", "accent", "gain", "loss"]

NIGHT = "#101a33"
CREAM = "#fff6e6"
GOLD = "#ffd75e"

# Any two stay apart with every common kind of colour blindness. They are fills, never text colours.
PIECE_COLOURS = ("#f9ae3e", "#30a88c", "#ccadfc", "#c45414", "#96fec9", "#7d69a9")
PIECE_SHAPES = ("circle", "triangle", "square", "star", "diamond", "cross")
PIECE_NAMES = (
    tr_later("Amber circle"),
    tr_later("Teal triangle"),
    tr_later("Lilac square"),
    tr_later("Rust star"),
    tr_later("Mint diamond"),
    tr_later("Violet cross"),
)


class Skin(Struct, frozen=True):
    """How a widget looks in one state, and the colours that text may have on it. See `art/theme.py`."""

    # Of a gradient, the middle colour.
    fill: str
    edge: str
    ink: str
    muted: str
    accent: str
    gain: str
    loss: str
    # The names under which the theme files describe it.
    element: str
    class_id: str
    state: str
    # At 1080p.
    radius: int
    border: int
    shadow: int

    def tone(self, tone: Tone) -> str:
        return str(getattr(self, tone))

    def tinted(self, fill: str, edge: str = "") -> "Skin":
        """The same shape in a colour that the game chooses, such as a player's."""
        return replace(self, fill=fill, edge=edge or self.edge)


def mix(colour: str | Color, other: str | Color, share: float) -> Color:
    return Color(colour).lerp(other, min(1.0, max(0.0, share)))
