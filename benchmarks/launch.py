"""Launch to first frame against a bare pygame-gui window, and the processor time spent waiting."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parent.parent
MOST_LAUNCH = 3
MOST_IDLE = 0.05

_BARE = """
import os, pygame, pygame_gui
pygame.display.init()
pygame.display.set_mode((1920, 1080))
pygame.display.flip()
os._exit(0)
"""
_OURS = """
import os, sys, pygame, main
pygame.display.flip = lambda: os._exit(0)
main.main(["--size", "1920x1080", "--data-dir", sys.argv[1]])
"""
_UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def seconds_to_run(program: str, folder: str) -> float:
    # Both keep their compiled files, as any launch but the very first does.
    compiled = {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", program, folder], cwd=ROOT, env=_UNSEEN | os.environ | compiled, check=True
    )
    return time.perf_counter() - began


def launch(laps: int = 21) -> tuple[float, float]:
    """The median seconds of ours and of the bare window, taken in turns."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_text('{"welcomed": true}')
        times = [(seconds_to_run(_OURS, folder), seconds_to_run(_BARE, folder)) for _ in range(laps)]
    ours, bare = map(statistics.median, zip(*times, strict=True))
    return ours, bare


def idle(seconds: float = 10) -> float:
    """The share of a core that a match with music uses while it waits, with reduced motion."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_text('{"needs": {"reduced_motion": true}}')
        match = ["play", "startup", "--seats", "Ann,Bo", "--size", "1920x1080", "--data-dir", folder]
        with subprocess.Popen(
            [sys.executable, "main.py", *match], cwd=ROOT, env=_UNSEEN | os.environ
        ) as game:
            time.sleep(6)
            process = psutil.Process(game.pid)
            before = sum(process.cpu_times()[:2])
            time.sleep(seconds)
            used = sum(process.cpu_times()[:2]) - before
            game.terminate()
    return used / seconds


def main() -> int:
    (ours, bare), share = launch(), idle()
    print(f"First frame: {ours:.2f} s against {bare:.2f} s, {ours / bare:.1f}x (budget {MOST_LAUNCH}x)")
    print(f"Waiting for a player: {share:.1%} of a core (budget {MOST_IDLE:.0%})")
    return int(ours / bare > MOST_LAUNCH or share > MOST_IDLE)


if __name__ == "__main__":
    sys.exit(main())
