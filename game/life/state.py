"""A match of Extreme Life: the drivers, what lies face down, and the order of play."""

from typing import Self

from msgspec import Struct, field

from game.core.boards import Place, Track
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.decks import Deck, deal_again
from game.core.events import Figures, Looks
from game.core.setup import Setup
from game.core.state import Line, State
from game.core.steps import Steps
from game.core.turns import PickFirst
from game.life import prospects, retirement, sheet, turns
from game.life.components import Career, Content, Wedge
from game.life.opening import SetOut
from game.life.tokens import KINDS


class Driver(Struct):
    space: int
    cash: int = 0
    loans: int = 0
    career: int | None = None
    promotions: int = 0
    married: bool = False
    children: int = 0
    # The babyometer gave 0 at an optional stop, so the next turn may try again.
    hopeful: bool = False
    house: int | None = None
    plot: int | None = None
    # Face down, by kind.
    tokens: dict[str, list[int]] = field(default_factory=lambda: {kind: [] for kind in KINDS})
    # The place on the podium, from 1; 0 while still driving.
    place: int = 0
    # What the final count has already paid for.
    tokens_counted: int = 0
    children_counted: int = 0


class Life(State[Driver, Content], kw_only=True):
    stories: Deck
    extreme_stories: Deck
    piles: dict[str, list[int]]
    podium: list[list[int]]
    # What lies under each plot; the last entry holds the land tokens that no plot got.
    land: list[list[int]]

    @classmethod
    def deal(cls, content: Content, setup: Setup, chance: Chance) -> Self:
        piles = {kind: Deck.shuffled(len(content.tokens(kind)), chance).pile for kind in KINDS}
        land = Deck.shuffled(len(content.land_tokens), chance).pile
        return cls(
            chance=chance,
            players=[Driver(content.roads.starts["career"]) for _ in setup.players],
            stories=Deck.shuffled(len(content.stories), chance),
            extreme_stories=Deck.shuffled(len(content.extreme_stories), chance),
            podium=[[piles["life"].pop() for _ in range(count)] for count in content.podium_tokens],
            piles=piles,
            land=[*([land.pop()] for _ in content.plots), land],
        )

    def opening(self) -> Steps:
        return (PickFirst("life.first"), SetOut())

    def turn_of(self, seat: Seat) -> Steps:
        return turns.turn(self, seat)

    def is_finished(self) -> bool:
        return any(driver.place == 2 for driver in self.players)

    def closing(self, out_of_time: bool) -> Steps:
        return retirement.final_count(out_of_time)

    def spin(self) -> Wedge:
        spinner = self.content.spinner
        return spinner[self.roll(len(spinner)) - 1]

    def offer(self, cards: list[int]) -> tuple[int, ...]:
        """A few of these cards, at random. Those not kept are there for the next player to be offered."""
        self.reveals += 1
        self.chance.shuffle(cards)
        return tuple(cards[: self.content.cards_offered])

    def career(self, seat: Seat) -> Career | None:
        career = self.players[seat].career
        return None if career is None else self.content.careers[career]

    def salary(self, seat: Seat) -> int:
        career = self.career(seat)
        return career.salaries[self.players[seat].promotions] if career else 0

    def free_seats(self, seat: Seat) -> int:
        """Below zero, it counts the children in daycare."""
        driver = self.players[seat]
        return self.content.car_seats - 1 - driver.married - driver.children

    def in_daycare(self, seat: Seat) -> int:
        return max(0, -self.free_seats(seat))

    def figures(self, seat: Seat) -> Figures:
        driver = self.players[seat]
        return {
            "cash": driver.cash,
            "loans": driver.loans,
            "salary": self.salary(seat),
            "promotions": driver.promotions,
            "children": driver.children,
            "tokens": sum(map(len, driver.tokens.values())) + driver.tokens_counted,
        }

    def looks(self, seat: Seat) -> Looks:
        return sheet.car(self, seat)

    def table_looks(self) -> Looks:
        return sheet.table(self)

    def sheet(self, seat: Seat) -> list[Line]:
        return sheet.lines(self, seat)

    def fortune(self, seat: Seat) -> int:
        return prospects.fortune(self, seat)

    def outlook(self, seat: Seat) -> float:
        return prospects.outlook(self, seat)

    def track(self) -> Track:
        return self.content.roads.track

    def places(self) -> list[Place]:
        roads = self.content.roads
        return [roads.place(space) for space in range(len(roads.spaces))]

    def reach(self, seat: Seat) -> dict[int, int]:
        roads, space = self.content.roads, self.players[seat].space
        walks = {w.number: roads.track.walk(space, w.number, roads.stops) for w in self.content.spinner}
        return {number: walk[-1] for number, walk in walks.items() if walk}

    def deal_unseen(self, seat: Seat | None, chance: Chance) -> None:
        super().deal_unseen(seat, chance)
        for kind, pile in self.piles.items():
            hands = [driver.tokens[kind] for driver in self.players]
            deal_again([pile, *hands, *(self.podium if kind == "life" else ())], chance)
        deal_again(self.land, chance)
