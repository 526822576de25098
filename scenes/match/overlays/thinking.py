"""A computer's decision: it thinks across frames, and shows its choice for long enough to follow."""

from game.bots.players import think
from game.core.decisions import Answer
from language import tr, tr_later
from scenes.input.signals import Action, Point
from scenes.match.live import LiveMatch
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.view import BoardView
from scenes.stage.stages import CardStage
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item

_BEFORE_A_ROLL = 0.15
_ON_A_CHOICE = 0.8
_ON_TWO_ANSWERS = 1.35
_ON_A_NEW_PAGE = 1.9
_ON_A_CARD = 2.4


class Thinking(Asking):
    scannable = False

    def __init__(self, live: LiveMatch, view: BoardView, spoken_help: SpokenHelp) -> None:
        super().__init__(live, view, spoken_help, live.prompt())
        decision = live.match.pending
        self.seat, self.secret = None, False
        self._player = live.seating.players[decision.seat]
        self._hidden = decision.private
        choices = sum(not (option.free or option.blocked) for option in decision.options)
        # A card that goes round the table has been read by the time it reaches the second player.
        is_new_card = bool(self.prompt.card) and decision.seat == live.match.state.turn
        opens_page = self.frame is not Frame.DOCK and not view.dimming.depth
        is_relaxed = self.app.needs.pace == "relaxed"
        skips_page = opens_page and not (is_relaxed or is_new_card or self._is_worth_a_page(choices))
        if self._hidden or skips_page:
            self.frame, self.has_art, self.stage, self.slides_in = Frame.DOCK, False, None, False
        self._thought = think(live.match, self._player.kind)
        self._answer: Answer | None = None
        docked = skips_page or (self.frame is Frame.DOCK and not self.prompt.card)
        # A lone button would only flash past, and so would a choice that the next event tells of.
        self._rolling = docked and choices < 2
        is_retold = self.stage.shows_the_choice if self.stage else docked
        self._unseen_choice = is_retold and choices > 1 and not is_relaxed
        self._left = _BEFORE_A_ROLL
        if is_new_card and not self._hidden:
            self._left = _ON_A_CARD
        elif choices > 1 and not self._hides_options:
            self._left = (
                _ON_A_CHOICE if not opens_page else _ON_A_NEW_PAGE if choices > 2 else _ON_TWO_ANSWERS
            )

    def _is_worth_a_page(self, choices: int) -> bool:
        """Otherwise the board would be dimmed for a blink, to show what the next event tells anyway."""
        stage = self.stage
        if not stage or stage.only_compares or stage.shows_the_choice or self.prompt.card:
            return False
        return choices > 1 or not isinstance(stage, CardStage)

    def heading(self) -> Heading:
        shown = super().heading()
        doing = self.stage.doing if self.stage and self._rolling else tr_later("{name} is thinking…")
        return Heading(tr(doing, name=self._player.name), piece=shown.piece) if self._hides_options else shown

    @property
    def _hides_options(self) -> bool:
        return self._hidden or self._rolling or self._unseen_choice

    def items(self) -> list[Item]:
        return [] if self._hides_options else super().items()

    def announce(self) -> None:
        """The event that follows says what was chosen."""

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr(self.live.host.hurry_label)), *self.live.host.review_hints()]

    def why(self) -> str:
        return "" if self._hidden else self.prompt.why

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self.back()
        elif action is Action.CONFIRM:
            self._left = 0.0

    def focus_on(self, index: int | None) -> None:
        """The focus is the computer's own."""

    def point(self, point: Point) -> Action | None:
        return super().point(point) or (Action.CONFIRM if point.click else None)

    @property
    def moving(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        if self._answer is None:
            self._answer = answer = next(self._thought)
            if answer and not self._hides_options:
                self.focus.go([item.id for item in self.listed].index(answer.option))
            return
        self._left -= dt * self.live.playback.tempo
        if self._left <= 0:
            self.live.submit(self._answer)
