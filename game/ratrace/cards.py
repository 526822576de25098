"""The cards of the four decks and the spaces of the Fast Track, as content files give them."""

from typing import Annotated

from msgspec import Meta

from game.core.chance import DIE
from game.core.fields import SOME, Natural, Percent, Positive, Record, Signed, Text
from language import tr

Count = Annotated[int, Meta(ge=1, le=1000)]
Dice = Annotated[int, Meta(ge=1, le=4)]
Kinds = Annotated[tuple[str, ...], SOME]


class Card(Record, frozen=True, kw_only=True):
    id: Text
    icon: str
    title: str
    text: str


class Kinded(Card, frozen=True, kw_only=True, tag=str.lower, tag_field="kind"):
    """A card that says which kind it is."""

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


class Asset(Kinded, frozen=True, kw_only=True):
    asset: str
    cost: Positive
    down: Positive
    cash_flow: Signed
    units: Count = 1
    may_pass_on: bool = False

    def __post_init__(self) -> None:
        if self.down > self.cost:
            raise ValueError(tr("The deal {id} has a `down` above its `cost`. Lower it", id=self.id))

    @property
    def mortgage(self) -> int:
        return self.cost - self.down

    @property
    def yearly_return(self) -> int:
        """A year's cash flow, as a percentage of the cash put in."""
        return round(self.cash_flow * 12 * 100 / self.down)


class Repair(Kinded, frozen=True, kw_only=True):
    assets: Kinds
    cost: Positive


class Quote(Kinded, frozen=True, kw_only=True):
    share: str
    price: Positive
    open_to_all: bool = False


class Split(Kinded, frozen=True, kw_only=True):
    share: str
    old: Count
    new: Count


class Buyer(Kinded, frozen=True, kw_only=True):
    asset: str
    price: Natural = 0
    per_unit: Natural = 0
    over_cost: Natural = 0
    times_cost: Annotated[int, Meta(ge=0, le=1000)] = 0

    def __post_init__(self) -> None:
        if not (self.price or self.per_unit or self.over_cost or self.times_cost):
            raise ValueError(tr("The buyer {id} offers nothing. Give it a `price`", id=self.id))

    def offer_for(self, asset: Asset) -> int:
        marked_up = asset.cost + self.over_cost if self.over_cost else 0
        return self.price + self.per_unit * asset.units + marked_up + self.times_cost * asset.cost


class Trend(Kinded, frozen=True, kw_only=True):
    assets: Kinds
    cash_flow: Signed


class Levy(Kinded, frozen=True, kw_only=True):
    assets: Kinds
    cost: Positive


class Splurge(Card, frozen=True, kw_only=True):
    cost: Natural
    per_child: bool = False
    debt: str = ""
    owed: Natural = 0
    payment: Natural = 0

    def __post_init__(self) -> None:
        if not bool(self.debt) == bool(self.owed) == bool(self.payment):
            raise ValueError(
                tr("The splurge {id} needs all of `debt`, `owed` and `payment`, or none", id=self.id)
            )


class Dream(Kinded, frozen=True, kw_only=True):
    price: Positive


class Business(Kinded, frozen=True, kw_only=True):
    price: Positive
    cash_flow: Positive


class Venture(Kinded, frozen=True, kw_only=True):
    stake: Positive
    needs: Annotated[int, Meta(ge=1, le=DIE)]
    cash_flow: Natural = 0
    cash: Natural = 0

    @property
    def ways(self) -> int:
        """How many faces of the die succeed."""
        return DIE + 1 - self.needs


class Payday(Kinded, frozen=True, kw_only=True):
    pass


class Gift(Kinded, frozen=True, kw_only=True):
    price: Positive
    dice: Dice


class Loss(Kinded, frozen=True, kw_only=True):
    percent: Percent


Deal = Asset | Repair | Quote | Split
MarketCard = Buyer | Trend | Levy
FastSpace = Dream | Business | Venture | Payday | Gift | Loss
