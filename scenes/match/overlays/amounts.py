"""Choosing how many or how much, on a number pad or by a shortcut, with the effect shown as it changes."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas, Weight
from game.core.decisions import Answer
from game.core.reports import Offer
from language import for_the_ear, in_a_row, number, tr
from scenes.app.scene import Scene
from scenes.input.signals import KEYBOARD, Action, Press, Signal
from scenes.match.live import LiveMatch
from scenes.stage.stages import draw_seal
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role

_KEY_ROWS = ("12345", "67890")
_DIGIT_KEYS = {f"{part}{digit}": digit for digit in "0123456789" for part in ("", "keypad ")}


def has_range(offer: Offer) -> bool:
    """Whether it has more than one amount to choose from."""
    return bool(offer.option.amount and offer.option.amount.least < offer.option.amount.most)


class AmountPicker(Scene):
    frame = Frame.STAGE
    has_art = True
    keeps_plates = True

    def __init__(self, live: LiveMatch, offer: Offer, picture: str, seat: int) -> None:
        super().__init__(live.app)
        assert offer.option.amount
        self.live = live
        # Always at the legal amount that is nearest to `number`.
        self.offer = offer
        self.number = offer.amount
        self._picture = picture
        self.range = offer.option.amount
        self.seat = seat
        self._teller = live.sitting.teller
        # The first digit replaces the amount on offer, and later ones are added to it.
        self._is_typing = False
        phrases = live.playback.words.phrases
        marks = self.range.marks or (("least", self.range.least), ("most", self.range.most))
        legal = {self.range.nearest(amount): phrases[key] for key, amount in marks}
        self._marks = [(label, amount, self._written(amount)) for amount, label in legal.items()]

    def enter(self) -> None:
        self.app.filters.append(self._takes_digit)
        super().enter()

    def leave(self) -> None:
        self.app.filters.remove(self._takes_digit)

    def heading(self) -> Heading:
        offer, amount = self.offer, self._written(self.number)
        if offer.amount_text in offer.label and self.number == offer.amount:
            return Heading(offer.label, offer.icon)
        return Heading(tr("{choice}: {amount}", choice=offer.label, amount=amount), offer.icon)

    def items(self) -> list[Item]:
        offer, refusal = self.offer, self._refusal()
        rows = [Item.of_row(row, Role.NOTE) for row in offer.rows]
        for row in rows:
            row.strong, row.across = False, min(2, len(rows))
        confirm = tr("Confirm {amount}", amount=offer.amount_text)
        done = Item(confirm, self._submit, id="done", icon="✅", why=offer.why)
        done.detail, done.said = offer.detail, in_a_row(for_the_ear(confirm), offer.said)
        if refusal:
            done.label = tr("Change to {amount}", amount=offer.amount_text)
            done.icon, done.detail, done.said = "✏️", refusal, ""
        marks = [
            Item(label, partial(self._jump, amount), value=text, id=f"mark:{amount}", across=2)
            for label, amount, text in self._marks
        ]
        return [*rows, *marks, done, *self._keys()]

    def first_focus(self) -> str:
        return "done"

    def intro(self) -> str:
        return tr("Choose the amount. Type it, or go up for shortcuts and down for the number pad.")

    def hints(self) -> list[ButtonHint]:
        is_done = self.focused and self.focused.id == "done" and self.number == self.offer.amount
        return [
            ButtonHint(Action.CONFIRM, tr("Confirm") if is_done else tr("Choose")),
            ButtonHint(Action.BACK, tr("Delete") if self._back_deletes else tr("Back")),
            *(hint for hint in super().hints() if hint.action is Action.WHY),
        ]

    def back(self) -> None:
        if self._back_deletes:
            self._delete()
        else:
            super().back()

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        """The amount in large, over a bar that is full at the most."""
        skin, pad, bar = canvas.theme.panel, canvas.px(28), canvas.px(44)
        text, room = self._written(self.number), min(rect.width, canvas.px(640)) - 2 * pad
        widest = self._written(max(self.range.most, self.number))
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

    def _keys(self) -> list[Item]:
        keys = [
            Item(digit, partial(self._type, digit), Role.KEY, id=f"digit:{digit}", across=5, group=group)
            for row in _KEY_ROWS
            for group in [tr("{first} to {last}", first=row[0], last=row[-1])]
            for digit in row
        ]
        step, group = self.range.step, tr("Delete, less and more")
        changes = [
            Item(tr("Delete"), self._delete, id="delete"),
            Item(number(-step), partial(self._nudge, -step), id="less"),
            Item(number(step, signed=True), partial(self._nudge, step), id="more"),
        ]
        for item in changes:
            item.role, item.across, item.group = Role.KEY, len(changes), group
        return [*keys, *changes]

    def _refusal(self) -> str:
        allowed, nearest = self.range, self.offer.amount_text
        if self.number == self.offer.amount:
            return ""
        if self.number > allowed.most:
            return tr("Too high. The most is {amount}.", amount=nearest)
        if self.number < allowed.least:
            return tr("Too low. The least is {amount}.", amount=nearest)
        return tr("It goes in steps of {step}. The nearest is {amount}.", step=allowed.step, amount=nearest)

    def _written(self, amount: int) -> str:
        return self._teller.amount(self.offer.option, amount, self.seat)

    def _takes_digit(self, signal: Signal) -> bool:
        """A digit that a player has bound, or that is an arrow without Num Lock, keeps that meaning."""
        app = self.app
        if not isinstance(signal, Press) or signal.device != KEYBOARD or signal.action or signal.jump:
            return False
        digit = _DIGIT_KEYS.get(signal.control)
        if not (digit and app.screen_for(KEYBOARD) is self and self.accepts(KEYBOARD)):
            return False
        if not signal.repeat and app.admits(Action.DOWN):
            app.device = KEYBOARD
            app.play("type")
            with app.acting(app.actor, app.seat_stacks.holding(self)):
                self._type(digit)
            self.focus.go(self._done_index)
        return True

    @property
    def _is_scanned(self) -> bool:
        return self.scanner.needs.scanning != "off"

    @property
    def _back_deletes(self) -> bool:
        """A keyboard's Back is Backspace."""
        return self._is_typing and self.app.device == KEYBOARD and not self._is_scanned

    @property
    def _done_index(self) -> int:
        return [item.id for item in self.listed].index("done")

    def _set(self, amount: int, typing: bool = False) -> None:
        self.number, self._is_typing = amount, typing
        nearest = self.range.nearest(amount + self.range.step // 2)
        self.offer = self._teller.offer(self.offer.option, nearest, self.seat)
        self.refresh()

    def _type(self, digit: str) -> None:
        so_far = self.number if self._is_typing else 0
        if so_far <= self.range.most:
            self._set(so_far * 10 + int(digit), typing=True)
        if self._is_scanned:
            # From here Confirm is no step away, and no digit is more than six.
            self.focus.go(self._done_index)
        # A number that is too low may only be unfinished.
        is_too_high = self.number > self.range.most
        if is_too_high:
            self.app.play("refuse")
        self.app.say(in_a_row(number(self.number), self._refusal() if is_too_high else ""), interrupt=True)

    def _delete(self) -> None:
        self._set(self.number // 10, typing=self.number >= 10)
        self.app.say(number(self.number), interrupt=True)

    def _nudge(self, by: int) -> None:
        self._set(self.range.nearest(self.offer.amount + by))
        self.app.say(in_a_row(self.offer.amount_said, *(row.said for row in self.offer.rows)), interrupt=True)

    def _jump(self, amount: int) -> None:
        self._set(amount)
        self.focus_on(self._done_index)

    def _submit(self) -> None:
        """A number that is not allowed is put right first, so that nobody pays what they did not see."""
        if refusal := self._refusal():
            self._set(self.offer.amount)
            self.app.play("refuse")
            self.app.say(in_a_row(refusal, self.focus_line()), interrupt=True)
        else:
            self.live.submit(Answer(self.offer.option.id, self.offer.amount))
