"""A game as the rest of the program knows it, and an edition: that game with its content loaded."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from game.core.chance import Chance
from game.core.decisions import Answer, Decision
from game.core.state import AnyState
from game.core.steps import Step
from game.core.words import Words

# Gets the asked seat's view, the step that asks, its decision, and a generator of its own.
Strategy = Callable[[Any, Step[Any], Decision, Chance], Answer]


class Game(Struct, frozen=True, kw_only=True):
    id: str
    fewest: int
    most: int
    state: type[AnyState]
    content: type[Struct]
    # Holds the content's TOML files.
    folder: Path
    strategy: Strategy

    @property
    def package(self) -> str:
        return self.state.__module__.rpartition(".")[0]


class Edition(Struct, frozen=True):
    game: Game
    content: Any
    words: Words
    # The pack's name, and the words that it changed; both empty for our own content.
    pack: str = ""
    pack_words: dict[str, Any] = field(default_factory=dict)
