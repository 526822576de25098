"""A first match teaches its game, with one short lesson just before each is needed."""

from pygame import Rect

from art.canvas import Canvas
from game.core.words import LessonWords, is_wild
from game.records.log import Choice, LogLine
from game.records.sitting import Sitting
from language import tr
from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.app.navigation import Teaching
from scenes.input.seating import Seating
from scenes.stage.stages import draw_seal
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, story


class LessonCard(Menu):
    frame = Frame.STAGE
    has_art = True

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        draw_seal(canvas, rect, self.heading().icon)


class Tutorial:
    def __init__(self, app: App, sitting: Sitting, seating: Seating, teach: Teaching) -> None:
        self.app = app
        self._sitting, self._seating = sitting, seating
        self._held = teach == "after the first answer"
        sitting.listeners.append(self._on_log_line)
        self._seen = app.store.settings.lessons_seen
        wanted = teach != "never" and not app.instant and any(player.is_human for player in seating.players)
        edition = sitting.match.edition
        # Wild rules are taught once, in whichever game they are met first.
        lessons = {
            key if is_wild(key) else f"{edition.game.id}.{key}": lesson
            for key, lesson in edition.words.lessons.items()
            if sitting.match.setup.is_wild or not is_wild(key)
        }
        self._left = {key: lesson for key, lesson in lessons.items() if wanted and key not in self._seen}

    def opens(self, before: str) -> bool:
        """Opens the lesson that comes before this rule or question, if there is one left."""
        key = next((key for key, lesson in self._left.items() if lesson.before == before), None)
        if key is None or self._held or not self.app.needs.lessons:
            return False
        self._show(self._left[key])
        self._mark_seen([key])
        return True

    def _on_log_line(self, line: LogLine) -> None:
        """It takes a person's answer, as a computer may go first."""
        if isinstance(line, Choice) and self._seating.players[line.player].is_human:
            self._held = False

    def _show(self, lesson: LessonWords) -> None:
        sitting = self._sitting
        text = sitting.teller.sentences.shown(lesson.text, {"content": sitting.match.edition.content})

        def skip() -> None:
            self._mark_seen(list(self._left))
            menu.close()

        def items() -> list[Item]:
            answers = [
                Item(tr("Got it"), menu.close, id="got-it", icon="👍", across=2),
                Item(tr("Skip the lessons"), skip, id="skip", icon="🏃", across=2),
            ]
            return [story(text), *answers]

        menu = LessonCard(self.app, Heading(lesson.title, lesson.icon), items)
        self.app.push(menu)

    def _mark_seen(self, keys: list[str]) -> None:
        self._seen += keys
        self._left = {key: lesson for key, lesson in self._left.items() if key not in keys}
        self.app.store.save_settings()
