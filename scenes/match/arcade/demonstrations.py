"""A minigame showing how it goes, a few times over, while the table gets ready."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import Rect

from art.canvas import Canvas
from game.arcade.live import demonstration
from game.bots.players import decide
from game.core.rulebook import Edition
from game.core.setup import Player, Setup
from game.records.sitting import Sitting
from language import in_a_row, tr
from scenes.arcade.conductor import Conductor
from scenes.arcade.show import HeatShow
from scenes.match.view import BoardView
from scenes.stage.stages import Stage, StageState

_AFTER_A_CUE, _ON_A_RESULT = 1.3, 3.0
# Then it rests, so that a table that has walked away costs no frames.
_TIMES = 4


class Demonstration:
    """By itself it only shows a stage at rest."""

    def __init__(self, view: BoardView, stage: Stage) -> None:
        self.view, self.app, self.stage = view, view.app, stage
        self.state = StageState(None, None)
        # What is happening, in a few words.
        self.caption = ""
        self.is_over = False
        self._dt = 0.0
        self._script = self._play()

    def update(self, dt: float) -> None:
        self._dt = dt
        self.is_over = next(self._script, False) is False

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        self.view.draw_stage(canvas, self.stage, rect, self.state)

    def _play(self) -> Iterator[None]:
        return iter(())

    def _wait(self, seconds: float = 0.0) -> Iterator[None]:
        """And then for speech."""
        while seconds > 0 or self.app.narrator.busy:
            seconds -= self._dt
            yield


class HeatDemonstration(Demonstration):
    def __init__(self, view: BoardView, conductor: Conductor, show: HeatShow) -> None:
        super().__init__(view, show)
        self._conductor, self._show = conductor, show
        phrases = view.playback.words.phrases
        self._captions = {kind: phrases[f"cue-{kind}"] for kind in show.heat_type.TAUGHT}
        self.caption = next(iter(self._captions.values()))

    def _play(self) -> Iterator[None]:
        conductor, show = self._conductor, self._show
        yield from self._wait(0.5)
        if self.app.needs.speech:
            yield from self._name_the_sounds()
        for number in range(_TIMES):
            conductor.begin(
                show, heat := demonstration(show.heat_type, len(show.context.players), number), False
            )
            while conductor.playing and show.heat is heat and not heat.is_over:
                conductor.poll()
                if cue := show.heard(*self._captions):
                    self.caption = self._captions[cue.kind]
                yield
            conductor.end()
            yield from self._wait(0.5)

    def _name_the_sounds(self) -> Iterator[None]:
        """A listener cannot read a caption while its cue sounds, so each is said first."""
        cues = demonstration(self._show.heat_type, 2, 0).cues
        for kind, caption in self._captions.items():
            self.caption = caption
            self.app.say(caption)
            yield from self._wait()
            self._conductor.sound(self._show.sounds(next(cue for cue in cues if cue.kind == kind))[0])
            yield from self._wait(_AFTER_A_CUE)


class ChoiceDemonstration(Demonstration):
    """Computers play one heat in the seats' own names, on a stage and a tableau of their own."""

    def __init__(self, view: BoardView, stage: Stage, edition: Edition) -> None:
        context = view.playback.context
        self._context = replace(context, tableau=context.tableau.copy())
        super().__init__(view, type(stage)(self._context))
        self._edition = edition
        self.caption = edition.words.tagline

    def _play(self) -> Iterator[None]:
        context, stage = self._context, self.stage
        players = tuple(Player(each.name, "cpu:random") for each in context.players)
        yield from self._wait(0.8)
        for seed in range(_TIMES):
            sitting = Sitting.new(self._edition, Setup(players, rounds=1), seed)
            sitting.keep_speech()
            context.tableau = sitting.opening.tableau()
            for report in sitting.begin():
                context.tableau.apply(report.changes, report.shows)
            reports = []
            while question := sitting.match.question:
                reports += sitting.answer(question.seat, decide(sitting.match, "cpu:random"))
            for report in (each for each in reports if each.stage and each.beat != "win"):
                self.state = state = StageState(report, None, progress=0.0)
                seconds = stage.begin(state)
                while seconds and state.progress < 1:
                    yield
                    before, state.progress = state.progress, min(1.0, state.progress + self._dt / seconds)
                    stage.update(state, before)
                state.progress, self.caption = 1.0, report.text.replace("\n", " ")
                context.tableau.apply(report.changes, report.shows)
                if not seed:
                    self.app.aside(in_a_row(tr("For example:"), report.said))
                for _ in self._wait(_ON_A_RESULT):
                    state.age += self._dt
                    yield
