"""Plays a minigame in the real program, with a virtual pad in the hands of each modelled person."""

from functools import cache

from msgspec.structs import replace

from game.arcade.cues import Cue
from game.arcade.live import demonstration
from game.arcade.minds import TYPICAL
from scenes.arcade.show import HeatShow
from scenes.match.arcade.briefing import Briefing
from scenes.match.arcade.heats import Playing
from scenes.match.overlays.results import Results
from scenes.match.overlays.together.sealed_choice import SealedChoice
from tests.arcade_players import Person
from tests.pads import VirtualPad

BY_EAR = replace(TYPICAL, by_ear=True, error=12, lapses=0, fooled=0)


def seat_at_pads(couch, game, seats, seed=1, checked=True):
    """Each person has a pad. With `checked`, all have had their sound check."""
    people = [name for name in seats.split(",") if not name.startswith("cpu")]
    pads = [couch.pad, *(VirtualPad() for _ in people[1:])]
    if pads[1:]:
        couch.open_title()
    if checked:
        couch.app.roster.delays.update({(None, name): 0 for name in people})
    couch.open_match(game, seats, seed, dict(enumerate(couch.app.inputs.pads.devices)))
    return pads


class Hands:
    """Presses each pad when its person means to. A seat whose pad is None presses without one."""

    def __init__(self, couch, pads, skills=None):
        self.couch, self.pads = couch, pads
        self.skills = skills or [TYPICAL] * len(pads)
        # How many milliseconds pass, on average, before a press is read.
        self.lead = 25
        self._heat, self._down = None, []

    @property
    def is_pressing(self):
        return bool(self._down)

    def step(self):
        self.act()
        self.couch.wait()

    def act(self):
        """Does whatever the screen asks of them now."""
        couch, top = self.couch, self.couch.top
        released, self._down = self._down, []
        for pad, button in released:
            pad.up(button)
        if isinstance(top, Playing):
            self._play(top)
        elif top.age > 0.7 and not released and round(top.age * 60) % 30 == 0:
            if isinstance(top, Briefing):
                self._press(seat for seat in range(len(self.pads)) if seat not in top.ready)
            elif isinstance(top, SealedChoice):
                self._press(seat for seat in couch.table.live.awaited(human=True))

    def play_until(self, done=None):
        for _ in range(60 * 240):
            if done() if done else isinstance(self.couch.top, Results):
                return
            self.step()
        raise AssertionError(f"Still on {type(self.couch.top).__name__}: {self.couch.heard[-3:]}")

    def _press(self, seats):
        for seat in seats:
            if self.pads[seat] is None:
                self.couch.top.heat.press(seat, int(self.couch.top.show.now))
                continue
            self.pads[seat].down("a")
            self._down.append((self.pads[seat], "a"))

    def _play(self, playing):
        heat, show = playing.heat, playing.show
        if heat is not self._heat:
            self._heat, self._due, self._seen = heat, [], 0
            self._people = {
                seat: (Listener(playing, seat, skill) if skill.by_ear else Person(heat, seat, skill))
                for seat, skill in enumerate(self.skills)
                if skill and heat.deal.entries[seat].skill is None
            }
        if not playing.is_running:
            return
        cues = [cue for cue in heat.cues[self._seen :] if cue.time <= min(show.now, heat.silent_from - 1)]
        self._seen += len(cues)
        for seat, person in self._people.items():
            for cue in person.take_cues() if isinstance(person, Listener) else cues:
                self._due += [(time, seat) for time in person.hears(cue)]
        now = [each for each in self._due if each[0] <= show.now + self.lead]
        self._due = [each for each in self._due if each not in now]
        self._press({seat for _, seat in now})


class Listener(Person):
    """Knows a cue only by the sound that is played, and an outcome only if their own instrument tells it."""

    def __init__(self, playing, seat, skill):
        super().__init__(playing.heat, seat, skill)
        self._show, self._sounds = playing.show, []
        self._meanings = meanings_of(playing.show)
        playing.conductor.listeners.append(self._sounds.append)

    def take_cues(self):
        known = [(sound.ms, self._meanings.get(sound[1:4])) for sound in self._sounds]
        self._sounds.clear()
        return [Cue(ms, *meaning) for ms, meaning in known if meaning]

    def notices(self, outcome):
        reaction = self._show.reactions.get(outcome.kind)
        return outcome.seat == self.mind.seat and reaction is not None and reaction.rung is not None


def meanings_of(show):
    """What each sound stands for, as the demonstrations teach it. One with two meanings keeps the first."""
    meanings = {}
    for cue in _taught(show.heat_type) if isinstance(show, HeatShow) else ():
        meanings.setdefault(show.sounds(cue)[0][1:4], (cue.kind, cue.value))
    return meanings


@cache
def _taught(kind):
    return [cue for number in range(40) for cue in demonstration(kind, 2, number).cues]
