"""Opens the window with the best back end that works, and keeps it the size and kind that was asked for."""

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame
from pygame import Rect, Vector2

from art import resolution
from art.backends import sdl
from art.backends.base import Backend, Size, WindowBackend
from art.backends.renderer import RendererBackend, RendererError
from art.backends.surfaces import WindowSurfaceBackend
from art.pictures import picture
from language import tr

LEAST_SIZE = (640, 360)
# Set to "renderer" or "surfaces", it overrules the choice of back end.
BACKEND_VARIABLE = "WINDFALL_BACKEND"
_UNSEEN = ("offscreen", "dummy")
_UNMEASURED: tuple[Size, Size] = ((0, 0), (0, 0))
_RESETS = (pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET)


class NoDisplay(RuntimeError):
    def __init__(self) -> None:
        super().__init__(tr("There is no display to open a window on."))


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
    # SDL would show a surface through OpenGL, which is slow on just the machines that need surfaces.
    if pygame.display.get_driver() in ("x11", "offscreen"):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def need_display() -> None:
    try:
        open_display()
    except pygame.error as fault:
        raise NoDisplay from fault
    # With no screen SDL falls back to drawing nowhere, and the game would seem to hang.
    if pygame.display.get_driver() in _UNSEEN and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay


def open_backend(
    size: Size, position: Size | int, surfaces: bool = False
) -> tuple[pygame.Window, WindowBackend]:
    """A window that is still hidden, with the renderer if a GPU is behind that, and otherwise surfaces."""

    def new_window() -> pygame.Window:
        return pygame.Window("Windfall", size, position, hidden=True, resizable=True, allow_high_dpi=True)

    wanted = "surfaces" if surfaces else os.environ.get(BACKEND_VARIABLE)
    if wanted != "surfaces":
        window = new_window()
        with suppress(RendererError):
            backend = RendererBackend(window, any_driver=wanted == "renderer")
            if backend.accelerated or wanted == "renderer":
                return window, backend
            backend.close()
        # A window that has had a renderer cannot have a surface.
        window.destroy()
    window = new_window()
    return window, WindowSurfaceBackend(window)


class Window:
    """`size` and `position` are in the desktop's points. All else is in the picture's real pixels."""

    native: pygame.Window
    _backend: WindowBackend
    # The size and position to come back to from full screen.
    _windowed: tuple[Size, Size | int]

    def __init__(self, size: Size, fullscreen: bool, position: Size = (0, 0)) -> None:
        self.fullscreen = fullscreen
        try:
            _choose_pixel_format()
            self._open(size, position)
        except pygame.error as fault:
            raise NoDisplay from fault

    def close(self) -> None:
        self._backend.close()
        self.native.destroy()

    # Drawing.

    @property
    def backend(self) -> Backend:
        """What to draw with. It is a new one once the renderer has been reset or given up."""
        try:
            self._backend.resize(self.picture_size)
        except RendererError as fault:
            self._fall_back(fault)
            return self.backend
        return self._backend

    @property
    def picture_size(self) -> Size:
        """It is never below the least size, though a window manager can force that on the window."""
        resolution.window.size = width, height = self._pixels
        return (width, height) if width >= LEAST_SIZE[0] and height >= LEAST_SIZE[1] else LEAST_SIZE

    @property
    def surface(self) -> pygame.Surface:
        """The picture's real pixels, to be read."""
        backend = self.backend
        return backend.read(Rect((0, 0), backend.size))

    @property
    def accelerated(self) -> bool:
        return self._backend.accelerated

    @property
    def vsync(self) -> bool:
        """Whether `show` was told to wait for the screen. A driver may still ignore that."""
        return self._backend.vsync

    @property
    def refresh_rate(self) -> int:
        return pygame.display.get_desktop_refresh_rates()[sdl.display_index(self.native)] or 60

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """If the renderer fails meanwhile, that frame is lost, and the game goes on with surfaces."""
        try:
            yield
        except RendererError as fault:
            self._fall_back(fault)

    def show(self) -> None:
        with self.drawing():
            self._backend.present(self._shrunk)

    # Events and input.

    def notice(self, event: pygame.Event) -> None:
        self._measured = _UNMEASURED
        if event.type in _RESETS and isinstance(self._backend, RendererBackend):
            with self.drawing():
                self._backend = self._backend.renewed()
            _ask_for_a_frame()

    def onto_picture(self, event: pygame.Event) -> pygame.Event:
        """The event, with any position in it measured on the picture."""
        if hasattr(event, "pos"):
            at = Vector2(event.pos) * self._density
            if place := self._shrunk:
                at = (at - place.topleft) * LEAST_SIZE[0] / place.width
            event.pos = (round(at.x), round(at.y))
        return event

    def place_candidates(self, caret: Rect) -> None:
        """Tells an input method what its list should stand beside, and keep clear of."""
        pygame.key.set_text_input_rect([round(part / self._density) for part in self._shrunk or caret])

    def fill_screen(self, fullscreen: bool) -> None:
        """The same window is kept, as a new one would repeat a held key."""
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self._windowed = self.native.size, self.native.position
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def move_to(self, place: Rect) -> None:
        """A window that fills its screen, or is maximised, would stay where it is."""
        fullscreen = self.fullscreen
        self.fill_screen(False)
        self.native.restore()
        self.native.size, self.native.position = place.size, place.topleft
        self.fill_screen(fullscreen)

    @property
    def _pixels(self) -> Size:
        """SDL is slow to ask, so the answer is kept until there is an event or a new size."""
        if self._measured[0] != self.native.size:
            self._measured = self.native.size, sdl.size_in_pixels(self.native)
        return self._measured[1]

    @property
    def _density(self) -> float:
        """Real pixels to a point."""
        return self._pixels[0] / self.native.size[0]

    @property
    def _shrunk(self) -> Rect | None:
        """Where the picture goes in a window that is too small for it."""
        screen, least = Rect((0, 0), self._pixels), Rect((0, 0), LEAST_SIZE)
        if screen.contains(least):
            return None
        place = least.fit(screen)
        return place.move_to(size=(max(1, place.width), max(1, place.height)))

    def _open(self, size: Size, position: Size | int, surfaces: bool = False) -> None:
        self.native, self._backend = open_backend(size, position, surfaces)
        self._windowed, self._measured = (size, position), _UNMEASURED
        self.native.set_icon(picture("🍀", 64))
        self.native.minimum_size = LEAST_SIZE
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        self.native.show()

    def _fall_back(self, fault: Exception) -> None:
        print(
            tr("The renderer failed, so the processor now draws: {cause}", cause=str(fault)), file=sys.stderr
        )
        # No texture may outlive its window, even in a traceback.
        traceback.clear_frames(fault.__traceback__)
        size, position = self._windowed if self.fullscreen else (self.native.size, self.native.position)
        self.close()
        self._open(size, position, surfaces=True)
        _ask_for_a_frame()


def _ask_for_a_frame() -> None:
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))


def _choose_pixel_format() -> None:
    """`convert_alpha` needs one, and pygame takes it only from a window's surface."""
    window = pygame.Window(size=(1, 1), hidden=True)
    window.get_surface()
    # While a second window exists, closing the game's would not quit.
    window.destroy()
