"""Which screen the window is on and how large it is: the player's choice, or else the screen in use."""

import pygame
from pygame import Rect

from art.backends import sdl
from art.backends.base import Size
from game.records.store import Store
from scenes.app.options import LaunchOptions
from scenes.app.window import LEAST_SIZE, Window, need_display

# The share of a screen's width or height that a window takes until it is resized.
_ROOMY = 0.84
# A drag sends dozens of sizes, and leaving full screen sends a few that do not last.
_SETTLING_SECONDS = 1.0
_MOVING_SECONDS = 0.7


def screens() -> list[Rect]:
    """Where each lies on the desktop, in points."""
    return [sdl.display_bounds(index) for index in range(pygame.display.get_num_displays())]


class Placement:
    def __init__(self, store: Store, launch: LaunchOptions, fullscreen: bool) -> None:
        self._store, self._launch = store, launch
        need_display()
        place = self._place()
        self.window = Window(place.size, fullscreen, place.topleft)
        # The size that the player did not choose, or that has been stored already.
        self._size = place.size
        self._settling: float | None = None
        self._moving = 0.0

    @property
    def is_moving(self) -> bool:
        """On its way to another screen, a window is told that a resting mouse has moved."""
        return self._moving > 0

    def choose_screen(self, number: int) -> None:
        """They count from 1. With 0, the window stays where it is, and next opens under the pointer."""
        self._keep_size()
        self._store.settings.screen = number
        self._store.save_settings()
        if number and number != sdl.display_index(self.window.native) + 1:
            place = self._place()
            self._size, self._moving = place.size, _MOVING_SECONDS
            self.window.move_to(place)

    def resized(self) -> None:
        self._settling = _SETTLING_SECONDS

    def update(self, dt: float) -> None:
        self._moving -= dt
        if self._settling is not None:
            self._settling -= dt
            if self._settling <= 0:
                self._keep_size()

    def close(self) -> None:
        self._keep_size()
        self.window.close()

    def _keep_size(self) -> None:
        was_resized, self._settling = self._settling is not None, None
        size = self.window.native.size
        if was_resized and size != self._size and not (self._launch.size or self.window.fullscreen):
            self._store.settings.window_size = self._size = size
            self._store.save_settings()

    def _place(self) -> Rect:
        every, number = screens(), self._store.settings.screen
        if 0 < number <= len(every):
            screen = every[number - 1]
        else:
            pointer = pygame.mouse.get_pos(desktop=True)
            screen = next((each for each in every if each.collidepoint(pointer)), every[0])
        place = Rect((0, 0), self._launch.size or self._size_on(screen))
        return place.move_to(center=screen.center)

    def _size_on(self, screen: Rect) -> Size:
        width, height = self._store.settings.window_size or (0, 0)
        if LEAST_SIZE[0] <= width <= screen.width and LEAST_SIZE[1] <= height <= screen.height:
            return width, height
        ninths = max(LEAST_SIZE[1] // 9, round(min(screen.width / 16, screen.height / 9) * _ROOMY))
        return 16 * ninths, 9 * ninths
