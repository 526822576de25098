"""A decision, put to the person whose seat is asked."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas
from game.core.decisions import Answer
from game.core.reports import Offer, Prompt
from game.core.visible import SeatOfferData
from language import in_a_row, joined, tr
from scenes.app.keypad import Keypad
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.commentary import at_detail, detail_of
from scenes.match.live import LiveMatch
from scenes.match.overlays.amounts import AmountPicker, has_range
from scenes.match.overlays.look_away import LookAway
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.staging import MOST_IN_DOCK, fits_the_dock, is_light_question, landings_of
from scenes.match.view import BoardView
from scenes.stage.reading import read
from scenes.stage.stages import StageState
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role, note, story

THINK_FIRST = "think-first"


def think_first(prompt: Prompt) -> list[Item]:
    """Where the focus rests in a question that opens on no answer."""
    return [] if prompt.opens_on else [Item(tr("Think first, then choose."), role=Role.TEXT, id=THINK_FIRST)]


class Asking(Scene):
    keeps_plates = True

    def __init__(self, live: LiveMatch, view: BoardView, spoken_help: SpokenHelp, prompt: Prompt) -> None:
        super().__init__(live.app)
        self.live, self.view, self._help = live, view, spoken_help
        self.prompt = prompt
        self.seat = prompt.decision.seat
        self.secret = prompt.decision.private
        self._way_back = next((each for each in prompt.offers if each.option.id == "back"), None)
        self.stage = view.stage_named(prompt.stage) or (view.stages["card"] if prompt.card else None)
        self.has_art = self.stage is not None
        main = [offer for offer in prompt.offers if not offer.option.free]
        self._cards = (
            not self.stage and len(main) <= MOST_IN_DOCK and sum(bool(each.rows) for each in main) > 1
        )
        roomy = self._cards or len(prompt.offers) > MOST_IN_DOCK or any(offer.rows for offer in prompt.offers)
        self.frame = self.stage.frame if self.stage else Frame.WIDE if roomy else Frame.DOCK
        self.slides_in = self.frame is not Frame.DOCK

    def enter(self) -> None:
        self.has_art |= self.frame is Frame.DOCK and not (self.app.canvas.tight or self.secret)
        if self.frame is Frame.STAGE and self.live.playback.start.board:
            self._move_to_dock()
        self.view.landings = landings_of(self.prompt)
        super().enter()

    def _move_to_dock(self) -> None:
        """A light question leaves the board in view, if its words leave room for it."""
        if not (self.stage and is_light_question(self.prompt, self.stage, self.seat is not None)):
            return
        self.frame, self.has_art = Frame.DOCK, not self.app.canvas.tight
        if not fits_the_dock(self, self.heading(), self.items()):
            self.frame, self.has_art = Frame.STAGE, True
        self.slides_in = self.frame is Frame.STAGE

    def leave(self) -> None:
        self.view.landings = {}

    def resume(self) -> None:
        # Whatever lay over a secret may have called the table back to the screen.
        if self.secret:
            self.app.push(LookAway(self.live))
        else:
            super().resume()

    def heading(self) -> Heading:
        return Heading(self.prompt.text, piece=self.live.playback.piece_of(self.prompt.decision.seat))

    def items(self) -> list[Item]:
        prompt = self.prompt
        title = [Item(prompt.title, role=Role.HEADING)] if prompt.title and prompt.card else []
        notes = [*title, *([note(prompt.card) if prompt.rows else story(prompt.card)] if prompt.card else [])]
        rows = [Item.of_row(row, Role.NOTE) for row in prompt.rows]
        if self.frame is Frame.DOCK:
            notes = [note(in_a_row(prompt.title, prompt.card))] if prompt.card else []
            for row in rows:
                row.across, row.strong = min(3, len(rows)), False
        items = [*notes, *rows, *think_first(prompt), *map(self._item, prompt.offers)]
        if (
            self.frame is Frame.SCENE
            and self.app.canvas.tight
            and len(items) in (2, 3)
            and rows
            and not notes
        ):
            # Each line of large text that the band is spared goes to the scene.
            items[0].across = items[1].across = 2
        return items

    def first_focus(self) -> str:
        return self.prompt.opens_on or THINK_FIRST

    def announce(self) -> None:
        prompt, item = self.prompt, self.focused
        main = [offer for offer in prompt.offers if not offer.option.free]
        news = [new.label for new in self._help.new_offers(prompt) if not item or new.option.id != item.id]
        focus = self.focus_line()
        if item and [offer.option.id for offer in main] == [item.id] and not news:
            # The everyday question is heard fifty times, and "Ann, spin" needs no "Spin" after it.
            is_said = len(prompt.offers) == 1 or item.label.casefold() in prompt.said.casefold()
            focus = "" if is_said else item.line
        self._help.name_the_buttons()
        line = in_a_row(prompt.said, focus, tr("Also: {options:series}", options=news) if news else "")
        detail = detail_of(self.app.needs)
        # Of another person's question, a listener needs only to know that the table waits for it.
        is_overheard = detail != "full" and not self.app.is_told(self.seat)
        self.app.say(at_detail(prompt.text if is_overheard else line, detail))

    def hints(self) -> list[ButtonHint]:
        only = self.prompt.offers[0].label if len(self.prompt.offers) == 1 else ""
        choose = ButtonHint(Action.CONFIRM, only if 0 < len(only) < 8 else tr("Choose"))
        return [
            choose,
            *([ButtonHint(Action.BACK, tr("Back"))] if self._way_back else []),
            *self.live.host.review_hints(),
        ]

    def why(self) -> str:
        offer = self._offer()
        own = in_a_row(offer.label, offer.reason, offer.why or offer.detail) if offer else ""
        return joined("\n", (own or super().why(), self.prompt.why))

    def back(self) -> None:
        if self._way_back and self.seat is not None:
            self.app.play("back")
            self._choose(self._way_back)
        else:
            self.live.host.open_menu()

    def stage_state(self) -> StageState:
        return StageState(self.prompt, self.prompt.decision.seat, age=self.age, offer=self._offer())

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        self.view.draw_stage(canvas, self.stage or self.view.icon_stage, rect, self.stage_state())

    def _offer(self) -> Offer | None:
        item = self.focused
        return next((offer for offer in self.prompt.offers if item and offer.option.id == item.id), None)

    def _item(self, offer: Offer) -> Item:
        option, offers = offer.option, self.prompt.offers
        item = Item(offer.label, partial(self._choose, offer), id=option.id, icon=offer.icon, said=offer.said)
        item.detail, item.rows, item.blocked, item.why = offer.detail, offer.rows, offer.reason, offer.why
        about = read(SeatOfferData, offer.data)
        if about.player is not None:
            item.piece = self.live.playback.piece_of(about.player)
        elif about.owner is not None and offer.reason:
            item.piece = self.live.playback.piece_of(about.owner)
        if len(offers) > MOST_IN_DOCK and len(offer.label) <= 3:
            item.role, item.across, item.icon, item.strong = Role.KEY, 5, "", True
        elif self._cards and offer.rows and not option.free:
            item.role, item.across, item.group = Role.CARD, 4 if len(offers) == 4 else 3, tr("Cards")
        elif self.frame is Frame.STAGE:
            item.across = 1 if offer.rows or offer.detail else 2
        else:
            item.across = 2 if len(offers) == 4 else 3
        item.go = not option.free and sum(not each.option.free for each in offers) == 1
        item.strong |= item.go
        item.is_answer = not option.free
        if self.app.canvas.tight and self.view.landings:
            # The spaces themselves must stay in view.
            item.detail = ""
        if self.stage:
            self.stage.style_option(item, offer, self.app.canvas.tight)
            if self.frame is Frame.DOCK and self.stage.is_small:
                # Moved to the dock, which must stay low.
                item.across = 4 if len(offers) == 4 else 3
        return item

    def _choose(self, offer: Offer) -> None:
        option, live = offer.option, self.live
        if option.letters:
            heading = Heading(offer.label, offer.icon)
            keypad = Keypad(
                self.app, heading, option.letters, lambda text: live.submit(Answer(option.id, typed=text))
            )
            keypad.seat = self.seat
            self.app.push(keypad)
        elif has_range(offer):
            picture = self.prompt.icon if self.prompt.card else offer.icon
            self.app.push(AmountPicker(live, offer, picture, self.prompt.decision.seat))
        else:
            live.submit(Answer(option.id, offer.amount))
