"""What every screen of a shared choice has: the computers' answers, the markers and who is ready."""

from collections.abc import Callable
from functools import cache

from pygame import Rect

from art.canvas import Canvas
from game.core.reports import Offer, Prompt
from scenes.match.live import LiveMatch
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.overlays.together.computers import Computers
from scenes.match.overlays.together.markers import Chip, Marker, Markers, draw_roster, roster_height
from scenes.match.view import BoardView
from scenes.stage.stages import StageState
from scenes.ui.frames import Frame, above_band


class AskingTogether(Asking):
    def __init__(self, live: LiveMatch, view: BoardView, spoken_help: SpokenHelp, prompt: Prompt) -> None:
        super().__init__(live, view, spoken_help, prompt)
        self.computers = Computers(live)
        self.markers = Markers(live.playback.piece_of)
        self.asked = tuple(live.match.asked)
        # Only when wanted, as wording a long list for every seat would stall the first frame.
        self.prompt_of: Callable[[int], Prompt] = cache(live.sitting.teller.prompt)
        self._offers: dict[tuple[int, str], Offer] = {}

    @property
    def has_roster(self) -> bool:
        return self.frame is not Frame.DOCK

    @property
    def area(self) -> Rect:
        area = super().area
        taken = roster_height(self.app.canvas) if self.has_roster else 0
        return Rect(area.left, area.top + taken, area.width, area.height - taken)

    def update(self, dt: float) -> None:
        if self.computers.update(dt) is not None and self.is_open:
            self.app.dirty = True
            self.answers_changed()

    def answers_changed(self) -> None:
        pass

    def has_the_go(self, seat: int) -> bool:
        return seat == self.seat

    def chip_text(self, seat: int) -> str:
        return self.live.seating.players[seat].name

    def piece(self, seat: int) -> int:
        return self.live.playback.piece_of(seat) or 0

    def offer_of(self, seat: int, id: str) -> Offer:
        if (seat, id) not in self._offers:
            option = self.live.match.question_for(seat).option(id)
            self._offers[seat, id] = self.live.sitting.teller.offer(option, option.first_amount, seat)
        return self._offers[seat, id]

    def picks(self) -> dict[int, Offer]:
        """Those that the whole table may see."""
        held = self.live.match.picks().items()
        return {seat: self.offer_of(seat, answer.option) for seat, answer in held}

    def locked_markers(self) -> list[Marker]:
        """Only for a pick that is in this list, as another seat's list may differ."""
        places = {(item.id, item.label): index for index, item in enumerate(self.listed) if item.action}
        picks = ((seat, (offer.option.id, offer.label)) for seat, offer in self.picks().items())
        return [Marker(seat, places[key], True) for seat, key in picks if key in places]

    def stage_state(self) -> StageState:
        return StageState(self.prompt, self.seat, age=self.age, offer=self._offer())

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        state, stage = self.stage_state(), self.stage or self.view.icon_stage
        state.asked, state.ready = tuple(sorted(self.asked)), tuple(sorted(self.live.match.ready))
        state.picks = self.picks() | state.picks
        if self.frame is Frame.SCENE:
            # The roster lies over the set, which must not jump to make room for it.
            rect = above_band(canvas, super().area)
        self.view.draw_stage(canvas, stage, rect, state)

    def draw_over(self, canvas: Canvas) -> None:
        if self.has_roster:
            draw_roster(canvas, self.arranged().page.rect, [self._chip(seat) for seat in sorted(self.asked)])

    def _chip(self, seat: int) -> Chip:
        text, is_ready = self.chip_text(seat), seat in self.live.match.ready
        is_scan = text != self.live.seating.players[seat].name
        return Chip(self.piece(seat), text, is_ready, self.has_the_go(seat), is_scan)
