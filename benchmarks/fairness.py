"""How often each kind of modelled player wins a minigame against three typical ones."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from game.arcade.listing import MINIGAMES
from tests.arcade_players import MODELS, share_of_wins

GAMES = [id for id, listing in MINIGAMES.items() if listing.family != "sealed"]
_EVEN, _POOR = (0.2, 0.3), (0.0, 0.1)
BOUNDS = {"half the error": (0.35, 1.0), "always": _POOR, "never": _POOR}


def is_met(game: str, kind: str, share: float) -> bool:
    # On beats, a steadier hand must not help.
    is_level = kind == "half the error" and MINIGAMES[game].family == "beats"
    least, most = _EVEN if is_level else BOUNDS.get(kind, _EVEN)
    return least <= share <= most


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--rounds", type=int, default=2000, help="for each figure")
    asked, missed = parser.parse_args(), False
    print(f"{'Game':18}" + "".join(f"{kind:>16}" for kind in MODELS))
    with ProcessPoolExecutor() as pool:
        jobs = {
            (game, kind): pool.submit(share_of_wins, game, MODELS[kind], asked.rounds)
            for game, kind in product(asked.games, MODELS)
        }
        for game in asked.games:
            shares = {kind: jobs[game, kind].result() for kind in MODELS}
            marks = {kind: " " if is_met(game, kind, share) else "!" for kind, share in shares.items()}
            missed |= "!" in marks.values()
            print(f"{game:18}" + "".join(f"{shares[kind]:15.1%}{marks[kind]}" for kind in MODELS), flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
