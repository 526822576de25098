"""Which controls each sort of device has, and what they do at first."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct

from scenes.input.glyphs import Family, Glyph, encoder_glyph, mouse_glyph, pad_glyph
from scenes.input.signals import DIRECTIONS, Action


class Layout(Struct, frozen=True):
    """`glyph` gives None for a control that the device lacks. Prompts show an action's first control."""

    defaults: Mapping[str, Action]
    glyph: Callable[[str], Glyph | None]


def _ways(part: str) -> dict[str, Action]:
    return {f"{part} {way}".strip(): way for way in DIRECTIONS}


MOUSE = Layout({"right button": Action.BACK}, mouse_glyph)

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
    "back": Action.WHERE,
    "rt": Action.MAP,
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
    defaults = {control: action for control, action in _PAD_DEFAULTS.items() if pad_glyph(family, control)}
    return Layout(defaults, partial(pad_glyph, family))


def encoder_layout(buttons: int, axes: int, hats: int) -> Layout:
    """A first guess for a device that SDL does not know, made from the controls that it really has."""
    directions = {control: way for hat in range(hats) for control, way in _ways(f"hat {hat + 1}").items()}
    if axes >= 2:
        directions |= _ways("stick")
    first = [Action.CONFIRM, Action.BACK]
    if not directions:
        # A box of two switches is more use with a way to move than with Back.
        first = [Action.CONFIRM, Action.DOWN, Action.BACK, Action.UP, Action.LEFT, Action.RIGHT]
    actions = [*first, Action.WHY, Action.STATUS, Action.HISTORY, Action.REPEAT, Action.MENU]
    actions += [Action.WHERE, Action.MAP]
    keys = [f"button {number + 1}" for number in range(buttons)]
    ends = [f"axis {number + 1} {end}" for number in range(axes) for end in ("plus", "minus")]
    controls = {*directions, *keys, *ends}
    return Layout(
        directions | dict(zip(keys, actions, strict=False)),
        lambda control: encoder_glyph(control) if control in controls else None,
    )
