"""A step is one small, frozen piece of what happens next."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.core.decisions import Answer, Decision, Option, Seat

S = TypeVar("S")

Facts = dict[str, Any]


class Step(Struct, Generic[S], frozen=True, tag=True, tag_field="step"):
    """Saves know a step by its class name and fields, so neither is renamed without a migration."""

    def ask(self, state: S, /) -> Decision | None:
        """The decision that this step waits for, if any: only what is legal. It changes nothing."""
        return None

    def advise(self, state: S, decision: Decision, /) -> str:
        """The id of the sensible choice, if not the first. It changes nothing, and uses no secret."""
        return ""

    def run(self, state: S, /) -> "Steps":
        """What happens when there is nothing to ask. Returns what follows, in order."""
        return ()

    def resolve(self, state: S, answer: Answer, /) -> "Steps":
        """What happens on a legal answer. Returns what follows, in order."""
        raise NotImplementedError

    def facts(self, state: S, /) -> Facts:
        """The figures that the question's words use. Simulation never calls this."""
        return {}

    def effect(self, state: S, option: Option, amount: int, /) -> Facts:
        """The further figures that one option's words use, such as what it would do."""
        return {}

    def seen_by(self, seat: Seat | None, /) -> "Step[S]":
        """A step that holds a secret gives others one without it."""
        return self


Steps = Sequence[Step[Any]]


def step_types(package: str) -> dict[str, type[Step[Any]]]:
    """The steps of the core, of Wild rules and of one game, by the name under which they are saved."""
    found: dict[str, type[Step[Any]]] = {}
    kinds: list[type[Step[Any]]] = [Step]
    while kinds:
        kind = kinds.pop()
        kinds += kind.__subclasses__()
        if f"{kind.__module__}.".startswith(("game.core.", "game.wild.", f"{package}.")):
            name = str(kind.__struct_config__.tag)
            if found.setdefault(name, kind) is not kind:
                raise TypeError(f"Two steps of {package} are called {name}")
    return found
