"""The state of a match of Startup Mania, and what can be seen of it."""

from typing import Self

from msgspec import Struct
from msgspec.structs import asdict

from game.core.boards import Place, Track
from game.core.chance import FACES, Chance
from game.core.decisions import Seat
from game.core.decks import Deck
from game.core.events import Figures, Looks
from game.core.setup import Setup
from game.startup.components import Content
from game.startup.visible import StartupFigures, StartupLooks, StartupTableFigures
from game.wild.state import WildState


class Company(Struct):
    cash: int
    visitors: int
    space: int = 0
    stuck: bool = False
    sold: bool = False


class Startup(WildState[Company, Content], kw_only=True):
    spikes: Deck
    slumps: Deck
    pot: int = 0

    @classmethod
    def deal(cls, content: Content, setup: Setup, chance: Chance) -> Self:
        return cls(
            chance=chance,
            players=[Company(content.start_cash, content.start_visitors) for _ in setup.players],
            spikes=Deck.shuffled(len(content.spikes), chance),
            slumps=Deck.shuffled(len(content.slumps), chance),
        )

    def has_finished(self, seat: Seat) -> bool:
        return self.players[seat].space == self.content.finish

    def is_finished(self) -> bool:
        return self.has_finished(self.turn) and all(map(self.has_finished, self.seats))

    def pay_into_pot(self, seat: Seat, dollars: int) -> int:
        """Nobody can borrow, so this returns what was really paid."""
        company = self.players[seat]
        paid = min(dollars, company.cash)
        company.cash -= paid
        self.pot += paid
        return paid

    def figures(self, seat: Seat) -> Figures:
        company = self.players[seat]
        return asdict(StartupFigures(cash=company.cash, visitors=company.visitors))

    def table_figures(self) -> Figures:
        return asdict(StartupTableFigures(pot=self.pot))

    def looks(self, seat: Seat) -> Looks:
        company = self.players[seat]
        return asdict(StartupLooks(space=company.space, stuck=company.stuck, sold=company.sold))

    def fortune(self, seat: Seat) -> int:
        company = self.players[seat]
        return company.cash if company.sold else company.cash + self.content.price_of(company.visitors)

    def track(self) -> Track:
        return self.content.track

    def places(self) -> list[Place]:
        places, district = [], ""
        for square in self.content.board:
            district = square.district or district
            places.append(
                Place(square.kind, district, {"visitors": square.visitors} if square.visitors else {})
            )
        return places

    def reach(self, seat: Seat) -> dict[int, int]:
        if self.has_finished(seat):
            return {}
        return {roll: self.track().walk(self.players[seat].space, roll)[-1] for roll in FACES}
