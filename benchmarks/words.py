"""How many words a listener hears in a round, over whole matches of four seats, at each level of detail."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game import catalog
from game.bots.players import decide
from scenes.match.overlays.results import Results
from tests.couch import Couch

SEEDS = range(1, 6)


def play(couch: Couch, game: str, seed: int, **settings: int) -> None:
    """One listener, who answers as a computer would, against three computers."""
    couch.open_match(game, "Ann,cpu,cpu,cpu", seed=seed, **settings)
    while not isinstance(couch.top, Results):
        if couch.asked:
            couch.table.live.submit(decide(couch.match, "cpu:normal", 0))
        elif couch.top is couch.table:
            couch.wait()
        else:
            couch.press()


def words_in(lines: list[str]) -> int:
    return sum(len(line.split()) for line in lines)


def words_a_round(game: str, detail: str) -> float:
    words = rounds = 0
    for seed in SEEDS:
        with (
            TemporaryDirectory() as folder,
            closing(
                Couch(Path(folder), pad=False, lessons=False, speech=True, speech_detail=detail)
            ) as couch,
        ):
            play(couch, game, seed)
            words += words_in(couch.heard)
            rounds += couch.match.state.round
    return words / rounds


def main() -> None:
    for game in catalog.GAMES:
        counts = (f"{detail} {words_a_round(game, detail):.0f}" for detail in ("full", "normal", "brief"))
        print(f"{game}: {', '.join(counts)}")


if __name__ == "__main__":
    main()
