"""Stops at a screen and checks all that must hold on every screen. The tours lead it round."""

import pkgutil
from contextlib import ExitStack
from importlib import import_module
from itertools import cycle, product
from unittest.mock import patch

import pygame

import scenes
from language import tr
from scenes.app.scene import Scene
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.thinking import Thinking
from scenes.stage.stages import Stage
from tests.proofreader import EVERY_LOOK, MOST_CRAMPED, SIZES, ULTRAWIDE, faults_in, looking, luminance

# 4K costs as much as all other sizes together, so it has each scale once, and not in every theme.
ALL_LOOKS = [*EVERY_LOOK[:19], EVERY_LOOK[22], MOST_CRAMPED, ULTRAWIDE]
_SMALL_LOOKS = [look for look in EVERY_LOOK if look[0] in SIZES[:2]]
# Between them, every size, scale and theme.
_STAGE_LOOKS = [MOST_CRAMPED, *(EVERY_LOOK[n] for n in (0, 4, 8, 13, 17, 18))]
SMALL, _TINY = (960, 540), (480, 270)
_FRAMES_A_SECOND = 20


def every_screen_and_stage():
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)
    return {kind for kind in _kinds_of(Scene) | _kinds_of(Stage) if kind.__module__.startswith("scenes.")}


def _kinds_of(base):
    return {kind for child in base.__subclasses__() for kind in (child, *_kinds_of(child))}


def _most_flashes(levels):
    """A flash is a rise and a fall of a tenth of full brightness. This is the most in any one second."""
    turns, peak, way = [], levels[0], 0
    for frame, level in enumerate(levels):
        if (level - peak) * way > 0:
            peak = level
        elif abs(level - peak) >= 0.1:
            turns.append(frame)
            peak, way = level, level - peak
    return (
        max((sum(0 <= turn - first < _FRAMES_A_SECOND for turn in turns) for first in turns), default=0) / 2
    )


class Walker:
    # At which it finds the stages. The looks that follow share its sprites.
    first_size = SIZES[0]

    def __init__(self, couch, charge):
        """`charge` is the classes that it must visit."""
        self.couch, self.app, self.charge = couch, couch.app, charge
        self.faults, self.visited = [], set()
        self._looks = cycle(_SMALL_LOOKS)
        self._heard_before = {}
        self._backend = self.app.window.backend
        push = self.app.push

        def noting_push(scene):
            self._heard_before[scene] = len(couch.heard)
            push(scene)

        self.app.push = self.app.halt = noting_push

    @property
    def left_out(self):
        """A base class is visited through those that build on it."""
        met = {base for kind in self.visited for base in kind.__mro__}
        return sorted(f"{kind.__module__}.{kind.__name__}" for kind in self.charge - met)

    def check(self):
        app, top = self.app, self.app.top
        stages = self._stages_drawn()
        looks = self.looks_for(type(top) in self.charge - self.visited, stages)
        self.visited |= {type(top), type(app.ground), type(app.stack[0]), *stages}
        self.visited |= {type(scene) for own in app.seat_stacks for scene in own.scenes}
        found = [*faults_in(app, looks), *self._unspoken(), *self.restless()]
        if app.window.backend is not self._backend:
            found.append("the renderer has failed")
        self.faults += [f"{top.heading().text!r}: {fault}" for fault in found]

    def looks_for(self, is_new, stages):
        """A screen of its charge gets every look once. Further moments get the hardest, and one in turn."""
        looks = [MOST_CRAMPED, next(self._looks)]
        if is_new:
            return ALL_LOOKS
        if stages - self.visited:
            return _STAGE_LOOKS
        # Large text can push a stage out.
        return [*looks, EVERY_LOOK[0]] if stages else looks

    def check_every_focus(self):
        self.faults += faults_in(self.app, [MOST_CRAMPED], every_focus=True)

    def watch(self, seconds=None):
        """Looks for flashes, through any build-up and for a second more, or else for this long."""
        app, top, frames, left = self.app, self.app.top, [], _FRAMES_A_SECOND * (seconds or 1)
        with looking(app, _TINY, {}):
            while left:
                left -= bool(seconds) or not top.moving
                app.step(1 / _FRAMES_A_SECOND)
                app.draw()
                patches = pygame.transform.smoothscale(app.window.surface, (8, 6))
                frames.append([luminance(tuple(patches.get_at(at))) for at in product(range(8), range(6))])
        if max(map(_most_flashes, zip(*frames, strict=True))) > 3:
            self.faults.append(f"{top.heading().text!r}: it flashes more than 3 times a second")

    def enter(self, *route):
        """Chooses each item in turn, and checks each screen on the way."""
        for wanted in route:
            self.take(wanted)
            self.check()

    def take(self, *route):
        for wanted in route:
            top, labels = self.app.top, (wanted, tr(wanted))
            found = [n for n, item in enumerate(top.listed) if wanted == item.id or item.label in labels]
            assert found, f"No {wanted!r} among {self.couch.labels}"
            top.focus.go(found[0])
            top.confirm()

    def peek(self, *route):
        """Enters, and comes back."""
        depth = len(self.app.stack)
        self.enter(*route)
        self.app.remove(self.app.stack[depth])

    def _stages_drawn(self):
        drawn = set()

        def noted(draw):
            def note_and_draw(stage, *given):
                drawn.add(type(stage))
                draw(stage, *given)

            return note_and_draw

        with ExitStack() as patches, looking(self.app, self.first_size, {}):
            for kind in _kinds_of(Stage):
                if "draw" in vars(kind):
                    patches.enter_context(patch.object(kind, "draw", noted(kind.draw)))
            self.app.draw()
        return drawn

    def _unspoken(self):
        top = self.app.top
        # Both are followed at once by the event that tells what they showed.
        building_up = isinstance(top, Thinking) or (isinstance(top, Telling) and not top.revealed)
        if len(self.couch.heard) == self._heard_before[top] and not building_up:
            yield "it says nothing as it opens"
        for place, item in enumerate(top.listed, 1):
            if not any(map(str.isalnum, item.line)):
                yield f"item {place} has no spoken line"

    def restless(self):
        app, top = self.app, self.app.top
        if top.moving:
            return
        with looking(app, SMALL, {"reduced_motion": True}):
            # Long enough for the signed changes of the last event to have gone.
            app.ground.animate(10)
            top.age = 0.0
            pictures = set()
            for seconds in (0.01, 0.13, 0.61):
                app.step(seconds)
                app.draw()
                pictures.add(pygame.image.tobytes(app.window.surface, "RGB"))
        if len(pictures) > 1:
            yield f"{type(top).__name__} moves under reduced motion"
