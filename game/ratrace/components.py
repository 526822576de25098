"""The rings, the decks, the professions and the amounts, as the content files describe them."""

from collections.abc import Iterable
from functools import cached_property
from statistics import fmean
from typing import Annotated, Literal

from msgspec import Meta, field

from game.core.boards import Track
from game.core.fields import SOME, Natural, Percent, Positive, Record, Text, check_unique
from game.core.setup import MOST_SEATS
from game.ratrace.cards import (
    Asset,
    Buyer,
    Count,
    Deal,
    Dice,
    Dream,
    FastSpace,
    Levy,
    MarketCard,
    Payday,
    Quote,
    Repair,
    Split,
    Splurge,
    Trend,
)
from game.wild.components import WildContent
from language import tr

RingSpace = Literal["opportunity", "splurge", "charity", "paycheck", "market", "baby", "downsized"]
Few = Annotated[int, Meta(ge=0, le=20)]


class Named(Record, frozen=True, kw_only=True):
    id: Text
    icon: str
    name: str


class Debt(Record, frozen=True, kw_only=True):
    owed: Natural
    payment: Natural


class DebtKind(Named, frozen=True, kw_only=True):
    halved: bool = False


class AssetKind(Named, frozen=True, kw_only=True):
    plural: str


class Share(Named, frozen=True, kw_only=True):
    low: Positive
    high: Positive
    dividend: Natural = 0


class Profession(Named, frozen=True, kw_only=True):
    salary: Positive
    savings: Natural
    taxes: Natural
    other_expenses: Positive
    per_child: Natural
    debts: dict[str, Debt] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.expenses >= self.salary:
            raise ValueError(
                tr("The profession {id} spends all that it earns. Raise its `salary`", id=self.id)
            )

    @property
    def expenses(self) -> int:
        return self.taxes + self.other_expenses + sum(debt.payment for debt in self.debts.values())


