"""A match of Rat Race as plain data, and what the core asks of it."""

from typing import Self

from game.core.boards import Place, Track
from game.core.chance import DIE, Chance
from game.core.decisions import Seat
from game.core.decks import Deck
from game.core.events import Figures, Looks
from game.core.setup import Setup
from game.core.state import Line, State
from game.core.steps import Steps
from game.core.turns import Crown, RollForFirst
from game.ratrace.components import Content
from game.ratrace.earner import Earner
from game.ratrace.forecast import turns_to_win
from game.ratrace.opening import ChooseDream, DealProfession
from game.ratrace.statement import statement
from game.ratrace.turns import NobodyWins, dice_choices, turn_steps


class RatRace(State[Earner, Content], kw_only=True):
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

    def opening(self) -> Steps:
        starts = (step(seat) for seat in self.seats for step in (DealProfession, ChooseDream))
        return [*starts, RollForFirst("ratrace.first", tuple(self.seats))]

    def turn_of(self, seat: Seat) -> Steps:
        return turn_steps(self, seat)

    def is_finished(self) -> bool:
        return self.players[self.turn].out and all(player.out for player in self.players)

    def closing(self, out_of_time: bool) -> Steps:
        return [Crown("ratrace.time", "time") if out_of_time else NobodyWins()]

    def racers(self, seat: Seat) -> list[Seat]:
        """Those whom Rat Race cards touch, in seat order from `seat`."""
        return [other for other in self.around(seat) if self.players[other].in_race]

    def figures(self, seat: Seat) -> Figures:
        player = self.players[seat]
        return {
            "cash": player.cash,
            "salary": player.salary,
            "passive": player.passive,
            "expenses": player.expenses,
            "bank_loan": player.bank_loan,
            "children": player.children,
            "fast_income": player.fast_income,
        }

    def looks(self, seat: Seat) -> Looks:
        player, content = self.players[seat], self.content
        return {
            "space": player.space,
            "job": content.professions[player.profession].icon if player.salary else "",
            "dream": player.dream,
            "assets": [content.assets[holding.card].icon for holding in player.assets],
            "gauge": list(self.gauge(seat)),
            "escaped": bool(player.entry_income),
            "resting": player.missed_turns,
            "out": player.out,
        }

    def table_looks(self) -> Looks:
        return {"owners": {str(space): seat for space, seat in self.owners.items()}}

    def gauge(self, seat: Seat) -> tuple[int, int]:
        """How far a player has come towards their present goal, and that goal."""
        player = self.players[seat]
        if player.entry_income:
            return player.income_added, self.content.escape.income_to_win
        return max(0, player.passive), max(1, player.expenses)

    def sheet(self, seat: Seat) -> list[Line]:
        return statement(self, seat)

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

    def outlook(self, seat: Seat) -> float:
        return -turns_to_win(self, seat)

    def track(self) -> Track:
        return self.content.track

    def places(self) -> list[Place]:
        ring = (Place(kind, "race") for kind in ("start", *self.content.ring))
        fast = (Place(space.kind, "fast", {"card": space}) for space in self.content.fast_track)
        return [*ring, Place("gate", "fast"), *fast]

    def reach(self, seat: Seat) -> dict[int, int]:
        player = self.players[seat]
        dice = dice_choices(self, player)
        path = self.content.track.walk(player.space, 0 if player.out else DIE * max(dice))
        return {roll: space for roll, space in enumerate(path, 1) if roll >= min(dice)}
