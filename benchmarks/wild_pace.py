"""How long a Wild match takes beside a Classic one, and how long a person waits between presses.

The real window is played as in `pace`, for a few matches. As their lengths vary so much, the time of a
round is then multiplied by the mean rounds of many matches that computers play with no window.
"""

import argparse
import os
import sys
from functools import partial
from statistics import mean
from typing import NamedTuple

from benchmarks.pace import couch, play
from game import catalog
from game.core.setup import Rules, Setup, choosing
from game.lab.trial import Trial
from game.lab.workers import in_order
from scenes.match.overlays.results import Results
from tests.couch import players
from tests.pads import VirtualPad

TABLES = {"No people": "cpu,cpu,cpu,cpu", "One person": "Ann,cpu,cpu,cpu", "Four people": "Ann,Bo,Cy,Di"}
LONGEST = 1.5


class Timed(NamedTuple):
    seconds: float
    rounds: int
    # Outside minigames.
    on_the_board: float
    presses: int


def time_match(game: str, seats: str, rules: Rules, seed: int) -> Timed:
    on_the_board, presses = 0.0, 0
    with couch() as sofa:
        people = [seat for seat, player in enumerate(players(seats)) if player.is_human]
        for _ in people:
            VirtualPad()
        sofa.open_title()
        devices = dict(zip(people, sofa.app.inputs.pads.devices, strict=True))
        table, began = (
            sofa.open_match(game, seats, seed, devices, first=0, choices=choosing(rules)).table,
            sofa.app.time,
        )

        def spent(seconds: float, pressed: int) -> None:
            nonlocal on_the_board, presses
            if sofa.app.ground is table:
                on_the_board, presses = on_the_board + seconds, presses + pressed

        play(sofa, lambda: isinstance(sofa.top, Results), spent, to_win=True)
        return Timed(sofa.app.time - began, table.match.state.round, on_the_board * len(people), presses)


def mean_rounds(game: str, rules: Rules, matches: int, jobs: int) -> float:
    trial = Trial(catalog.edition(game), Setup(players(TABLES["No people"]), choices=choosing(rules)), 1)
    return mean(outcome.rounds for outcome in in_order(trial.play, matches, jobs))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=catalog.GAMES, default=catalog.GAMES)
    parser.add_argument("--seeds", type=int, default=4, help="matches in the window, for each figure")
    parser.add_argument("--matches", type=int, default=2000, help="for the mean rounds")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    asked, missed = parser.parse_args(), False
    print("| Game | Table | Minutes, Classic | Wild | Times as long | Wait, Classic | Wild |")
    print("|---" * 7 + "|")
    for game in asked.games:
        both: tuple[Rules, ...] = ("classic", "wild")
        rounds = {rules: mean_rounds(game, rules, asked.matches, asked.jobs) for rules in both}
        for table, seats in TABLES.items():
            minutes, waits = [], []
            for rules in both:
                timed = in_order(partial(time_match, game, seats, rules), asked.seeds, asked.jobs)
                total = Timed(*map(sum, zip(*timed, strict=True)))
                minutes.append(total.seconds / total.rounds * rounds[rules] / 60)
                waits += [total.on_the_board / total.presses] if total.on_the_board else []
            ratio = minutes[1] / minutes[0]
            missed |= waits[1] >= waits[0] if waits else ratio > LONGEST
            cells = [
                *(f"{each:.1f}" for each in minutes),
                f"{ratio:.2f}",
                *([f"{each:.1f} s" for each in waits] or ["", ""]),
            ]
            print(f"| {catalog.edition(game).words.name} | {table} | {' | '.join(cells)} |", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