class Bank(Record, frozen=True, kw_only=True):
    step: Positive
    payment: Positive
    limit: Natural

    @property
    def yearly_rate(self) -> int:
        return round(self.payment * 12 * 100 / self.step)

    def loan_for(self, shortfall: int) -> int:
        """The fewest steps that cover it."""
        return -(-shortfall // self.step) * self.step if shortfall > 0 else 0

    def payment_on(self, loan: int) -> int:
        return loan // self.step * self.payment


class Work(Record, frozen=True, kw_only=True):
    charity_percent: Percent
    charity_turns: Few
    charity_dice: Dice
    most_children: Few
    downsized_turns: Few


class Bankruptcy(Record, frozen=True, kw_only=True):
    sale_percent: Percent
    missed_turns: Few


class Escape(Record, frozen=True, kw_only=True):
    rounding: Positive
    multiple: Count
    dice: Dice
    income_to_win: Positive

    def rounded(self, passive: int) -> int:
        return max(1, (2 * passive + self.rounding) // (2 * self.rounding)) * self.rounding


class Haggling(Record, frozen=True, kw_only=True):
    step: Positive
    most: Positive

    def __post_init__(self) -> None:
        if self.most % self.step:
            raise ValueError(tr("In [haggling], `most` must be a whole number of steps"))


class QuickStart(Record, frozen=True, kw_only=True):
    cash: Natural


class Content(WildContent, frozen=True, kw_only=True, dict=True):
    """Spaces are numbered: the start, the ring, the gate to the Fast Track, then the Fast Track."""

    ring: Annotated[tuple[RingSpace, ...], SOME]
    fast_track: Annotated[tuple[FastSpace, ...], SOME]
    professions: Annotated[tuple[Profession, ...], Meta(min_length=MOST_SEATS)]
    debt_kinds: tuple[DebtKind, ...]
    asset_kinds: tuple[AssetKind, ...]
    shares: tuple[Share, ...]
    small_deals: Annotated[tuple[Deal, ...], SOME]
    big_deals: Annotated[tuple[Deal, ...], SOME]
    market: Annotated[tuple[MarketCard, ...], SOME]
    splurges: Annotated[tuple[Splurge, ...], SOME]
    bank: Bank
    work: Work
    bankruptcy: Bankruptcy
    escape: Escape
    haggling: Haggling
    quick_start: QuickStart

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_ids()
        self._check_names()
        for needed in ("opportunity", "paycheck"):
            if needed not in self.ring:
                raise ValueError(
                    tr("The `ring` has no {needed} space, so nobody could escape. Add one", needed=needed)
                )
        if not any(asset.cash_flow > 0 for asset in self.assets.values()):
            raise ValueError(tr("No deal has a `cash_flow` above 0, so nobody could escape. Add one"))
        if not self.dreams or not any(isinstance(space, Payday) for space in self.fast_track):
            raise ValueError(tr("The `fast_track` needs a dream and a payday, or nobody could win"))

    def _check_ids(self) -> None:
        cards = (*self.deals, *self.market, *self.splurges, *self.fast_track)
        check_unique(tr("cards"), (card.id for card in cards))
        for name in ("professions", "debt_kinds", "asset_kinds", "shares"):
            check_unique(name, (record.id for record in getattr(self, name)))

    def _check_names(self) -> None:
        def check(owner: str, names: Iterable[str], known: Iterable[str], table: str) -> None:
            for name in sorted(set(names) - set(known)):
                raise ValueError(
                    tr(
                        "{owner} names {name}, which is not in `{table}`. Choose one that is",
                        owner=owner,
                        name=name,
                        table=table,
                    )
                )

        for card in (*self.deals, *self.market):
            if isinstance(card, Asset | Buyer):
                check(card.id, [card.asset], self.asset_kind, "asset_kinds")
            elif isinstance(card, Repair | Trend | Levy):
                check(card.id, card.assets, self.asset_kind, "asset_kinds")
            elif isinstance(card, Quote | Split):
                check(card.id, [card.share], self.share, "shares")
        for splurge in self.splurges:
            check(splurge.id, [splurge.debt] if splurge.debt else [], self.debt_kind, "debt_kinds")
        for profession in self.professions:
            check(profession.id, profession.debts, self.debt_kind, "debt_kinds")

    @cached_property
    def deals(self) -> tuple[Deal, ...]:
        """Both decks, which the state's indexes refer to."""
        return self.small_deals + self.big_deals

    @cached_property
    def assets(self) -> dict[int, Asset]:
        return {index: deal for index, deal in enumerate(self.deals) if isinstance(deal, Asset)}

    @cached_property
    def quotes(self) -> dict[int, Quote]:
        return {index: deal for index, deal in enumerate(self.deals) if isinstance(deal, Quote)}

    @cached_property
    def buyers(self) -> dict[int, Buyer]:
        return {index: card for index, card in enumerate(self.market) if isinstance(card, Buyer)}

    @cached_property
    def resale_gains(self) -> dict[int, int]:
        """For each asset, the profit that the average Market card offers on it."""
        return {
            index: sum(
                max(0, buyer.offer_for(asset) - asset.cost)
                for buyer in self.buyers.values()
                if buyer.asset == asset.asset
            )
            // len(self.market)
            for index, asset in self.assets.items()
        }

    @cached_property
    def good_quotes(self) -> dict[str, float]:
        """For each share that pays no dividend, the mean of the higher half of its quotes."""
        prices: dict[str, list[int]] = {}
        for quote in sorted(self.quotes.values(), key=lambda quote: -quote.price):
            if not self.share[quote.share].dividend:
                prices.setdefault(quote.share, []).append(quote.price)
        return {id: fmean(each[: (len(each) + 1) // 2]) for id, each in prices.items()}

    @cached_property
    def share(self) -> dict[str, Share]:
        return {share.id: share for share in self.shares}

    @cached_property
    def asset_kind(self) -> dict[str, AssetKind]:
        return {kind.id: kind for kind in self.asset_kinds}

    @cached_property
    def debt_kind(self) -> dict[str, DebtKind]:
        return {kind.id: kind for kind in self.debt_kinds}

    @cached_property
    def gate(self) -> int:
        return len(self.ring) + 1

    @cached_property
    def fast(self) -> dict[int, FastSpace]:
        return dict(enumerate(self.fast_track, self.gate + 1))

    @cached_property
    def dreams(self) -> dict[int, Dream]:
        return {number: space for number, space in self.fast.items() if isinstance(space, Dream)}

    @cached_property
    def paydays(self) -> frozenset[int]:
        """The spaces of both rings that act when they are passed."""
        paychecks = (number for number, kind in enumerate(self.ring, 1) if kind == "paycheck")
        days = (number for number, space in self.fast.items() if isinstance(space, Payday))
        return frozenset((*paychecks, *days))

    @cached_property
    def track(self) -> Track:
        return Track.rings(len(self.ring), len(self.fast_track))

    def plurals(self, kinds: Iterable[str]) -> list[str]:
        return [self.asset_kind[kind].plural for kind in kinds]
