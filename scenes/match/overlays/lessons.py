"""A first match teaches its game, one short lesson at the moment that it is needed."""

from typing import TYPE_CHECKING

from pygame import Rect

from art.canvas import Canvas
from game.core.words import Lesson
from game.records.log import Choice, LogLine
from scenes.app.messages import Menu
from scenes.app.navigation import Teaching
from scenes.stage.stages import draw_seal
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, story

if TYPE_CHECKING:
    from scenes.match.scene import MatchScene


class LessonCard(Menu):
    frame = Frame.STAGE
    has_art = True

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        draw_seal(canvas, rect, self.heading().icon)


class Teacher:
    def __init__(self, table: "MatchScene", teach: Teaching) -> None:
        self._held = teach == "after the first answer"
        self.table = table
        table.sitting.listeners.append(self._hear)
        self._seen = table.app.store.settings.lessons_seen
        wanted = (
            teach != "never"
            and not table.app.instant
            and any(player.is_human for player in table.seating.players)
        )
        lessons = {f"{table.start.game}.{key}": lesson for key, lesson in table.words.lessons.items()}
        self._left = {key: lesson for key, lesson in lessons.items() if wanted and key not in self._seen}

    def opens(self, before: str) -> bool:
        """Opens the lesson that comes before this rule or question, if there is one left."""
        key = next((key for key, lesson in self._left.items() if lesson.before == before), None)
        if key is None or self._held or not self.table.app.needs.lessons:
            return False
        self._show(self._left[key])
        self._strike([key])
        return True

    def _hear(self, line: LogLine) -> None:
        """It takes a person's answer, as a computer may go first."""
        if isinstance(line, Choice) and self.table.seating.players[line.player].is_human:
            self._held = False

    def _show(self, lesson: Lesson) -> None:
        table = self.table
        text = table.sitting.teller.sentences.shown(lesson.text, {"content": table.match.edition.content})

        def skip() -> None:
            self._strike(list(self._left))
            menu.close()

        def items() -> list[Item]:
            answers = [
                Item("Got it", menu.close, icon="👍", across=2),
                Item("Skip the lessons", skip, icon="🏃", across=2),
            ]
            return [story(text), *answers]

        menu = LessonCard(table.app, Heading(lesson.title, lesson.icon), items)
        table.app.push(menu)

    def _strike(self, keys: list[str]) -> None:
        self._seen += keys
        self._left = {key: lesson for key, lesson in self._left.items() if key not in keys}
        self.table.app.store.save_settings()
