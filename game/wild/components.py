"""What a game's content holds for Wild rules. Every amount but `stakes` itself is counted in stakes."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.core.chance import DIE
from game.core.fields import SOME, Positive, Record, Text, check_unique
from game.core.setup import MOST_SEATS
from language import tr

TrickId = Literal["nudge", "twice", "insurance", "lawsuit", "cut-in", "back-seat", "duel"]
Stakes = Annotated[float, Meta(ge=0, le=100)]
SignedStakes = Annotated[float, Meta(ge=-100, le=100)]
Rounds = Annotated[int, Meta(ge=1, le=100)]


class Terms(Record, frozen=True, kw_only=True):
    # In dollars, from a player's first stage to their last.
    stakes: Annotated[tuple[Positive, ...], SOME]
    # The rounds between two breaks, by the number of seats from 1, and in a quick start.
    break_every: Annotated[tuple[Rounds, ...], Meta(min_length=MOST_SEATS, max_length=MOST_SEATS)]
    quick_break_every: Rounds
    most_breaks: Annotated[int, Meta(ge=1, le=20)]
    prizes: Annotated[tuple[Stakes, ...], Meta(min_length=1, max_length=MOST_SEATS)]
    most_tricks: Annotated[int, Meta(ge=1, le=2)]
    insurance: Stakes
    lawsuit: Stakes
    cut_in: Stakes
    duel: Stakes
    backing: Stakes
    dilemma_one_in: Rounds
    guess: Stakes


class Trick(Record, frozen=True, kw_only=True):
    name: Text
    icon: Text
    # What is said as it is played.
    text: Text
    # How likely it is to be drawn, beside the others.
    copies: Annotated[int, Meta(ge=0, le=100)]


class Way(Record, frozen=True, kw_only=True, omit_defaults=True):
    """One answer to a dilemma."""

    label: Text
    icon: Text
    text: Text
    now: SignedStakes = 0
    # A gamble: so many faces of the die bring `now`, and the others `loses` and `lost`.
    odds: Annotated[int, Meta(ge=0, lt=DIE)] = 0
    loses: Stakes = 0
    lost: str = ""
    later: SignedStakes = 0
    rounds: Annotated[int, Meta(ge=0, le=100)] = 0
    # What each rival who is doing better pays the player, and what the bank pays each who is doing worse.
    ahead_pay: Stakes = 0
    behind_gain: Stakes = 0
    trick: bool = False

    def __post_init__(self) -> None:
        label = repr(self.label)
        if bool(self.odds) != bool(self.lost) or (self.loses and not self.odds):
            raise ValueError(
                tr("The answer {label} needs both `odds` and `lost` to be a gamble", label=label)
            )
        if bool(self.later) != bool(self.rounds):
            raise ValueError(
                tr("The answer {label} needs both `later` and `rounds`, or neither", label=label)
            )
        if sum(map(bool, (self.odds, self.later, self.ahead_pay, self.behind_gain, self.trick))) > 1:
            raise ValueError(
                tr(
                    "The answer {label} can have only one of `odds`, `later`, `ahead_pay`, `behind_gain` "
                    "and `trick`",
                    label=label,
                )
            )


class Dilemma(Record, frozen=True, kw_only=True):
    id: Text
    icon: Text
    title: Text
    text: Text
    left: Way
    right: Way

    @property
    def ways(self) -> tuple[Way, Way]:
        return self.left, self.right

    @property
    def needs_rivals(self) -> bool:
        return any(way.ahead_pay or way.behind_gain for way in self.ways)


class WildContent(Record, frozen=True, kw_only=True):
    """A save of release 0.1.0 has none of it."""

    wild: Terms | None = None
    tricks: dict[TrickId, Trick] = field(default_factory=dict)
    dilemmas: tuple[Dilemma, ...] = ()

    def __post_init__(self) -> None:
        check_unique(tr("dilemmas"), (each.id for each in self.dilemmas))
