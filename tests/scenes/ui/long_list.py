"""A screen that has to scroll, and remembers what was chosen on it."""

from functools import partial

from scenes.app.scene import Scene
from scenes.ui.items import Heading, Item, headed


class LongList(Scene):
    def __init__(self, app, grouped=False):
        super().__init__(app)
        self.chosen, self.grouped = [], grouped

    def heading(self):
        return Heading("Rows")

    def items(self):
        return headed(
            [
                Item(f"Row {n}", partial(self.chosen.append, n), group=f"Group {n // 3}" * self.grouped)
                for n in range(40)
            ]
        )
