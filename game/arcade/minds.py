"""Whoever presses without being a person: a computer, an untimed seat's character, or a modelled player."""

from collections.abc import Sequence

from msgspec import Struct, field

from game.arcade.cues import Cue, Outcome
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.setup import Kind

# The spread of the sum of four 16-bit numbers.
_SPREAD = 37_837


class Skill(Struct, frozen=True, array_like=True):
    # The standard deviation of its presses, and how late they are on average.
    error: int = 60
    late: int = 0
    # In percent: how often it forgets a press, and how often a cue that should be left alone fools it.
    lapses: int = 2
    fooled: int = 12
    # 0 is rash, 1 is ordinary and 2 is shrewd.
    wit: int = 1
    # It is told nothing that is only seen: when a cue is due, the rivals' scores or their outcomes.
    by_ear: bool = False


TYPICAL = Skill()
SKILLS: dict[Kind, Skill] = {
    "cpu:easy": Skill(error=90, lapses=8, fooled=30, wit=0),
    "cpu:normal": TYPICAL,
    "cpu:hard": Skill(error=42, lapses=1, fooled=5, wit=2),
    "cpu:random": Skill(error=200, lapses=30, fooled=50, wit=0),
}


class Mind(Struct):
    """All that such a player knows. It is never handed the heat, so it cannot know a hidden beat."""

    seat: Seat
    seats: int
    skill: Skill
    chance: Chance
    # Which heat this is, from 0.
    number: int = 0
    # As the heat began: everyone's scores (none, by ear), and what this seat has kept from earlier heats.
    scores: Sequence[int] = ()
    kept: int = 0
    subject: Sequence[int] = ()
    plan: str = ""
    heard: list[Cue] = field(default_factory=list)
    seen: list[Outcome] = field(default_factory=list)
    # For a game to keep its intentions in.
    notes: dict[str, int] = field(default_factory=dict)

    def percent(self, often: int) -> bool:
        return self.chance.below(100) < often

    def slip(self) -> int:
        """How far off one press is."""
        return self.skill.late + spread(self.chance, self.skill.error)

    def latest(self, *kinds: str) -> Outcome | None:
        """The last of these that happened to this seat."""
        mine = (each for each in reversed(self.seen) if each.seat == self.seat and each.kind in kinds)
        return next(mine, None)


def spread(chance: Chance, deviation: int) -> int:
    """Bell-shaped, in whole numbers, so that every machine draws the same."""
    bits = chance.below(1 << 64)
    total = (bits & 0xFFFF) + (bits >> 16 & 0xFFFF) + (bits >> 32 & 0xFFFF) + (bits >> 48)
    return ((total - 2 * 0xFFFF) * deviation + _SPREAD // 2) // _SPREAD
