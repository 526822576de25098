"""The plainest overlays: something to read, a yes or no, and a short list."""

from collections.abc import Callable, Sequence

from language import tr
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.ui.items import ButtonHint, Heading, Item, note


class Message(Scene):
    """Waits to be read. If it does not fit, Confirm goes through it before closing it."""

    def __init__(self, app: App, heading: Heading, *paragraphs: str | Item) -> None:
        super().__init__(app)
        self._heading = heading
        self.paragraphs = paragraphs

    def heading(self) -> Heading:
        return self._heading

    def items(self) -> list[Item]:
        return [note(each) if isinstance(each, str) else each for each in self.paragraphs if each]

    def hints(self) -> list[ButtonHint]:
        return [ButtonHint(Action.CONFIRM, tr("More") if self.has_more() else tr("OK"))]

    def confirm(self) -> None:
        if not self.read_on():
            self.back()


class Menu(Scene):
    """A list that needs no class of its own."""

    def __init__(self, app: App, heading: Heading, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(app)
        self._heading = heading
        self._make_items = items

    def heading(self) -> Heading:
        return self._heading

    def items(self) -> list[Item]:
        return list(self._make_items())


class Question(Menu):
    """Asks before something that cannot be undone. The focus opens on the safe answer."""

    def __init__(self, app: App, question: str, warning: str, yes: str, action: Callable[[], object]) -> None:
        def agree() -> None:
            self.close()
            action()

        answers = [
            Item(tr("No, go back"), self.close, icon="↩️", across=2),
            Item(yes, agree, icon="✅", across=2),
        ]
        super().__init__(app, Heading(question, "❓"), lambda: [note(warning), *answers])
