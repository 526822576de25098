"""Measures every row of the balance table in docs/computer-players.md, and prints it as Markdown."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt
from statistics import mean, median, pstdev
from typing import Any, NamedTuple, TypeVar

from benchmarks import hindsight
from game import catalog
from game.bots.players import decide
from game.core.decisions import Answer
from game.core.match import Match
from game.core.setup import Player, Setup
from game.lab.tally import Rate, Summary, Tally, Z
from game.lab.trial import Trial
from game.lab.workers import in_order

T = TypeVar("T")

AGAINST_RANDOM = {"ratrace": 0.95, "midlife": 0.70, "life": 0.62, "startup": 0.55}


class Row(NamedTuple):
    what: str
    target: str
    measured: str
    met: bool | None


class Lab:
    def __init__(self, asked: argparse.Namespace) -> None:
        self.asked = asked

    def trial(self, game: str, *levels: Any) -> tuple[Trial, int]:
        setup = Setup(tuple(Player(level, f"cpu:{level}") for level in levels))  # type: ignore[arg-type]
        matches = self.asked.hard_matches if "hard" in levels else self.asked.matches
        return Trial(catalog.edition(game), setup, self.asked.seed), matches

    def each(self, watch: Callable[[Trial, int], T], game: str, *levels: str) -> list[T]:
        trial, matches = self.trial(game, *levels)
        return list(in_order(partial(watch, trial), matches, self.asked.jobs))

    def simulate(self, game: str, *levels: str) -> Summary:
        tally = Tally(*self.trial(game, *levels))
        for outcome in self.each(Trial.play, game, *levels):
            tally.add(outcome)
        return tally.summary()

    def duel(self, game: str, level: str, rival: str) -> Rate:
        """A shared win counts as a half."""
        summary = self.simulate(game, level, rival)
        return Rate.of(summary.wins[0] - summary.shared / 2, summary.matches)


def played(trial: Trial, number: int, ask: str = "", answers: tuple[str, ...] = ()) -> Iterator[Match]:
    """The match at each decision and at its end. To `ask`, each seat gives its one of `answers`."""
    match = trial.deal(number)
    match.advance()
    while decision := match.decision:
        yield match
        seat = decision.seat
        kind = trial.setup.players[seat].kind
        match.answer(seat, Answer(answers[seat]) if decision.ask == ask else decide(match, kind))
    yield match


def escape(trial: Trial, number: int) -> tuple[int, int | None]:
    """The profession, and the turn of its escape."""
    for match in played(trial, number):
        player = match.state.players[0]
        if player.entry_income:
            return player.profession, match.state.round
    return player.profession, None


def set_ways(
    ask: str, answers: tuple[str, ...], trial: Trial, number: int
) -> tuple[float, list[int], list[int]]:
    """The first seat's share of the win, each seat's final cash, and what each made on the forked roads."""
    on_roads, before = [0, 0], [0, 0]
    for match in played(trial, number, ask, answers):
        life = match.state
        for seat, driver in enumerate(life.players):
            now, road = life.outlook(seat), life.content.roads.stretches[driver.space].road
            if road in ("safe", "extreme"):
                on_roads[seat] += now - before[seat]
            before[seat] = now
    return (0 in life.winners) / len(life.winners), [driver.cash for driver in life.players], on_roads


def points(gains: list[float]) -> str:
    return f"{100 * mean(gains):+.1f} points, give or take {100 * Z * pstdev(gains) / sqrt(len(gains)):.1f}"


def hard_edge(lab: Lab, game: str) -> Iterator[Row]:
    gains = lab.each(hindsight.edge, game, "hard", "normal")
    yield Row("Hard's gain over normal, with the luck taken out", "None", points(gains), None)


def ceiling(lab: Lab, game: str) -> Iterator[Row]:
    trial, _ = lab.trial(game, "normal", "normal")
    gains = list(in_order(partial(hindsight.ceiling, trial), lab.asked.deep_matches, lab.asked.jobs))
    yield Row("The most that better answers gain over normal", "None", points(gains), None)


def against_random(lab: Lab, game: str) -> Iterator[Row]:
    rate, target = lab.duel(game, "normal", "random"), AGAINST_RANDOM[game]
    yield Row("Normal against random", f"At least {target:.0%}", str(rate), rate.share >= target)


def one_level_up(level: str, rival: str, lab: Lab, game: str) -> Iterator[Row]:
    rate = lab.duel(game, level, rival)
    yield Row(f"{level.capitalize()} against {rival}", "Interval above 50%", str(rate), rate.low > 0.5)


def starting_first(lab: Lab, game: str) -> Iterator[Row]:
    for seats in (2, 4):
        summary = lab.simulate(game, *["normal"] * seats)
        rate, most = Rate.of(summary.wins_by_turn[0], sum(summary.wins_by_turn)), 1 / seats + 0.03
        yield Row(f"Starting first, of {seats}", f"At most {most:.0%}", str(rate), rate.share <= most)


def meltdowns(lab: Lab, game: str) -> Iterator[Row]:
    summary = lab.simulate(game, *["normal"] * 4)
    rate = Rate.of(summary.endings.get("meltdown", 0), summary.matches)
    yield Row("Meltdown wins, four normal players", "5% to 15%", str(rate), 0.05 <= rate.share <= 0.15)


def normal_alone(lab: Lab, game: str) -> Iterator[Row]:
    turns = median(turn or float("inf") for _, turn in lab.each(escape, game, "normal"))
    yield Row("Normal alone: median turns to escape", "25 to 60", f"{turns:g}", 25 <= turns <= 60)


def hard_alone(lab: Lab, game: str) -> Iterator[Row]:
    tries = lab.each(escape, game, "hard")
    escaped = Counter(job for job, turn in tries if turn)
    rate, jobs = Rate.of(escaped.total(), len(tries)), len(catalog.edition(game).content.professions)
    turns = median(turn or float("inf") for _, turn in tries)
    yield Row(
        "Hard alone escapes", "At least 95%", f"{rate}, in a median of {turns:g} turns", rate.share >= 0.95
    )
    yield Row("Professions with which hard escapes", f"All {jobs}", str(len(escaped)), len(escaped) == jobs)


def roads(lab: Lab, game: str) -> Iterator[Row]:
    for what, ask, answers in (
        ("College against Career", "start", ("college", "career")),
        ("Safe road against extreme", "fork", ("safe", "extreme")),
    ):
        wins, cash, on_roads = zip(
            *lab.each(partial(set_ways, ask, answers), game, "normal", "normal"), strict=True
        )
        rate = Rate.of(sum(wins), len(wins))
        yield Row(what, "45% to 55%", str(rate), 0.45 <= rate.share <= 0.55)
    for what, amounts in (("money made on the road", on_roads), ("final cash", cash)):
        safe, extreme = (pstdev(seat) for seat in zip(*amounts, strict=True))
        measured = f"{extreme / safe:.2f} times (${extreme:,.0f} and ${safe:,.0f})"
        yield Row(f"Spread of {what}, extreme against safe", "At least twice", measured, extreme >= 2 * safe)


def campaign(trial: Trial, number: int) -> tuple[list[bool], int]:
    """Whether paying was the advice at each offer of marketing, and the winner's visitors."""
    advice = []
    for match in played(trial, number):
        if match.decision and match.decision.ask == "marketing":
            advice.append(match.decision.default == "pay")
    return advice, match.state.players[match.state.winners[0]].visitors


