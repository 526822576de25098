"""A decision, put to the person whose seat is asked."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from art.canvas import Canvas
from game.core.decisions import Answer
from game.core.reports import Offer, Prompt
from game.core.sentences import in_a_row
from scenes.app.keypad import Keypad
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.overlays.amounts import AmountPicker
from scenes.match.overlays.curtain import Curtain
from scenes.stage.stages import StageState
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role, note, story

if TYPE_CHECKING:
    from scenes.match.scene import MatchScene

_MOST_IN_DOCK = 6


class Asking(Scene):
    keeps_plates = True

    def __init__(self, table: "MatchScene", prompt: Prompt) -> None:
        super().__init__(table.app)
        self.table = table
        self.prompt = prompt
        self.seat = prompt.decision.seat
        self.secret = prompt.decision.private
        self._way_back = next((each for each in prompt.offers if each.option.id == "back"), None)
        self.stage = table.stages.get(prompt.stage) or (table.stages["card"] if prompt.card else None)
        self.has_art = self.stage is not None
        main = [offer for offer in prompt.offers if not offer.option.free]
        self._cards = (
            not self.stage and len(main) <= _MOST_IN_DOCK and sum(bool(each.rows) for each in main) > 1
        )
        roomy = (
            self._cards or len(prompt.offers) > _MOST_IN_DOCK or any(offer.rows for offer in prompt.offers)
        )
        self.frame = self.stage.frame if self.stage else Frame.WIDE if roomy else Frame.DOCK
        self.slides_in = self.frame is not Frame.DOCK

    def enter(self) -> None:
        self.has_art |= self.frame is Frame.DOCK and not (self.app.canvas.tight or self.secret)
        super().enter()

    def resume(self) -> None:
        # Whatever lay over a secret may have called the table back to the screen.
        if self.secret:
            self.app.push(Curtain(self.table))
        else:
            super().resume()

    def heading(self) -> Heading:
        return Heading(self.prompt.text, piece=self.table.piece_of(self.prompt.decision.seat))

    def items(self) -> list[Item]:
        prompt = self.prompt
        title = [Item(prompt.title, role=Role.HEADING)] if prompt.title and prompt.card else []
        notes = [*title, *([note(prompt.card) if prompt.rows else story(prompt.card)] if prompt.card else [])]
        return [
            *notes,
            *(Item.of_row(row, Role.NOTE) for row in prompt.rows),
            *map(self._item, prompt.offers),
        ]

    def first_focus(self) -> str:
        return self.prompt.decision.default_answer().option

    def announce(self) -> None:
        prompt, item, guide = self.prompt, self.focused, self.table.guide
        main = [offer for offer in prompt.offers if not offer.option.free]
        news = [label for label in guide.news_in(prompt) if not item or label != item.label]
        focus = self.focus_line()
        if item and [offer.option.id for offer in main] == [item.id] and not news:
            # The everyday question is heard fifty times, and "Ann, spin" needs no "Spin" after it.
            focus = "" if len(prompt.offers) == 1 or item.label.lower() in prompt.said.lower() else item.line
        guide.name_the_buttons()
        self.app.say(in_a_row(prompt.said, focus, f"Also: {', '.join(news)}" if news else ""))

    def hints(self) -> list[ButtonHint]:
        only = self.prompt.offers[0].label if len(self.prompt.offers) == 1 else ""
        choose = ButtonHint(Action.CONFIRM, only if 0 < len(only) < 8 else "Choose")
        return [
            choose,
            *([ButtonHint(Action.BACK, "Back")] if self._way_back else []),
            *self.table.review_hints(),
        ]

    def why(self) -> str:
        offer = self._offer()
        own = in_a_row(offer.label, offer.reason, offer.why or offer.detail) if offer else ""
        return f"{own or super().why()}\n{self.prompt.why}"

    def back(self) -> None:
        if self._way_back and self.seat is not None:
            self.app.play("back")
            self._choose(self._way_back)
        else:
            self.table.open_menu()

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        moment = StageState(self.prompt, self.prompt.decision.seat, age=self.age, offer=self._offer())
        stage = self.stage or self.table.medallion
        stage.draw(canvas, self.table.stage_rect(canvas, stage, rect), moment)

    def _offer(self) -> Offer | None:
        item = self.focused
        return next((offer for offer in self.prompt.offers if item and offer.option.id == item.id), None)

    def _item(self, offer: Offer) -> Item:
        option, offers = offer.option, self.prompt.offers
        item = Item(offer.label, partial(self._choose, offer), id=option.id, icon=offer.icon, said=offer.said)
        item.detail, item.rows, item.blocked, item.why = offer.detail, offer.rows, offer.reason, offer.why
        if isinstance(player := offer.data.get("player"), int):
            item.piece = self.table.piece_of(player)
        elif isinstance(owner := offer.data.get("owner"), int) and offer.reason:
            item.piece = self.table.piece_of(owner)
        if len(offers) > _MOST_IN_DOCK and len(offer.label) <= 3:
            item.role, item.across, item.icon, item.strong = Role.KEY, 5, "", True
        elif self._cards and offer.rows and not option.free:
            item.role, item.across, item.group = Role.CARD, 4 if len(offers) == 4 else 3, "Cards"
        elif self.frame is Frame.STAGE:
            item.across = 1 if offer.rows or offer.detail else 2
        else:
            item.across = 2 if len(offers) == 4 else 3
        item.go = not option.free and sum(not each.option.free for each in offers) == 1
        item.strong |= item.go
        if self.stage:
            self.stage.dress(item, offer, self.app.canvas.tight)
        return item

    def _choose(self, offer: Offer) -> None:
        option, table = offer.option, self.table
        if option.letters:
            heading = Heading(offer.label, offer.icon)
            keypad = Keypad(
                self.app, heading, option.letters, lambda text: table.submit(Answer(option.id, typed=text))
            )
            keypad.seat = self.seat
            self.app.push(keypad)
        elif option.amount and option.amount.least < option.amount.most:
            self.app.push(AmountPicker(table, offer, self.prompt.icon if self.prompt.card else offer.icon))
        else:
            table.submit(Answer(option.id, offer.amount))
