"""The board, the cards and the amounts, as the content files describe them."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from game.core.boards import Track
from game.core.chance import DIE, FACES
from game.core.fields import SOME, Natural, Record, Text, check_unique
from game.wild.components import WildContent
from language import tr

THOUSAND = 1_000

Visitors = Annotated[int, Meta(ge=0, le=1_000_000, multiple_of=THOUSAND)]
Kind = Literal[
    "launch", "payday", "marketing", "mania", "stuck", "visitors", "bonus", "spike", "slump", "finish"
]


class Square(Record, frozen=True, omit_defaults=True):
    kind: Kind
    visitors: Visitors = 0
    trouble: str = ""
    district: str = ""

    def __post_init__(self) -> None:
        if (self.kind == "visitors") != bool(self.visitors):
            raise ValueError(
                tr("A visitors square needs `visitors`, such as 2_000, and no other square takes it")
            )


class Card(Record, frozen=True, omit_defaults=True):
    id: Text
    icon: str
    title: str
    text: Text
    cash: Natural = 0
    visitors: Visitors = 0

    def __post_init__(self) -> None:
        if bool(self.cash) == bool(self.visitors):
            raise ValueError(
                tr("The card {id} needs either `cash` or `visitors`, and not both", id=repr(self.id))
            )


Cards = Annotated[tuple[Card, ...], SOME]


class Content(WildContent, frozen=True, dict=True):
    start_cash: Natural
    start_visitors: Visitors
    least_visitors: Visitors
    payday_rate: Natural
    payday_exact_times: Annotated[int, Meta(ge=1, le=100)]
    marketing_fee: Natural
    stuck_fee: Natural
    stuck_frees_up_to: Annotated[int, Meta(ge=1, le=DIE)]
    mania_visitors: Visitors
    finish_visitors: Visitors
    sale_rate: Natural
    board: Annotated[tuple[Square, ...], Meta(min_length=2, max_length=300)]
    spikes: Cards
    slumps: Cards

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.spaces_of("launch") != (0,):
            raise ValueError(tr("`board` needs exactly one launch square, and it must come first"))
        if self.spaces_of("finish") != (self.finish,):
            raise ValueError(tr("`board` needs exactly one finish square, and it must come last"))
        if self.start_visitors < self.least_visitors:
            raise ValueError(tr("`start_visitors` must be at least `least_visitors`"))
        check_unique(tr("cards"), (card.id for card in self.spikes + self.slumps))

    def spaces_of(self, kind: str) -> tuple[int, ...]:
        return tuple(space for space, square in enumerate(self.board) if square.kind == kind)

    @property
    def finish(self) -> int:
        return len(self.board) - 1

    @cached_property
    def track(self) -> Track:
        return Track.line(len(self.board))

    @cached_property
    def paydays(self) -> tuple[int, ...]:
        return self.spaces_of("payday")

    @cached_property
    def marketing_rolls(self) -> tuple[tuple[int, ...], ...]:
        """For each space, the rolls that would land on Marketing."""
        marketing = self.spaces_of("marketing")
        return tuple(
            tuple(roll for roll in FACES if space + roll in marketing) for space in range(len(self.board))
        )

    def pay_for(self, visitors: int) -> int:
        return visitors // THOUSAND * self.payday_rate

    def price_of(self, visitors: int) -> int:
        return visitors // THOUSAND * self.sale_rate

    def halved(self, visitors: int) -> int:
        """The half that leaves is rounded up, so the half that stays is rounded down."""
        return max(self.least_visitors, visitors // THOUSAND // 2 * THOUSAND)
