"""What a minigame's file supplies: a set, a tune, the sound of each cue, and the acting."""

import math
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from pygame import Rect

from art.canvas import Canvas
from art.cast import Pose, character_sprite
from art.scenery import Scenery
from game.arcade.cues import Cue, Outcome
from game.arcade.deal import Deal, Entry
from game.arcade.heat import Heat
from game.arcade.visible import HeatData
from game.core.chance import Chance
from game.core.visible import WinData
from language import tr_later
from scenes.arcade.act import HEIGHT, POP_SECONDS, Act
from scenes.stage.context import StageContext
from scenes.stage.full_scene import FullScene, Shot
from scenes.stage.reading import DataReader, read
from scenes.stage.sets.building import plain_floor
from scenes.stage.stages import StageState
from sounds.band import Tune
from sounds.track import Sound

# In place of a rung: the outcome's streak picks it.
RISING = 99
SOUR = -1


class Show(FullScene):
    is_nobodys_turn = True
    doing = tr_later("{name} plays…")
    tune: ClassVar[Tune] = Tune()
    # The milliseconds of a beat, while no heat sets them.
    tempo: ClassVar[int] = 480
    # Stands for the set where there is no room for it.
    tint: ClassVar[str]

    @staticmethod
    def paint() -> Scenery:
        raise NotImplementedError

    def play(self, act: Act, state: StageState) -> None:
        """Draws all that moves."""
        raise NotImplementedError

    def scenery(self, state: StageState) -> Scenery:
        return self.paint()

    def plain_scenery(self, state: StageState, ground: str) -> Scenery:
        return plain_floor(ground, -30)

    def draw(self, canvas: Canvas, rect: Rect, state: StageState) -> None:
        act = Act(canvas, Shot.of(rect), [*map(self.context.costume, range(len(self.context.players)))])
        act.winners, act.since_won = read(WinData, state.data).winners or (), state.age
        self.play(act, state)


class Reaction(NamedTuple):
    """How a seat's character takes a kind of outcome."""

    pose: Pose
    # On its own instrument: from 0 upwards, `RISING` or `SOUR`. None is silent.
    rung: int | None = None
    # Played for the table, once, however many seats it comes to.
    effect: str = ""
    seconds: float = 0.6


class HeatShow(Show):
    """Its picture is a function of the heat and the time, so a replay or a pause needs nothing more."""

    data: DataReader[HeatData] = DataReader(HeatData)
    heat_type: ClassVar[type[Heat]]
    reactions: ClassVar[Mapping[str, Reaction]]
    # Of the characters, in the set's units.
    height: ClassVar[float] = HEIGHT
    # The kinds of cue that are not felt as rumble, so that those that are stand out.
    unfelt: ClassVar[tuple[str, ...]] = ()

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self.heat = self._at_rest(self.heat_type.draw_subject(Chance(0), ()))
        # In milliseconds. It is negative during the count-in.
        self.now: float = -math.inf
        # Whether a conductor is setting the heat and the time.
        self.is_live = False

    # What each game supplies.

    def sounds(self, cue: Cue) -> list[Sound]:
        """The first starts at the cue's own time, and tells its kind and its value from every other's."""
        raise NotImplementedError

    def perform(self, act: Act) -> None:
        raise NotImplementedError

    # What they use.

    def age(self, time: float) -> float:
        """In seconds."""
        return (self.now - time) / 1000

    def heard(self, *kinds: str) -> Cue | None:
        """The latest cue of these kinds, or of any."""
        until = min(self.now, self.heat.silent_from - 1)
        cues = (cue for cue in reversed(self.heat.cues) if cue.time <= until)
        return next((cue for cue in cues if not kinds or cue.kind in kinds), None)

    def beat(self, *kinds: str) -> float:
        """The seconds since `heard`."""
        return self.age(cue.time) if (cue := self.heard(*kinds)) else math.inf

    def so_far(self, seat: int | None) -> list[Outcome]:
        return [each for each in self.heat.outcomes if each.seat == seat and each.time <= self.now]

    def latest(self, seat: int | None, *kinds: str) -> tuple[Outcome | None, float]:
        """With its age."""
        found = next((each for each in reversed(self.so_far(seat)) if each.kind in kinds), None)
        return found, self.age(found.time) if found else math.inf

    def mood(self, seat: int, usual: Pose = Pose.IDLE) -> tuple[Pose, float]:
        """A character's pose, and the seconds since it struck them."""
        outcome, age = self.latest(seat, *self.reactions)
        reaction = self.reactions[outcome.kind] if outcome else None
        return (reaction.pose, age) if reaction and age < reaction.seconds else (usual, math.inf)

    def pops(self, act: Act, seat: int, x: float, y: float) -> None:
        scored = [
            each for each in self.so_far(seat)[-6:] if each.points and self.age(each.time) < POP_SECONDS
        ]
        if scored:
            together = sum(each.points for each in scored if each.time == scored[-1].time)
            act.pop(together, x, y, self.age(scored[-1].time))

    # What the match uses.

    def warm_up(self, rect: Rect) -> Iterator[None]:
        """Paints the reactions beforehand, as six at once would be a stall."""
        height = Shot.of(rect).px(self.height)
        for pose in {reaction.pose for reaction in self.reactions.values()}:
            for seat in range(len(self.context.players)):
                character_sprite(self.context.costume(seat), pose, height)
                yield

    def play(self, act: Act, state: StageState) -> None:
        """Between heats it shows how the last one ended, or else the next one's subject."""
        subject = self.data(state).subject
        if not self.is_live and subject is not None and "recording" not in state.data:
            if self.heat.now or self.heat.deal.subject != tuple(subject):
                self.heat = self._at_rest(tuple(subject))
            self.now = -math.inf
        elif not self.is_live and self.heat.is_over:
            self.now = self.heat.end + 1000 * (60 if act.winners or act.still else state.age)
        self.perform(act)

    def _at_rest(self, subject: tuple[int, ...]) -> Heat:
        kind = self.heat_type
        entry = Entry(score=kind.FIRST_SCORE, kept=kind.FIRST_KEPT)
        last = getattr(self, "heat", None)
        kept = last.kept if last and not last.deal.short else [entry.kept] * len(self.context.players)
        return kind(Deal(0, tuple(Entry(score=entry.score, kept=each) for each in kept), subject=subject))
