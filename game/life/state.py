"""A match of Extreme Life: the drivers, what lies face down, and what can be seen."""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import asdict

from game.core.boards import Place, Track
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.decks import Deck, deal_again
from game.core.events import Figures, Looks
from game.core.setup import Setup
from game.life.components import Career, Content, Wedge
from game.life.visible import LifeFigures, LifeLooks, LifeTable
from game.wild.state import WildState

KINDS = ("life", "extreme")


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


class Life(WildState[Driver, Content], kw_only=True):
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

    def is_finished(self) -> bool:
        return any(driver.place == 2 for driver in self.players)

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
        return asdict(
            LifeFigures(
                cash=driver.cash,
                loans=driver.loans,
                salary=self.salary(seat),
                promotions=driver.promotions,
                children=driver.children,
                tokens=sum(map(len, driver.tokens.values())) + driver.tokens_counted,
            )
        )

    def looks(self, seat: Seat) -> Looks:
        driver, career = self.players[seat], self.career(seat)
        adults = ("peg", "spouse") if driver.married else ("peg",)
        return asdict(
            LifeLooks(
                space=driver.space,
                pegs=[self._peg(seat, choice) for choice in adults],
                seated=driver.children - self.in_daycare(seat),
                career=career.icon if career else "",
                house="" if driver.house is None else self.content.houses[driver.house].icon,
                plot=driver.plot,
                place=driver.place,
            )
        )

    def _peg(self, seat: Seat, choice: str) -> str:
        pegs, chosen = self.content.pegs, self.setup.players[seat].choices.get(choice)
        # Players who chose nothing still differ from their neighbours and their spouses.
        unchosen = pegs[(seat + (choice == "spouse") * (len(pegs) // 2 + 1)) % len(pegs)]
        return next((peg for peg in pegs if peg.id == chosen), unchosen).icon

    def table_looks(self) -> Looks:
        content = self.content
        return asdict(
            LifeTable(
                colours=[wedge.colour for wedge in content.spinner],
                babies=[wedge.babies for wedge in content.spinner],
                plots=[[plot.id, plot.icon] for plot in content.plots],
            )
        )

    def sale_price(self, house: int) -> int:
        """What a house fetches on average."""
        card = self.content.houses[house]
        return self.content.by_colour(card.boom, card.recession)

    def fortune(self, seat: Seat) -> int:
        """The final count if it were made now. Once it has been made, this is the player's cash."""
        driver, content = self.players[seat], self.content
        likely = content.likely
        total = driver.cash - driver.loans * likely["loan"]
        total += (driver.children - driver.children_counted) * content.child_gift
        total += sum(len(held) * likely[kind] for kind, held in driver.tokens.items())
        if driver.house is not None:
            total += self.sale_price(driver.house)
        return total if driver.plot is None else total + likely["land"]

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
