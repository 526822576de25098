"""What a listener is told of a match's buttons and options: once, where the eye can look at any time."""

from game.core.reports import Offer, Prompt
from language import in_a_row, tr
from scenes.access.speech_queue import Line
from scenes.app.app import App
from scenes.input.seating import held
from scenes.input.signals import Action, Device


class SpokenHelp:
    def __init__(self, app: App, sheet: str) -> None:
        self.app = app
        self._sheet = sheet
        self._named: set[tuple[str, str]] = set()
        self._offered: set[tuple[int, str]] = set()

    def name_the_buttons(self) -> None:
        """To each listener, for their own device. Again only if its buttons come to have other names."""
        app, players = self.app, self.app.seating.players
        listeners = [seat for seat, each in enumerate(players) if each.is_human and app.needs_of(seat).speech]
        for seat in listeners:
            device = app.seating.devices.get(seat, app.device)
            if device not in app.inputs.devices or app.needs_of(seat).scanning != "off":
                continue
            buttons = self._buttons(device)
            if (named := (app.narrator.device_of(seat), buttons)) not in self._named:
                self._named.add(named)
                whose = tr("Buttons for {name}", name=players[seat].name) if listeners[1:] else tr("Buttons")
                line = in_a_row(whose, buttons, tr("Up and down go through the options."))
                app.narrator.send(Line(line, (seat,)), repeatable=False)

    def _buttons(self, device: Device) -> str:
        uses = {
            Action.CONFIRM: tr("Choose"),
            Action.WHERE: tr("Where am I"),
            Action.WHY: tr("Why"),
            Action.STATUS: self._sheet,
            Action.REPEAT: tr("Repeat"),
            Action.HISTORY: tr("History"),
            Action.MENU: tr("Menu"),
        }
        # The mouse has no such buttons, and whoever holds it has the keyboard too.
        glyphs = ((use, self.app.inputs.glyph(held(device), action)) for action, use in uses.items())
        return in_a_row(
            *(tr("{use}: {button}", use=use, button=each.said) for use, each in glyphs if each.text)
        )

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
