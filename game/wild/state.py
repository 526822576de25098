"""What Wild rules add to a game's state: Tricks in hand and in play, and what has come up so far."""

from typing import Any, Generic, TypeVar, cast

from msgspec import Struct, field

from game.core.decisions import Seat
from game.core.events import Tableau
from game.core.rulebook import Game
from game.core.state import P, State
from game.wild.components import Terms, TrickId, WildContent
from game.wild.hooks import Hooks
from game.wild.visible import TRICKS

C = TypeVar("C", bound=WildContent)


class WildGame(Game, frozen=True, kw_only=True):
    """A game that can be played either way."""

    classic: Game
    hooks: Hooks[Any]


class Due(Struct, frozen=True):
    """Money that a dilemma has put off until a round."""

    seat: Seat
    round: int
    amount: int
    dilemma: int


class Extras(Struct, kw_only=True):
    hands: list[list[TrickId]]
    # Those who have played a Trick this turn, and the one that is about to change a move.
    played: list[Seat] = field(default_factory=list)
    steering: TrickId | None = None
    # Victim -> who played it.
    cut_ins: dict[Seat, Seat] = field(default_factory=dict)
    back_seats: dict[Seat, Seat] = field(default_factory=dict)
    dues: list[Due] = field(default_factory=list)
    breaks: int = 0
    # The round after which the last one came.
    last_break: int = 0
    # Since all had last come up.
    minigames_seen: list[str] = field(default_factory=list)
    dilemmas_seen: list[int] = field(default_factory=list)
    # In a computer's sample of the match, where a minigame is not worth playing out.
    imagined: bool = False


class WildState(State[P, C], Generic[P, C], kw_only=True):
    # None in a Classic match.
    wild: Extras | None = None

    @property
    def extras(self) -> Extras:
        assert self.wild
        return self.wild

    @property
    def terms(self) -> Terms:
        assert self.content.wild
        return self.content.wild

    @property
    def hooks(self) -> Hooks[Any]:
        return cast(WildGame, self.game).hooks

    def stake(self, *seats: Seat) -> int:
        """Between two players the smaller applies."""
        stakes = self.terms.stakes
        stages = (int(self.hooks.stage(self, seat) * len(stakes)) for seat in seats)
        return min(stakes[min(stage, len(stakes) - 1)] for stage in stages)

    def dollars(self, stakes: float, *seats: Seat) -> int:
        return round(stakes * self.stake(*seats))

    def contenders(self) -> list[Seat]:
        """Those who play breaks and guess."""
        return [seat for seat in self.seats if self.hooks.can_change_place(self, seat)]

    def doing_better(self, seat: Seat) -> list[Seat]:
        own = self.score(seat)
        return [rival for rival in self.contenders() if self.score(rival) > own]

    def doing_worse(self, seat: Seat) -> list[Seat]:
        own = self.score(seat)
        return [rival for rival in self.contenders() if self.score(rival) < own]

    def may_play(self, seat: Seat, trick: TrickId) -> bool:
        return bool(self.wild and trick in self.wild.hands[seat] and seat not in self.wild.played)

    def spend(self, seat: Seat, trick: TrickId) -> None:
        self.extras.hands[seat].remove(trick)
        self.extras.played.append(seat)

    def draw_unseen(self, things: list[Any], seen: list[Any]) -> Any:
        """None comes twice until all have come."""
        if not (fresh := [thing for thing in things if thing not in seen]):
            seen[:], fresh = [thing for thing in seen if thing not in things], things
        self.reveals += 1
        seen.append(self.chance.pick(fresh))
        return seen[-1]

    def imagine(self) -> None:
        if self.wild:
            self.wild.imagined = True

    def tableau(self) -> Tableau:
        tableau = super().tableau()
        for looks, hand in zip(tableau.looks, self.wild.hands if self.wild else (), strict=False):
            looks[TRICKS] = [self.content.tricks[trick].icon for trick in hand]
        return tableau


AnyWild = WildState[Any, Any]
