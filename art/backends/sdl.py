"""The few calls of SDL's that pygame does not offer, made on the copy of SDL that pygame has loaded."""

import ctypes
import sys
from ctypes import POINTER, byref, c_char_p, c_int, c_uint32, c_void_p
from functools import cache

import pygame
from pygame import Rect

_ACCELERATED, _VSYNC = 0x2, 0x4
_GL_RENDERER = 0x1F01


class RendererInfo(ctypes.Structure):
    _fields_ = (("_name", c_char_p), ("_flags", c_uint32), ("_formats_and_sizes", c_uint32 * 19))

    @property
    def driver(self) -> str:
        return str(self._name.decode())

    @property
    def accelerated(self) -> bool:
        return bool(self._flags & _ACCELERATED)

    @property
    def vsync(self) -> bool:
        return bool(self._flags & _VSYNC)


@cache
def library() -> ctypes.CDLL:
    # Windows finds a loaded library by its name. Elsewhere, pygame's own module leads to it.
    # With ".dll" after the name, PyInstaller would load a second copy, which knows nothing of the first.
    sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)
    for name, result, arguments in (
        ("SDL_GetWindowFromID", c_void_p, [c_uint32]),
        ("SDL_GetWindowDisplayIndex", c_int, [c_void_p]),
        ("SDL_GetDisplayBounds", c_int, [c_int, POINTER(c_int * 4)]),
        ("SDL_GetWindowSizeInPixels", None, [c_void_p, POINTER(c_int), POINTER(c_int)]),
        ("SDL_GetRenderer", c_void_p, [c_void_p]),
        ("SDL_GetRendererInfo", c_int, [c_void_p, POINTER(RendererInfo)]),
        ("SDL_RenderSetClipRect", c_int, [c_void_p, POINTER(c_int * 4)]),
        ("SDL_GL_GetProcAddress", c_void_p, [c_char_p]),
    ):
        function = getattr(sdl, name)
        function.restype, function.argtypes = result, arguments
    return sdl


def size_in_pixels(window: pygame.Window) -> tuple[int, int]:
    """On a Retina or scaled display, `window.size` counts larger points."""
    width, height = c_int(), c_int()
    library().SDL_GetWindowSizeInPixels(_pointer(window), byref(width), byref(height))
    return width.value, height.value


def display_index(window: pygame.Window) -> int:
    return max(0, int(library().SDL_GetWindowDisplayIndex(_pointer(window))))


def display_bounds(index: int) -> Rect:
    bounds = (c_int * 4)()
    library().SDL_GetDisplayBounds(index, bounds)
    return Rect(*bounds)


def renderer_info(window: pygame.Window) -> RendererInfo:
    info = RendererInfo()
    library().SDL_GetRendererInfo(library().SDL_GetRenderer(_pointer(window)), byref(info))
    return info


def set_clip(window: pygame.Window, rect: Rect) -> None:
    library().SDL_RenderSetClipRect(library().SDL_GetRenderer(_pointer(window)), (c_int * 4)(*rect))


def device_name(driver: str) -> str:
    """What does the drawing for a renderer that has just been made, where that can be asked."""
    if driver.startswith("opengl"):
        address = library().SDL_GL_GetProcAddress(b"glGetString")
        name = address and ctypes.CFUNCTYPE(c_char_p, c_uint32)(address)(_GL_RENDERER)
        return str(name.decode(errors="replace")) if name else ""
    if sys.platform == "win32":
        adapter = _DisplayDevice(size=ctypes.sizeof(_DisplayDevice))
        ctypes.windll.user32.EnumDisplayDevicesW(None, 0, byref(adapter), 0)
        return str(adapter.description)
    return ""


class _DisplayDevice(ctypes.Structure):
    """Windows' DISPLAY_DEVICEW."""

    _fields_ = (
        ("size", c_uint32),
        ("name", ctypes.c_wchar * 32),
        ("description", ctypes.c_wchar * 128),
        ("flags", c_uint32),
        ("id_and_key", ctypes.c_wchar * 256),
    )


def _pointer(window: pygame.Window) -> int | None:
    pointer: int | None = library().SDL_GetWindowFromID(window.id)
    return pointer
