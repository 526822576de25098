"""What a seat's choices were worth, with most of the luck taken out.

A player's gain over normal is the sum, over their decisions, of what each answer gained over normal's
answer if both seats play normally afterwards. Each term is measured by playing both out in the same samples.
"""

from collections.abc import Sequence

from game.bots.players import alternatives, decide
from game.bots.search import Contender, playout
from game.core.chance import Chance
from game.core.decisions import Answer
from game.core.match import Match
from game.lab.trial import Trial

BATCH = 100
EDGE_SAMPLES = 200
CEILING_SAMPLES = 5000
# An answer that trails normal's by this many standard errors is worth nothing.
BEATEN = 3


def won_after(match: Match, answer: Answer) -> float:
    for _ in playout(match, answer, None):
        pass
    winners = match.state.winners
    return (0 in winners) / len(winners) if winners else 0


def play_out(match: Match, usual: Answer, others: Sequence[Contender], samples: int, chance: Chance) -> None:
    for _ in range(samples):
        sample = match.sample(0, chance)
        par = won_after(sample.copy(), usual)
        for other in others:
            other.add(won_after(sample.copy(), other.answer) - par)


def edge(trial: Trial, number: int) -> float:
    """What the hard computer's answers add to the first seat's chance of winning one match."""
    match, chance, gain = trial.deal(number), Chance.seeded(trial.seed, number, 1), 0.0
    match.advance()
    while decision := match.decision:
        usual = decide(match, "cpu:normal")
        hard = Contender(usual if decision.seat else decide(match, "cpu:hard"))
        if hard.answer != usual:
            play_out(match, usual, [hard], EDGE_SAMPLES, chance)
            gain += hard.gain(0)
        match.answer(decision.seat, hard.answer)
    return gain


def ceiling(trial: Trial, number: int) -> float:
    """The same for a player who takes whichever answer did best, and is credited with all that it gained.

    The samples that choose the answer also measure it, so their noise counts in the player's favour.
    """
    match, chance, gain = trial.deal(number), Chance.seeded(trial.seed, number, 2), 0.0
    match.advance()
    while decision := match.decision:
        answer = decide(match, "cpu:normal")
        others = [] if decision.seat else [Contender(each) for each in alternatives(match, answer)]
        while others and others[0].samples < CEILING_SAMPLES:
            play_out(match, answer, others, BATCH, chance)
            others = [each for each in others if each.gain(BEATEN) >= 0]
        if (best := max(others, key=lambda each: each.total, default=None)) and best.total > 0:
            gain, answer = gain + best.gain(0), best.answer
        match.answer(decision.seat, answer)
    return gain
