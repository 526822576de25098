"""The shape of a game's words files. Every string but an icon, a beat or a stage is a template."""

from typing import Literal

from msgspec import field

from game.core.fields import Record
from language import money, number

# How an event is marked in sound and motion. Left out, it follows the changes in cash.
Beat = Literal[
    "",
    "quiet",
    "move",
    "jump",
    "note",
    "gain",
    "loss",
    "big-gain",
    "big-loss",
    "token",
    "build",
    "loan",
    "fanfare",
    "jackpot",
    "wedding",
    "baby",
    "hospital",
    "zap",
    "hypnosis",
    "stuck",
    "crowd",
    "escape",
    "meltdown",
    "win",
]


def is_wild(key: str) -> bool:
    """Whether a rule's slug, or the key of an ask or a lesson, belongs to Wild rules."""
    return key.startswith(("wild.", "wild-"))


class RuleWords(Record, frozen=True, kw_only=True):
    title: str
    book: str
    ruling: str = ""


class RowWords(Record, frozen=True, kw_only=True):
    """A label with its figure. A row is left out when a fact that it names is None."""

    label: str
    value: str = ""
    said: str = ""
    why: str = ""
    icon: str = ""
    # The heading that it stands under, on a sheet.
    section: str = ""
    # The figure that matters most, or a total.
    strong: bool = False
    # What Where am I says of this line of a sheet, if anything.
    glance: str = ""


class EventWords(Record, frozen=True, kw_only=True):
    text: str
    said: str = ""
    # What a listener who has asked for less detail hears; "-" is nothing.
    brief: str = ""
    # Its part in the summary of a computer's turn, such as "marries". With "-", only its figures count.
    gist: str = ""
    # How it is told when looked up afterwards, where its text holds what players must remember.
    later: str = ""
    why: str = ""
    title: str = ""
    icon: str = ""
    # The text of the card that is shown. A card waits to be read.
    card: str = ""
    rows: tuple[RowWords, ...] = ()
    beat: Beat = ""
    # Names the picture that goes with it, such as "dice".
    stage: str = ""
    # The rule did not act, so the log does not list this among the events.
    remark: bool = False
    # What a young player hears in place of `text` and `rows`, and of `card`.
    young: str = ""
    young_card: str = ""


class OptionWords(Record, frozen=True, kw_only=True):
    label: str
    detail: str = ""
    said: str = ""
    why: str = ""
    # The coach's reason for choosing it.
    hint: str = ""
    icon: str = ""
    rows: tuple[RowWords, ...] = ()
    # How its amount is written.
    unit: str = "{amount}"
    # What a young player gets in place of `detail` and `rows`, and of `label`.
    young: str = ""
    young_label: str = ""


class AskWords(Record, frozen=True, kw_only=True):
    text: str
    # The rule behind the question, for Why.
    rule: str = ""
    # Marks a test of memory: what the coach says instead of a hint.
    unaided: str = ""
    said: str = ""
    why: str = ""
    title: str = ""
    icon: str = ""
    card: str = ""
    rows: tuple[RowWords, ...] = ()
    stage: str = ""
    # The question as it is put to a young player.
    young: str = ""
    # Words for its options, where those in the top-level `options` will not do.
    options: dict[str, OptionWords] = field(default_factory=dict)


class SpaceWords(Record, frozen=True, kw_only=True):
    label: str
    icon: str
    detail: str = ""
    # Where am I says how far it is to the next of these.
    landmark: bool = False


class FigureWords(Record, frozen=True, kw_only=True):
    label: str
    icon: str
    money: bool = False
    # Whether more of it is bad news.
    burden: bool = False
    # How a summary tells its rise or fall by `{amount}`, if that matters to a rival.
    up: str = ""
    down: str = ""

    def written(self, value: int) -> str:
        return money(value) if self.money else number(value)


class ChoiceWords(Record, frozen=True, kw_only=True):
    """A table option, or with `each_seat` something that each seat chooses in the lobby."""

    label: str
    detail: str = ""
    icon: str = ""
    # Value -> its name. The first is the default.
    values: dict[str, str]
    each_seat: bool = False


class LessonWords(Record, frozen=True, kw_only=True):
    """Shown once, in a first match. `before` is "start", a rule's slug or the key of an ask."""

    before: str
    title: str
    text: str
    icon: str


class Words(Record, frozen=True, kw_only=True):
    name: str
    icon: str
    tagline: str
    goal: str
    # Older packs may set it. It is not used, as `game.records.pace` knows who is playing.
    minutes: int = 0
    # What the sheet is called, and what the chart of fortunes measures.
    sheet: str
    fortune: FigureWords
    rules: dict[str, RuleWords]
    # By slug, or by "slug/line". The shared steps' are by the slug without its game.
    events: dict[str, EventWords]
    asks: dict[str, AskWords]
    options: dict[str, OptionWords]
    reasons: dict[str, str]
    phrases: dict[str, str]
    figures: dict[str, FigureWords]
    lines: dict[str, RowWords]
    endings: dict[str, str]
    spaces: dict[str, SpaceWords] = field(default_factory=dict)
    zones: dict[str, str] = field(default_factory=dict)
    choices: dict[str, ChoiceWords] = field(default_factory=dict)
    glossary: dict[str, str] = field(default_factory=dict)
    # Title -> where the game differs from real life.
    real_life: dict[str, str] = field(default_factory=dict)
    lessons: dict[str, LessonWords] = field(default_factory=dict)

    def event(self, rule: str, line: str) -> EventWords:
        key = f"{rule}/{line}" if line else rule
        return self.events.get(key) or self.events[key.rpartition(".")[2]]

    def option(self, ask: str, kind: str) -> OptionWords:
        return self.asks[ask].options.get(kind) or self.options[kind]
