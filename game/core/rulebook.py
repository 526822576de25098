"""A game as the rest of the program knows it, and an edition: that game with its content loaded."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.order import OrderOfPlay, not_supplied
from game.core.reports import Report
from game.core.state import AnyState, Line
from game.core.steps import Facts, Step
from game.core.words import Words

# Gets the asked seat's view, the step that asks, its decision, and a generator of its own.
Strategy = Callable[[Any, Step[Any], Decision, Chance], Answer]


class Wits(Struct, frozen=True, kw_only=True):
    """How the easy and the hard computer depart from a game's strategy."""

    # Whether an option is worth weighing against the strategy's answer. Left out, all are.
    weighs: Callable[[Decision, Option], bool] | None = None
    # The kinds of option that are only ever taken after thought.
    rash: frozenset[str] = frozenset()
    # How often, in percent, the easy computer takes such an option on a whim.
    whims: int = 50
    # The hard computer's own rules, where it has better ones than the strategy. Its search starts from them.
    expert: Strategy | None = None
    # Whether those rules settle a decision, with no search.
    is_settled: Callable[[Decision], bool] | None = None
    # The hard computer's search: its decisions in one slice of thought, and its slices.
    stride: int = 100
    slices: int = 60
    # By how many standard errors an answer must beat the strategy's to be played.
    doubt: float = 2
    # How many rounds a playout looks ahead; None is to the end of the match.
    rounds: int | None = None
    # The lead in `outlook` that makes a player about three times as likely to win as a rival.
    lead: float = 100_000


class Moment(Struct, frozen=True):
    """A decision that mattered, as it was told. `lesson` is a key into the words' phrases."""

    report: Report
    lesson: str
    facts: Facts


class Game(Struct, frozen=True, kw_only=True):
    id: str
    fewest: int
    most: int
    state: type[AnyState]
    content: type[Struct]
    # Holds the content's TOML files.
    folder: Path
    # Words files that lie under the folder's, for a family of games.
    shared_words: tuple[Path, ...] = ()
    order: OrderOfPlay = OrderOfPlay()
    # A player's status, statement or score card.
    sheet: Callable[[Any, Seat], list[Line]] = not_supplied
    # What a search expects of a player where a playout is cut short. Left out, their fortune.
    outlook: Callable[[Any, Seat], float] | None = None
    strategy: Strategy
    wits: Wits = Wits()
    # Picks from a match's history what one seat's debrief should show. It gets the content first.
    moments: Callable[[Any, Seat, Sequence[Report]], list[Moment]] | None = None

    @property
    def package(self) -> str:
        return self.state.__module__.rpartition(".")[0]

    def __reduce__(self) -> str | tuple[Any, ...]:
        """One of our games goes to a worker process by its id, as its parts may be closures."""
        is_ours = getattr(sys.modules.get(f"game.{self.id}"), "GAME", None) is self
        return (game_called, (self.id,)) if is_ours else super().__reduce__()


def game_called(id: str) -> Game:
    game: Game = import_module(f"game.{id}").GAME
    return game


class Edition(Struct, frozen=True):
    game: Game
    content: Any
    words: Words
    # The pack's name, and the words that it changed; both empty for our own content.
    pack: str = ""
    pack_words: dict[str, Any] = field(default_factory=dict)
    # A pack's own: language -> its text -> the translation.
    translations: dict[str, dict[str, str]] = field(default_factory=dict)
    # Where this is a translation, its language and the edition as it was written, which is what a save keeps.
    language: str = ""
    original: "Edition | None" = None
