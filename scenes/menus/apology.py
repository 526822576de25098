"""The last screen after an unexpected error."""

from scenes.menus.title import Meadow
from scenes.shell.app import App
from scenes.shell.messages import Message
from scenes.shell.page import Heading


class Apology(Meadow, Message):
    def __init__(self, app: App, lines: list[str]) -> None:
        super().__init__(app, Heading("Something went wrong", "⚠️"), *lines)
