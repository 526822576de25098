"""A kiosk under random presses, with pads coming and going: memory, files, threads and disk must not grow."""

import argparse
import gc
import random
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import psutil

from game import catalog
from game.records.booth import ARCADE
from scenes.kiosk.visit import KioskGames
from scenes.match.overlays.results import Results
from scenes.party.standings import CupStandings, Trophy
from tests.couch import KEYS, Couch
from tests.pads import VirtualPad

MOST_MEGABYTES = 250
MOST_GROWTH = 1.1
# The day's board and the counts of plays fill up, and then stay the same size.
DISK_SLACK = 10_000


class Reading(NamedTuple):
    megabytes: float
    files: int
    threads: int
    disk: int


def just_finished(couch: Couch) -> tuple[str, str] | None:
    """The match's id and its game."""
    top = couch.top
    is_over = isinstance(top, Results | CupStandings | Trophy)
    return (top.table.sitting.id, top.table.sitting.opening.game) if is_over else None


def read(couch: Couch, folder: Path) -> Reading:
    """On the welcome screen, once the last match's music has faded."""
    couch.kiosk.welcome()
    for _ in range(3):
        couch.wait(1)
        couch.app.draw()
        time.sleep(1)
    gc.collect()
    process = psutil.Process()
    counts = []
    # A voice that is just starting to speak holds a few more.
    for _ in range(20):
        counts.append(process.num_handles() if sys.platform == "win32" else process.num_fds())
        time.sleep(0.05)
    disk = sum(path.stat().st_size for path in folder.rglob("*.json*"))
    disk += sum(path.stat().st_size for path in folder.rglob("*.log*"))
    return Reading(process.memory_info().rss / 1e6, min(counts), process.num_threads(), disk)


def soak(matches: int, seed: int) -> tuple[Reading, Reading, float, Counter[str]]:
    """Readings after a tenth of the finished matches and after all, the most memory, and what was played."""
    luck, most, early, played = random.Random(seed), 0.0, None, Counter[str]()
    # The program draws a match's seed from the shared generator.
    random.seed(seed)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        couch = Couch(folder, (1920, 1080), seed=None, kiosk=True, sound=True)
        pads, process, counted = [couch.pad], psutil.Process(), None
        # Left to chance, visitors would take what is offered first, and hardly ever play a board game.
        wishes = cycle((ARCADE, *catalog.GAMES))
        wish = next(wishes)
        while played.total() < matches:
            if isinstance(couch.top, KioskGames):
                couch.top.focus.go([item.id for item in couch.top.listed].index(wish))
            if luck.random() < 0.01:
                if len(pads) > 1 and luck.random() < 0.6:
                    pads.pop(luck.randrange(len(pads))).unplug()
                elif len(pads) < 4:
                    pads.append(VirtualPad(known=luck.random() < 0.8))
            # Mostly Confirm, or few visits would ever reach their end.
            couch.tap("a" if luck.random() < 0.75 else luck.choice(list(KEYS)), luck.choice(pads))
            couch.app.draw()
            couch.heard.clear()
            couch.log.clear()
            most = max(most, process.memory_info().rss / 1e6)
            if (finished := just_finished(couch)) and finished[0] != counted:
                counted, game = finished
                kind = game if game in catalog.GAMES else ARCADE
                played[kind] += 1
                wish = next(wishes) if wish == kind else wish
                if played.total() == max(1, matches // 10):
                    early = read(couch, folder)
        late = read(couch, folder)
        couch.close()
    assert early
    return early, late, most, played


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    matches = asked.matches
    early, late, most, played = soak(matches, asked.seed)
    print("Played:", ", ".join(f"{game} {count}" for game, count in played.items()))
    print(f"{'After':>8}{'Memory':>10}{'Files':>7}{'Threads':>9}{'Disk':>10}")
    for count, reading in ((max(1, matches // 10), early), (matches, late)):
        print(f"{count:8}{reading.megabytes:7.0f} MB{reading.files:7}{reading.threads:9}{reading.disk:8,} B")
    growth = late.megabytes / early.megabytes
    print(
        f"Most memory {most:.0f} MB (budget {MOST_MEGABYTES}); growth {growth:.2f}x (budget {MOST_GROWTH}x)"
    )
    leaks = late.files > early.files or late.threads > early.threads or late.disk > early.disk + DISK_SLACK
    return int(most > MOST_MEGABYTES or growth > MOST_GROWTH or leaks)


if __name__ == "__main__":
    sys.exit(main())
