"""Measures the balance table of docs/wild.md, and prints it as Markdown. `wild_pace` has its times."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from statistics import mean
from typing import Any, NamedTuple

from msgspec.structs import replace

from benchmarks.balance import Lab, Row, one_level_up, report
from game import catalog
from game.bots.players import by_strategy, decide, own_chance
from game.core.decisions import Answer
from game.core.match import Match
from game.core.setup import choosing
from game.lab.tally import Rate
from game.lab.trial import Trial
from game.wild.dilemmas import PickWay
from game.wild.expert import best_way
from game.wild.hands import ON_RIVALS
from game.wild.minigames import EVEN_SKILL
from game.wild.tricks import PLAYABLE

MOST_ONE_SIDED = 0.8


class WildLab(Lab):
    def trial(self, game: str, *levels: Any) -> tuple[Trial, int]:
        trial, matches = super().trial(game, *levels)
        setup = replace(trial.setup, choices=choosing("wild") | {EVEN_SKILL: "on"})
        return replace(trial, setup=setup), matches


class Watched(NamedTuple):
    on_rivals: int
    breaks: int
    wild_money: int
    # Loans are not gains.
    all_money: int
    # Each dilemma met, with the answer that gave the better chance of winning.
    best: list[tuple[str, int]]


def watch(trial: Trial, number: int) -> Watched:
    match, best = trial.deal(number), []
    match.record()
    match.advance()
    while question := match.question:
        step, state = match.step_for(question.seat), match.state
        if isinstance(step, PickWay) and step.seat == step.decider:
            best.append((state.content.dilemmas[step.card].id, best_way(state, step.seat, step.ways(state))))
        match.answer(question.seat, decide(match, "cpu:normal"))
    events, gained = match.events(), Counter[bool]()
    for event in (event for event in events if not event.rule.endswith(".loan.take")):
        gains = (each.by for each in event.changes if each.figure == "cash" and each.by > 0)
        gained[event.rule.startswith("wild.")] += sum(gains)
    on_rivals = sum("played" in event.facts and event.facts.get("kind") in ON_RIVALS for event in events)
    return Watched(on_rivals, match.state.wild.breaks, gained[True], gained.total(), best)


def at_the_table(lab: Lab, game: str) -> Iterator[Row]:
    matches = lab.each(watch, game, *["normal"] * 4)
    played = mean(each.on_rivals for each in matches)
    yield Row("Tricks played on a rival", "At least 5 a match", f"{played:.1f}", played >= 5)
    share = sum(each.wild_money for each in matches) / sum(each.all_money for each in matches)
    yield Row("Wild money, of all that is gained", "15% to 35%", f"{share:.1%}", 0.15 <= share <= 0.35)
    answers = defaultdict(list)
    for id, way in (met for each in matches for met in each.best):
        answers[id].append(way)
    fair = sum(max(mean(ways), 1 - mean(ways)) <= MOST_ONE_SIDED for ways in answers.values())
    what = "Dilemmas in which neither answer is best over 80% of the time"
    yield Row(what, "Nine in ten", f"{fair} of {len(answers)}", fair >= 0.9 * len(answers))
    usual = mean(each.breaks in (3, 4) for each in matches)
    yield Row("Whole matches with three or four breaks", "None", f"{usual:.1%}", None)


def _without_tricks(match: Match) -> Answer:
    """As the normal computer would answer if it held none."""
    question = match.pending_question
    if question.ask in ("wild-bill", "wild-defend"):
        return Answer("endure")
    if question.options[-1].id not in PLAYABLE:
        return decide(match, "cpu:normal")
    view = match.view(question.seat)
    view.state.wild.hands[question.seat].clear()
    view.advance()
    return by_strategy(view, own_chance(match))


def abstain(trial: Trial, number: int) -> float:
    """The share of the win that goes to the first seat, which never plays a Trick."""
    match = trial.deal(number)
    match.advance()
    while question := match.question:
        match.answer(question.seat, decide(match, "cpu:normal") if question.seat else _without_tricks(match))
    winners = match.state.winners
    return (0 in winners) / len(winners) if winners else 0.5


def never_tricks(lab: Lab, game: str) -> Iterator[Row]:
    wins = lab.each(abstain, game, "normal", "normal")
    rate = Rate.of(sum(wins), len(wins))
    yield Row("Never playing a Trick, against one who does", "Under 42%", str(rate), rate.share < 0.42)


MEASURES = {
    "table": (at_the_table, catalog.GAMES),
    "never": (never_tricks, catalog.GAMES),
    "hard": (partial(one_level_up, "hard", "normal"), catalog.GAMES),
}

if __name__ == "__main__":
    sys.exit(report(__doc__, MEASURES, WildLab))
