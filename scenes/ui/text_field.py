"""One line of text as it is edited: its caret, its selection, and what an input method is composing."""

from pygame import Rect

from language.letters import letter_count, letter_ends
from scenes.input.signals import Composing, Span

_MOST_UNDOS = 100


class TextField:
    def __init__(self, most: int, text: str = "", masked: bool = False) -> None:
        self.most = most
        self.text = text
        self.masked = masked
        # The selection runs from the anchor to the caret.
        self.anchor = self.caret = len(text)
        self.composing = Composing("")
        # Where each place between two letters was last drawn, for the pointer and the input method.
        self.places: dict[int, Rect] = {}
        self._undos: list[tuple[str, int, int]] = []
        self._redos: list[tuple[str, int, int]] = []

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    @property
    def selected(self) -> str:
        return self.text[self.selection]

    @property
    def shown(self) -> str:
        text = self._with(self.composing.text) if self.composing.text else self.text
        return "*" * len(text) if self.masked else text

    @property
    def shown_caret(self) -> int:
        return self.selection.start + self.composing.caret if self.composing.text else self.caret

    @property
    def caret_place(self) -> Rect:
        """An input method may put its caret inside a letter."""
        return self.places[min(self.places, key=lambda place: abs(place - self.shown_caret))]

    def replace(self, text: str) -> bool:
        """Puts text in place of the selection, if there is room for it."""
        changed = self._with(text)
        if text and letter_count(changed) > self.most:
            return False
        if changed != self.text:
            self._undos, self._redos = [*self._undos[-_MOST_UNDOS:], self._state], []
        self.text = changed
        # What is left on either side may have become one letter.
        place = self.selection.start + len(text)
        self.go(next(end for end in (0, *letter_ends(changed)) if end >= place))
        return True

    def go(self, place: int, select: bool = False) -> None:
        self.caret = min(place, len(self.text))
        self.anchor = self.anchor if select else self.caret

    def beyond(self, way: int, span: Span) -> int:
        """The place that lies one letter, word or line from the caret."""
        end = len(self.text) if way > 0 else 0
        places = range(self.caret + way, end, way) if span is not Span.LINE else ()
        return next((place for place in places if self.is_boundary(place, span)), end)

    def is_boundary(self, place: int, span: Span = Span.LETTER) -> bool:
        if not 0 < place < len(self.text):
            return True
        before, after = self.text[place - 1], self.text[place]
        if span is Span.WORD and (after.isspace() or not before.isspace()):
            return False
        return place in letter_ends(self.text)

    def undo(self, again: bool = False) -> bool:
        source, other = (self._redos, self._undos) if again else (self._undos, self._redos)
        if not source:
            return False
        other.append(self._state)
        self.text, self.anchor, self.caret = source.pop()
        return True

    @property
    def _state(self) -> tuple[str, int, int]:
        return self.text, self.anchor, self.caret

    def _with(self, text: str) -> str:
        return self.text[: self.selection.start] + text + self.text[self.selection.stop :]
