"""One person's cursor in an open choice, and their amount. The choice draws both."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.decisions import Answer, Refused
from game.core.reports import Offer
from language import for_the_ear, in_a_row, joined, tr
from scenes.app.keypad import Keypad
from scenes.input.signals import Action, Point
from scenes.match.overlays.amounts import has_range
from scenes.match.overlays.asking import THINK_FIRST, think_first
from scenes.match.overlays.together.at_once import AtOnce, Unseen
from scenes.ui.frames import Arrangement
from scenes.ui.items import ButtonHint, Heading, Item, Role

_WAYS = {Action.UP: -1, Action.LEFT: -1, Action.DOWN: 1, Action.RIGHT: 1}


class InRow(Unseen):
    """Its focused item is shown in its seat's row."""

    def __init__(self, choice: AtOnce, moved: Callable[[], None]) -> None:
        super().__init__(choice)
        self.moved = moved

    def focus_on(self, index: int | None) -> None:
        super().focus_on(index)
        self.moved()

    def refresh(self) -> None:
        super().refresh()
        self.moved()

    def act(self, action: Action) -> None:
        """A row shows one item, so every direction goes to the next or the one before."""
        adjusts = self.focused and self.focused.adjust and action in (Action.LEFT, Action.RIGHT)
        if action in _WAYS and not adjusts:
            self.focus_on(((self.focus.index or 0) + _WAYS[action]) % len(self.listed))
        else:
            super().act(action)

    def point(self, point: Point) -> Action | None:
        choice = self.choice
        if point.wheel:
            return Action.UP if point.wheel > 0 else Action.DOWN
        for index, rect in choice.arranged().page.placed(choice.focus.top).items():
            if (
                point.click
                and choice.listed[index].id == f"seat:{self.seat}"
                and rect.collidepoint(point.pos)
            ):
                arrow = choice.pointing.arrows.get(index)
                if arrow and arrow.collidepoint(point.pos):
                    return Action.LEFT
                is_onward = arrow and point.pos[0] >= rect.right - arrow.width
                return Action.RIGHT if is_onward else Action.CONFIRM
        return super().point(point)


class Cursor(InRow):
    def __init__(self, choice: AtOnce, seat: int, moved: Callable[[], None], start: str = "") -> None:
        super().__init__(choice, moved)
        self._young = choice.young_options.get(seat)
        self.prompt = self._young.prompt if self._young else choice.prompt_of(seat)
        # A young player's best answers come first, each with its amount settled.
        self._best = {offer.option.id: offer for offer in self._young.best} if self._young else {}
        rest = {offer.option.id: offer for offer in self.prompt.offers if offer.option.id not in self._best}
        self._offers = self._best | rest
        self._seat, self._start = seat, start
        # The items of the table's page, while that is this seat's list too.
        self._shared: list[Item] | None = None

    def share_page(self, items: list[Item] | None) -> None:
        self._shared = items
        Unseen.refresh(self)

    @property
    def offer(self) -> Offer | None:
        return self._offers.get(self.focused.id) if self.focused else None

    def items(self) -> list[Item]:
        if self._shared:
            return [self._own(item) for item in self._shared]
        answers = [self._own(Item(offer.label, id=id)) for id, offer in self._offers.items()]
        return answers if self._young else [*think_first(self.prompt), *answers]

    def first_focus(self) -> str:
        return self._start or next(iter(self._best), self.prompt.opens_on or THINK_FIRST)

    def arranged(self) -> Arrangement:
        return self.choice.arranged() if self._shared else super().arranged()

    def announce(self) -> None:
        if self.is_by_ear:
            self.choice.name_the_buttons()
        if (self.is_by_ear or self._young) and len(self._offers) > 1:
            self.app.say(self.focus_line())

    def hints(self) -> list[ButtonHint]:
        return self.choice.live.host.review_hints()

    def why(self) -> str:
        offer = self.offer
        own = in_a_row(offer.label, offer.reason, offer.why or offer.detail) if offer else ""
        return joined("\n", (own, self.prompt.why))

    def act(self, action: Action) -> None:
        (Unseen.act if self._shared else InRow.act)(self, action)

    def point(self, point: Point) -> Action | None:
        if not self._shared:
            return super().point(point)
        return self.choice.hint_at(point) or self.pointing.take(self, point, True)

    def back(self) -> None:
        self.choice.back()

    def _own(self, item: Item) -> Item:
        offer = self._offers.get(item.id)
        if offer is None or item.is_reading:
            return item
        said = self._young.said_of(offer) if self._young else offer.said
        own = replace(item, action=partial(self._choose, offer), said=said, why=offer.why)
        own.detail, own.rows, own.blocked = offer.detail, offer.rows, offer.reason
        return own

    def _choose(self, offer: Offer) -> None:
        option = offer.option
        if option.letters:
            heading = Heading(offer.label, offer.icon)
            self.app.push(Keypad(self.app, heading, option.letters, partial(self._typed, option.id)))
        elif has_range(offer) and option.id not in self._best:
            self.app.push(AmountInRow(self.choice, self._seat, offer, self.moved))
            self.moved()
        else:
            self.choice.take(self._seat, Answer(option.id, offer.amount))

    def _typed(self, id: str, text: str) -> str:
        try:
            self.choice.take(self._seat, Answer(id, typed=text))
        except Refused as refused:
            return self.choice.live.sitting.teller.refusal(refused, self._seat)
        return ""


class AmountInRow(InRow):
    """Left and right change it, and up and down the size of a step."""

    def __init__(self, choice: AtOnce, seat: int, offer: Offer, moved: Callable[[], None]) -> None:
        super().__init__(choice, moved)
        assert offer.option.amount
        self.offer, self._seat, self._range = offer, seat, offer.option.amount
        self._teller = choice.live.sitting.teller

    def items(self) -> list[Item]:
        offer, allowed, items = self.offer, self._range, []
        sizes = [allowed.step * 10**power for power in range(8)]
        for size in (size for size in sizes if size <= allowed.most - allowed.least):
            step = self._teller.amount(offer.option, size, self._seat)
            item = Item(offer.amount_text, self._submit, Role.CHOICE, adjust=partial(self._nudge, size))
            item.id, item.rows, item.why = f"step:{size}", offer.rows, offer.why
            item.detail = tr("{choice}, in steps of {step}", choice=offer.label, step=step)
            item.said = in_a_row(offer.amount_said, for_the_ear(item.detail))
            items.append(item)
        return items

    def intro(self) -> str:
        return tr("Choose the amount with left and right.")

    def adjusted_line(self) -> str:
        return in_a_row(self.offer.amount_said, *(row.said for row in self.offer.rows))

    def _nudge(self, size: int, way: int) -> None:
        amount = self._range.nearest(self.offer.amount + size * way)
        self.offer = self._teller.offer(self.offer.option, amount, self._seat)

    def _submit(self) -> None:
        self.choice.take(self._seat, Answer(self.offer.option.id, self.offer.amount))
