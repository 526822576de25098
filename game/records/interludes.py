"""A break or a duel as people play it: a sitting of its own, inside that of a board game."""

from typing import cast

from game.core.decisions import Seat
from game.core.reports import Report
from game.records.sitting import Sitting
from game.wild.minigames import Contest, handed_in
from game.wild.state import AnyWild


def contestants(sitting: Sitting) -> tuple[Seat, ...]:
    """The seats that must now play a minigame, in the order in which they sit at it. Usually none."""
    step = sitting.match.stack[-1] if sitting.match.question else None
    return step.seats if isinstance(step, Contest) else ()


def open_interlude(sitting: Sitting) -> Sitting:
    """The minigame that is due, new or as it was saved. `begin` it, and at its end `close_interlude`."""
    contest = sitting.match.stack[-1]
    assert isinstance(contest, Contest)
    side = sitting.side = sitting.side or Sitting(
        contest.deal(cast(AnyWild, sitting.match.state)), sitting.id
    )

    def keep(side: Sitting) -> None:
        for keeper in sitting.keepers:
            keeper(sitting)

    side.keepers = [keep] if sitting.keepers else []
    return side


def close_interlude(sitting: Sitting) -> list[Report]:
    """A seat that changed hands in the minigame stays changed."""
    assert sitting.side
    played, seats = sitting.side.match, contestants(sitting)
    reports = sitting.answer(sitting.match.pending_question.seat, handed_in(played))
    for seat, then in zip(seats, played.setup.players, strict=False):
        if then.is_human != sitting.match.setup.players[seat].is_human:
            reports += sitting.reseat(seat, then.kind)
    return reports
