"""All that a stage may know and do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from pygame import Surface

from art.cast import Costume, costume_of
from game.core.events import Looks, Tableau
from game.core.reports import Space
from game.core.visible import CommonLooks
from game.core.words import Words
from game.records.log import Entrant
from scenes.stage.acting import Acting
from scenes.stage.reading import R, read, read_each


class PlaySound(Protocol):
    def __call__(self, effect: str, variant: int | None = None, pan: float = 0.0) -> None: ...


@dataclass
class StageContext:
    players: Sequence[Entrant]
    spaces: Sequence[Space]
    words: Words
    # As far as the reports have been played.
    tableau: Tableau
    play: PlaySound
    # The world's own picture of a seat's piece, given its looks, a scale and which way it faces.
    piece_sprite: Callable[[int, Looks, float, int], Surface]
    reduced_motion: Callable[[], bool]
    # Those who stand beside a seat's character.
    family: Callable[[int, Tableau], Sequence[Costume]] = lambda seat, tableau: ()
    acting: Acting = field(default_factory=Acting)

    def piece_of(self, seat: int | None) -> int | None:
        return None if seat is None else self.players[seat].piece

    def costume(self, seat: int) -> Costume:
        return costume_of(self.players[seat])

    def figures(self, kind: type[R], seat: int) -> R:
        return read(kind, self.tableau.figures[seat])

    def looks(self, kind: type[R], seat: int) -> R:
        return read(kind, self.tableau.looks[seat])

    def table(self, kind: type[R]) -> R:
        return read(kind, self.tableau.table_looks)

    @property
    def fortunes(self) -> list[int]:
        return [looks.fortune for looks in read_each(CommonLooks, self.tableau.looks)]
