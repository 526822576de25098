"""The drawing budgets: the real program plays each game and then waits, beside the released one."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from benchmarks.probe import Recording
from game import catalog

ROOT = Path(__file__).resolve().parent.parent
RELEASED = "a9f3063"
# Processor time for play as a share of the released program's, by the window's height.
MOST_WITH_GPU = {1080: 0.5, 2160: 0.2}
MOST_WITHOUT = {1080: 1.5}
MOST_LATE = 0.001
LEAST_RATE = 55
MOST_WAITING = 0.10
LONGEST_FRAME = 0.05


class Row(NamedTuple):
    what: str
    now: float
    released: float
    form: str
    budget: str = ""
    met: bool = True

    def __str__(self) -> str:
        now, released = self.form.format(self.now), self.form.format(self.released)
        ratio = f"{self.now / self.released:.2f}x" if self.released else ""
        verdict = self.budget if self.met else f"{self.budget}: MISSED"
        return f"  {self.what:32}{now:>10}{released:>10}{ratio:>8}  {verdict}".rstrip()


def unpack_release(folder: Path) -> Path:
    archive = folder / "released.zip"
    if subprocess.call(["git", "archive", "--output", archive, RELEASED], cwd=ROOT):
        sys.exit(f"The baseline is commit {RELEASED}, so this needs a clone with its history.")
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder / "released")
    return folder / "released"


def record(trees: list[Path], game: str, asked: argparse.Namespace) -> list[Recording]:
    """All at once, so that whatever else the machine is doing weighs on each alike."""
    unseen = {} if asked.display else {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    match = ["play", game, "--seats", asked.seats, "--seed", "1"]
    match += ["--size", f"{asked.height * 16 // 9}x{asked.height}"]
    with tempfile.TemporaryDirectory() as folder:
        runs = {}
        for number, tree in enumerate(trees):
            file = Path(folder, f"{number}.json")
            probe = [ROOT / "benchmarks/probe.py", file, str(asked.seconds), str(asked.tap)]
            command = [sys.executable, *probe, *match, "--data-dir", Path(folder, str(number))]
            runs[file] = subprocess.Popen(
                command, cwd=tree, env=os.environ | unseen | {"PYTHONPATH": str(tree)}
            )
        statuses = [run.wait() for run in runs.values()]
        if any(statuses):
            sys.exit(f"A match of {game} did not run to its end.")
        return [Recording(**json.loads(file.read_text())) for file in runs]


def rate(run: Recording) -> float:
    return (len(run.shown_at) - 1) / (run.shown_at[-1] - run.shown_at[0])


def late(run: Recording) -> float:
    """The share of frames that let a refresh go by."""
    return statistics.fmean(after - before > 1.5 * run.period for before, after in pairwise(run.shown_at))


def percentile(run: Recording, rank: int) -> float:
    return sorted(run.worked)[len(run.worked) * rank // 100] * 1000


def rows(now: Recording, released: Recording, height: int) -> Iterator[Row]:
    gpu = now.accelerated
    most = (MOST_WITH_GPU if gpu else MOST_WITHOUT).get(height)
    for row, budget, met, applies in (
        (
            Row("Playing, share of a core", now.playing, released.playing, "{:.1%}"),
            f"at most {most}x",
            now.playing <= (most or 0) * released.playing,
            most is not None,
        ),
        (
            Row("Frames a second", rate(now), rate(released), "{:.1f}"),
            f"at least {LEAST_RATE}",
            rate(now) >= LEAST_RATE,
            not gpu and most is not None,
        ),
        (
            Row("Late frames", late(now), late(released), "{:.2%}"),
            f"at most {MOST_LATE:.1%}",
            late(now) <= MOST_LATE,
            gpu,
        ),
        (
            Row("Longest frame", max(now.took) * 1000, max(released.took) * 1000, "{:.0f} ms"),
            f"at most {LONGEST_FRAME * 1000:.0f} ms",
            max(now.took) <= LONGEST_FRAME,
            True,
        ),
        (
            Row("Waiting, share of a core", now.waiting, released.waiting, "{:.1%}"),
            f"at most {MOST_WAITING:.0%}",
            now.waiting <= MOST_WAITING,
            not gpu,
        ),
    ):
        yield row._replace(budget=budget, met=met) if applies else row
    yield Row("A frame's work, median", percentile(now, 50), percentile(released, 50), "{:.1f} ms")
    yield Row("A frame's work, 99th percentile", percentile(now, 99), percentile(released, 99), "{:.1f} ms")
    yield Row("A frame's work, most", max(now.worked) * 1000, max(released.worked) * 1000, "{:.0f} ms")
    yield Row("The frame that opens the match", now.opening * 1000, released.opening * 1000, "{:.0f} ms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=catalog.GAMES)
    parser.add_argument("--height", type=int, default=1080)
    parser.add_argument("--seats", default="Ann,Bo,cpu,cpu:hard")
    parser.add_argument("--seconds", type=float, default=60, help="of play (60)")
    parser.add_argument("--tap", type=float, default=0.6, help="seconds between presses of Confirm (0.6)")
    parser.add_argument("--display", action="store_true", help="use the real screen, GPU and speakers")
    asked, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as folder:
        trees = [ROOT, unpack_release(Path(folder))]
        for game in asked.games:
            now, released = record(trees, game, asked)
            title = f"{game}, {asked.height}p, {'with a' if now.accelerated else 'no'} GPU"
            print(f"{title:34}{'Now':>10}{RELEASED:>10}{'Ratio':>8}  Budget")
            for row in rows(now, released, asked.height):
                print(row, flush=True)
                missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
