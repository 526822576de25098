"""Most Likely To: vote for one of the table, and score by agreeing with the most."""

from collections.abc import Sequence

from msgspec import field

from game.arcade.sealed import Sealed, sealed_game
from game.core.chance import Chance
from game.core.decisions import Option, Seat
from game.core.steps import Facts
from game.core.together import MOST_SEALED_OPTIONS

# The words have this many.
QUESTIONS = 60
# For each other player who agrees with the most.
POINTS = 10


class MostLikelyTo(Sealed, kw_only=True):
    ID = "arcade.likely"

    asked: list[int] = field(default_factory=list)
    nominees: list[Seat] = field(default_factory=list)

    def begin_heat(self) -> None:
        self.asked.append(self.chance.pick([each for each in range(QUESTIONS) if each not in self.asked]))
        seats = list(self.seats)
        self.chance.shuffle(seats)
        # People come before computers, about whom there is little to say.
        seats.sort(key=lambda seat: not self.setup.players[seat].is_human)
        self.nominees = sorted(seats[:MOST_SEALED_OPTIONS])

    def options(self) -> tuple[Option, ...]:
        return tuple(Option(f"player:{seat}", seat) for seat in self.nominees)

    def stakes(self) -> Facts:
        return {"question": f"question-{self.asked[-1] + 1}", "nominees": tuple(self.nominees)}

    def prospects(self, pick: int) -> Facts:
        return {"player": pick}

    def appeal(self, seat: Seat, wit: int) -> dict[int, int]:
        """Computers share a hunch about each question, and the shrewd trust it more."""
        hunch = Chance.seeded(self.asked[-1], *self.nominees).pick(self.nominees)
        return {nominee: (2, 8)[wit - 1] if nominee == hunch else 1 for nominee in self.nominees}

    def play_out(self, picks: Sequence[int]) -> None:
        most = max(map(picks.count, picks))
        chosen = tuple(seat for seat in self.nominees if picks.count(seat) == most > 1)
        agreed = tuple(seat for seat in self.seats if picks[seat] in chosen)
        for seat in agreed:
            self.players[seat].score += POINTS * (most - 1)
        line = "nobody" if not chosen else "all" if most == len(picks) else "tie" if chosen[1:] else "heat"
        facts: Facts = self.progress() | self.stakes()
        facts |= {"picks": tuple(picks), "chosen": chosen, "agreed": agreed, "points": POINTS * (most - 1)}
        self.tell(self.ID, None, line, **facts)


GAME = sealed_game(MostLikelyTo)
