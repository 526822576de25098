"""What a listener is told of a match's buttons and options: once, where the eye can look at any time."""

from game.core.reports import Prompt
from game.core.sentences import in_a_row
from scenes.app.app import App
from scenes.input.signals import Action


class Guide:
    def __init__(self, app: App, sheet: str) -> None:
        self.app = app
        self._uses = {
            Action.CONFIRM: "Choose",
            Action.WHY: "Why",
            Action.STATUS: sheet,
            Action.REPEAT: "Repeat",
            Action.HISTORY: "History",
            Action.MENU: "Menu",
        }
        self._named: set[str] = set()
        self._offered: set[tuple[int, str]] = set()

    def name_the_buttons(self) -> None:
        """Again only for a device whose buttons have other names."""
        glyphs = {use: self.app.glyph(action) for action, use in self._uses.items()}
        line = in_a_row("Buttons", *(f"{use}: {glyph.said}" for use, glyph in glyphs.items() if glyph.text))
        if self.app.needs.speech and line not in self._named:
            self._named.add(line)
            self.app.aside(f"{line} Up and down go through the options.")

    def news_in(self, prompt: Prompt) -> list[str]:
        """The free actions, such as the bank, that this seat has not been told of yet."""
        seat = prompt.decision.seat
        free = {
            (seat, offer.option.kind): offer.label
            for offer in prompt.offers
            if offer.option.free and not offer.reason
        }
        news = [label for key, label in free.items() if key not in self._offered]
        self._offered.update(free)
        return news
