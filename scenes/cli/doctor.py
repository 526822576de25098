"""`windfall doctor`: what this machine has for a display, pads, audio, speech and saves."""

import platform
import shutil
import sys
import tempfile
from pathlib import Path

import pygame

from language import in_a_row, tr, tr_later, trn
from scenes.app.window import LEAST_SIZE, open_backend, open_display
from scenes.input.inputs import Inputs
from scenes.input.pad_database import use_database
from scenes.terminal.console import Console
from sounds.engines import has_prism, narrator_is_running
from sounds.library import EFFECTS, TUNES, effect_file, tune_file
from sounds.run_loop import wait_while
from sounds.speaker import Speaker
from sounds.speech import Voice

# SDL falls back to these when there is no real screen or sound card.
DUMMY_DRIVERS = ("dummy", "offscreen", "disk")
NO_WINDOW = tr_later("You can still play in the terminal, with --text.")
SLOW_VOICE = tr_later(
    "Waiting for the voice to start. If the system asks for a permission, please answer it."
)
NO_PRISM = tr_later("Screen readers and system voices need the library prismatoid, which is not installed.")
SLOW_SECONDS = 10


def report(data_dir: Path) -> int:
    """Prints a line for each part. The status is 1 only if matches could not be saved."""
    console = Console()
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    software = [
        platform.platform(),
        f"Python {platform.python_version()}",
        f"pygame-ce {pygame.version.ver}",
        f"SDL {sdl}",
    ]
    console.write(tr("System: {software:series}.", software=software))
    console.write(_display(), _pads(data_dir))
    console.write(_audio())
    console.write(in_a_row(_speech(), "" if has_prism() else tr(NO_PRISM)))
    pygame.display.quit()
    folder = tr("Data folder: {folder}.", folder=data_dir.absolute())
    try:
        console.write(in_a_row(folder, _room_in(data_dir)))
    except OSError as fault:
        advice = tr("Cannot save there: {cause}. Choose another with --data-dir.", cause=fault.strerror)
        console.write(in_a_row(folder, advice))
        return 1
    return 0


def _display() -> str:
    try:
        open_display()
    except pygame.error as fault:
        return in_a_row(tr("Display: none ({cause}).", cause=fault), tr(NO_WINDOW))
    driver = pygame.display.get_driver()
    if driver in DUMMY_DRIVERS:
        return in_a_row(tr("Display: none, only SDL's {driver} driver.", driver=driver), tr(NO_WINDOW))
    screens = [
        tr("{width} by {height}", width=str(width), height=str(height))
        for width, height in pygame.display.get_desktop_sizes()
    ]
    return in_a_row(
        tr("Display: {screens:list}, through {driver}.", screens=screens, driver=driver), _drawing()
    )


def _drawing() -> str:
    try:
        window, backend = open_backend(LEAST_SIZE, pygame.WINDOWPOS_UNDEFINED)
    except pygame.error as fault:
        return in_a_row(tr("No window can be opened ({cause}).", cause=fault), tr(NO_WINDOW))
    backend.close()
    window.destroy()
    if backend.accelerated:
        return tr("The GPU draws, with the renderer {name}.", name=backend.name)
    return tr("No GPU is in use. The processor draws, with the renderer {name}.", name=backend.name)


def _pads(data_dir: Path) -> str:
    if not pygame.display.get_init():
        return tr("Pads: not checked, as there is no display.")
    notice = use_database(data_dir)
    try:
        inputs = Inputs({})
    except pygame.error as fault:
        return tr("Pads: cannot be read ({cause}).", cause=fault)
    names = [
        tr("{pad} (not known to SDL)", pad=pad.name) if inputs.pads.is_guessed(pad) else pad.name
        for pad in inputs.pads.devices
    ]
    inputs.close()
    if names:
        return in_a_row(tr("Pads: {names:series}.", names=names), notice)
    return in_a_row(tr("Pads: none. Plug one in at any time, or use the keyboard or mouse."), notice)


def _audio() -> str:
    recordings = [*map(effect_file, EFFECTS), *map(tune_file, TUNES)]
    if missing := [path.name for path in recordings if not path.is_file()]:
        return trn(
            "Audio: {count} of the recordings is missing, {file}. Install Windfall again.",
            "Audio: {count} of the recordings are missing, such as {file}. Install Windfall again.",
            len(missing),
            file=missing[0],
        )
    speaker = Speaker()
    driver = pygame.mixer.get_driver() if speaker.available else None
    speaker.close()
    if driver is None or driver in DUMMY_DRIVERS:
        return tr(
            "Audio: no sound device. "
            "The game plays silently until there is one, and a voice may not be heard."
        )
    return tr("Audio: working, through {driver}.", driver=driver)


def _speech() -> str:
    if sys.platform == "darwin" and pygame.display.get_init():
        # VoiceOver speaks only for a program that has a window.
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
    voice = Voice()
    wait_while(lambda: voice.searching, SLOW_SECONDS)
    if voice.searching:
        print(tr(SLOW_VOICE), file=sys.stderr)
    wait_while(lambda: voice.searching)
    voice.close()
    if narrator_is_running():
        # It needs a visible window, so it cannot be opened from here.
        return tr("Speech: Narrator.")
    if voice.name:
        return tr("Speech: {voice}.", voice=voice.name)
    if sys.platform == "linux":
        return tr(
            "Speech: no voice. Start your screen reader, "
            "or install espeak-ng (on Debian or Ubuntu: {command}).",
            command="sudo apt install espeak-ng",
        )
    return tr("Speech: no voice. Start your screen reader, or install espeak-ng.")


def _room_in(data_dir: Path) -> str:
    """Tries a real write, and leaves nothing behind."""
    folder = data_dir.absolute()
    nearest = next((path for path in (folder, *folder.parents) if path.exists()), folder)
    with tempfile.TemporaryFile(dir=nearest, buffering=0) as probe:
        probe.write(b"windfall")
    free = shutil.disk_usage(nearest).free // 1_000_000
    if nearest == folder:
        return tr("Writable, with {free} MB free.", free=free)
    return tr("It will be made when needed, with {free} MB free.", free=free)
