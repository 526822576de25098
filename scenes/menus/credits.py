"""Whose work Windfall is made with, and each licence in full."""

import re
from functools import partial
from pathlib import Path

import msgspec
from pygame import Rect

from art.canvas import Canvas
from art.logo import draw_logo
from art.posters import draw_framed
from game import catalog
from language import in_a_row, tr, tr_later
from language.current import language
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.boards.covers import cover_of
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, headed

LICENCES = Path(__file__).parent.parent / "licences"
OURS = (
    tr_later(
        "These four games are our own editions. We have no tie to the makers of the boxed games, "
        "and they have not endorsed Windfall."
    ),
    tr_later(
        "Windfall is free software, under the MIT licence. Its words, music and sound effects are its own."
    ),
    tr_later("The recorded welcome is spoken by eSpeak NG, which is free software under the GPL."),
    tr_later("The Spanish is model-translated. A licence is given in its own language."),
)


class Work(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    group: str
    name: str
    by: str
    licence: str
    texts: tuple[str, ...]
    package: str = ""
    files: tuple[str, ...] = ()

    def paragraphs(self) -> list[str]:
        """Without the rows of signs that underline headings, which a voice would spell out."""
        text = "\n\n".join((LICENCES / name).read_text("utf-8") for name in self.texts)
        parts = re.split(r"\n[\s.]*\n", re.sub(r"[-=*~_#]{3,}", "", text))
        return [" ".join(part.split()) for part in parts if part.strip()]


def works() -> list[Work]:
    return msgspec.toml.decode((LICENCES / "works.toml").read_bytes(), type=dict[str, list[Work]])["works"]


def _worded(text: str) -> str:
    return language().translations.pgettext("credits", text)


class Credits(Scene):
    frame = Frame.STAGE
    has_art = True

    def heading(self) -> Heading:
        return Heading(tr("Credits"), "👏")

    def items(self) -> list[Item]:
        listed = [
            Item(
                _worded(work.name),
                partial(self._open, work),
                detail=in_a_row(_worded(work.by), tr("Licence: {licence}.", licence=_worded(work.licence))),
                group=_worded(work.group),
            )
            for work in works()
        ]
        return [*(Item(tr(line), role=Role.TEXT) for line in OURS), *headed(listed)]

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        """The logo, over the games' covers in two columns."""
        logo = rect.move_to(height=rect.height // 4)
        draw_logo(canvas, logo)
        covers = [cover for game in catalog.GAMES if (cover := cover_of(game))]
        width, height = rect.width // 2, (rect.height - logo.height) // -(-len(covers) // 2)
        for place, cover in enumerate(covers):
            cell = Rect(rect.left + place % 2 * width, logo.bottom + place // 2 * height, width, height)
            draw_framed(canvas, cover, cell.inflate(-canvas.px(20), -canvas.px(24)), canvas.time)

    def _open(self, work: Work) -> None:
        lines = [Item(text, role=Role.TEXT, id=str(place)) for place, text in enumerate(work.paragraphs())]
        self.app.push(
            Menu(self.app, Heading(tr("Licence of {work}", work=_worded(work.name)), "📜"), lambda: lines)
        )
