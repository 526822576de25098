"""What a listener is told of a match's buttons and options: once, where the eye can look at any time."""

from game.core.reports import Offer, Prompt
from language import in_a_row, tr
from scenes.app.app import App
from scenes.input.signals import Action


class SpokenHelp:
    def __init__(self, app: App, sheet: str) -> None:
        self.app = app
        self._sheet = sheet
        self._named: set[str] = set()
        self._offered: set[tuple[int, str]] = set()

    def name_the_buttons(self) -> None:
        """Again only for a device whose buttons have other names."""
        uses = {
            Action.CONFIRM: tr("Choose"),
            Action.WHY: tr("Why"),
            Action.STATUS: self._sheet,
            Action.REPEAT: tr("Repeat"),
            Action.HISTORY: tr("History"),
            Action.MENU: tr("Menu"),
        }
        glyphs = ((use, self.app.glyph(action)) for action, use in uses.items())
        buttons = (tr("{use}: {button}", use=use, button=glyph.said) for use, glyph in glyphs if glyph.text)
        line = in_a_row(tr("Buttons"), *buttons)
        if self.app.needs.speech and line not in self._named:
            self._named.add(line)
            self.app.aside(in_a_row(line, tr("Up and down go through the options.")))

    def new_offers(self, prompt: Prompt) -> list[Offer]:
        """The free actions, such as the bank, that this seat has not been told of yet."""
        seat = prompt.decision.seat
        free = {
            (seat, offer.option.kind): offer
            for offer in prompt.offers
            if offer.option.free and not offer.reason
        }
        news = [offer for key, offer in free.items() if key not in self._offered]
        self._offered.update(free)
        return news
