"""What is printed on each control, and what a listener is told that it is called."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from language import tr, tr_later, trc
from language.current import Language, language

Family = Literal["xbox", "playstation", "nintendo", "left joy-con", "right joy-con"]
Symbol = Literal["", "cross", "circle", "square", "triangle", "up", "down", "left", "right"]

_KEYS = {
    "return": tr_later("Enter"),
    "keypad enter": tr_later("Keypad enter"),
    "backspace": tr_later("Backspace"),
    "tab": tr_later("Tab"),
    "up": tr_later("Up"),
    "down": tr_later("Down"),
    "left": tr_later("Left"),
    "right": tr_later("Right"),
}
_MOUSE_BUTTONS = {
    "right button": tr_later("Right click"),
    "middle button": tr_later("Middle click"),
    "side button 1": tr_later("Side button 1"),
    "side button 2": tr_later("Side button 2"),
}
# By the name of the control, less its number.
_ENCODER_CONTROLS = {
    "button": tr_later("Button {number}"),
    "axis plus": tr_later("Axis {number} plus"),
    "axis minus": tr_later("Axis {number} minus"),
    "hat up": tr_later("Hat {number} up"),
    "hat down": tr_later("Hat {number} down"),
    "hat left": tr_later("Hat {number} left"),
    "hat right": tr_later("Hat {number} right"),
    "stick up": tr_later("Stick up"),
    "stick down": tr_later("Stick down"),
    "stick left": tr_later("Stick left"),
    "stick right": tr_later("Stick right"),
}


class Glyph(Struct, frozen=True):
    """How a hint shows and says a control. Where there is a `symbol`, it is drawn in place of `text`."""

    text: str
    symbol: Symbol = ""
    said: str = ""


def worded(text: str, said: str = "") -> Glyph:
    return Glyph(text, said=said or text)


def unbound() -> Glyph:
    return Glyph("", said=tr("no button"))


def key_glyph(control: str) -> Glyph:
    """A key that we have no word for keeps SDL's name."""
    if control == "escape":
        return worded(tr("Esc"), tr("Escape"))
    if control == "space":
        return worded(trc("key", "Space"))
    return worded(tr(_KEYS[control]) if control in _KEYS else control.capitalize())


def mouse_glyph(control: str) -> Glyph | None:
    return worded(tr(_MOUSE_BUTTONS[control])) if control in _MOUSE_BUTTONS else None


def encoder_glyph(control: str) -> Glyph:
    words = control.split()
    kind = " ".join(word for word in words if not word.isdigit())
    return worded(tr(_ENCODER_CONTROLS[kind], number="".join(filter(str.isdigit, words))))


def pad_glyph(family: Family, control: str) -> Glyph | None:
    """None for a control that such a pad lacks."""
    return _printed(language())[family].get(control)


@lru_cache(1)
def _printed(_: Language) -> dict[Family, dict[str, Glyph]]:
    xbox, plus, minus = _xbox(), worded("+", tr("Plus")), worded("-", tr("Minus"))
    capture, zl, zr = worded(tr("Capture")), worded("ZL", "Z L"), worded("ZR", "Z R")
    shapes: dict[str, tuple[str, Symbol]] = {
        "a": (tr("Cross"), "cross"),
        "b": (tr("Circle"), "circle"),
        "x": (trc("shape", "Square"), "square"),
        "y": (tr("Triangle"), "triangle"),
    }
    # Held sideways. SDL names its four buttons by where a whole Nintendo pad has them, with A on the right.
    joy_con = {
        **{f"left stick {way}": encoder_glyph(f"stick {way}") for way in ("up", "down", "left", "right")},
        "lb": worded("SL", "S L"),
        "rb": worded("SR", "S R"),
        "ls": worded(tr("Stick click")),
    }
    return {
        "xbox": xbox,
        "playstation": {
            **xbox,
            **{control: Glyph(name, symbol, name) for control, (name, symbol) in shapes.items()},
            "start": worded(trc("button", "Options")),
            "back": xbox["share"],
            "share": worded(trc("button", "Mute")),
            "lb": worded("L1"),
            "rb": worded("R1"),
            "lt": worded("L2"),
            "rt": worded("R2"),
            "ls": worded("L3"),
            "rs": worded("R3"),
        },
        "nintendo": {
            **xbox,
            "start": plus,
            "back": minus,
            "share": capture,
            "lb": worded("L"),
            "rb": worded("R"),
            "lt": zl,
            "rt": zr,
        },
        "left joy-con": {
            **joy_con,
            "a": Glyph(tr("Right arrow"), "right", tr("the right arrow button")),
            "b": Glyph(tr("Down arrow"), "down", tr("the down arrow button")),
            "x": Glyph(tr("Up arrow"), "up", tr("the up arrow button")),
            "y": Glyph(tr("Left arrow"), "left", tr("the left arrow button")),
            "start": minus,
            "guide": capture,
            "paddle 2": worded("L"),
            "paddle 4": zl,
        },
        "right joy-con": {
            **joy_con,
            **{control: worded(letter) for control, letter in zip("abxy", "XAYB", strict=True)},
            "start": plus,
            "guide": xbox["guide"],
            "paddle 1": worded("R"),
            "paddle 3": zr,
        },
    }


def _xbox() -> dict[str, Glyph]:
    return {
        **{way: key_glyph(way) for way in ("up", "down", "left", "right")},
        **{control: worded(control.upper()) for control in "abxy"},
        **{f"paddle {number}": worded(tr("Paddle {number}", number=number)) for number in range(1, 5)},
        "left stick up": worded(tr("Left stick up")),
        "left stick down": worded(tr("Left stick down")),
        "left stick left": worded(tr("Left stick left")),
        "left stick right": worded(tr("Left stick right")),
        "right stick up": worded(tr("Right stick up")),
        "right stick down": worded(tr("Right stick down")),
        "right stick left": worded(tr("Right stick left")),
        "right stick right": worded(tr("Right stick right")),
        "start": worded(trc("button", "Start")),
        "back": worded(trc("button", "View")),
        "guide": worded(trc("button", "Home")),
        "share": worded(trc("button", "Share")),
        "touchpad": worded(tr("Touchpad")),
        "lb": worded("LB", tr("left bumper")),
        "rb": worded("RB", tr("right bumper")),
        "lt": worded("LT", tr("left trigger")),
        "rt": worded("RT", tr("right trigger")),
        "ls": worded("LS", tr("left stick click")),
        "rs": worded("RS", tr("right stick click")),
    }
