"""A match of Rat Race as plain data, and what the core asks of it."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import asdict

from game.core.boards import Place, Track
from game.core.chance import DIE, Chance
from game.core.decisions import Seat
from game.core.decks import Deck
from game.core.events import Figures, Looks
from game.core.setup import Setup
from game.ratrace.components import Content
from game.ratrace.earner import Earner
from game.ratrace.visible import RatRaceFigures, RatRaceLooks, RatRaceTable
from game.wild.state import WildState


class RatRace(WildState[Earner, Content], kw_only=True):
    professions: Deck
    small_deals: Deck
    big_deals: Deck
    market: Deck
    splurges: Deck
    # Who holds each business, and who succeeded at each venture, by its space.
    owners: dict[int, Seat]

    @classmethod
    def deal(cls, content: Content, setup: Setup, chance: Chance) -> Self:
        small = len(content.small_deals)
        return cls(
            chance=chance,
            players=[Earner() for _ in setup.players],
            professions=Deck.shuffled(len(content.professions), chance),
            small_deals=Deck.shuffled(small, chance),
            big_deals=Deck.shuffled(list(range(small, len(content.deals))), chance),
            market=Deck.shuffled(len(content.market), chance),
            splurges=Deck.shuffled(len(content.splurges), chance),
            owners={},
        )

    def is_finished(self) -> bool:
        return self.players[self.turn].out and all(player.out for player in self.players)

    def racers(self, seat: Seat) -> list[Seat]:
        """Those whom Rat Race cards touch, in seat order from `seat`."""
        return [other for other in self.around(seat) if self.players[other].in_race]

    def dice_choices(self, player: Earner) -> Sequence[int]:
        """How many dice they may roll, the most first."""
        if player.entry_income:
            return range(player.fast_dice, 0, -1) or (self.content.escape.dice,)
        return range(self.content.work.charity_dice, 0, -1) if player.charity_turns else (1,)

    def figures(self, seat: Seat) -> Figures:
        player = self.players[seat]
        return asdict(
            RatRaceFigures(
                cash=player.cash,
                salary=player.salary,
                passive=player.passive,
                expenses=player.expenses,
                bank_loan=player.bank_loan,
                children=player.children,
                fast_income=player.fast_income,
            )
        )

    def looks(self, seat: Seat) -> Looks:
        player, content = self.players[seat], self.content
        return asdict(
            RatRaceLooks(
                space=player.space,
                job=content.professions[player.profession].icon if player.salary else "",
                dream=player.dream,
                assets=[content.assets[holding.card].icon for holding in player.assets],
                gauge=list(self.gauge(seat)),
                escaped=bool(player.entry_income),
                resting=player.missed_turns,
                out=player.out,
            )
        )

    def table_looks(self) -> Looks:
        return asdict(RatRaceTable(owners={str(space): seat for space, seat in self.owners.items()}))

    def gauge(self, seat: Seat) -> tuple[int, int]:
        """How far a player has come towards their present goal, and that goal."""
        player = self.players[seat]
        if player.entry_income:
            return player.income_added, self.content.escape.income_to_win
        return max(0, player.passive), max(1, player.expenses)

    def score(self, seat: Seat) -> tuple[float, ...]:
        player = self.players[seat]
        if player.entry_income:
            return 2, player.income_added, player.cash
        return not player.out, player.passive / max(1, player.expenses), player.cash

    def fortune(self, seat: Seat) -> int:
        """100 points for the way out of the Rat Race, and 100 for the way from there to a win."""
        player, (done, goal) = self.players[seat], self.gauge(seat)
        if player.dream in player.dreams_bought:
            return 200
        return 0 if player.out else min(100, 100 * done // goal) + (100 if player.entry_income else 0)

    def track(self) -> Track:
        return self.content.track

    def places(self) -> list[Place]:
        ring = (Place(kind, "race") for kind in ("start", *self.content.ring))
        fast = (Place(space.kind, "fast", {"card": space}) for space in self.content.fast_track)
        return [*ring, Place("gate", "fast"), *fast]

    def reach(self, seat: Seat) -> dict[int, int]:
        player = self.players[seat]
        dice = self.dice_choices(player)
        path = self.content.track.walk(player.space, 0 if player.out else DIE * max(dice))
        return {roll: space for roll, space in enumerate(path, 1) if roll >= min(dice)}