def marketing(lab: Lab, game: str) -> Iterator[Row]:
    advice, visitors = zip(*lab.each(campaign, game, *["normal"] * 4), strict=True)
    share, crowd = mean(pays for each in advice for pays in each), median(visitors)
    yield Row("Paying for marketing is best", "40% to 75%", f"{share:.1%}", 0.4 <= share <= 0.75)
    yield Row("The winner's median visitors", "Under 80,000", f"{crowd:,.0f}", crowd < 80_000)


Measures = dict[str, tuple[Callable[[Lab, str], Iterator[Row]], tuple[str, ...]]]

MEASURES: Measures = {
    "random": (against_random, catalog.GAMES),
    "easy": (partial(one_level_up, "normal", "easy"), catalog.GAMES),
    "hard": (partial(one_level_up, "hard", "normal"), catalog.GAMES),
    "edge": (hard_edge, ("life", "startup")),
    "ceiling": (ceiling, ("life", "startup")),
    "first": (starting_first, catalog.GAMES),
    "roads": (roads, ("life",)),
    "normal-alone": (normal_alone, ("ratrace",)),
    "hard-alone": (hard_alone, ("ratrace",)),
    "marketing": (marketing, ("startup",)),
    "meltdowns": (meltdowns, ("midlife",)),
}


def report(about: str, measures: Measures, lab: type[Lab] = Lab) -> int:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--games", nargs="+", choices=catalog.GAMES, default=catalog.GAMES)
    parser.add_argument("--rows", nargs="+", choices=measures, default=measures)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--hard-matches", type=int, default=400, help="where hard plays")
    parser.add_argument("--deep-matches", type=int, default=30, help="for the ceiling rows")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    print("| Game | What | Target | Measured | Met |\n|---|---|---|---|---|")
    missed = False
    for game in asked.games:
        for measure, games in (measures[name] for name in asked.rows):
            for what, target, measured, met in measure(lab(asked), game) if game in games else ():
                name, verdict = (
                    catalog.edition(game).words.name,
                    {True: "Yes", False: "**No**", None: ""}[met],
                )
                print(f"| {name} | {what} | {target} | {measured} | {verdict} |", flush=True)
                missed |= met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(report(__doc__, MEASURES))
