"""Real SDL pads with no hardware, plugged into the SDL library that pygame has loaded."""

import ctypes
import os
from functools import cache
from pathlib import Path

import pygame

# With no real window nothing has the focus, and SDL would drop every press.
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

BUTTONS = (
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "ls",
    "rs",
    "lb",
    "rb",
    "up",
    "down",
    "left",
    "right",
)
AXES = ("leftx", "lefty", "rightx", "righty", "lt", "rt")
_HAT_BITS = {"up": 1, "right": 2, "down": 4, "left": 8}
_GAME_CONTROLLER, _ARCADE_STICK = 1, 3
_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


@cache
def _sdl() -> ctypes.CDLL:
    package = Path(pygame.__file__).parent
    bundled = [
        *package.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *package.glob(".dylibs/libSDL2-2*"),
        *package.glob("SDL2.dll"),
    ]
    sdl = ctypes.CDLL(str(bundled[0]) if bundled else pygame.base.__file__)
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


# SDL calls back into a pad for as long as it is plugged in, even if its test has let go of it.
_plugged_in: set["VirtualPad"] = set()


class VirtualPad:
    """A gamepad or, if not `known`, an encoder whose directions are a hat. The caller pumps the events."""

    def __init__(
        self,
        known: bool = True,
        name: str = "",
        vendor: int = 0,
        buttons: int = len(BUTTONS),
        axes: int = len(AXES),
        hats: int = 1,
        resting: dict[str, float] | None = None,
    ) -> None:
        pygame.joystick.init()
        self.rumbles = 0
        # Of the last rumble, in percent.
        self.strength = 0
        self._known = known
        self._hat = 0
        self._description = _Description(
            version=1,
            type=_GAME_CONTROLLER if known else _ARCADE_STICK,
            axes=axes,
            buttons=buttons,
            hats=hats,
            vendor=vendor,
            product=1 if vendor else 0,
            name=(name or ("Test pad" if known else "Test encoder")).encode(),
            rumble=_Rumble(self._rumble),
        )
        index = _sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        assert index >= 0, pygame.get_error()
        self._instance = _sdl().SDL_JoystickGetDeviceInstanceID(index)
        _plugged_in.add(self)
        for axis, value in (resting or {}).items():
            self._set("Axis", AXES.index(axis), round(value * 32767))
            # Hardware would not have been seen anywhere else first.
            pygame.event.clear(pygame.JOYAXISMOTION, pump=False)

    def down(self, name: str) -> None:
        self._button(name, True)

    def up(self, name: str) -> None:
        self._button(name, False)

    def axis(self, name: str, value: float) -> None:
        """Moves one of `AXES` to a value from -1 to 1. A trigger rests at -1."""
        self._set("Axis", AXES.index(name), round(value * 32767))

    def unplug(self) -> None:
        if (index := self._index()) is not None:
            _sdl().SDL_JoystickDetachVirtual(index)
        _plugged_in.discard(self)

    def _button(self, name: str, down: bool) -> None:
        if self._known or name not in _HAT_BITS:
            self._set("Button", BUTTONS.index(name), down)
        else:
            self._hat = self._hat | _HAT_BITS[name] if down else self._hat & ~_HAT_BITS[name]
            self._set("Hat", 0, self._hat)

    def _set(self, part: str, number: int, value: int) -> None:
        index = self._index()
        assert index is not None, "This pad is unplugged."
        # Opened only for a moment: whether SDL sends its events must depend on the game opening it.
        joystick = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        failed = getattr(_sdl(), f"SDL_JoystickSetVirtual{part}")(joystick, number, value)
        _sdl().SDL_JoystickClose(joystick)
        assert not failed, pygame.get_error()

    def _index(self) -> int | None:
        ports = range(_sdl().SDL_NumJoysticks())
        return next((i for i in ports if _sdl().SDL_JoystickGetDeviceInstanceID(i) == self._instance), None)

    def _rumble(self, _userdata: int, low: int, high: int) -> int:
        self.rumbles += bool(low or high)
        self.strength = round(high / 655.35) or self.strength
        return 0


class BluetoothPlayStationPad(VirtualPad):
    """As in SDL's HIDAPI drivers, it refuses to rumble unless a hint has put it in its extended mode."""

    def __init__(self, model: str) -> None:
        super().__init__(name=f"{model} Controller", vendor=0x054C)
        self._hint = f"SDL_JOYSTICK_HIDAPI_{model}_RUMBLE".encode()

    def _rumble(self, _userdata: int, low: int, high: int) -> int:
        return super()._rumble(_userdata, low, high) if _sdl().SDL_GetHintBoolean(self._hint, 0) else -1


def unplug_all() -> None:
    for pad in list(_plugged_in):
        pad.unplug()


def another_pad(couch):
    """Plugs one in. It is known to be in other hands, however closely its presses follow another's."""
    pad, inputs = VirtualPad(), couch.app.inputs
    for event in pygame.event.get():
        inputs.read(event)
    for device in inputs.pads.devices:
        inputs.pads.identify(device, device)
    inputs.pads.tell_apart(inputs.pads.devices)
    return pad
