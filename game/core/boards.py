"""Roads, tracks and rings, and how a piece travels along them."""

from collections.abc import Container, Sequence
from typing import Self

from msgspec import Struct, field

from game.core.steps import Facts


class Track(Struct, frozen=True):
    """Spaces are numbered from 0, and each lists the spaces that follow it."""

    exits: Sequence[Sequence[int]]

    @classmethod
    def line(cls, length: int) -> Self:
        return cls([*((space + 1,) for space in range(length - 1)), ()])

    @classmethod
    def rings(cls, *lengths: int) -> Self:
        """Rings that do not meet. Each is entered from a space of its own, numbered just before it."""
        exits: list[tuple[int]] = []
        for length in lengths:
            first = len(exits) + 1
            exits += [*((space,) for space in range(first, first + length)), (first,)]
        return cls(exits)

    def walk(self, start: int, count: int, stops: Container[int] = ()) -> list[int]:
        """The spaces travelled, in order. A stop, a fork or the end of the track cuts the walk short."""
        exits, space, travelled = self.exits, start, []
        for _ in range(count):
            if len(exits[space]) != 1:
                break
            space = exits[space][0]
            travelled.append(space)
            if space in stops:
                break
        return travelled

    def route(self, start: int, goal: int) -> list[int] | None:
        """The shortest way forward, without its start; None where there is none."""
        came_from = {start: start}
        frontier = [start]
        for space in frontier:
            if space == goal:
                route = []
                while space != start:
                    route.append(space)
                    space = came_from[space]
                return route[::-1]
            for onward in self.exits[space]:
                if onward not in came_from:
                    came_from[onward] = space
                    frontier.append(onward)
        return None


class Place(Struct, frozen=True):
    """A space as the rules describe it. `kind` is a key into the words' spaces."""

    kind: str
    # The road, ring or age group that it lies in.
    zone: str = ""
    facts: Facts = field(default_factory=dict)
