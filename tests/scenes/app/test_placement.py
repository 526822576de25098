"""Where the window opens and how large, on a desktop with a laptop's screen and a television."""

import json

import pygame
import pytest
from pygame import Rect

from art.backends import sdl
from scenes.input.signals import KEYBOARD
from scenes.menus.settings import SettingsMenu
from tests.hands import strike

LAPTOP, TELEVISION = Rect(0, 0, 1280, 800), Rect(1280, 0, 960, 540)


class Desktop:
    def __init__(self, sit, folder):
        self.screens, self.pointer = [LAPTOP, TELEVISION], LAPTOP.center
        self._sit, self.file = sit, folder / "data/settings.json"

    def open(self, size=None, **options):
        self.couch = self._sit(size=size, pad=False, **options)
        return self.place

    @property
    def place(self):
        window = self.couch.app.window.native
        return Rect(window.position, window.size)

    def drag_to(self, size):
        self.couch.app.window.native.size = size
        self.couch.wait()

    def open_seeing(self):
        self.couch.app.push(SettingsMenu(self.couch.app))
        self.couch.choose("Seeing")
        return [item.id for item in self.couch.top.listed]


@pytest.fixture
def desktop(sit, monkeypatch, tmp_path):
    desktop = Desktop(sit, tmp_path)
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: len(desktop.screens))
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60, 50])
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda **where: desktop.pointer)
    monkeypatch.setattr(sdl, "display_bounds", lambda index: desktop.screens[index])
    monkeypatch.setattr(sdl, "display_index", lambda window: int(window.position[0] >= TELEVISION.left))
    return desktop


@pytest.mark.parametrize(
    ("pointer", "screen", "size"),
    [((5, 5), LAPTOP, (1072, 603)), ((1280, 5), TELEVISION, (800, 450)), ((-9, -9), LAPTOP, (1072, 603))],
)
def test_it_opens_under_the_pointer_at_that_screens_size(desktop, pointer, screen, size):
    desktop.pointer = pointer
    place = desktop.open()
    assert (place.center, place.size) == (screen.center, size)


def test_the_chosen_screen_is_taken_at_once_and_remembered_until_it_has_gone(desktop):
    desktop.open()
    desktop.couch.open_title()
    desktop.open_seeing()
    desktop.couch.reach("screen")
    desktop.couch.press("left")
    assert desktop.couch.heard[-1] == "2: 960 by 540"
    assert desktop.place == Rect(0, 0, 800, 450).move_to(center=TELEVISION.center)
    assert desktop.couch.app.refresh_rate == 50
    # X11 reports these as the window passes under a mouse that nobody has touched.
    for position in ((400, 100), (400, 200)):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position, rel=(9, 9)))
    desktop.couch.wait()
    assert (desktop.couch.top.focused.id, desktop.couch.app.device) == ("screen", KEYBOARD)
    desktop.couch.wait(1.1)
    assert desktop.open().center == TELEVISION.center
    assert desktop.couch.store.settings.window_size is None
    assert desktop.open(kiosk=True).center == TELEVISION.center
    desktop.screens.pop()
    assert desktop.open().center == LAPTOP.center
    desktop.couch.open_title()
    assert "screen" not in desktop.open_seeing()


def test_a_dragged_size_is_remembered_where_it_fits(desktop):
    desktop.open()
    desktop.couch.open_title()
    desktop.drag_to((1000, 700))
    assert desktop.open().size == (1000, 700)
    desktop.pointer = TELEVISION.center
    assert desktop.open().size == (800, 450)
    desktop.pointer = LAPTOP.center
    assert desktop.open().size == (1000, 700)


def test_a_size_is_stored_once_it_has_settled_and_full_screen_is_no_size(desktop):
    desktop.open()
    couch = desktop.couch.open_title()
    desktop.drag_to((900, 500))
    couch.wait(1.1)
    assert couch.store.settings.window_size == (900, 500)
    strike(couch, "f11")
    couch.wait(1.1)
    assert desktop.place.size != (900, 500) == couch.store.settings.window_size


@pytest.mark.parametrize("options", [{"size": (800, 600)}, {"kiosk": True}])
def test_a_size_from_the_command_line_and_a_kiosk_store_nothing(desktop, options):
    desktop.open(**options)
    if "size" in options:
        desktop.couch.open_title()
    desktop.drag_to((900, 500))
    assert desktop.open().size == (1072, 603)
    assert not list(desktop.file.parent.rglob("settings.json"))


@pytest.mark.parametrize("stored", [{}, {"window_size": [10**30, -1]}, {"window_size": "big", "screen": -1}])
def test_older_settings_and_senseless_ones_do_no_harm(desktop, stored):
    desktop.file.parent.mkdir()
    desktop.file.write_text(json.dumps({"needs": {"speech_rate": 200}, **stored}))
    assert desktop.open().size == (1072, 603)
    assert desktop.couch.app.needs.speech_rate == 200
