"""An open choice: one list with a marker for each seat, or else a row for each that shows its pick."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas
from game.core.reports import Prompt
from language import tr
from scenes.access.scan_order import Stop
from scenes.app.scene import Scene
from scenes.match.live import LiveMatch
from scenes.match.overlays.amounts import has_range
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.overlays.together.at_once import AtOnce
from scenes.match.overlays.together.base import AskingTogether
from scenes.match.overlays.together.cursors import Cursor, InRow
from scenes.match.overlays.together.markers import Marker, draw_outlines, tick
from scenes.match.overlays.together.young_cursor import YoungCursor, fit_beside_the_list, young_choosers
from scenes.match.view import BoardView
from scenes.stage.stages import StageState
from scenes.ui.items import Item, Role
from scenes.ui.page import Page


def _look(prompt: Prompt) -> object:
    return [(each.option.id, each.label, each.detail, each.rows, each.reason) for each in prompt.offers]


class OpenChoice(AtOnce):
    def __init__(self, live: LiveMatch, view: BoardView, spoken_help: SpokenHelp) -> None:
        super().__init__(live, view, spoken_help)
        looks = [_look(self.prompt_of(seat)) for seat in live.people_asked or self.asked]
        is_alike = all(look == looks[0] for look in looks)
        self._can_share = is_alike and not any(map(has_range, self.prompt.offers))
        self.in_rows = False
        # Whoever moved last. The picture follows them, and so does a list that must scroll.
        self._mover = next(iter(live.seats_with_the_go()), self.prompt.decision.seat)
        self._stops: dict[int, Stop | None] = {}
        # Where each seat's cursor was, for when it takes its answer back.
        self._last_picks = {seat: answer.option for seat, answer in live.match.picks().items()}
        # Those who have pictures of their own at the left, until they ask for More.
        self._young = young_choosers(live) if fit_beside_the_list(live) else []
        self.has_art &= not self._young

    def cursor_for(self, seat: int) -> Scene:
        if seat in self._young:
            return YoungCursor(self, seat, partial(self._show_more, seat))
        cursor = Cursor(self, seat, partial(self._moved, seat), self._last_picks.get(seat, ""))
        listed = self.listed
        cursor.share_page(None if self.in_rows else listed)
        return cursor

    def answers_changed(self) -> None:
        self._last_picks |= {seat: answer.option for seat, answer in self.live.match.picks().items()}
        super().answers_changed()
        going = self.live.seats_with_the_go()
        self._moved(self._mover if self._mover in going or not going else going[0])

    def enter(self) -> None:
        super().enter()
        self._moved(self._mover)

    def update(self, dt: float) -> None:
        if self._young and not fit_beside_the_list(self.live):
            # The text has grown, so the question is put again.
            self.live.host.close_overlays()
            return
        self._follow_scans()
        super().update(dt)
        for own in self.stacks.values():
            if own.scenes and isinstance(own.scenes[0], YoungCursor):
                own.area = self._young_area

    # Young players.

    @property
    def area(self) -> Rect:
        area = super().area
        taken = area.width // 2 if self._young else 0
        return Rect(area.left + taken, area.top, area.width - taken, area.height)

    def _young_area(self) -> Rect:
        area = super(AskingTogether, self).area
        return area.move_to(width=area.width // 2 - self.app.canvas.px(24))

    def _show_more(self, seat: int) -> None:
        """They join the others' list."""
        self._young.remove(seat)
        self.app.remove(self.stacks.pop(seat).scenes[0], resume=False)
        self.answers_changed()
        if (item := self.stacks[seat].top.focused) and not self.stacks[seat].top.is_by_ear:
            self.app.say_to(seat, item.line)

    # The list.

    @property
    def has_roster(self) -> bool:
        return super().has_roster and not self.in_rows

    @property
    def _space(self) -> object:
        return super()._space, bool(self._young)

    def items(self) -> list[Item]:
        items = super().items()
        for item in items:
            item.has_lane = bool(item.action)
        if self._measured != self._space:
            self._measured, self.in_rows = self._space, False
            self.in_rows = not (self._can_share and (len(items) == 1 or self.fits(items)))
            for cursor in self._cursors().values():
                cursor.share_page(None if self.in_rows else items)
        if not self.in_rows:
            return items
        tight = self.app.canvas.tight
        notes = [item for item in items if item.is_reading and not (tight and self._is_card(item))]
        seats = self.live.people_asked if tight and self.live.people_asked else self.asked
        return [*notes, *(self._row(seat, len(seats)) for seat in sorted(seats))]

    def _is_card(self, item: Item) -> bool:
        """Its rows hold the figures, so it is the first thing to give way."""
        return bool(self.prompt.rows) and item.label == self.prompt.card

    def _row(self, seat: int, count: int) -> Item:
        tight, own = self.app.canvas.tight, self._in_row(seat)
        row = Item(self.chip_text(seat), role=Role.CHOICE, id=f"seat:{seat}", piece=self.piece(seat))
        row.across = 2 if count > 3 else 1
        if held := self.live.match.picks().get(seat):
            offer = self.live.sitting.teller.offer(
                self.prompt_of(seat).decision.option(held.option), held.amount, seat
            )
            row.value = offer.label
            row.detail = (
                offer.amount_text if has_range(offer) and offer.amount_text not in offer.label else ""
            )
        elif own and (item := own.focused):
            row.value, row.detail, row.blocked = item.label, item.detail, item.blocked
            row.rows = item.rows if count <= 3 or seat == self._mover else ()
            row.adjust = (lambda way: None) if len(own.listed) > 1 or item.adjust else None
            if (stop := own.scanner.stop) and len(stop.items) > 1:
                row.value, row.detail, row.blocked, row.rows = stop.said, "", "", ()
        else:
            is_next = seat in self.live.people_asked and not self.has_the_go(seat)
            row.value = tr("Next") if is_next else tr("Thinking…")
        if tight and count > 3 and row.label == self.live.seating.players[seat].name:
            # The badge says whose it is.
            row.label, row.value, row.adjust = row.value, "", None
        return row

    # The cursors.

    def _cursors(self) -> dict[int, Cursor]:
        firsts = {seat: own.scenes[0] for seat, own in self.stacks.items() if own.scenes}
        return {seat: scene for seat, scene in firsts.items() if isinstance(scene, Cursor)}

    def _in_row(self, seat: int) -> InRow | None:
        scenes = self.stacks[seat].scenes if seat in self.stacks else []
        return next((scene for scene in reversed(scenes) if isinstance(scene, InRow)), None)

    def _follow_scans(self) -> None:
        """A scan moves in silence. It leaves the picture to anyone who moves by hand."""
        scans = {seat: own.top.scanner.stop for seat, own in self.stacks.items()}
        moved = [seat for seat, stop in scans.items() if stop != self._stops.get(seat)]
        self._stops = scans
        if moved:
            is_free = scans.get(self._mover) is not None and moved[0] in self._cursors()
            self._moved(moved[0] if is_free else self._mover)

    def _moved(self, seat: int) -> None:
        self._mover = seat
        if self.in_rows:
            self.refresh()
        cursor = self._cursors().get(seat)
        key = f"seat:{seat}" if self.in_rows else cursor.focused.id if cursor and cursor.focused else ""
        self.focus.go(
            next((n for n, item in enumerate(self.listed) if key and item.id == key), self.focus.index)
        )

    # Drawing.

    def stage_state(self) -> StageState:
        wanted = {seat: offer for seat, cursor in self._cursors().items() if (offer := cursor.offer)}
        offer = (self.picks() | wanted).get(self._mover)
        return StageState(self.prompt_of(self._mover), self._mover, age=self.age, offer=offer, picks=wanted)

    def draw_items(self, canvas: Canvas, page: Page, lit: int | None, at_rest: bool) -> None:
        """Nobody has the one focus ring. Each seat has an outline in its own colour."""
        super().draw_items(canvas, page, None, at_rest)
        places, on = page.placed(self.focus.top), self._items_under_cursors()
        for index, rect in places.items():
            draw_outlines(canvas, rect, [self.piece(seat) for seat in sorted(on) if index in on[seat]])
        if self.in_rows:
            ready = {f"seat:{seat}" for seat in self.live.match.ready}
            for rect in (rect for index, rect in places.items() if self.listed[index].id in ready):
                canvas.blit(tick(canvas.px(46)), center=(rect.left + canvas.px(4), rect.centery))
            return
        markers = self.locked_markers() + [
            Marker(seat, under[0], False) for seat, under in on.items() if under
        ]
        self.markers.draw(canvas, sorted(markers, key=lambda marker: marker.seat), places, self.age)

    def _items_under_cursors(self) -> dict[int, tuple[int, ...]]:
        rows = {item.id: index for index, item in enumerate(self.listed)}
        under: dict[int, tuple[int, ...]] = {}
        for seat, cursor in self._cursors().items():
            stop, focus = cursor.scanner.stop, cursor.focus.index or 0
            under[seat] = (rows[f"seat:{seat}"],) if self.in_rows else stop.items if stop else (focus,)
        return under
