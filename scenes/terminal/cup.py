"""Plays a party cup in the terminal: one match after another, with the standings between them."""

from typing import TextIO

from game.core.rulebook import Edition
from game.party.cup import Cup
from game.records.cups import billing, count_result, cup_of, next_sitting, title, verdict
from game.records.log import LogWriter
from game.records.sitting import Sitting
from game.records.store import Store
from language import in_a_row, trn
from scenes.terminal.console import Console
from scenes.terminal.play import farewell, play


def play_cup(
    first: Sitting,
    store: Store,
    log: LogWriter | None,
    transcript: TextIO | None,
    pack: Edition | None = None,
) -> int:
    console = Console(transcript)

    def dialogue() -> None:
        sitting, before = first, None
        while True:
            sitting.listeners += [log] if log else []
            store.keep(sitting, after=before)
            if not sitting.resumed:
                console.write(in_a_row(title(cup_of(sitting)), billing(cup_of(sitting))))
            play(sitting, transcript, store)
            if sitting.match.state.winners is None:
                return
            cup = count_result(store, sitting)
            console.write("", verdict(cup), *_standings(cup), "")
            if cup.is_over:
                return
            sitting, before = next_sitting(cup, pack), sitting

    return console.run(dialogue, lambda: farewell(store))


def _standings(cup: Cup) -> list[str]:
    return [
        trn(
            "Place {rank}, {name}: {count} point, up {gained}.",
            "Place {rank}, {name}: {count} points, up {gained}.",
            each.points,
            rank=rank,
            name=each.name,
            gained=each.gained,
        )
        for rank, each in cup.standings()
    ]
