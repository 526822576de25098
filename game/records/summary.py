"""A run of events in one line: what each player did, and how their figures came out. See docs/words.md."""

from collections import Counter, defaultdict

from game.core.decisions import Seat
from game.core.events import Event
from game.core.teller import Teller
from language import in_a_row


class Summary:
    def __init__(self, teller: Teller) -> None:
        self._teller = teller
        self._deeds: dict[Seat, list[str]] = defaultdict(list)
        self._net: dict[Seat | None, Counter[str]] = defaultdict(Counter)

    def add(self, event: Event) -> None:
        deed = self._teller.gist(event)
        if event.seat is not None and deed not in ("-", *self._deeds[event.seat]):
            self._deeds[event.seat].append(deed)
        for change in event.changes:
            self._net[change.player][change.figure] += change.by

    @property
    def line(self) -> str:
        """Empty if nothing came of it."""
        seats = dict.fromkeys([*self._deeds, *self._net])
        return in_a_row(*(self._sentence(seat) for seat in seats if seat is not None))

    def _sentence(self, seat: Seat) -> str:
        words, sentences = self._teller.words, self._teller.sentences
        results = (
            sentences.spoken(figure.up if by > 0 else figure.down, {"amount": abs(by)})
            for key, figure in words.figures.items()
            if (by := self._net[seat][key])
        )
        deeds = [*self._deeds[seat], *filter(None, results)]
        facts = {"name": sentences.names[seat], "deeds": deeds}
        return sentences.spoken(words.phrases["summary"], facts) if deeds else ""
