"""Which controls each sort of device has, what is printed on them, and what they do at first."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from scenes.input.signals import DIRECTIONS, Action

Family = Literal["xbox", "playstation", "nintendo", "left joy-con", "right joy-con"]
Symbol = Literal["", "cross", "circle", "square", "triangle", "up", "down", "left", "right"]


@dataclass(frozen=True)
class Glyph:
    """How a prompt shows and says a control. Where there is a `symbol`, it is drawn in place of `text`."""

    text: str
    symbol: Symbol = ""
    said: str = ""


UNBOUND = Glyph("", said="no button")


@dataclass(frozen=True)
class Layout:
    """`glyph` gives None for a control that the device lacks. Prompts show an action's first control."""

    defaults: Mapping[str, Action]
    glyph: Callable[[str], Glyph | None]


def worded(text: str, said: str = "") -> Glyph:
    return Glyph(text, said=said or text)


def _ways(part: str) -> dict[str, Action]:
    return {f"{part} {way}".strip(): way for way in DIRECTIONS}


_MOUSE_GLYPHS = {
    "right button": worded("Right click"),
    "middle button": worded("Middle click"),
    "side button 1": worded("Side button 1"),
    "side button 2": worded("Side button 2"),
}
CLICK = worded("Click")
MOUSE = Layout({"right button": Action.BACK}, _MOUSE_GLYPHS.get)

_PAD_DEFAULTS = {
    **_ways(""),
    **_ways("left stick"),
    "a": Action.CONFIRM,
    "b": Action.BACK,
    "start": Action.MENU,
    "y": Action.WHY,
    "x": Action.STATUS,
    "lb": Action.HISTORY,
    "rb": Action.REPEAT,
}
_XBOX = {
    **{control: worded(control.capitalize()) for control in _ways("")},
    **{control: worded(control.capitalize()) for control in _ways("left stick") | _ways("right stick")},
    **{control: worded(control.upper()) for control in "abxy"},
    **{f"paddle {number}": worded(f"Paddle {number}") for number in range(1, 5)},
    "start": worded("Start"),
    "back": worded("View"),
    "guide": worded("Home"),
    "share": worded("Share"),
    "touchpad": worded("Touchpad"),
    "lb": worded("LB", "left bumper"),
    "rb": worded("RB", "right bumper"),
    "lt": worded("LT", "left trigger"),
    "rt": worded("RT", "right trigger"),
    "ls": worded("LS", "left stick click"),
    "rs": worded("RS", "right stick click"),
}
# Held sideways. SDL names its four buttons by where a whole Nintendo pad has them, with A on the right.
_JOY_CON = {
    **{control: worded(f"Stick {way}") for control, way in _ways("left stick").items()},
    "lb": worded("SL", "S L"),
    "rb": worded("SR", "S R"),
    "ls": worded("Stick click"),
}
_ARROWS: dict[str, Symbol] = {"a": "right", "b": "down", "x": "up", "y": "left"}
_PRINTED: dict[Family, dict[str, Glyph]] = {
    "xbox": _XBOX,
    "playstation": {
        **_XBOX,
        "a": Glyph("Cross", "cross", "Cross"),
        "b": Glyph("Circle", "circle", "Circle"),
        "x": Glyph("Square", "square", "Square"),
        "y": Glyph("Triangle", "triangle", "Triangle"),
        "start": worded("Options"),
        "back": worded("Share"),
        "share": worded("Mute"),
        "lb": worded("L1"),
        "rb": worded("R1"),
        "lt": worded("L2"),
        "rt": worded("R2"),
        "ls": worded("L3"),
        "rs": worded("R3"),
    },
    "nintendo": {
        **_XBOX,
        "start": worded("+", "Plus"),
        "back": worded("-", "Minus"),
        "share": worded("Capture"),
        "lb": worded("L"),
        "rb": worded("R"),
        "lt": worded("ZL", "Z L"),
        "rt": worded("ZR", "Z R"),
    },
    "left joy-con": {
        **_JOY_CON,
        **{
            key: Glyph(f"{way.title()} arrow", way, f"the {way} arrow button") for key, way in _ARROWS.items()
        },
        "start": worded("-", "Minus"),
        "guide": worded("Capture"),
        "paddle 2": worded("L"),
        "paddle 4": worded("ZL", "Z L"),
    },
    "right joy-con": {
        **_JOY_CON,
        **{key: worded(letter) for key, letter in zip("abxy", "XAYB", strict=True)},
        "start": worded("+", "Plus"),
        "guide": worded("Home"),
        "paddle 1": worded("R"),
        "paddle 3": worded("ZR", "Z R"),
    },
}
_MAKERS: dict[Family, tuple[int, tuple[str, ...]]] = {
    "playstation": (0x054C, ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5")),
    "nintendo": (0x057E, ("nintendo", "switch pro", "joy-con")),
}


def family_of(guid: str, name: str) -> Family:
    """Whose symbols a pad carries, by the USB vendor in its GUID or else by its name."""
    # Only the name tells a lone Joy-Con: on Linux, a pair can have the left one's product id.
    if lone := re.search(r"Joy-Con \(([LR])\)", name):
        return "left joy-con" if lone[1] == "L" else "right joy-con"
    vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
    for family, (maker, words) in _MAKERS.items():
        if vendor == maker or any(word in name.lower() for word in words):
            return family
    return "xbox"


def pad_layout(family: Family) -> Layout:
    printed = _PRINTED[family]
    return Layout({key: action for key, action in _PAD_DEFAULTS.items() if key in printed}, printed.get)


def encoder_layout(buttons: int, axes: int, hats: int) -> Layout:
    """A first guess for a device that SDL does not know, made from the controls that it really has."""
    steering = {control: way for hat in range(hats) for control, way in _ways(f"hat {hat + 1}").items()}
    if axes >= 2:
        steering |= _ways("stick")
    first = [Action.CONFIRM, Action.BACK]
    if not steering:
        # A box of two switches is more use with a way to move than with Back.
        first = [Action.CONFIRM, Action.DOWN, Action.BACK, Action.UP, Action.LEFT, Action.RIGHT]
    actions = [*first, Action.WHY, Action.STATUS, Action.HISTORY, Action.REPEAT, Action.MENU]
    keys = [f"button {number + 1}" for number in range(buttons)]
    levers = [f"axis {number + 1} {end}" for number in range(axes) for end in ("plus", "minus")]
    glyphs = {control: worded(control.capitalize()) for control in (*steering, *keys, *levers)}
    return Layout(steering | dict(zip(keys, actions, strict=False)), glyphs.get)
