"""A listener's review: screens that are only spoken, while the match goes on for the others."""

from language import tr
from scenes.access.speech_queue import Line
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.app.seat_stacks import SeatStack
from scenes.input.signals import Action
from scenes.ui.items import Heading

# How long presses are still taken as meant for a review, after its listener is told that it has closed.
_DEAF_SECONDS = 1.5


class Review(Scene):
    """Lies under the pages of a review, and closes with the last of them."""

    scannable = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._is_giving_way = False

    def heading(self) -> Heading:
        return Heading(tr("Review"))

    def enter(self) -> None:
        self.app.say(tr("Review. {button} leaves it.", button=self.glyph(Action.BACK).said), interrupt=True)

    def resume(self) -> None:
        app = self.app
        app.say(tr("Review closed."), interrupt=True)
        self.close()
        screen = app.screen_for(app.device)
        if screen.seat == self.seat:
            with app.acting(self.seat, app.seat_stacks.holding(screen)):
                screen.introduce()

    def give_way(self) -> None:
        """Its listener is wanted. It stays a moment, to take the presses that were on their way."""
        own = self.app.seat_stacks.holding(self)
        if own and not self._is_giving_way:
            self._is_giving_way = True
            self.app.remove(own.scenes[1], resume=False)
            self.app.play("back")
            self.app.narrator.send(Line(tr("Review closed."), (own.seat,)), repeatable=False, first=True)

    def act(self, action: Action) -> None:
        pass

    @property
    def moving(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        if self.app.narrator.is_behind:
            self.age = 0.0
        elif self.age >= _DEAF_SECONDS:
            self.close()


def reviewer(app: App) -> int | None:
    """The actor, if they listen, have a device to themselves, and share the screen with other people."""
    seat, seating = app.actor, app.seating
    if seat is None or not app.needs_of(seat).speech or app.needs_of(seat).scanning != "off":
        return None
    has_company = sum(player.is_human for player in seating.players) > 1
    return seat if has_company and seating.seats_of(app.device) == [seat] else None


def review_of(app: App, seat: int | None) -> SeatStack | None:
    return next(
        (own for own in app.seat_stacks if own.seat == seat and isinstance(own.scenes[0], Review)), None
    )


def open_review(app: App, page: Scene) -> bool:
    """False if the actor is no `reviewer`. A second press of the same button closes the page."""
    if (seat := reviewer(app)) is None:
        return False
    own = review_of(app, seat)
    if own is None:
        own = SeatStack(seat, app.ground, outlasts_overlays=True)
        app.push_own(own, Review(app))
    elif len(own.scenes) == 1:
        # It is giving way.
        return True
    elif type(own.scenes[1]) is type(page):
        own.scenes[1].back()
        return True
    else:
        app.remove(own.scenes[1], resume=False)
    with app.acting(seat, own):
        app.push(page)
    return True


def close_review(app: App, seat: int | None) -> None:
    if own := review_of(app, seat):
        own.scenes[0].close()


def give_way(app: App, seat: int | None) -> None:
    if (own := review_of(app, seat)) and isinstance(review := own.scenes[0], Review):
        review.give_way()


def answer_press(app: App, line: str) -> None:
    """One line for whoever pressed. It is shown too, unless they review by ear."""
    if line and reviewer(app) is not None:
        app.narrator.interrupt(app.actor, keeps_events=True)
        app.announcer.reply(line, first=True)
    else:
        app.announcer.repeat(line)
