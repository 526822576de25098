"""A screen whose first item is a text field: it answers a desktop's editing keys, and says what they did."""

from math import dist

from msgspec.structs import replace

from art.canvas import Canvas
from art.direction import is_right_to_left
from art.missing_letters import missing_letters_warning
from language import tr, trn
from scenes.access.sign_names import named
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.input import clipboard
from scenes.input.signals import KEYBOARD, Action, Composing, Edit, Point, Span, Verb
from scenes.ui.text_field import TextField


class TextEntry(Scene):
    takes_text = True

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self.field = field
        self.refusal = ""

    @property
    def text(self) -> str:
        return self.field.text

    def typed(self, text: str) -> None:
        self.focus.go(0)
        self.write(text)

    def composed(self, composing: Composing) -> None:
        self.field.composing = composing
        self.focus.go(0)
        self._tell(composing.text)

    def edited(self, edit: Edit) -> bool:
        # Among the keys on the screen, the arrows move the focus.
        if edit.verb is Verb.MOVE and self.focus.index != 0:
            return False
        self.focus.go(0)
        is_arrow = edit.verb in (Verb.MOVE, Verb.SELECT) and edit.span is not Span.LINE
        self.edit(replace(edit, way=-edit.way) if is_arrow and is_right_to_left(self.text) else edit)
        return True

    def review(self, action: Action) -> bool:
        """Escape leaves the field, since Backspace is busy deleting."""
        leaves = action is Action.MENU and self.app.device == KEYBOARD and self.is_on_top
        if leaves:
            self.back()
        return leaves

    def resume(self) -> None:
        self.field.composing = Composing("")
        super().resume()

    def point(self, point: Point) -> Action | None:
        """In the field, a click places the caret and a drag selects."""
        box, field = self.arranged().page.placed(self.focus.top).get(0), self.field
        pressed = point.dragged_from or (point.pos if point.click else None)
        if not (pressed and box and box.collidepoint(pressed) and self.accepts(self.app.device)):
            return super().point(point)
        if field.places and not field.composing.text:
            field.go(self._place_at(pressed))
            field.go(self._place_at(point.pos), select=True)
        self.focus.go(0)
        self.refresh()
        return None

    def draw_over(self, canvas: Canvas) -> None:
        if self.field.places:
            self.app.window.place_candidates(self.field.caret_place.inflate(2, 0))

    def write(self, text: str) -> None:
        full = trn(
            "There is room for {count} character.", "There is room for {count} characters.", self.field.most
        )
        self.refusal = "" if self.field.replace(text) else full
        self.changed(self.refusal or missing_letters_warning(text) or named(text))

    def edit(self, edit: Edit) -> None:
        field = self.field
        match edit.verb:
            case Verb.MOVE:
                self._move(edit)
            case Verb.SELECT:
                field.go(field.beyond(edit.way, edit.span), select=True)
                self._tell_selection()
            case Verb.SELECT_ALL:
                field.go(0)
                field.go(len(field.text), select=True)
                self._tell_selection()
            case Verb.DELETE:
                if not field.selected:
                    field.go(field.beyond(edit.way, edit.span), select=True)
                gone = named(field.selected)
                nothing = tr("Nothing to delete") if self.text else tr("Empty")
                self._remove(tr("Deleted {text}", text=gone) if gone else nothing)
            case Verb.COPY | Verb.CUT if field.masked or not field.selected:
                self._tell_selection()
            case Verb.COPY | Verb.CUT if not clipboard.copy(field.selected):
                self.app.remark(tr("The clipboard is busy. Try again."))
            case Verb.COPY:
                self._tell(tr("Copied {text}", text=named(field.selected)))
            case Verb.CUT:
                self._remove(tr("Cut {text}", text=named(field.selected)))
            case Verb.UNDO | Verb.REDO if field.undo(again=edit.verb is Verb.REDO):
                self.refusal = ""
                self.changed(self.text or tr("Empty"))

    def changed(self, said: str) -> None:
        self.app.play("refuse" if self.refusal else "type")
        self._tell(said)

    def _remove(self, said: str) -> None:
        self.field.replace("")
        self.refusal = ""
        self.changed(said)

    def _move(self, edit: Edit) -> None:
        field = self.field
        if field.selected and edit.span is Span.LETTER:
            field.go(field.selection.stop if edit.way > 0 else field.selection.start)
        else:
            field.go(field.beyond(edit.way, edit.span))
        ahead = self.text[field.caret : field.beyond(1, Span.WORD if edit.span is Span.WORD else Span.LETTER)]
        self._tell(named(ahead.strip() or ahead) or tr("End"))

    def _tell_selection(self) -> None:
        selected = named(self.field.selected)
        self._tell(tr("Selected {text}", text=selected) if selected else tr("Nothing is selected"))

    def _tell(self, said: str) -> None:
        if not self.field.masked:
            self.app.say(said, interrupt=True)
        self.refresh()

    def _place_at(self, position: tuple[int, int]) -> int:
        places = {place: rect for place, rect in self.field.places.items() if self.field.is_boundary(place)}
        return min(
            places, key=lambda at: (abs(places[at].centery - position[1]), dist(places[at].center, position))
        )
