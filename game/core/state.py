"""What every game's state holds, and what the core asks of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeVar

import msgspec
from msgspec import Struct, field

from game.core.boards import Place, Track
from game.core.chance import DIE, Chance
from game.core.decisions import Seat
from game.core.decks import Deck, deal_again
from game.core.events import Figures, Looks, Recorder, Tableau
from game.core.order import OrderOfPlay
from game.core.setup import Setup
from game.core.steps import Facts, Steps

P = TypeVar("P")
C = TypeVar("C")


class Line(Struct, frozen=True):
    """One line of a player's sheet. `key` is a key into the words' lines."""

    key: str
    facts: Facts = field(default_factory=dict)
    # Tells apart the lines that share a key, so that the one that moved can be marked.
    id: str = ""
    # A value and its limit, drawn as a bar.
    gauge: tuple[int, int] | None = None


class Definition(Protocol):
    """The part of a `Game` that is reached through its state."""

    @property
    def order(self) -> OrderOfPlay: ...
    @property
    def sheet(self) -> Callable[[Any, Seat], list[Line]]: ...
    @property
    def outlook(self) -> Callable[[Any, Seat], float] | None: ...


class State(Struct, Generic[P, C], kw_only=True, dict=True):
    """Plain data. The game, the content, the setup and the recorder ride along, and are not saved with it."""

    # 1 plays in seat order, -1 against it.
    DIRECTION: ClassVar[int] = 1

    chance: Chance
    players: list[P]
    first: Seat = 0
    turn: Seat = 0
    # 0 until the first turn.
    round: int = 0
    # Counts all that was rolled, drawn or marked; an answer that raises it cannot be taken back.
    reveals: int = 0
    # None while the match is on.
    winners: list[Seat] | None = None
    # A key into the words' endings.
    ending: str = ""

    if TYPE_CHECKING:
        game: Definition = field(default=...)  # type: ignore[assignment]
        content: C = field(default=...)  # type: ignore[assignment]
        setup: Setup = field(default=...)  # type: ignore[assignment]
        recorder: Recorder | None = None
    else:
        recorder = None

    # What each game supplies: the start and the end.

    @classmethod
    def deal(cls, content: C, setup: Setup, chance: Chance) -> Self:
        raise NotImplementedError

    def is_finished(self) -> bool:
        """Asked between turns: is it time for the closing?"""
        return False

    # What each game supplies: what can be seen.

    def figures(self, seat: Seat) -> Figures:
        raise NotImplementedError

    def table_figures(self) -> Figures:
        return {}

    def looks(self, seat: Seat) -> Looks:
        """What the scene draws for a player. On a board, "space" is where their piece stands."""
        return {}

    def table_looks(self) -> Looks:
        return {}

    def hidden_figures(self, seat: Seat) -> tuple[str, ...]:
        """Those that a player must work out, and that Why therefore leaves out."""
        return ()

    def score(self, seat: Seat) -> tuple[float, ...]:
        """Ranks the players as things stand; the greatest wins. It uses no secret."""
        return (self.fortune(seat),)

    def fortune(self, seat: Seat) -> int:
        """How well a player is doing, as one public number: it is charted, and it names the leader."""
        return self.figures(seat)["cash"]

    def track(self) -> Track:
        return Track(())

    def places(self) -> list[Place]:
        return []

    def reach(self, seat: Seat) -> dict[int, int]:
        """The space that each spin or roll would bring this seat to."""
        return {}

    def deal_unseen(self, seat: Seat | None, chance: Chance) -> None:
        """Deals again all that `seat` cannot see, forgetting how it lay. A game adds hands and tokens."""
        for value in msgspec.structs.astuple(self):
            if isinstance(value, Deck):
                deal_again([value.pile], chance)

    def imagine(self) -> None:
        """Called on a sample, whose future need only be likely."""

    # What the game's definition supplies, as the state imports no rule.

    def opening(self) -> Steps:
        return self.game.order.opening(self)

    def turn_of(self, seat: Seat) -> Steps:
        return self.game.order.turn(self, seat)

    def restart_turn(self, seat: Seat) -> Steps:
        return self.game.order.restart(self, seat)

    def closing(self, out_of_time: bool) -> Steps:
        return self.game.order.closing(self, out_of_time)

    def sheet(self, seat: Seat) -> list[Line]:
        return self.game.sheet(self, seat)

    def outlook(self, seat: Seat) -> float:
        return self.game.outlook(self, seat) if self.game.outlook else self.fortune(seat)

    # What the rules use.

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def around(self, seat: Seat) -> list[Seat]:
        """Everyone in seat order, beginning with `seat`."""
        return [*range(seat, len(self.players)), *range(seat)]

    def rivals(self, seat: Seat) -> list[Seat]:
        return self.around(seat)[1:]

    def roll(self, sides: int = DIE) -> int:
        self.reveals += 1
        return self.chance.roll(sides)

    def draw(self, deck: Deck) -> int | None:
        self.reveals += 1
        return deck.draw(self.chance)

    def next_card(self, deck: Deck) -> int:
        """Draws a card and puts it back under. Nobody keeps such a card, so the deck is never empty."""
        card = self.draw(deck)
        assert card is not None
        deck.put_under(card)
        return card

    def tell(
        self, rule: str, seat: Seat | None, line: str = "", chance: tuple[int, ...] = (), **facts: Any
    ) -> None:
        """Emits an event for all that has changed since the last one. Facts must not change afterwards."""
        if self.recorder is not None:
            self.recorder.note(self.tableau(), rule, seat, line, chance, facts)

    def crown(self, winners: Iterable[Seat], ending: str) -> None:
        """Ends the match at once."""
        self.winners = sorted(winners)
        self.ending = ending

    # What the core uses.

    def ranks(self) -> list[int]:
        """Each seat's place. Winners come first, whatever their scores."""
        return ranked([(seat in (self.winners or ()), self.score(seat)) for seat in self.seats])

    def tableau(self) -> Tableau:
        return Tableau(
            [self.figures(seat) for seat in self.seats],
            [{**self.looks(seat), "fortune": self.fortune(seat)} for seat in self.seats],
            self.table_figures(),
            {**self.table_looks(), "turn": self.turn, "round": self.round},
        )

    def copy(self) -> Self:
        twin: Self = _decoder(type(self)).decode(_encode(self))
        twin.game, twin.content, twin.setup = self.game, self.content, self.setup
        return twin


_encode = msgspec.msgpack.Encoder().encode


@cache
def _decoder(kind: Any) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(kind)


AnyState = State[Any, Any]


def ranked(scores: Sequence[Any]) -> list[int]:
    """The place of each score, from 1 for the greatest. Equal scores share a place."""
    return [1 + sum(other > score for other in scores) for score in scores]


def placed(ranks: Sequence[int]) -> list[tuple[int, Seat]]:
    """Each seat after its rank, the best first."""
    return sorted((rank, seat) for seat, rank in enumerate(ranks))
