"""What every minigame's match shares: scores, a count of heats, an opening sentence and a winner."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Self, cast

from msgspec import Struct

from game.arcade.hands import UNTIMED, Hand
from game.arcade.heat import Heat
from game.arcade.listing import MINIGAMES
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.events import Figures
from game.core.fields import Record
from game.core.order import OrderOfPlay
from game.core.rulebook import Game, Strategy, Wits
from game.core.setup import MOST_SEATS, Setup
from game.core.state import Line, State
from game.core.steps import Step, Steps
from game.core.turns import Crown

CONTENT = Path(__file__).with_name("content")
SCORE = "score"


class NoContent(Record, frozen=True):
    """A minigame's numbers are all in its rules file."""


class Minigame(Game, frozen=True, kw_only=True):
    heats: int
    # None for a sealed choice.
    heat: type[Heat] | None = None


class Contestant(Struct):
    score: int = 0
    # What the game keeps for them between heats, such as a purse.
    kept: int = 0
    # A person is untimed until a window says how they press.
    hand: Hand = UNTIMED
    # An untimed seat's, for the next heat.
    plan: str = ""


class Arcade(State[Contestant, Any], kw_only=True):
    heats_played: int = 0

    @classmethod
    def deal(cls, content: Any, setup: Setup, chance: Chance) -> Self:
        players = [Contestant(hand=UNTIMED if player.is_human else Hand()) for player in setup.players]
        return cls(chance=chance, players=players)

    @property
    def minigame(self) -> Minigame:
        return cast(Minigame, self.game)

    def prepare(self) -> None:
        """Sets the table, before anything is told."""

    def last_steps(self) -> Steps:
        """What comes between the last heat and the winner."""
        return ()

    def progress(self) -> dict[str, int]:
        return {"heat": self.heats_played + 1, "heats": self.minigame.heats}

    def is_finished(self) -> bool:
        return self.heats_played == self.minigame.heats

    def figures(self, seat: Seat) -> Figures:
        return {SCORE: self.players[seat].score}

    def fortune(self, seat: Seat) -> int:
        return self.players[seat].score


class Introduce(Step[Arcade], frozen=True):
    def run(self, arcade: Arcade) -> Steps:
        arcade.prepare()
        arcade.tell("arcade.learn", None)
        return ()


def _closing(arcade: Arcade, out_of_time: bool) -> Steps:
    return [*arcade.last_steps(), Crown("arcade.winner", "time" if out_of_time else "played")]


def minigame(
    id: str,
    state: type[Arcade],
    heats: int,
    one_heat: Callable[[], Steps],
    strategy: Strategy,
    wits: Wits,
    heat: type[Heat] | None = None,
) -> Minigame:
    """A round of turns is one heat."""
    return Minigame(
        id=id,
        fewest=MINIGAMES[id].fewest,
        most=MOST_SEATS,
        state=state,
        content=NoContent,
        folder=CONTENT / id.removeprefix("arcade."),
        shared_words=(CONTENT / "words.toml", *([CONTENT / "words_played.toml"] if heat else [])),
        order=OrderOfPlay(
            opening=lambda arcade: [Introduce()],
            turn=lambda arcade, seat: one_heat() if seat == arcade.first else (),
            closing=_closing,
        ),
        sheet=lambda arcade, seat: [Line(figure) for figure in arcade.figures(seat)],
        strategy=strategy,
        wits=wits,
        heats=heats,
        heat=heat,
    )
