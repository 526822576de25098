"""One stretch of play. It is a function of its deal and its tape, however often `advance` is called."""

import math
from collections import Counter, deque
from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Any, ClassVar, Self

from game.arcade.cues import Cue, Outcome
from game.arcade.deal import Deal, Input, Press, Stall, read, written
from game.arcade.minds import TYPICAL, Mind, Skill
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.steps import Facts

# A longer gap between two polls voids its cues.
STALL = 50
# Presses that follow each other more closely are one, so a stuck or chattering button presses once.
BOUNCE = 70

# What comes first within one millisecond.
RULES, CUES, PRESSES = range(3)


class Heat:
    # What each game supplies.

    # Such as "arcade.stork".
    ID: ClassVar[str]
    HEATS: ClassVar[int] = 1
    # What an untimed seat picks from: at most four keys into the words' options. The first is the default.
    PLANS: ClassVar[tuple[str, ...]]
    # The kinds of cue that a player must learn. Each has the phrase "cue-KIND".
    TAUGHT: ClassVar[tuple[str, ...]]
    # Its own kinds of outcome. The words of a result get how often each came, as a fact of that name.
    OUTCOMES: ClassVar[tuple[str, ...]] = ()
    # Each seat's score, and what is kept for it, before the first heat.
    FIRST_SCORE: ClassVar[int] = 0
    FIRST_KEPT: ClassVar[int] = 0
    # The milliseconds between the ticks that count it in.
    TEMPO: ClassVar[int] = 500

    @classmethod
    def draw_subject(cls, chance: Chance, earlier: Sequence[Sequence[int]]) -> tuple[int, ...]:
        """What the next heat is about. If there is anything, the line "subject" tells it first."""
        return ()

    @classmethod
    def subject_facts(cls, subject: Sequence[int]) -> Facts:
        return {}

    def lay_out(self, chance: Chance) -> None:
        """Fills `cues` in the order of their times, and `beats`, and sets `end` and its own attributes."""
        raise NotImplementedError

    @classmethod
    def plan_for(cls, mind: Mind) -> str:
        """A computer's plan, which need not be one that people are offered."""
        return mind.chance.pick(cls.PLANS)

    def finish(self) -> None:
        """Called at `end`, for any last points."""

    def story(self) -> tuple[str, Facts]:
        """The line that tells the table how the heat went, and its facts."""
        return "heat", {}

    def result(self, seat: Seat) -> tuple[str, Facts]:
        """The line that tells how a seat fared, or "" for none, and its facts besides `tally`."""
        return "result", {}

    # What each family supplies.

    @classmethod
    def aims(cls, mind: Mind) -> Sequence[int]:
        """When a mind means to press, on the cue that it has just heard."""
        raise NotImplementedError

    def _take_press(self, seat: Seat) -> None:
        raise NotImplementedError

    def _take_stall(self, start: int, end: int) -> None:
        raise NotImplementedError

    def _open(self, index: int) -> None:
        """A cue that asks for a press has sounded."""
        raise NotImplementedError

    # What a scene uses.

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.seats = range(len(deal.entries))
        self.hands = [entry.hand for entry in deal.entries]
        self.scores = [entry.score for entry in deal.entries]
        self.kept = [entry.kept for entry in deal.entries]
        # Each seat's steady delay, as far as it has been learnt.
        self.delays = [hand.delay for hand in self.hands]
        self.cues: list[Cue] = []
        # For the tune.
        self.beats: list[int] = []
        self.outcomes: list[Outcome] = []
        # The places of the cues that a stall has voided.
        self.voided: set[int] = set()
        self.now = self.end = 0
        # The cues from this time on never sound.
        self.silent_from = math.inf
        self.is_over = False
        self._agenda: list[tuple[int, int, int, Callable[..., None], tuple[Any, ...]]] = []
        self._order = count()
        self._inputs: list[Input] = []
        self._replayed: deque[Input] = deque()
        self._deaf_until = [0] * len(self.seats)
        self._paused_until = [0] * len(self.seats)
        self._minds = [self.mind(seat, each.skill) for seat, each in enumerate(deal.entries) if each.skill]
        self.lay_out(Chance.seeded(deal.seed))
        for index, cue in enumerate(self.cues):
            self._plan(cue.time, CUES, self._sound, index)

    @classmethod
    def replaying(cls, deal: Deal, tape: str) -> Self:
        """A heat at its start, whose people press as they did."""
        heat = cls(deal)
        heat._replayed += read(tape)
        return heat

    def advance(self, to: int) -> None:
        while self._replayed and self._replayed[0].time <= to:
            past = self._replayed.popleft()
            self._run(past.time)
            if isinstance(past, Press):
                self.press(past.seat, past.time)
            else:
                self.void(past.start, past.end)
        self._run(to)

    def play_out(self) -> Self:
        self.advance(self.end)
        return self

    def press(self, seat: Seat, time: int) -> None:
        """A person's press, as it was stamped. One that is stamped before `now` counts at `now`."""
        self._run(time)
        if self.is_over or seat not in self.seats or self.deal.entries[seat].skill:
            return
        bounced, self._deaf_until[seat] = self.now < self._deaf_until[seat], self.now + BOUNCE
        if not bounced:
            self._inputs.append(Press(self.now, seat))
            self._press(seat)

    def void(self, start: int, end: int) -> None:
        """Call it on finding a gap between polls, before the presses and the `advance` that follow it."""
        start = max(start, 0)
        if end - start > STALL and not self.is_over:
            self._inputs.append(Stall(self.now, start, end))
            self._take_stall(start, end)

    @property
    def tape(self) -> str:
        return written(self._inputs)

    @property
    def replay_from(self) -> int:
        """Where its sounds must start after a pause, so that no cue is left half heard."""
        return min([self.now, *(cue.time for cue in self.cues if cue.time <= self.now < self.closes(cue))])

    def closes(self, cue: Cue) -> int:
        """When the last seat's chance to answer a cue has gone."""
        return cue.due

    def pause_of(self, seat: Seat) -> int:
        return self.hands[seat].pause

    def gain(self, seat: Seat) -> int:
        return self.scores[seat] - self.deal.entries[seat].score

    def tally(self, seat: Seat) -> Facts:
        """How often each kind of outcome came to a seat, its longest streak and its gain."""
        mine = [each for each in self.outcomes if each.seat == seat and each.cue not in self.voided]
        counts = Counter(each.kind for each in mine)
        streak = max((each.streak for each in mine), default=0)
        return {kind: counts[kind] for kind in self.OUTCOMES} | {"streak": streak, "gain": self.gain(seat)}

    def mind(self, seat: Seat, skill: Skill = TYPICAL) -> Mind:
        entries = self.deal.entries
        scores = () if skill.by_ear else tuple(entry.score for entry in entries)
        chance = Chance.seeded(self.deal.seed, seat)
        mind = Mind(seat, len(entries), skill, chance, self.deal.number, scores, entries[seat].kept)
        mind.subject = self.deal.subject
        mind.plan = entries[seat].plan or self.plan_for(mind)
        return mind

    @classmethod
    def hear(cls, mind: Mind, cue: Cue) -> Sequence[int]:
        """Tells a mind of a cue. Returns when it means to press, before any slip."""
        mind.heard.append(cue.as_heard() if mind.skill.by_ear else cue)
        return cls.aims(mind)

    # What the rules use.

    def later(self, time: int, action: Callable[..., None], *arguments: Any) -> None:
        self._plan(time, RULES, action, *arguments)

    def note(
        self,
        seat: Seat | None,
        kind: str,
        cue: int | None = None,
        points: int = 0,
        streak: int = 0,
        share: int = 0,
        value: int = 0,
    ) -> Outcome:
        """Adds an outcome, and its points to the seat's score."""
        if seat is not None:
            self.scores[seat] += points
        outcome = Outcome(self.now, seat, kind, cue, points, streak, share, value)
        self.outcomes.append(outcome)
        for mind in self._minds:
            if not mind.skill.by_ear or seat in (None, mind.seat):
                mind.seen.append(outcome)
        return outcome

    def _plan(self, time: int, rank: int, action: Callable[..., None], *arguments: Any) -> None:
        heappush(self._agenda, (time, rank, next(self._order), action, arguments))

    def _run(self, to: int) -> None:
        agenda = self._agenda
        while agenda and agenda[0][0] <= to and agenda[0][0] <= self.end:
            time, _, _, action, arguments = heappop(agenda)
            self.now = max(self.now, time)
            action(*arguments)
        self.now = max(self.now, min(to, self.end))
        if self.now >= self.end and not self.is_over:
            self.is_over = True
            agenda.clear()
            self.finish()

    def _sound(self, index: int) -> None:
        cue = self.cues[index]
        if cue.time >= self.silent_from:
            return
        if cue.due:
            self._open(index)
        for mind in self._minds:
            for aim in self.hear(mind, cue):
                if not mind.percent(mind.skill.lapses):
                    self._plan(aim + mind.slip(), PRESSES, self._press, mind.seat)

    def _press(self, seat: Seat) -> None:
        if self.now >= self._paused_until[seat]:
            self._paused_until[seat] = self.now + self.pause_of(seat)
            self._take_press(seat)
