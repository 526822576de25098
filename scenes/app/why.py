"""The explanation that the Why button opens."""

from language import lines_of, tr
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.ui.items import Heading


class Why(Message):
    def __init__(self, app: App, text: str, heading: Heading | None = None, owner: int | None = None) -> None:
        """`owner` is the seat whose secret it explains."""
        # Among several who act at once, it must show who asked.
        asker = app.seating.players[app.actor].name if app.is_in_own_stack and app.actor is not None else ""
        title = tr("{name}: why?", name=asker) if asker else tr("Why?")
        super().__init__(app, heading or Heading(title, "💡"), *lines_of(text))
        self.seat, self.secret = owner, owner is not None

    def back(self) -> None:
        if self.secret and self.app.stack[-2].secret:
            # The table has not looked back, so the secret below needs no second curtain.
            self.app.play("back")
            self.app.remove(self, resume=False)
            self.app.top.announce()
        else:
            super().back()

    def resume(self) -> None:
        if self.secret:
            self.close()
        else:
            super().resume()
