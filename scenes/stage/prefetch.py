"""Loads the pictures of coming events, in the sizes at which events of their kind have been shown."""

from collections import defaultdict, deque
from collections.abc import Iterable

from art import pictures
from game.core.reports import Prompt, Report

# The name of a stage, and whether there is a card on it.
Kind = tuple[str, bool]

_IN_THE_DOCK: Kind = ("", False)
_SIZES_A_KIND = 3


class Prefetch:
    """Sizes are learnt, as each follows from its stage, the window and the text scale."""

    def __init__(self) -> None:
        self._sizes: defaultdict[Kind, deque[int]] = defaultdict(lambda: deque(maxlen=_SIZES_A_KIND))

    def learn(self, shown: Report | Prompt | None) -> None:
        """Call after each frame, with what that frame showed."""
        for emoji, size in pictures.newly_drawn():
            if shown and emoji == shown.icon and size not in (sizes := self._sizes[_kind(shown)]):
                sizes.append(size)

    def expect(self, coming: Iterable[Report | Prompt]) -> None:
        for each in coming:
            self._load(each.icon, _kind(each))
            if isinstance(each, Prompt):
                # What follows an answer gives no warning, but mostly wears one of these.
                for icon in (each.icon, *(offer.icon for offer in each.offers[:3])):
                    self._load(icon, _IN_THE_DOCK)

    def _load(self, emoji: str, kind: Kind) -> None:
        for size in self._sizes[kind] if emoji else ():
            pictures.prefetch(emoji, size)


def _kind(told: Report | Prompt) -> Kind:
    return told.stage, bool(told.card)
