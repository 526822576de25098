"""What a desktop's keys mean in a list and in a text field, and which of them belong to the system."""

import sys

import pygame

from scenes.input.signals import Action, Edit, Jump, Span, Verb

MAC = sys.platform == "darwin"
MODIFIERS = {
    "left shift": pygame.KMOD_LSHIFT,
    "right shift": pygame.KMOD_RSHIFT,
    "left ctrl": pygame.KMOD_LCTRL,
    "right ctrl": pygame.KMOD_RCTRL,
    "left alt": pygame.KMOD_LALT,
    "right alt": pygame.KMOD_RALT,
    "left gui": pygame.KMOD_LGUI,
    "right gui": pygame.KMOD_RGUI,
    # SDL's names for the same keys on Windows and macOS.
    "left windows": pygame.KMOD_LGUI,
    "right windows": pygame.KMOD_RGUI,
    "left option": pygame.KMOD_LALT,
    "right option": pygame.KMOD_RALT,
    "left command": pygame.KMOD_LGUI,
    "right command": pygame.KMOD_RGUI,
    "modeswitch": pygame.KMOD_MODE,
}
# With one of these held, a key is not a plain key.
COMMANDING = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
_SYSTEM_KEYS = ("capslock", "numlock", "scrolllock", "printscreen", "power", "sleep", "eject", "mute")
_SYSTEM_FAMILIES = ("volume", "audio", "brightness", "kbdillum", "displayswitch")
WITHOUT_NUM_LOCK = {
    "keypad 7": "home",
    "keypad 8": "up",
    "keypad 9": "pageup",
    "keypad 4": "left",
    "keypad 6": "right",
    "keypad 1": "end",
    "keypad 2": "down",
    "keypad 3": "pagedown",
    "keypad 0": "insert",
    "keypad .": "delete",
}
_JUMPS = {
    "tab": (Action.DOWN, Jump.NEXT),
    "home": (Action.UP, Jump.FIRST),
    "end": (Action.DOWN, Jump.LAST),
    "pageup": (Action.UP, Jump.PAGE_UP),
    "pagedown": (Action.DOWN, Jump.PAGE_DOWN),
}
_COMMANDS = {"a": Verb.SELECT_ALL, "c": Verb.COPY, "insert": Verb.COPY, "x": Verb.CUT}
_WAYS = {"left": -1, "home": -1, "backspace": -1, "right": 1, "end": 1, "delete": 1}


def is_system_key(control: str) -> bool:
    return control in MODIFIERS or control in _SYSTEM_KEYS or control.startswith(_SYSTEM_FAMILIES)


def switches_screen(control: str, held: int) -> bool:
    others = held & COMMANDING
    with_alt = bool(others) and not others & ~pygame.KMOD_ALT
    return with_alt if control in ("return", "keypad enter") else control == "f11" and not others


def jump_of(control: str, held: int) -> tuple[Action, Jump] | tuple[None, None]:
    if control == "tab" and held & pygame.KMOD_SHIFT:
        return Action.UP, Jump.PREVIOUS
    return _JUMPS.get(control, (None, None))


def may_type(held: int) -> bool:
    """AltGr types, and Windows reports it as Ctrl and Alt together. So does a Mac's Option key."""
    if held & pygame.KMOD_GUI:
        return False
    return bool(held & pygame.KMOD_ALT) if held & pygame.KMOD_CTRL else MAC or not held & pygame.KMOD_LALT


def pastes(control: str, held: int) -> bool:
    if control == "insert":
        return bool(held & pygame.KMOD_SHIFT) and not held & COMMANDING
    return control == "v" and _is_command(held)


def edit_of(control: str, held: int) -> Edit | None:
    shifted, command = held & pygame.KMOD_SHIFT, _is_command(held)
    if command and control in ("y", "z"):
        return Edit(Verb.REDO if shifted or control == "y" else Verb.UNDO)
    if command and control in _COMMANDS:
        return Edit(_COMMANDS[control])
    if control not in _WAYS:
        return None
    if not held & COMMANDING:
        if control == "delete" and shifted:
            return Edit(Verb.CUT)
        span = Span.LETTER
    elif command:
        span = Span.LINE if MAC else Span.WORD
    elif MAC and not held & COMMANDING & ~pygame.KMOD_ALT:
        span = Span.WORD
    else:
        return None
    verb = Verb.DELETE if control in ("backspace", "delete") else Verb.SELECT if shifted else Verb.MOVE
    return Edit(verb, _WAYS[control], Span.LINE if control in ("home", "end") else span)


def _is_command(held: int) -> bool:
    """Whether Cmd on a Mac, or Ctrl elsewhere, is held with nothing but Shift."""
    key = pygame.KMOD_GUI if MAC else pygame.KMOD_CTRL
    return bool(held & key) and not held & COMMANDING & ~key
