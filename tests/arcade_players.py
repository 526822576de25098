"""Modelled people, who play a minigame through its real presses and hand in a real tape."""

from heapq import heappop, heappush
from typing import NamedTuple

from msgspec.structs import replace

from game import catalog
from game.arcade import live
from game.arcade.hands import UNTIMED, Hand
from game.arcade.minds import TYPICAL, Skill
from game.bots.players import decide
from game.core.match import Match
from tests.table import setup_for


class Model(NamedTuple):
    hand: Hand = Hand()
    # With none, they press every `every` milliseconds, or never.
    skill: Skill | None = TYPICAL
    every: int = 0


MODELS = {
    "typical": Model(),
    "slow switch": Model(Hand("wide"), replace(TYPICAL, error=180, late=200)),
    "untimed": Model(UNTIMED),
    "by ear": Model(skill=replace(TYPICAL, by_ear=True)),
    "half the error": Model(skill=replace(TYPICAL, error=30)),
    "always": Model(skill=None, every=110),
    "never": Model(skill=None),
}


class Person:
    """Knows the cues so far and what has come of them, or by ear only their own part in that."""

    def __init__(self, heat, seat, skill, salt=0):
        self.heat, self.mind = heat, heat.mind(seat, skill)
        self.mind.chance.state += salt

    def notices(self, outcome):
        return not self.mind.skill.by_ear or outcome.seat in (None, self.mind.seat)

    def hears(self, cue):
        """Returns when they will press."""
        mind = self.mind
        mind.seen = [*filter(self.notices, self.heat.outcomes)]
        aims = self.heat.hear(mind, cue)
        return [aim + mind.slip() for aim in aims if not mind.percent(mind.skill.lapses)]


def play_heat(heat, models, salt=0):
    pressing = {seat: model for seat, model in enumerate(models) if heat.deal.entries[seat].skill is None}
    people = {seat: Person(heat, seat, model.skill, salt) for seat, model in pressing.items() if model.skill}
    presses = sorted(
        (time, seat)
        for seat, model in pressing.items()
        if model.every
        for time in range(heat.deal.seed % model.every, heat.end, model.every)
    )
    for cue in (*heat.cues, None):
        while presses and (cue is None or presses[0][0] < cue.time):
            time, seat = heappop(presses)
            heat.press(seat, time)
        heat.advance(cue.time if cue else heat.end)
        for seat, person in people.items() if cue and cue.time < heat.silent_from else ():
            for time in person.hears(cue):
                heappush(presses, (time, seat))
    return heat


def play_match(game, models, seed):
    """Everyone takes the tap test first, and an untimed seat asks the game to pick its plans."""
    match = Match.deal(catalog.edition(game), setup_for(len(models)), seed)
    live.change_hands(match, [model.hand for model in models])
    taps = play_heat(live.tap_test(match), models, seed)
    hands = [replace(model.hand, delay=taps.delay_of(seat) or 0) for seat, model in enumerate(models)]
    live.change_hands(match, hands)
    match.advance()
    lengths = []
    while question := match.question:
        if live.is_heat_due(match):
            heat = play_heat(live.next_heat(match), models)
            lengths.append(heat.end)
            match.answer(question.seat, live.handed_in(heat))
        else:
            match.answer(question.seat, decide(match, "cpu:normal"))
    return match, sum(lengths)


def share_of_wins(game, model, rounds):
    """Against three typical players, from each seat in turn. A shared win counts for its share."""
    wins = 0.0
    for seed in range(rounds):
        models = [model if seat == seed % 4 else MODELS["typical"] for seat in range(4)]
        winners = play_match(game, models, seed)[0].state.winners
        wins += (seed % 4 in winners) / len(winners)
    return wins / rounds
