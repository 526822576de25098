"""Work per frame over a whole match of each game, against one bare full-screen blit and flip."""

import argparse
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import pygame

from game import catalog
from scenes.app.loop import STEP
from scenes.match.overlays.results import Results
from tests.couch import Couch

MOST_MEDIAN, MOST_SLOW = 8, 25
_AFTER_THE_END = 600


@dataclass
class Frames:
    seconds: list[float] = field(default_factory=list)
    bare: list[float] = field(default_factory=list)
    # What was on screen -> the seconds of its frames.
    by_screen: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    # The frames in which a new screen opens, and has all its words and pictures to lay out.
    first: list[float] = field(default_factory=list)
    # What no frame holds: the match's opening, and the work of other threads, which develop pictures.
    opening: float = 0.0
    elsewhere: float = 0.0

    def ratio(self, percentile: int, seconds: list[float] | None = None) -> float:
        ordered = sorted(seconds or self.seconds)
        return ordered[len(ordered) * percentile // 100] / statistics.median(self.bare)


def _time_of_other_threads() -> float:
    return time.process_time() - time.thread_time()


def measure(
    game: str, size: tuple[int, int] = (1920, 1080), rival: str = "cpu", rounds: int | None = None
) -> Frames:
    """Ann presses Confirm after half a second. The fast pace makes the costly first frames more common."""
    frames = Frames()
    with tempfile.TemporaryDirectory() as folder:
        couch = Couch(Path(folder), size, instant=False, pace="fast")
        began, others = time.thread_time(), _time_of_other_threads()
        couch.open_match(game, f"Ann,{rival}", rounds=rounds)
        frames.opening = time.thread_time() - began
        app, picture, left = couch.app, couch.app.window.surface.copy(), _AFTER_THE_END
        while left:
            top = app.top
            left -= isinstance(top, Results)
            presses = not (top.moving or isinstance(top, Results)) and round(top.age * 60) % 40 == 39
            (couch.pad.down if presses else couch.pad.up)("a")
            began = time.thread_time()
            couch.wait()
            app.draw()
            pygame.display.flip()
            frames.seconds.append(time.thread_time() - began)
            frames.first += frames.seconds[-1:] if app.top is not top else []
            stage = getattr(app.top, "stage", None)
            frames.by_screen[f"{type(app.top).__name__} {type(stage).__name__}"].append(frames.seconds[-1])
            if len(frames.seconds) % 50 == 0:
                # The second of two, so that the bare blit has the processor's caches to itself.
                for _ in range(2):
                    began = time.thread_time()
                    app.window.surface.blit(picture)
                    pygame.display.flip()
                frames.bare.append(time.thread_time() - began)
        frames.elsewhere = _time_of_other_threads() - others
        couch.close()
    return frames


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=catalog.GAMES)
    parser.add_argument("--height", type=int, default=1080)
    parser.add_argument("--rival", default="cpu")
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--brief", action="store_true", help="leave out the figures for each screen")
    asked, missed = parser.parse_args(), False
    for game in asked.games:
        frames = measure(game, (asked.height * 16 // 9, asked.height), asked.rival, asked.rounds)
        bare = statistics.median(frames.bare) * 1000
        # A searching player may add half a frame.
        most = MOST_SLOW + (STEP / 2 * 1000 / bare if asked.rival == "cpu:hard" else 0)
        print(f"{game}: a bare frame is {bare:.2f} ms; the budgets are {MOST_MEDIAN}x and {most:.0f}x")
        for name, seconds in {
            "whole match": frames.seconds,
            "a screen's first": frames.first,
            **({} if asked.brief else frames.by_screen),
        }.items():
            median, slow = frames.ratio(50, seconds), frames.ratio(99, seconds)
            times = (
                f"median {median:4.1f}x ({median * bare:.1f} ms), 99th {slow:4.1f}x ({slow * bare:.1f} ms)"
            )
            print(f"  {name:26}{len(seconds):7,} frames, {times}", flush=True)
        late = sum(each > STEP for each in frames.seconds) / len(frames.seconds)
        worst, share = max(frames.seconds) * 1000, frames.elsewhere / sum(frames.seconds)
        print(f"  {late:.2%} of frames take longer than a sixtieth of a second; the longest, {worst:.0f} ms")
        rate = 1 / statistics.fmean(max(each, STEP) for each in frames.seconds)
        print(f"  That comes to {rate:.1f} frames a second, where nothing waits for the screen")
        print(
            f"  Not in any frame: {frames.opening * 1000:.0f} ms to open the match, and "
            f"{frames.elsewhere * 1000:.0f} ms on other threads ({share:.1%} of the frames' time)",
            flush=True,
        )
        missed |= frames.ratio(50) > MOST_MEDIAN or frames.ratio(99) > most
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
