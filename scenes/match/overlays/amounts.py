"""Choosing how many or how much, in steps of every size, with the effect shown as it changes."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas, Weight
from game.core.decisions import Answer
from game.core.reports import Offer
from language import for_the_ear, in_a_row, tr
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.live import LiveMatch
from scenes.stage.stages import draw_seal
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role


class AmountPicker(Scene):
    frame = Frame.STAGE
    has_art = True
    keeps_plates = True

    def __init__(self, live: LiveMatch, offer: Offer, picture: str) -> None:
        super().__init__(live.app)
        assert offer.option.amount
        self.live = live
        self.offer = offer
        self._picture = picture
        self.range = offer.option.amount
        self.seat = live.match.pending.seat
        self._teller = live.sitting.teller
        span = self.range.most - self.range.least + self.range.step
        sizes = [self.range.step * 10**power for power in range(8)]
        self._steps = {size: self._written(size) for size in reversed(sizes) if size <= span}
        phrases = live.playback.words.phrases
        marks = self.range.marks or (("least", self.range.least), ("most", self.range.most))
        legal = {self.range.nearest(amount): phrases[key] for key, amount in marks}
        self._marks = [(label, amount, self._written(amount)) for amount, label in legal.items()]

    def heading(self) -> Heading:
        offer = self.offer
        if offer.amount_text in offer.label:
            return Heading(offer.label, offer.icon)
        return Heading(tr("{choice}: {amount}", choice=offer.label, amount=offer.amount_text), offer.icon)

    def items(self) -> list[Item]:
        offer = self.offer
        rows = [Item.of_row(row, Role.NOTE) for row in offer.rows]
        for row in rows:
            row.strong, row.across = False, min(2, len(rows))
        confirm = tr("Confirm {amount}", amount=offer.amount_text)
        done = Item(confirm, self._submit, id="done", icon="✅", why=offer.why)
        done.detail, done.said = offer.detail, in_a_row(for_the_ear(confirm), offer.said)
        steps = [
            Item(
                tr("Less or more by"),
                self._submit,
                Role.CHOICE,
                text,
                partial(self._nudge, size),
                id=f"step:{size}",
            )
            for size, text in self._steps.items()
        ]
        marks = [
            Item(
                label,
                partial(self._jump, amount),
                value=text,
                id=f"mark:{amount}",
                across=2,
                group=tr("Shortcuts"),
            )
            for label, amount, text in self._marks
        ]
        return [*rows, *marks, done, *steps]

    def first_focus(self) -> str:
        return "done"

    def intro(self) -> str:
        return tr("Choose the amount. Up for shortcuts, down for steps.")

    def adjusted_line(self) -> str:
        return in_a_row(self.offer.amount_said, *(row.said for row in self.offer.rows))

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr("Confirm")), *super().hints()[1:]]

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        """The amount in large, over a bar that is full at the most."""
        skin, pad, bar = canvas.theme.panel, canvas.px(28), canvas.px(44)
        text, room = self.offer.amount_text, min(rect.width, canvas.px(640)) - 2 * pad
        widest = self._written(self.range.most)
        weight: Weight = "big" if canvas.font("big").width(widest) <= room else "bold"
        line = canvas.font(weight).height if canvas.font(weight).width(widest) <= room else 0
        plate = Rect(0, 0, room + 2 * pad, line + bar + 2 * pad)
        seal = min(room, rect.height - plate.height - pad)
        plate.midtop = (rect.centerx, rect.centery + (seal - plate.height) // 2)
        draw_seal(canvas, Rect(0, 0, seal, seal).move_to(midbottom=plate.midtop), self._picture)
        canvas.panel(plate, skin, lifted=True)
        if line:
            canvas.text(text, weight, skin.accent, midtop=(plate.centerx, plate.top + pad * 2 // 3))
        track = Rect(plate.left + pad, plate.bottom - pad - bar, room, bar)
        canvas.gauge(track, self.offer.amount / max(1, self.range.most), skin)

    def _written(self, amount: int) -> str:
        return self._teller.amount(self.offer.option, amount)

    def _nudge(self, size: int, way: int) -> None:
        amount = self.offer.amount
        # A big step lands on a round number, so that small digits need not be cleared one by one.
        if amount * 10 % size or (amount == self.range.least < size):
            amount = amount // size * size + size * (way < 0)
        self.offer = self._teller.offer(self.offer.option, self.range.nearest(amount + size * way))

    def _jump(self, amount: int) -> None:
        self.offer = self._teller.offer(self.offer.option, amount)
        self.refresh()
        self.focus_on([item.key for item in self.listed].index("done"))

    def _submit(self) -> None:
        self.live.submit(Answer(self.offer.option.id, self.offer.amount))
