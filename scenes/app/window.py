"""Opens the window, and keeps it the size and kind that was asked for."""

import os
import sys
import warnings

import pygame

from art.pictures import picture

LEAST_SIZE = (640, 360)
_UNSEEN = ("offscreen", "dummy")


class NoDisplay(RuntimeError):
    def __init__(self) -> None:
        super().__init__("There is no display to open a window on.")


def open_display() -> None:
    # Without this, Windows would stretch a small picture over a dense screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Without this, Windows would hide an input method's list of candidates.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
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
            pygame.display.set_caption("Windfall")
            if fullscreen:
                pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
            else:
                pygame.display.set_mode(self._size, pygame.RESIZABLE)
        except pygame.error as fault:
            raise NoDisplay from fault
        pygame.display.set_icon(picture("🍀", 64))
        _native().minimum_size = LEAST_SIZE
        self._fullscreen, self._was_windowed = fullscreen, not fullscreen
        self._least: pygame.Surface | None = None

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on. It is never below the least size, though a window manager can force that."""
        if not self._shrunk:
            return _screen()
        self._least = self._least or pygame.Surface(LEAST_SIZE, 0, _screen())
        return self._least

    def show(self) -> None:
        if place := self._shrunk:
            _screen().fill("black")
            _screen().blit(pygame.transform.smoothscale(self.surface, place.size), place)
        pygame.display.flip()

    def onto_surface(self, event: pygame.Event) -> pygame.Event:
        """The event, with any position in it measured on `surface`."""
        if hasattr(event, "pos") and (place := self._shrunk):
            x, y = (pygame.Vector2(event.pos) - place.topleft) * LEAST_SIZE[0] / place.width
            event.pos = (round(x), round(y))
        return event

    def place_candidates(self, caret: pygame.Rect) -> None:
        """Tells an input method what its list should stand beside, and keep clear of."""
        pygame.key.set_text_input_rect(self._shrunk or caret)

    def fill_screen(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen, window = fullscreen, _native()
        if fullscreen:
            window.set_fullscreen(desktop=True)
            return
        window.set_windowed()
        if not self._was_windowed:
            self._was_windowed = window.resizable = True
            window.size = self._size
            window.position = pygame.WINDOWPOS_CENTERED

    @property
    def _shrunk(self) -> pygame.Rect | None:
        """Where the picture goes in a window that is too small for it."""
        screen, least = _screen().get_rect(), pygame.Rect((0, 0), LEAST_SIZE)
        if screen.contains(least):
            return None
        place = least.fit(screen)
        return place.move_to(size=(max(1, place.width), max(1, place.height)))

    def _roomy_size(self) -> tuple[int, int]:
        width, height = pygame.display.get_desktop_sizes()[0]
        ninths = max(40, round(min(width / 16, height / 9) * 0.84))
        return 16 * ninths, 9 * ninths


def _screen() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface
    return surface


def _native() -> pygame.Window:
    """The display module has no least size, and makes a new window to switch, which repeats a held key."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return pygame.Window.from_display_module()
