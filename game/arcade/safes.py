"""Pick a Safe: alone you empty it, and if two of you meet its money waits for the next night."""

from collections.abc import Sequence

from msgspec import field

from game.arcade.sealed import Sealed, sealed_game
from game.core.decisions import Option, Seat
from game.core.steps import Facts

# Each night these are shuffled, and one is added to each safe.
TAKINGS = (50, 30, 20, 10)


class PickASafe(Sealed, kw_only=True):
    ID = "arcade.safes"

    safes: list[int] = field(default_factory=list)

    def prepare(self) -> None:
        self.safes = [0] * (4 if len(self.players) > 3 else 3)

    def begin_heat(self) -> None:
        takings = list(TAKINGS[: len(self.safes)])
        self.chance.shuffle(takings)
        self.safes = [held + more for held, more in zip(self.safes, takings, strict=True)]

    def options(self) -> tuple[Option, ...]:
        return tuple(Option(f"safe-{safe + 1}", safe) for safe in range(len(self.safes)))

    def stakes(self) -> Facts:
        return {"safes": tuple(self.safes)}

    def prospects(self, pick: int) -> Facts:
        return {"held": self.safes[pick]}

    def appeal(self, seat: Seat, wit: int) -> dict[int, int]:
        if wit < 2:
            return dict(enumerate(self.safes))
        # The shrewd expect a rival to follow the money one time in three, and otherwise to pick any safe.
        total, count, rivals = sum(self.safes), len(self.safes), len(self.players) - 1
        hopes = [held * (3 * total * count - held * count - 2 * total) ** rivals for held in self.safes]
        return {safe: 1 + 100 * hope**6 // max(hopes) ** 6 for safe, hope in enumerate(hopes)}

    def play_out(self, picks: Sequence[int]) -> None:
        facts: Facts = self.progress() | self.stakes() | {"picks": tuple(picks)}
        alone = tuple(seat for seat in self.seats if picks.count(picks[seat]) == 1)
        met = tuple(seat for seat in self.seats if seat not in alone)
        hauls = {seat: self.safes[picks[seat]] for seat in alone}
        for seat, haul in hauls.items():
            self.players[seat].score += haul
            self.safes[picks[seat]] = 0
        line = "clean" if not met else "heat" if alone else "alarm"
        self.tell(self.ID, None, line, alone=alone, met=met, **facts)
        for seat, haul in hauls.items():
            self.tell(self.ID, seat, "result", haul=haul)


GAME = sealed_game(PickASafe)
