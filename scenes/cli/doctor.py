"""`windfall doctor`: what this machine has for a display, pads, audio, speech and saves."""

import platform
import shutil
import sys
import tempfile
from pathlib import Path

import pygame

from scenes.app.window import open_display
from scenes.input.inputs import Inputs
from scenes.input.pad_database import use_database
from scenes.terminal.console import Console
from sounds.engines import narrator_is_running
from sounds.library import EFFECTS, TUNES, effect_file, tune_file
from sounds.run_loop import wait_while
from sounds.speaker import Speaker
from sounds.speech import Voice

# SDL falls back to these when there is no real screen or sound card.
STAND_INS = ("dummy", "offscreen", "disk")
NO_WINDOW = "You can still play in the terminal, with --text."
SLOW_VOICE = "Waiting for the voice to start. If the system asks for a permission, please answer it."
SLOW_SECONDS = 10


def report(data_dir: Path) -> int:
    """Prints a line for each part. The status is 1 only if matches could not be saved."""
    console = Console()
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    console.tell(
        f"System: {platform.platform()}, Python {platform.python_version()}, "
        f"pygame-ce {pygame.version.ver}, SDL {sdl}."
    )
    console.tell(f"Display: {_display()}", f"Pads: {_pads(data_dir)}")
    console.tell(f"Audio: {_audio()}")
    console.tell(f"Speech: {_speech()}")
    pygame.display.quit()
    try:
        console.tell(f"Data folder: {data_dir.absolute()}. {_room_in(data_dir)}")
    except OSError as fault:
        cure = f"Cannot save there: {fault.strerror}. Choose another with --data-dir."
        console.tell(f"Data folder: {data_dir.absolute()}. {cure}")
        return 1
    return 0


def _display() -> str:
    try:
        open_display()
    except pygame.error as fault:
        return f"none ({fault}). {NO_WINDOW}"
    driver = pygame.display.get_driver()
    if driver in STAND_INS:
        return f"none, only SDL's {driver} driver. {NO_WINDOW}"
    screens = " and ".join(f"{width} by {height}" for width, height in pygame.display.get_desktop_sizes())
    return f"{screens}, through {driver}."


def _pads(data_dir: Path) -> str:
    if not pygame.display.get_init():
        return "not checked, as there is no display."
    notice = use_database(data_dir)
    try:
        inputs = Inputs({})
    except pygame.error as fault:
        return f"cannot be read ({fault})."
    names = [
        f"{pad.name} (not known to SDL)" if inputs.pads.is_guessed(pad) else pad.name
        for pad in inputs.pads.devices
    ]
    inputs.close()
    found = (
        f"{', '.join(names)}." if names else "none. Plug one in at any time, or use the keyboard or mouse."
    )
    return f"{found} {notice}".strip()


def _audio() -> str:
    recordings = [*map(effect_file, EFFECTS), *map(tune_file, TUNES)]
    if missing := [path.name for path in recordings if not path.is_file()]:
        return f"{len(missing)} of the recordings are missing, such as {missing[0]}. Install Windfall again."
    speaker = Speaker()
    driver = pygame.mixer.get_driver() if speaker.available else None
    speaker.close()
    if driver is None or driver in STAND_INS:
        return "no sound device. The game plays silently until there is one, and a voice may not be heard."
    return f"working, through {driver}."


def _speech() -> str:
    if sys.platform == "darwin" and pygame.display.get_init():
        # VoiceOver speaks only for a program that has a window.
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
    voice = Voice()
    wait_while(lambda: voice.searching, SLOW_SECONDS)
    if voice.searching:
        print(SLOW_VOICE, file=sys.stderr)
    wait_while(lambda: voice.searching)
    voice.close()
    if narrator_is_running():
        return "Narrator."  # It needs a visible window, so it cannot be opened from here.
    if voice.name:
        return f"{voice.name}."
    example = " (on Debian or Ubuntu: sudo apt install espeak-ng)" if sys.platform == "linux" else ""
    return f"no voice. Start your screen reader, or install espeak-ng{example}."


def _room_in(data_dir: Path) -> str:
    """Tries a real write, and leaves nothing behind."""
    folder = data_dir.absolute()
    nearest = next((path for path in (folder, *folder.parents) if path.exists()), folder)
    with tempfile.TemporaryFile(dir=nearest, buffering=0) as probe:
        probe.write(b"windfall")
    free = f"{shutil.disk_usage(nearest).free // 1_000_000:,} MB free"
    return f"Writable, with {free}." if nearest == folder else f"It will be made when needed, with {free}."
