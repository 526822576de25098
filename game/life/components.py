"""The spinner, the cards, the plots, the tokens and the amounts, as the content files describe them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from game.core.fields import SOME, Record, Text, check_unique
from game.core.setup import MOST_SEATS
from game.life.board import Board, Change, Stretch
from game.wild.components import WildContent
from language import tr

Dollars = Annotated[int, Meta(ge=0, le=10_000_000)]
Count = Annotated[int, Meta(ge=0, le=100)]


class Wedge(Record, frozen=True):
    number: int
    colour: Literal["red", "black"]
    babies: Annotated[int, Meta(ge=0, le=9)]

    @property
    def is_black(self) -> bool:
        return self.colour == "black"


class Pictured(Record, frozen=True):
    id: Text
    icon: Text


class Career(Pictured, frozen=True):
    name: Text
    text: str
    college: bool
    salaries: Annotated[tuple[Dollars, ...], SOME]


class House(Pictured, frozen=True):
    name: Text
    text: str
    price: Dollars
    boom: Dollars
    recession: Dollars


class Plot(Pictured, frozen=True):
    name: Text
    text: str


class Token(Pictured, frozen=True):
    name: Text
    value: Dollars


class Story(Pictured, frozen=True):
    amount: Change
    text: Text


class StoryCard(Record, frozen=True):
    id: Text
    red: Story
    black: Story


class ExtremeStory(Story, frozen=True):
    name: Text
    country: Text


class College(Record, frozen=True):
    loans: Count
    marks_per_number: Annotated[int, Meta(ge=1)]
    pass_mark: int
    honorary_fee: Dollars


class Loan(Record, frozen=True):
    amount: Annotated[int, Meta(ge=1_000)]
    black: Dollars
    red: Annotated[int, Meta(ge=1)]

    @property
    def dearest(self) -> int:
        return max(self.black, self.red)

    def cost(self, spin: Wedge) -> int:
        return self.black if spin.is_black else self.red


class Content(WildContent, frozen=True, dict=True):
    board: Annotated[tuple[Stretch, ...], SOME]
    spinner: Annotated[tuple[Wedge, ...], Meta(min_length=2, max_length=12)]
    careers: tuple[Career, ...]
    houses: Annotated[tuple[House, ...], SOME]
    plots: Annotated[tuple[Plot, ...], Meta(min_length=1, max_length=12)]
    land_tokens: tuple[Token, ...]
    life_tokens: Annotated[tuple[Token, ...], SOME]
    extreme_tokens: Annotated[tuple[Token, ...], SOME]
    stories: Annotated[tuple[StoryCard, ...], SOME]
    extreme_stories: Annotated[tuple[ExtremeStory, ...], SOME]
    pegs: Annotated[tuple[Pictured, ...], SOME]
    cards_offered: Annotated[int, Meta(ge=1, le=6)]
    car_seats: Annotated[int, Meta(ge=2, le=6)]
    daycare_bill: Dollars
    wedding_bill: Dollars
    hospital_bill: Dollars
    child_gift: Dollars
    podium_tokens: tuple[Count, ...]
    lottery_picks: Annotated[int, Meta(ge=1)]
    quick_cash: Dollars
    college: College
    loan: Loan

    def __post_init__(self) -> None:
        super().__post_init__()
        for key in self.__struct_fields__:
            if isinstance(things := getattr(self, key), tuple):
                check_unique(key, (thing.id for thing in things if hasattr(thing, "id")))
        for fault in self._faults():
            raise ValueError(fault)
        # Joining the stretches is what checks them.
        _ = self.roads

    @cached_property
    def roads(self) -> Board:
        return Board(self.board)

    @cached_property
    def black_share(self) -> float:
        return sum(wedge.is_black for wedge in self.spinner) / len(self.spinner)

    @cached_property
    def likely(self) -> dict[str, int]:
        """What a thing whose value is hidden or still to be spun is worth on average."""
        piles = {"life": self.life_tokens, "extreme": self.extreme_tokens, "land": self.land_tokens}
        worth = {kind: sum(token.value for token in pile) // len(pile) for kind, pile in piles.items()}
        return worth | {"loan": self.by_colour(self.loan.black, self.loan.red)}

    def by_colour(self, black: int, red: int) -> int:
        """The average of an amount that depends on the colour spun."""
        return round(red + (black - red) * self.black_share)

    def tokens(self, kind: str) -> tuple[Token, ...]:
        return self.life_tokens if kind == "life" else self.extreme_tokens

    def _faults(self) -> Iterator[str]:
        if [wedge.number for wedge in self.spinner] != list(range(1, len(self.spinner) + 1)):
            yield tr("The spinner's numbers must run from 1 upwards, in order")
        if not self.black_share:
            yield tr("The spinner needs a black number, or nobody would leave hospital")
        if not any(wedge.babies for wedge in self.spinner):
            yield tr("The spinner needs a number with babies above 0")
        if len(self.spinner) * self.college.marks_per_number < self.college.pass_mark:
            yield tr("No spin reaches the college's pass_mark; lower it")
        if self.lottery_picks + MOST_SEATS - 1 > len(self.spinner):
            yield tr(
                "The spinner has too few numbers for {most} to play the lottery; lower lottery_picks",
                most=MOST_SEATS,
            )
        for college in (False, True):
            if sum(career.college == college for career in self.careers) < MOST_SEATS:
                yield tr(
                    "There must be {most} careers with college = {college}, one a seat",
                    most=MOST_SEATS,
                    college=str(college).lower(),
                )
        if len(self.land_tokens) < len(self.plots):
            yield tr("There are fewer land_tokens than plots; add one for each plot")
        if sum(self.podium_tokens) > len(self.life_tokens):
            yield tr("The podium_tokens add up to more than there are life_tokens")
