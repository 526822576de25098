"""Gives the people of a continued match their devices again, by calling each name in turn."""

from language import tr
from scenes.app.app import App
from scenes.app.listening import Listening
from scenes.input.seating import held
from scenes.input.signals import POINTER, Action, Press
from scenes.input.slots import PlayerSlot
from scenes.ui.items import ButtonHint, Heading, Item, note


class ClaimSeats(Listening):
    """Any press answers, so it needs no more than one switch. A click leaves the seat to every device."""

    def __init__(self, app: App, seats: list[int]) -> None:
        super().__init__(app)
        self._left = seats

    def heading(self) -> Heading:
        player = self.app.seating.players[self._left[0]]
        return Heading(tr("{name}, press any button on your pad.", name=player.name), piece=player.piece)

    def items(self) -> list[Item]:
        return [note(tr("The keyboard will do too, and several people can share one."))]

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr("That is me"))]

    def wants(self, press: Press) -> bool:
        return press.device != POINTER

    def heard(self, press: Press) -> None:
        app, seat = self.app, self._left[0]
        app.seating.claim(seat, press.device)
        if not app.roster.holds(press.device):
            app.roster.admit(PlayerSlot(app.seating.players[seat], held(press.device)))
        app.play("join")
        app.inputs.rumble(press.device, app.needs_of(seat))
        self.confirm()

    def confirm(self) -> None:
        if len(self._left) == 1:
            self.close()
            return
        del self._left[0]
        self.app.guard.hand_over()
        self.refresh()
        self.app.say(self.heading().text)
