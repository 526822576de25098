"""Who sits at a match, and how the table has chosen to play it."""

from typing import Literal

from msgspec import Struct, field

Kind = Literal["human", "cpu:easy", "cpu:normal", "cpu:hard", "cpu:random"]

Rules = Literal["classic", "wild"]

# The table option that holds the `Rules`.
RULES = "rules"
# The table option under which a question opens on no answer.
THINK = "think"
# The table option that holds a class code.
LESSON = "lesson"
NAME_LETTERS = 20
MOST_SEATS = 6
COMPUTER_NAMES = ("Pixel", "Widget", "Sprocket", "Gizmo", "Dynamo", "Ratchet")


class Player(Struct, frozen=True):
    """A player is known by seat and profile id, never by name."""

    name: str
    kind: Kind = "human"
    profile: str = ""
    # Which of the six colours and shapes is theirs; that of their seat if left out.
    piece: int | None = None
    logo: str = ""
    # This seat's answers to the game's choices, such as the look of a peg.
    choices: dict[str, str] = field(default_factory=dict)
    # Who they appear as, from `cast.py`; one that nobody else has if left out.
    character: str = ""
    hat: str = ""

    @property
    def is_human(self) -> bool:
        return self.kind == "human"


class Setup(Struct, frozen=True):
    players: tuple[Player, ...]
    # Who starts. Left out, the game's own rule decides.
    first: int | None = None
    rounds: int | None = None
    # The table options. One that is left out is off, or has its first value.
    choices: dict[str, str] = field(default_factory=dict)

    def is_on(self, choice: str) -> bool:
        return self.choices.get(choice) == "on"

    @property
    def is_wild(self) -> bool:
        return self.choices.get(RULES) == "wild"


def choosing(rules: Rules | None) -> dict[str, str]:
    """As table options. Classic is left out, so that its logs and saves stay as they were."""
    return {RULES: rules} if rules == "wild" else {}
