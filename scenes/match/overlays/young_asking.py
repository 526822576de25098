"""A decision, put to a young player: read aloud, with pictures to choose between."""

from art.canvas import Canvas
from game.core.decisions import Answer
from game.core.reports import Offer, Prompt
from language import for_the_ear, in_a_row, tr
from scenes.input.signals import Action
from scenes.match.live import LiveMatch
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.overlays.young_options import YoungOptions
from scenes.match.view import BoardView
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item


class YoungAsking(Asking):
    def __init__(self, live: LiveMatch, view: BoardView, spoken_help: SpokenHelp, prompt: Prompt) -> None:
        super().__init__(live, view, spoken_help, prompt)
        self.options = YoungOptions(live, prompt.decision.seat)
        # Whether More has been opened, which lists every option as others see it.
        self.shows_all = False
        self._frame_for_all = self.frame
        if len(self.options.best) > 1:
            self.frame = Frame.STAGE if self.frame is Frame.STAGE else Frame.PANEL
            self.slides_in = True
        self._frame_for_pictures = self.frame

    def _move_to_dock(self) -> None:
        """Pictures to choose between need the whole screen."""
        if len(self.options.best) < 2:
            super()._move_to_dock()
            self._frame_for_pictures = self.frame

    def heading(self) -> Heading:
        return Heading(self.options.prompt.text, piece=super().heading().piece)

    def items(self) -> list[Item]:
        if not self.shows_all:
            return self.options.pictures(self._take, lambda: self._show(True))
        items = super().items()
        short = {offer.option.id: offer for offer in self.options.prompt.offers}
        for item in items:
            if item.action:
                item.said = self.options.said_of(short[item.id])
        return items

    def first_focus(self) -> str:
        return self.options.best[0].option.id

    def focus_line(self) -> str:
        """A child has no use for "1 of 3", unless they cannot see either."""
        return super().focus_line() if self.is_by_ear or not self.focused else self.focused.line

    def announce(self) -> None:
        short, told = self.options.prompt, self.live.playback.history[-1:]
        was_read = any(report.card == self.prompt.card and report.player == self.seat for report in told)
        card = "" if was_read else for_the_ear(short.card)
        answers = self.focus_line() if self.shows_all else self.options.said()
        self.app.say_to(self.seat, in_a_row(card, short.said, answers))

    def hints(self) -> list[ButtonHint]:
        choose, *others = super().hints()
        if self.shows_all and not self._way_back:
            return [choose, ButtonHint(Action.BACK, tr("Back")), *others]
        return [choose, *others]

    def back(self) -> None:
        if self.shows_all:
            self.app.play("back")
            self._show(False)
        else:
            super().back()

    def draw_over(self, canvas: Canvas) -> None:
        self.options.draw_star(canvas, self)

    def _show(self, everything: bool) -> None:
        self.shows_all = everything
        self.frame = self._frame_for_all if everything else self._frame_for_pictures
        self.refresh()
        self.app.guard.new_screen()
        self.focus_on([item.id for item in self.listed].index(self.first_focus()))

    def _take(self, offer: Offer) -> None:
        if offer.option.letters:
            self._choose(offer)
        else:
            self.live.submit(Answer(offer.option.id, offer.amount))
