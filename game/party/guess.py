"""The guess at the spinner: the nearest wins, but the biggest crowd on one number misses out."""

from functools import cache
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import asdict

from game.core.decisions import Option, Seat
from game.core.events import Looks
from game.core.fields import Record
from game.core.steps import Facts
from game.core.together import MOST_SEALED_OPTIONS
from game.party.in_turn import InTurnRound
from game.party.order import party_game
from game.party.rounds import NUMBERS, Gains, Picks, Prizes, seats_on
from game.party.visible import GuessTable


class Content(Record, frozen=True):
    prizes: Prizes
    exact_times: Annotated[int, Meta(ge=1, le=100)]


@cache
def nearest(guesses: frozenset[int]) -> tuple[tuple[int, ...], ...]:
    """For each spin, the guesses that are nearest to it."""
    gaps = {spin: min((abs(guess - spin) for guess in guesses), default=0) for spin in NUMBERS}
    return tuple(tuple(guess for guess in guesses if abs(guess - spin) == gap) for spin, gap in gaps.items())


def standing(picks: Picks) -> dict[int, tuple[Seat, ...]]:
    """Who is on each number, without the biggest crowds."""
    crowd = max(2, *(picks.count(pick) if pick else 0 for pick in picks))
    return {pick: seats_on(picks, pick) for pick in picks if pick and picks.count(pick) < crowd}


def winners(guessers: dict[int, tuple[Seat, ...]]) -> list[list[Seat]]:
    """For each spin."""
    best = nearest(frozenset(guessers))
    seats = {guesses: sorted(seat for guess in guesses for seat in guessers[guess]) for guesses in set(best)}
    return [seats[guesses] for guesses in best]


class Guess(InTurnRound[Content], kw_only=True):
    """A guest's pick is the number that they guess."""

    ID = "party.guess"

    # The numbers on offer in this heat, each with how many spins are nearer to it than to the others.
    offered: dict[int, int] = field(default_factory=dict)

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.content.prizes

    def prize_for(self, is_exact: bool) -> int:
        return self.pot + (self.prize * self.content.exact_times if is_exact else self.prize)

    def begin_heat(self) -> None:
        numbers = list(NUMBERS)
        self.chance.shuffle(numbers)
        numbers = sorted(numbers[:MOST_SEALED_OPTIONS])
        best = [guess for guesses in nearest(frozenset(numbers)) for guess in guesses]
        self.offered = {number: best.count(number) for number in numbers}

    def options(self) -> tuple[Option, ...]:
        return tuple(Option(f"number:{number}", number) for number in self.offered)

    def appeal(self, seat: Seat, pick: int) -> int:
        return self.offered[pick]

    def prospects(self, seat: Seat, pick: int) -> Facts:
        return {"ways": self.offered[pick]}

    def outcomes(self, picks: Picks) -> list[Gains]:
        guessers = standing(picks)
        return [
            self.shared(self.prize_for(spin in guessers), seats)
            for spin, seats in enumerate(winners(guessers), 1)
        ]

    def show_picks(self) -> None:
        guessers = standing(self.picks)
        left = tuple(seat for seat, pick in enumerate(self.picks) if pick in guessers)
        out = tuple(seat for seat in self.seats if seat not in left)
        if left:
            self.tell_picks("" if not out else "alone" if len(left) == 1 else "bump", out=out, left=left)
        else:
            is_last = self.heats_played + 1 == len(self.prizes)
            self.pot += self.prize
            self.tell_picks("nobody" if is_last else "rollover", out=out)

    def spin(self) -> None:
        guesses = standing(self.picks)
        if guesses:
            number = self.roll(len(NUMBERS))
            gains = self.outcomes(self.picks)[number - 1]
            line = "shared" if len(gains) > 1 else "exact" if number in guesses else ""
            self.tell("party.guess.spin", None, line, (number,), **self.pay(gains))

    def table_looks(self) -> Looks:
        return asdict(GuessTable(nearest=winners(standing(self.picks))))

    # For a save of release 0.1.0.

    def options_in_turn(self, seat: Seat) -> tuple[Option, ...]:
        return tuple(
            Option(f"guess:{number}", number, blocked="taken" if number in self.picks else "")
            for number in NUMBERS
        )

    def prospects_in_turn(self, seat: Seat, pick: int) -> Facts:
        picks = [pick if each == seat else other for each, other in enumerate(self.picks)]
        wins = [gains[seat] for gains in self.outcomes(picks) if seat in gains]
        return {"ways": len(wins), "owners": seats_on(self.picks, pick), "worth": sum(wins) // len(NUMBERS)}


GAME = party_game(Guess, Content)
