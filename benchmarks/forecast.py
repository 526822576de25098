"""Fits the numbers of Rat Race's forecast to solo matches of the hard computer's rules, and prints them."""

import argparse
from math import sqrt
from statistics import fmean, pstdev

from scipy.optimize import least_squares

from game import catalog
from game.core.chance import Chance
from game.core.match import Match
from game.core.setup import Player, Setup
from game.ratrace.forecast import FIT, RUIN, Fit, turns_to_win
from game.ratrace.investor import invest
from game.ratrace.state import RatRace

# The turns of one match say much the same, so only one in this many is kept.
THINNING = 12


def positions(matches: int) -> list[tuple[RatRace, int]]:
    """Positions at the start of a turn, each with the turns that it then took to win."""
    edition, chance, found = catalog.edition("ratrace"), Chance(1), []
    for seed in range(matches):
        match = Match.start(edition, Setup((Player("Hard", "cpu:hard"),), rounds=1000), seed)
        state, kept, round = match.state, [], 0
        while decision := match.decision:
            if state.round != round:
                round = state.round
                kept += [] if chance.below(THINNING) else [state.copy()]
            match.answer(0, invest(state, match.stack[-1], decision, chance))
        found += [(each, min(RUIN, round + 1 - each.round) if state.winners else RUIN) for each in kept]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20_000)
    found = positions(parser.parse_args().matches)

    def errors(numbers: list[float]) -> list[float]:
        fit = Fit(*map(float, numbers))
        return [turns_to_win(state, 0, fit) - turns for state, turns in found]

    best = least_squares(errors, FIT, bounds=(1e-3, float("inf")), x_scale=FIT, ftol=1e-5).x
    for name, number in zip(Fit._fields, best, strict=True):
        print(f"    {name}: float = {float(f'{number:.3g}'):g}")
    before, after = (sqrt(fmean(error**2 for error in errors(each))) for each in (FIT, best))
    spread = pstdev(turns for _, turns in found)
    print(f"Error in turns: {before:.2f} now, {after:.2f} with these, {spread:.2f} with no forecast.")


if __name__ == "__main__":
    main()
