"""A secret question that is heard on its owner's headset, while the screen shows only that they choose."""

from language import tr
from scenes.app.scene import Scene
from scenes.app.seat_stacks import SeatStack
from scenes.match.live import LiveMatch
from scenes.match.overlays.asking import Asking
from scenes.ui.items import ButtonHint, Heading, Item, note


class AskingOnHeadset(Asking):
    headset_only = True

    def resume(self) -> None:
        # Nothing was shown, so nobody has to look away again.
        Scene.resume(self)

    def back(self) -> None:
        if self._way_back:
            super().back()
        else:
            with self.app.acting(self.app.actor):
                self.live.host.open_menu()


class OnHeadset(Scene):
    keeps_plates = True
    slides_in = False

    def __init__(self, live: LiveMatch, question: AskingOnHeadset) -> None:
        super().__init__(live.app)
        self.live, self.question = live, question
        self.seat = seat = question.prompt.decision.seat
        self._own = SeatStack(seat, self)

    def heading(self) -> Heading:
        seat = self._own.seat
        text = tr("{name} is making a secret choice…", name=self.live.seating.players[seat].name)
        return Heading(text, piece=self.live.playback.piece_of(seat))

    def items(self) -> list[Item]:
        return [note(tr("It is spoken on their own headset, so there is no need to look away."))]

    def hints(self) -> list[ButtonHint]:
        return self.live.host.review_hints()

    def enter(self) -> None:
        self.app.push_own(self._own, self.question)

    def resume(self) -> None:
        with self.app.acting(self.seat, self._own):
            self._own.top.introduce()

    def update(self, dt: float) -> None:
        if not self.app.narrator.has_headset(self.seat):
            # The question is asked again, the other way.
            self.close()

    def back(self) -> None:
        self.live.host.open_menu()
