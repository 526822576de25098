"""Piggy Bank: save a coin or sneak one. A pig that breaks shows the sneaks."""

from collections.abc import Sequence

from game.arcade.sealed import Sealed, sealed_game
from game.core.chance import Chance
from game.core.decisions import Option, Seat
from game.core.steps import Facts, Step, Steps

SAVE, SNEAK = 0, 1
FIRST_BANK = 10


class PiggyBank(Sealed, kw_only=True):
    """What a seat has sneaked is `kept`, and is a secret until the end."""

    ID = "arcade.piggy"

    bank: int = FIRST_BANK

    @property
    def most_borne(self) -> int:
        """The pig bears from none to this many sneaks, by chance."""
        return len(self.players) // 2

    def deal_unseen(self, seat: Seat | None, chance: Chance) -> None:
        for other in self.seats:
            if other != seat:
                self.players[other].kept = 0

    def options(self) -> tuple[Option, ...]:
        return Option("save", SAVE), Option("sneak", SNEAK)

    def stakes(self) -> Facts:
        return {"bank": self.bank, "borne": self.most_borne}

    def appeal(self, seat: Seat, wit: int) -> dict[int, int]:
        if wit < 2:
            return {SAVE: 7, SNEAK: 3}
        # The shrewd sneak when they must catch up, and keep what they have pocketed.
        mine = self.players[seat]
        is_ahead = mine.score + mine.kept > max(self.players[rival].score for rival in self.rivals(seat))
        is_late = self.heats_played >= self.HEATS - 2
        return {SAVE: 1, SNEAK: 0} if is_ahead else {SAVE: 1, SNEAK: 3} if is_late else {SAVE: 6, SNEAK: 1}

    def play_out(self, picks: Sequence[int]) -> None:
        sneaks = tuple(seat for seat in self.seats if picks[seat] == SNEAK)
        facts: Facts = self.progress() | self.stakes() | {"missing": len(sneaks)}
        holds = len(sneaks) < self.roll(self.most_borne + 1)
        for seat, mine in enumerate(self.players):
            mine.score += self.bank if holds or seat not in sneaks else 0
            if seat in sneaks:
                mine.kept = mine.kept + self.bank if holds else 0
        self.bank = 2 * self.bank if holds else FIRST_BANK
        if holds:
            self.tell(self.ID, None, "light" if sneaks else "heat", **facts)
        else:
            self.tell(self.ID, None, "broken", sneaks=sneaks, **facts)

    def last_steps(self) -> Steps:
        return [TurnOutPockets()]


class TurnOutPockets(Step[PiggyBank], frozen=True):
    def run(self, piggy: PiggyBank) -> Steps:
        pockets = tuple(each.kept for each in piggy.players)
        for each in piggy.players:
            each.score, each.kept = each.score + each.kept, 0
        if sneaks := tuple(seat for seat in piggy.seats if pockets[seat]):
            piggy.tell(piggy.ID, None, "pockets", pockets=pockets, sneaks=sneaks, bank=piggy.bank)
            for seat in sneaks:
                piggy.tell(piggy.ID, seat, "result", pocket=pockets[seat])
        return ()


GAME = sealed_game(PiggyBank)
