"""What a scene asks of a minigame's match: the heat to play, those that do not count, and past ones."""

from collections.abc import Sequence
from typing import cast

import msgspec
from msgspec.structs import replace

from game.arcade.beats import BeatHeat
from game.arcade.deal import Deal, Entry
from game.arcade.hands import UNTIMED, Hand
from game.arcade.heat import Heat
from game.arcade.minds import Skill
from game.arcade.played import PLAY, TAPE, Heats, PickPlans, PlayHeat, Recording
from game.arcade.tap_test import TapTest
from game.core.chance import Chance
from game.core.decisions import Answer
from game.core.match import Match
from game.core.reports import Report

# In a demonstration, the first shows how the game is meant to go and the last makes the mistakes.
_TEACHER = Skill(error=25, lapses=0, fooled=0)
_PUPIL = Skill(error=80, lapses=10, fooled=100, wit=0)


def is_heat_due(match: Match) -> bool:
    return isinstance(match.state, Heats) and match.question is not None and match.question.ask == PLAY


def next_heat(match: Match) -> Heat:
    arcade = cast(Heats, match.state)
    return arcade.heat_type(arcade.next_deal())


def handed_in(heat: Heat) -> Answer:
    """The answer that makes a finished heat count."""
    return Answer(TAPE, typed=heat.tape)


def practice(match: Match, attempt: int) -> Heat:
    """A short heat for the same seats, which tells nothing of the real one's cues."""
    arcade = cast(Heats, match.state)
    entries = [replace(arcade.entry(seat), plan="") for seat in arcade.seats]
    return _short(arcade.heat_type, entries, Chance.seeded(match.seed, attempt))


def demonstration(heat: type[Heat], seats: int, number: int) -> Heat:
    plans = heat.PLANS if issubclass(heat, BeatHeat) else ("",) * 2
    entries = [Entry(Hand(), _TEACHER, plans[seat % 2]) for seat in range(seats - 1)]
    return _short(heat, [*entries, Entry(Hand(), _PUPIL, plans[-1])], Chance.seeded(number))


def _short(heat: type[Heat], entries: Sequence[Entry], chance: Chance) -> Heat:
    fresh = tuple(replace(each, score=heat.FIRST_SCORE, kept=heat.FIRST_KEPT) for each in entries)
    return heat(Deal(chance.new_seed(), fresh, subject=heat.draw_subject(chance, ()), short=True))


def tap_test(match: Match) -> TapTest:
    arcade = cast(Heats, match.state)
    return TapTest(Deal(0, tuple(replace(arcade.entry(seat), score=0) for seat in arcade.seats)))


def recorded_heat(heat: type[Heat], report: Report, seats: int) -> Heat | None:
    """The heat that a report tells of, at its start. None for any other report, or one that is damaged."""
    if "recording" not in report.data:
        return None
    try:
        past = msgspec.json.decode(report.data["recording"], type=Recording)
        heat.replaying(past.deal, past.tape).play_out().story()
    except (LookupError, TypeError, ValueError, ArithmeticError, msgspec.MsgspecError):
        return None
    return heat.replaying(past.deal, past.tape) if len(past.deal.entries) == seats else None


def hands_of(match: Match) -> list[Hand]:
    return [each.hand for each in match.state.players] if isinstance(match.state, Heats) else []


def change_hands(match: Match, hands: Sequence[Hand]) -> None:
    """Call `advance` afterwards. Where a seat has become untimed or ceased to be, plans are picked anew."""
    untimed = [[hand.timing == "untimed" for hand in each] for each in (hands_of(match), hands)]
    if untimed[0] != untimed[1]:
        for seat in match.ready:
            match.withdraw(seat)
        if match.stack and isinstance(match.stack[-1], PlayHeat):
            match.stack.append(PickPlans())
    for contestant, hand in zip(match.state.players, hands, strict=True):
        contestant.hand = hand


def make_untimed(match: Match) -> None:
    """For a terminal, which may continue what a window began. Call `advance` afterwards."""
    if hands_of(match):
        change_hands(match, [UNTIMED if player.is_human else Hand() for player in match.setup.players])
