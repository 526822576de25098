"""Where the executable begins: it tidies up after the way that it is started, then hands over.

The one file is a launcher. It unpacks the game into a temporary folder, runs it as a second process, and
removes that copy when it ends. If it is killed it cannot, so each run holds a lock inside its own copy, and
removes our other copies whose lock is free.
"""

import atexit
import multiprocessing
import os
import shutil
import signal
import sys
import threading
import time
from collections.abc import MutableMapping
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

# The first file to be unpacked. Other programs unpack into folders of the same name, but without this.
MARK = ".windfall-copy"
# A copy that nobody has claimed is still starting, unless it is older than this.
UNPACKING_SECONDS = 600
# How long the game has to save and close, once its launcher has gone.
CLOSING_SECONDS = 10

_LOCK, _CLAIMED = ".lock", ".claimed"


def claim(copy: Path) -> BaseFileLock:
    """The copy is safe for as long as the lock is kept. The system frees it however the process ends."""
    lock = FileLock(copy / _LOCK)
    with suppress(OSError):
        lock.acquire(timeout=1)
        (copy / _CLAIMED).touch()
    return lock


def sweep(own: Path) -> None:
    for copy in own.parent.glob("_MEI*"):
        with suppress(OSError):
            if copy != own and _is_ours(copy) and _is_dead(copy):
                _remove(copy)


def _is_ours(copy: Path) -> bool:
    same_user = sys.platform == "win32" or copy.lstat().st_uid == os.geteuid()
    return same_user and not copy.is_symlink() and (copy / MARK).is_file()


def _is_dead(copy: Path) -> bool:
    """Raises an `OSError` while its owner holds the lock."""
    if not (copy / _CLAIMED).exists():
        return time.time() - (copy / MARK).stat().st_mtime > UNPACKING_SECONDS
    with FileLock(copy / _LOCK, timeout=0):
        return True


def _remove(copy: Path) -> None:
    """The mark goes last, so that a later run finishes the job if this one is killed too."""
    for path in sorted(copy.iterdir(), key=lambda path: path.name == MARK):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    copy.rmdir()


def end_with_launcher(closing_seconds: float = CLOSING_SECONDS) -> None:
    """A launcher passes on every signal but the one that kills it, and Steam or a service knows only it."""
    launcher = os.getppid()

    def watch() -> None:
        _wait_for_end_of(launcher)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(closing_seconds)
        os._exit(1)

    threading.Thread(target=watch, name="launcher watch", daemon=True).start()


def _wait_for_end_of(parent: int) -> None:
    if sys.platform == "win32":
        import _winapi

        # A process that cannot be opened has ended already.
        with suppress(OSError):
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
            _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
    else:
        # An orphan is given a new parent.
        while os.getppid() == parent:
            time.sleep(0.5)


def restore_libraries(environment: MutableMapping[str, str]) -> None:
    """Gives the programs that we start, such as a voice, the system's libraries. Ours are already found."""
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original


def show_console() -> None:
    """On Windows, a console that was opened only for us starts hidden, unless it is Windows Terminal."""
    if sys.platform == "win32":
        from ctypes import windll, wintypes

        windll.kernel32.GetConsoleWindow.restype = wintypes.HWND
        show_normally = 1
        console = wintypes.HWND(windll.kernel32.GetConsoleWindow())
        if not windll.user32.IsWindowVisible(console):
            windll.user32.ShowWindow(console, show_normally)


def start() -> int:
    # A worker of `simulate` goes no further, and shares its parent's copy.
    multiprocessing.freeze_support()
    own = Path(__file__).parent
    # The plain folder has no mark, no launcher and nothing to remove.
    if (own / MARK).exists():
        end_with_launcher()
        atexit.register(claim(own).release)
        sweep(own)
    restore_libraries(os.environ)
    if {"--text", "--set-pin"} & set(sys.argv):
        show_console()
    from main import main

    return main()


if __name__ == "__main__":
    sys.exit(start())
