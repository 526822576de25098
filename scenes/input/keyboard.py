"""Keys as controls, and keys as text."""

import re
import unicodedata
from functools import lru_cache

import pygame

from scenes.input.glyphs import Glyph, key_glyph
from scenes.input.layouts import Layout
from scenes.input.signals import DIRECTIONS, Action

# While a name is typed these keep their meaning, as a player's own keys may all be letters.
WHILE_TYPING = {
    **{way.value: way for way in DIRECTIONS},
    "return": Action.CONFIRM,
    "keypad enter": Action.CONFIRM,
    "escape": Action.MENU,
}
_DEFAULTS = {
    **WHILE_TYPING,
    "space": Action.CONFIRM,
    "backspace": Action.BACK,
    "w": Action.WHY,
    "s": Action.STATUS,
    "h": Action.HISTORY,
    "r": Action.REPEAT,
    "i": Action.WHERE,
    "m": Action.MAP,
}
# Unseen, but part of the spelling: the zero-width space, the two joiners, and the tags in Scotland's flag.
_SPELLING = re.compile("[\u200b-\u200d\U000e0020-\U000e007f]")
_NAMELESS = "key "


def key_control(event: pygame.Event) -> str:
    scancode = getattr(event, "scancode", 0)
    name = pygame.key.name(event.key, use_compat=False).lower()
    if not name.isascii() and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        # Under a Cyrillic or Greek layout, the Latin letter is still printed on the key.
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return name or f"{_NAMELESS}{scancode}"


def writes(control: str) -> bool:
    """Whether the key changes the text in a field."""
    return len(control.removeprefix("keypad ")) == 1 or control in ("space", "backspace")


def one_line(text: str) -> str:
    spaced = " ".join(text.splitlines()).replace("\t", " ")
    return "".join(
        sign
        for sign in spaced
        if unicodedata.category(sign) not in ("Cc", "Cf", "Cs") or _SPELLING.match(sign)
    )


@lru_cache(64)
def _is_a_key(control: str) -> bool:
    """SDL looks through every name, and hints ask in every frame."""
    try:
        pygame.key.key_code(control)
    except ValueError:
        return control.startswith(_NAMELESS)
    return True


def _glyph(control: str) -> Glyph | None:
    return key_glyph(control) if _is_a_key(control) else None


KEYS = Layout(_DEFAULTS, _glyph)
