"""Opens the window, and keeps it the size and kind that was asked for."""

import os
import sys

import pygame

from art.pictures import picture

_UNSEEN = ("offscreen", "dummy")


class NoDisplay(RuntimeError):
    def __init__(self) -> None:
        super().__init__("There is no display to open a window on.")


def open_display() -> None:
    # Without this, Windows would stretch a small picture over a dense screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Wayland's library complains on standard error when it is tried outside a desktop.
    outside = sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"} & os.environ.keys()
    if outside:
        os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm,offscreen"
    try:
        pygame.display.init()
    finally:
        if outside:
            del os.environ["SDL_VIDEODRIVER"]


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        try:
            open_display()
            # With no screen SDL falls back to drawing nowhere, and the game would seem to hang.
            if pygame.display.get_driver() in _UNSEEN and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay
            self._size = size or self._roomy_size()
            self._fullscreen: bool | None = None
            pygame.display.set_caption("Windfall")
            self.fill_screen(fullscreen)
        except pygame.error as fault:
            raise NoDisplay from fault
        pygame.display.set_icon(picture("🍀", 64))

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def fill_screen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            desktop = pygame.display.get_desktop_sizes()[0]
            pygame.display.set_mode(
                *((desktop, pygame.FULLSCREEN) if fullscreen else (self._size, pygame.RESIZABLE))
            )

    def _roomy_size(self) -> tuple[int, int]:
        width, height = pygame.display.get_desktop_sizes()[0]
        ninths = max(40, round(min(width / 16, height / 9) * 0.84))
        return 16 * ninths, 9 * ninths
