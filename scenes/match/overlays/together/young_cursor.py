"""A young player's own pictures, beside the list of an open choice."""

from collections.abc import Callable

from art.canvas import Canvas
from game.core.decisions import Answer
from game.core.reports import Offer
from language import for_the_ear, in_a_row
from scenes.app.scene import Scene
from scenes.match.live import LiveMatch
from scenes.match.overlays.together.at_once import AtOnce
from scenes.match.overlays.young_options import YoungOptions
from scenes.ui.items import ButtonHint, Heading, Item


def young_choosers(live: LiveMatch) -> list[int]:
    """The young players who are asked, and have something to choose between."""
    young = (seat for seat in live.people_asked if live.app.needs_of(seat).young)
    return [seat for seat in young if len(live.match.question_for(seat).legal) > 1]


def fit_beside_the_list(live: LiveMatch) -> bool:
    """There is room for one player's pictures."""
    return not live.app.canvas.tight and len(young_choosers(live)) < 2


class YoungCursor(Scene):
    def __init__(self, choice: AtOnce, seat: int, show_more: Callable[[], None]) -> None:
        super().__init__(choice.app)
        self.options = YoungOptions(choice.live, seat)
        self._choice, self._seat, self._show_more = choice, seat, show_more

    def heading(self) -> Heading:
        return Heading(self.options.prompt.text, piece=self._choice.piece(self._seat))

    def items(self) -> list[Item]:
        return self.options.pictures(self._take, self._show_more)

    def focus_line(self) -> str:
        return super().focus_line() if self.is_by_ear or not self.focused else self.focused.line

    def announce(self) -> None:
        prompt = self.options.prompt
        self.app.say(in_a_row(for_the_ear(prompt.card), prompt.said, self.options.said()))

    def hints(self) -> list[ButtonHint]:
        return [self._choice.confirm_hint(), *self._choice.live.host.review_hints()]

    def why(self) -> str:
        return self._choice.prompt_of(self._seat).why

    def back(self) -> None:
        self._choice.back()

    def draw_over(self, canvas: Canvas) -> None:
        self.options.draw_star(canvas, self)

    def _take(self, offer: Offer) -> None:
        self._choice.take(self._seat, Answer(offer.option.id, offer.amount))
