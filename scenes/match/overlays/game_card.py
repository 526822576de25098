"""A long sheet: whole on one screen, or part by part, which is how large text and speech have it."""

from msgspec.structs import replace
from pygame import Rect

from art.canvas import Canvas
from game.core.reports import Row
from language import for_the_ear, in_a_row, tr
from scenes.match.live import LiveMatch
from scenes.match.overlays.status import Status
from scenes.match.view import BoardView
from scenes.stage.stages import StageState
from scenes.stage.whole_sheet import WholeSheet
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, choice


def status_of(live: LiveMatch, view: BoardView) -> Status:
    whole = view.stages.get("whole-sheet")
    return GameCard(live, view, whole) if isinstance(whole, WholeSheet) else Status(live, view)


class GameCard(Status):
    def __init__(self, live: LiveMatch, view: BoardView, whole: WholeSheet) -> None:
        super().__init__(live, view)
        self.whole = whole
        # A section of the sheet, or none for all of it.
        self.part = ""
        self._opened = 0.0

    def enter(self) -> None:
        self._turn_to("")
        super().enter()

    def heading(self) -> Heading:
        return replace(super().heading(), text=self._statement or super().heading().text)

    def items(self) -> list[Item]:
        # The size of the text may have changed since.
        self._show(self.part)
        part = choice(tr("Part"), self.parts, self.part, self._turn_to)
        part.id = "part"
        controls, more = [self._player(), part], self._more()
        if not self.part:
            for item in (*controls, *more):
                item.across = 2
            return [*controls, *more]
        rows = self._rows
        lines = self._lines(rows)
        for row, line in zip(rows, lines, strict=True):
            if tied := self.whole.tied_to(row):
                line.detail = tr("{label}: {value}", label=tied.section, value=tied.value)
                line.said = in_a_row(row.said, for_the_ear(line.detail))
        return [*controls, *lines, *more]

    def adjusted_line(self) -> str:
        if not (self.part and self.focused and self.focused.id == "part"):
            return super().adjusted_line()
        return in_a_row(self.part, self._statement, *(row.said for row in self._rows if row.strong))

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        if self.part:
            super().draw_art(canvas, rect)
            return
        rect = rect.move_to(height=self.arranged().page.rect.top - canvas.px(12) - rect.top)
        self.whole.draw(canvas, rect, StageState(None, self.shown, age=self.age - self._opened))

    @property
    def parts(self) -> dict[str, str]:
        fits = self.whole.can_draw and not self.is_by_ear and self.app.canvas.style.text_scale <= 100
        parts = {row.section: row.section for row in self._sheets[self.shown]}
        return ({"": tr("Whole card")} if fits and not self.app.canvas.tight else {}) | parts

    @property
    def _rows(self) -> list[Row]:
        return [row for row in self._sheets[self.shown] if row.section == self.part]

    @property
    def _statement(self) -> str:
        return self.whole.statement_of(self._rows[0]) if self.part else ""

    def _turn_to(self, part: str) -> None:
        self.whole.rows = {row.id: row for row in self._sheets[self.shown]}
        self.whole.earlier = self._earlier()
        self._opened = self.age
        self._show(part)

    def _show(self, part: str) -> None:
        self.part = part if part in self.parts else next(iter(self.parts))
        self.frame = Frame.STAGE if self.part else Frame.SCENE

    def _change_player(self, way: int) -> None:
        super()._change_player(way)
        self._turn_to(self.part)
