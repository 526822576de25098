"""Prints every budget beside its baseline. The exit status is 1 if any is missed."""

import subprocess
import sys

# Each has a process of its own, so that one's memory is not another's.
PARTS = {
    "Drawing": "frames",
    "The board in view": "pace --only dimming",
    "Minigames": "arcade",
    "Launch": "launch",
    "Decisions a second": "decisions",
    "Memory": "soak",
}


def main() -> int:
    missed = []
    for title, command in PARTS.items():
        print(f"\n{title}", flush=True)
        if subprocess.call([sys.executable, "-m", *f"benchmarks.{command}".split()]):
            missed.append(title)
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery budget is met.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
