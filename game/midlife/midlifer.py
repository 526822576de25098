"""One player: their figures, their running record, and where they stand."""

from msgspec import Struct, field

from game.core.steps import Facts
from game.midlife.components import HUNDRED, Content, Retreat, Standing

FIGURES = ("cash", "stress", "divorce")

# A change in cash, stress and divorce points.
Shift = tuple[int, int, int]


class Midlifer(Struct):
    cash: int
    stress: int
    divorce: int
    # On the track. At a retreat, it is the space that they left.
    space: int = 0
    career: int | None = None
    hand: list[int] = field(default_factory=list)
    # The retreat that they are at, and then those that they are due at.
    visits: list[Retreat] = field(default_factory=list)
    turns_spent: int = 0
    # Whether a life crisis was forced on them during this stay on a Passage.
    had_crisis: bool = False
    phrase: str = ""
    declared: bool = False
    tallied: bool = False
    # All that each of FIGURES has gone up by, and down by.
    gains: list[int] = field(default_factory=lambda: [0, 0, 0])
    losses: list[int] = field(default_factory=lambda: [0, 0, 0])

    def floored(self, cash: int = 0, stress: int = 0, divorce: int = 0) -> Shift:
        """As much of a change as takes no figure below zero."""
        return max(cash, -self.cash), max(stress, -self.stress), max(divorce, -self.divorce)

    def change(self, cash: int = 0, stress: int = 0, divorce: int = 0) -> Shift:
        return self.record(self.floored(cash, stress, divorce))

    def record(self, shift: Shift) -> Shift:
        self.cash += shift[0]
        self.stress += shift[1]
        self.divorce += shift[2]
        for figure, by in enumerate(shift):
            if by > 0:
                self.gains[figure] += by
            elif by:
                self.losses[figure] -= by
        return shift

    def after(self, shift: Shift) -> "Midlifer":
        """A stand-in with other figures, for showing or weighing an effect."""
        return Midlifer(
            self.cash + shift[0],
            self.stress + shift[1],
            self.divorce + shift[2],
            self.space,
            self.career,
            self.hand,
            self.visits,
            self.turns_spent,
            declared=self.declared,
        )

    def limits_held(self, limits: Standing) -> tuple[Retreat, ...]:
        """Each limit is known by the retreat that it leads to."""
        held: tuple[Retreat, ...] = ("ranch",) if self.stress >= limits.stress else ()
        if self.divorce >= limits.divorce:
            held += ("gulch",)
        if self.cash <= limits.cash:
            held += ("city",)
        return held

    def deductions(self, content: Content) -> tuple[int, int, int]:
        """What the tally takes for Zaps in hand, for stress and for divorce points."""
        rates = content.tally
        return len(self.hand) * rates.zap, self.stress // HUNDRED * rates.stress, self.divorce * rates.divorce

    def worth(self, content: Content) -> int:
        """The cash that the tally would leave."""
        return self.cash if self.tallied else self.cash - sum(self.deductions(content))


def in_words(shift: Shift) -> Facts:
    """The facts for the phrase `shift`, which reads as "loses $3,000 and gains 200 stress"."""
    clauses = [
        f"{figure}-{'up' if by > 0 else 'down'}" for figure, by in zip(FIGURES, shift, strict=True) if by
    ]
    if shift[1] * shift[2] > 0:
        clauses[-1] = "divorce-too"
    return {
        "shift": "shift",
        "first": clauses[0] if clauses else "no-shift",
        "middle": clauses[1] if len(clauses) == 3 else "",
        "last": clauses[-1] if len(clauses) > 1 else "",
        **{figure: abs(by) for figure, by in zip(FIGURES, shift, strict=True)},
    }


def foreseen(player: Midlifer, shift: Shift, content: Content) -> Facts:
    """The facts for an option that would change a player, with the retreat that it would send them to."""
    before, then = player.limits_held(content.limits), player.after(shift)
    reached = [limit for limit in then.limits_held(content.limits) if limit not in before]
    return in_words(shift) | {
        "then": {"cash": then.cash, "stress": then.stress, "divorce": then.divorce},
        "retreat": content.retreat(reached[0]) if reached and not player.declared else None,
        "worth": player.worth(content),
        "worth_then": then.worth(content),
    }
