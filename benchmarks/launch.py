"""Launch to first frame against a bare pygame-gui window."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MOST_LAUNCH = 3

_BARE = """
import os, pygame, pygame_gui
pygame.display.init()
pygame.display.set_mode((1920, 1080))
pygame.display.flip()
os._exit(0)
"""
_OURS = """
import os, sys, main
from scenes.app.window import Window
show = Window.show
Window.show = lambda window: (show(window), os._exit(0))
main.main(["--size", "1920x1080", "--data-dir", sys.argv[1]])
"""
_UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def seconds_to_run(program: str, folder: str) -> float:
    # Both keep their compiled files, as any launch but the very first does.
    compiled = {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", program, folder], cwd=ROOT, env=os.environ | _UNSEEN | compiled, check=True
    )
    return time.perf_counter() - began


def launch(laps: int = 21) -> tuple[float, float]:
    """The median seconds of ours and of the bare window, taken in turns."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_text('{"welcomed": true}')
        times = [(seconds_to_run(_OURS, folder), seconds_to_run(_BARE, folder)) for _ in range(laps)]
    ours, bare = map(statistics.median, zip(*times, strict=True))
    return ours, bare


def main() -> int:
    ours, bare = launch()
    print(f"First frame: {ours:.2f} s against {bare:.2f} s, {ours / bare:.1f}x (budget {MOST_LAUNCH}x)")
    return int(ours / bare > MOST_LAUNCH)


if __name__ == "__main__":
    sys.exit(main())
