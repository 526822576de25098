"""Decisions a second with four random players, beside Catanatron's, and the cost of ten times the matches."""

import argparse
import random
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median

from catanatron import Color, Game, RandomPlayer

from game import catalog
from game.core.setup import Player, Setup
from game.lab.tally import Tally
from game.lab.trial import Trial

LEAST_RATIO = 3
MOST_GROWTH = 1.25
# Ten times the matches meet more kinds of event to tally, but a leak would take ten times the memory.
MOST_MEMORY_GROWTH = 4
CATAN_GAMES = 20


def catanatron(lap: int) -> int:
    actions = 0
    for number in range(CATAN_GAMES):
        random.seed(lap * CATAN_GAMES + number)
        game = Game([RandomPlayer(colour) for colour in Color])
        game.play()
        actions += len(game.state.actions)
    return actions


def windfall(game: str, matches: int, lap: int) -> int:
    """The very loop of `windfall simulate`, dealing and tallying included."""
    setup = Setup(tuple(Player(name, "cpu:random") for name in "ABCD"))
    tally = Tally(Trial(catalog.edition(game), setup, lap), matches)
    for number in range(matches):
        tally.add(tally.trial.play(number))
    return tally.decisions


def short_runs(game: str, matches: int, lap: int) -> int:
    """As many matches as one long run, so that both timings are as steady."""
    return sum(windfall(game, matches, lap * 10 + run) for run in range(10))


def rate(play: Callable[[int], int], lap: int) -> float:
    began = time.process_time()
    return play(lap) / (time.process_time() - began)


def peak_memory(game: str, matches: int) -> int:
    tracemalloc.start()
    windfall(game, matches, 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=catalog.GAMES)
    parser.add_argument("--laps", type=int, default=5, help="the median lap is reported")
    parser.add_argument("--matches", type=int, default=20, help="in a short run")
    asked = parser.parse_args()
    players: dict[str, Callable[[int], int]] = {"catanatron": catanatron}
    for game in asked.games:
        players[game] = partial(windfall, game, asked.matches * 10)
        players[f"{game} in short runs"] = partial(short_runs, game, asked.matches)
        windfall(game, 2, 0)
    # The laps are interleaved, so that a busy spell on the machine falls on all alike.
    laps = [{name: rate(play, lap) for name, play in players.items()} for lap in range(asked.laps)]
    rates = {name: median(lap[name] for lap in laps) for name in players}
    print(f"{'':12}{'decisions/s':>12}{'ratio':>8}   with ten times the matches")
    print(f"{'catanatron':12}{rates['catanatron']:12,.0f}")
    missed = False
    for game in asked.games:
        ratio = median(lap[game] / lap["catanatron"] for lap in laps)
        slowing = median(lap[f"{game} in short runs"] / lap[game] for lap in laps)
        few, many = (peak_memory(game, asked.matches * times) for times in (1, 10))
        print(
            f"{game:12}{rates[game]:12,.0f}{ratio:7.1f}x   time a decision {slowing:.2f}x, "
            f"peak memory {few / 1024:.0f} kB to {many / 1024:.0f} kB"
        )
        missed |= ratio < LEAST_RATIO or slowing > MOST_GROWTH or many > MOST_MEMORY_GROWTH * few
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
