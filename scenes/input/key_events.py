"""Turns the keyboard's events into presses, text and edits, and leaves the system's shortcuts alone."""

from collections.abc import Mapping

import pygame

from scenes.input import clipboard, shortcuts
from scenes.input.bindings import Bindings
from scenes.input.holds import Holds
from scenes.input.keyboard import WHILE_TYPING, key_control, one_line, writes
from scenes.input.signals import KEYBOARD, Action, Composing, FullScreen, Press, Signal, Typed


class KeyEvents:
    def __init__(self, bindings: Bindings, holds: Holds) -> None:
        # Whether a player is being asked for a key. An arcade panel's buttons may be Ctrl, Alt and Shift.
        self.learning = False
        self._bindings = bindings
        self._holds = holds
        self._typing = False
        self._composing = ""
        # The key whose text is not wanted: part of a shortcut, or the space bar that opened the field.
        self._silent_key = ""
        # A modifier that is down by itself, and one that has come up with nothing else pressed.
        self._lone = self._tapped = ""
        pygame.key.stop_text_input()

    @property
    def typing(self) -> bool:
        """Whether a field is open. Only then may an input method take keys, or a touch keyboard rise."""
        return self._typing

    @typing.setter
    def typing(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing, self._composing = typing, ""
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    @property
    def actions(self) -> Mapping[str, Action]:
        actions = self._bindings.actions
        if self.typing:
            return {key: action for key, action in actions.items() if not writes(key)} | WHILE_TYPING
        return actions

    def read(self, event: pygame.Event) -> list[Signal]:
        match event.type:
            case pygame.KEYDOWN if not self._composing:
                return self._down(key_control(event), getattr(event, "mod", 0))
            case pygame.KEYUP:
                self._up(key_control(event))
            case pygame.TEXTINPUT if self.typing and (self._composing or not self._silent_key):
                return self._compose("") + _typed(one_line(event.text))
            case pygame.TEXTEDITING if self.typing:
                # Fcitx gives no caret, and a long text in pieces that each say where they go.
                is_piece = event.length == len(event.text) > 0
                text = (self._composing[: event.start] if is_piece else "") + one_line(event.text)
                return self._compose(text, len(text) if is_piece else event.start)
            case pygame.WINDOWFOCUSLOST:
                self._silent_key = self._lone = self._tapped = ""
                return self._compose("")
        return []

    def tick(self) -> list[Press]:
        """A modifier waits for this, because SDL releases every key just before it says the focus is lost."""
        tapped, self._tapped = self._tapped, ""
        return [Press(KEYBOARD, None, tapped)] if tapped else []

    def _compose(self, text: str, caret: int = 0) -> list[Signal]:
        was, self._composing = self._composing, text
        return [Composing(text, caret if 0 <= caret <= len(text) else len(text))] if text or was else []

    def _down(self, key: str, held: int) -> list[Signal]:
        actions = self.actions
        # A modifier that a player has bound is a button like any other.
        held &= ~sum({bit for name, bit in shortcuts.MODIFIERS.items() if name in actions})
        bit = shortcuts.MODIFIERS.get(key, 0)
        self._lone = key if bit and not held & ~bit & (shortcuts.COMMANDING | pygame.KMOD_SHIFT) else ""
        control = key
        if key not in actions:
            if shortcuts.is_system_key(key):
                return []
            if not (held & pygame.KMOD_NUM or shortcuts.MAC or self.learning):
                control = shortcuts.WITHOUT_NUM_LOCK.get(key, key)
        self._silent_key = key if writes(control) else ""
        if shortcuts.switches_screen(control, held) and (held & pygame.KMOD_ALT or key not in actions):
            return [FullScreen()]
        if self.typing and shortcuts.pastes(control, held):
            return _typed(one_line(clipboard.paste()).strip())
        edit = shortcuts.edit_of(control, held) if self.typing else None
        if self.typing and writes(control) and not edit:
            self._silent_key = "" if shortcuts.may_type(held) else key
            return []
        if not held & shortcuts.COMMANDING:
            action, jump = (
                (actions[control], None) if control in actions else shortcuts.jump_of(control, held)
            )
            press = Press(KEYBOARD, action, key, jump=jump, edit=edit)
        elif edit:
            press = Press(KEYBOARD, None, key, edit=edit)
        else:
            return []
        self._holds.add(press)
        return [press]

    def _up(self, key: str) -> None:
        self._holds.release(KEYBOARD, key)
        if key == self._silent_key:
            self._silent_key = ""
        if key == self._lone and self.learning:
            self._tapped, self._lone = key, ""


def _typed(text: str) -> list[Signal]:
    return [Typed(text)] if text else []
