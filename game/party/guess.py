"""The guess at the spinner: everyone takes a different number, and the nearest wins."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from game.core.decisions import Option, Seat
from game.core.events import Looks
from game.core.fields import Record
from game.core.steps import Facts
from game.party.rounds import NUMBERS, Heats, Prizes, party_game
from game.party.visible import GuessTable


class Content(Record, frozen=True):
    prizes: Prizes
    exact_times: Annotated[int, Meta(ge=1, le=100)]


def nearest(guesses: list[int], spin: int) -> list[int]:
    gap = min(abs(guess - spin) for guess in guesses)
    return [guess for guess in guesses if abs(guess - spin) == gap]


class Guess(Heats[Content], kw_only=True):
    """A guest's pick is the number that they guess."""

    ID = "party.guess"

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.content.prizes

    @property
    def guesses(self) -> list[int]:
        return [guest.pick for guest in self.players if guest.pick]

    def prize_for(self, guess: int, spin: int) -> int:
        return self.prize * self.content.exact_times if guess == spin else self.prize

    def winners_on(self, spin: int) -> tuple[Seat, ...]:
        return tuple(seat for guess in nearest(self.guesses, spin) for seat in self.picked(guess))

    def options(self, seat: Seat) -> tuple[Option, ...]:
        taken = self.guesses
        return tuple(
            Option(f"guess:{number}", number, blocked="taken" if number in taken else "")
            for number in NUMBERS
        )

    def prospects(self, seat: Seat, pick: int) -> Facts:
        guesses = sorted({*self.guesses, pick})
        wins = {spin: len(best) for spin in NUMBERS if pick in (best := nearest(guesses, spin))}
        winnings = {spin: self.prize_for(pick, spin) // sharers for spin, sharers in wins.items()}
        worth = sum(winnings.values())
        if len(guesses) < len(self.players):
            # The next guess can cut off one side, so only half of the better side is counted.
            below = sum(dollars for spin, dollars in winnings.items() if spin < pick)
            worth -= max(below, worth - below - winnings[pick]) // 2
        return {"ways": len(wins), "owners": self.picked(pick), "worth": worth // len(NUMBERS)}

    def spin(self) -> None:
        number = self.roll(len(NUMBERS))
        best, winners = nearest(self.guesses, number), self.winners_on(number)
        share = self.share(self.prize_for(best[0], number), winners)
        line = "shared" if len(winners) > 1 else "exact" if best == [number] else ""
        self.tell("party.guess.spin", None, line, (number,), winners=winners, share=share)

    def table_looks(self) -> Looks:
        return asdict(
            GuessTable(nearest=[list(self.winners_on(number)) if self.guesses else [] for number in NUMBERS])
        )


GAME = party_game(Guess, Content)
