import gc
import os
import sys
from tempfile import TemporaryDirectory

import pytest

from art import sprite_cache
from language.current import language, using
from scenes.app import memory

_NO_DATA = TemporaryDirectory()

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
# No test may reach or start the developer's own Speech Dispatcher or Orca. Nothing can exist at these paths.
os.environ["SPEECHD_ADDRESS"] = f"unix_socket:{os.devnull}/speech"
os.environ["SPEECHD_CMD"] = f"{os.devnull}/speech-dispatcher"
os.environ["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={os.devnull}/bus"
# Nor may the developer's language reach a test, from the system or from their own settings.
os.environ.pop("LC_ALL", None)
os.environ["LC_MESSAGES"] = "C"
os.environ["XDG_DATA_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = _NO_DATA.name
# Many tests start the program, and each would compile the whole of it.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    """The game's care of its memory would only slow the tests."""
    gc.freeze()
    memory.settle = memory.unsettle = memory.give_back = memory.trim = memory.forget_pictures = lambda: None
    # Test after test draws the same characters, at sizes whose pictures would keep pushing each other out.
    sprite_cache._SCREENFULS = 40
    # No test cuts the power, so none need wait for the disk.
    os.fsync = lambda file: None


def pytest_collection_modifyitems(items):
    """The long tours go first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "scenes")


@pytest.fixture(autouse=True)
def _language_is_put_back():
    with using(language()):
        yield


@pytest.fixture
def sit(tmp_path):
    """Opens the app on a couch. Opening it again closes the one before, and keeps the data folder."""
    from tests.couch import Couch

    opened = []
    # What earlier tests have cached is not garbage either.
    gc.collect()
    gc.freeze()

    def sit_down(**options):
        if opened:
            opened.pop().close()
        opened.append(Couch(tmp_path / "data", **options))
        return opened[0]

    yield sit_down
    for couch in opened:
        couch.close()


@pytest.fixture
def renderer(monkeypatch):
    """Windows draw through SDL's renderer: OpenGL if the machine has any, or else SDL's software.

    Ask for it before `sit`, whose window must close first.
    """
    import pygame

    monkeypatch.setenv("WINDFALL_BACKEND", "renderer")
    if sys.platform == "linux" and os.environ["SDL_VIDEODRIVER"] == "dummy":
        monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    pygame.display.quit()
    yield
    pygame.display.quit()


@pytest.fixture
def pretend_gpu(monkeypatch):
    """Makes SDL's software renderer pass for an accelerated one on a device of this name."""
    from art.backends import renderer, sdl

    def pretend(device):
        real = renderer.video.Renderer
        monkeypatch.delenv("WINDFALL_BACKEND", raising=False)
        monkeypatch.setattr(
            renderer.video, "Renderer", lambda window, accelerated, **rest: real(window, **rest)
        )
        monkeypatch.setattr(sdl.RendererInfo, "accelerated", True)
        monkeypatch.setattr(sdl, "device_name", lambda _: device)

    return pretend
