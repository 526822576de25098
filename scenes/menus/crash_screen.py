"""The last screen after an unexpected error."""

from language import tr
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.menus.ground import MenuGround
from scenes.ui.items import Heading


class CrashScreen(MenuGround, Message):
    def __init__(self, app: App, lines: list[str]) -> None:
        super().__init__(app, Heading(tr("Something went wrong"), "⚠️"), *lines)
