"""A page of one line, a heading beside its hints, which leaves the screen to a minigame."""

from pygame import Rect

from art.canvas import Canvas
from scenes.ui.button_hints import hints_height
from scenes.ui.items import Heading
from scenes.ui.page import Page


class Bar(Page):
    def __init__(self, canvas: Canvas, heading: Heading, area: Rect) -> None:
        width = min(area.width, canvas.px(1728) * canvas.style.text_scale // 100)
        super().__init__(canvas, heading, [], (width // 2, area.height))
        height = max(self.header.height, hints_height(canvas)) + canvas.px(16)
        self.rect = Rect(0, 0, width, height).move_to(midbottom=area.midbottom)

    @property
    def header_area(self) -> Rect:
        area = Rect(self.rect.left + self._pad, 0, self.header.width, self.header.height)
        return area.move_to(centery=self.rect.centery)

    @property
    def hints_row(self) -> Rect:
        left = self.header_area.right + self._pad
        row = Rect(left, 0, self.rect.right - self._pad - left, hints_height(self.canvas))
        return row.move_to(centery=self.rect.centery)
