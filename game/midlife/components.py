"""The board, the cards and the amounts, as the content files describe them."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from game.core.boards import Track
from game.core.chance import DIE
from game.core.fields import SOME, Natural, Percent, Positive, Record, Signed, Text, check_unique
from game.core.setup import MOST_SEATS
from game.wild.components import WildContent
from language import tr
from language.letters import letter_count

# Stress always comes in whole hundreds.
HUNDRED = 100

Retreat = Literal["ranch", "gulch", "city"]
# In the order that they are visited.
RETREATS: tuple[Retreat, ...] = ("ranch", "gulch", "city")

Stress = Annotated[int, Meta(ge=0, le=1_000_000, multiple_of=HUNDRED)]
StressChange = Annotated[int, Meta(ge=-1_000_000, le=1_000_000, multiple_of=HUNDRED)]


class Pictured(Record, frozen=True, kw_only=True):
    icon: Text
    name: Text
    text: Text


class Card(Pictured, frozen=True, kw_only=True, omit_defaults=True):
    id: Text
    cash: Signed = 0
    stress: StressChange = 0
    divorce: Signed = 0


class Zap(Card, frozen=True, kw_only=True):
    is_super: bool = False


class Space(Card, frozen=True, kw_only=True):
    kind: Literal["start", "instruction", "career", "crisis", "zap", "passage", "finish"]
    career: str = ""
    fee: Natural = 0


class AgeGroup(Record, frozen=True, kw_only=True):
    id: Text
    icon: Text
    name: Text
    # The age at which it ends.
    birthday: Positive
    track: Annotated[tuple[str, ...], Meta(min_length=2, max_length=60)]


class Career(Pictured, frozen=True, kw_only=True, omit_defaults=True):
    id: Text
    hypnotises: bool = False


class Mood(Pictured, frozen=True, kw_only=True):
    at: Natural


class Ranch(Pictured, frozen=True, kw_only=True):
    sheds: Annotated[int, Meta(ge=HUNDRED, multiple_of=HUNDRED)]
    floor: Stress


class Gulch(Pictured, frozen=True, kw_only=True):
    sheds: Positive


class City(Pictured, frozen=True, kw_only=True):
    earns: Positive
    most_turns: Positive


class Standing(Record, frozen=True, kw_only=True):
    cash: Natural
    stress: Stress
    divorce: Natural


class QuickStart(Standing, frozen=True, kw_only=True):
    zaps: Annotated[int, Meta(ge=0, le=6)]


class Passage(Record, frozen=True, kw_only=True):
    safe_stress: Stress
    divorce: Positive
    stress: Stress
    cash_percent: Percent


class Gifts(Record, frozen=True, kw_only=True):
    cash: Natural
    stress: Annotated[int, Meta(le=0, multiple_of=HUNDRED)]
    divorce: Annotated[int, Meta(le=0)]


class Rates(Record, frozen=True, kw_only=True):
    """Dollars for each hundred stress, and for each divorce point."""

    stress: Positive
    divorce: Positive


class TallyRates(Rates, frozen=True, kw_only=True):
    zap: Natural


class Phrase(Record, frozen=True, kw_only=True):
    id: Text
    text: Text
    near_misses: tuple[Text, Text, Text]


class Hypnosis(Record, frozen=True, kw_only=True):
    slip_stress: Stress
    longest_phrase: Positive
    computer_forgets_percent: Percent
    phrases: Annotated[tuple[Phrase, ...], SOME]
    # Not used, but older packs and saves hold it.
    stand_ins: tuple[Text, ...] = ()

    def __post_init__(self) -> None:
        check_unique("phrases", (phrase.id for phrase in self.phrases))
        for phrase in self.phrases:
            check_unique(
                tr("wordings of the phrase {id}", id=repr(phrase.id)),
                (phrase.text, *phrase.near_misses),
                "text",
            )
            if letter_count(phrase.text) > self.longest_phrase:
                raise ValueError(
                    tr(
                        "The phrase {id} is over {most} characters. Trim it.",
                        id=repr(phrase.id),
                        most=self.longest_phrase,
                    )
                )


class Content(WildContent, frozen=True, kw_only=True, dict=True):
    die: Annotated[int, Meta(ge=2, le=DIE)]
    start: Standing
    quick: QuickStart
    limits: Standing
    passage: Passage
    gifts: Gifts
    ranch: Ranch
    gulch: Gulch
    city: City
    trade: Rates
    tally: TallyRates
    hypnosis: Hypnosis
    careers: Annotated[tuple[Career, ...], Meta(min_length=MOST_SEATS)]
    groups: Annotated[tuple[AgeGroup, ...], Meta(min_length=3, max_length=3)]
    spaces: tuple[Space, ...]
    crises: Annotated[tuple[Card, ...], SOME]
    zaps: Annotated[tuple[Zap, ...], SOME]
    stress_moods: Annotated[tuple[Mood, ...], SOME]
    divorce_moods: Annotated[tuple[Mood, ...], SOME]

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("careers", "groups", "spaces", "crises", "zaps"):
            check_unique(name, (record.id for record in getattr(self, name)))
        self._check_board()
        self._check_amounts()

    @cached_property
    def board(self) -> tuple[Space, ...]:
        by_id = {space.id: space for space in self.spaces}
        return tuple(by_id[id] for group in self.groups for id in group.track)

    @cached_property
    def track(self) -> Track:
        return Track.line(len(self.board))

    @cached_property
    def finish(self) -> int:
        return len(self.board) - 1

    @cached_property
    def passages(self) -> frozenset[int]:
        return frozenset(index for index, space in enumerate(self.board) if space.kind == "passage")

    @cached_property
    def group_of(self) -> tuple[int, ...]:
        """For each space, the number of its age group."""
        return tuple(number for number, group in enumerate(self.groups) for _ in group.track)

    def group_at(self, space: int) -> AgeGroup:
        return self.groups[self.group_of[space]]

    def group_start(self, space: int) -> int:
        return self.group_of.index(self.group_of[space])

    def retreat(self, which: Retreat) -> Pictured:
        return self.ranch if which == "ranch" else self.gulch if which == "gulch" else self.city

    def fees(self, career: Career) -> list[int]:
        return [space.fee for space in self.board if space.kind == "career" and space.career == career.id]

    def _check_board(self) -> None:
        kinds = {space.id: space.kind for space in self.spaces}
        for group in self.groups:
            for id in group.track:
                if id not in kinds:
                    raise ValueError(
                        tr(
                            "The track of {group} names {id}. Add a space with that id.",
                            group=repr(group.id),
                            id=repr(id),
                        )
                    )
            if sum(kinds[id] == "passage" for id in group.track) != 1:
                raise ValueError(tr("The track of {id} needs exactly one Passage.", id=repr(group.id)))
            if kinds[group.track[0]] == "passage":
                raise ValueError(
                    tr("The track of {id} begins with its Passage. Move it to the end.", id=repr(group.id))
                )
        order = [space.kind for space in self.board]
        if order[0] != "start" or order[-1] != "finish" or order.count("start") + order.count("finish") > 2:
            raise ValueError(
                tr("The track needs one Start, as its first space, and one Finish, as its last.")
            )
        for space in self.spaces:
            if space.kind == "career" and all(career.id != space.career for career in self.careers):
                raise ValueError(
                    tr(
                        "The space {id} pays {career}. Give the id of a career.",
                        id=repr(space.id),
                        career=repr(space.career),
                    )
                )

    def _check_amounts(self) -> None:
        limits = self.limits
        for name, start in (("start", self.start), ("quick", self.quick)):
            if start.cash <= limits.cash or start.stress >= limits.stress or start.divorce >= limits.divorce:
                raise ValueError(
                    tr("[{name}] already reaches one of the [limits]. Start inside all three.", name=name)
                )
        if self.ranch.floor >= limits.stress:
            raise ValueError(tr("Nobody could leave the Ranch. Put ranch.floor below limits.stress."))
        if self.city.earns <= limits.cash:
            raise ValueError(
                tr("A turn in the City must lift a player out. Put city.earns above limits.cash.")
            )
        for name in ("stress_moods", "divorce_moods"):
            levels = [mood.at for mood in getattr(self, name)]
            if levels[0] or levels != sorted(levels):
                raise ValueError(tr("{name} must begin with at = 0 and rise from there.", name=name))


def mood_at(moods: tuple[Mood, ...], level: int) -> Mood:
    return next(mood for mood in reversed(moods) if level >= mood.at)
