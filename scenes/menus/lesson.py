"""Setting up a Rat Race lesson, or joining one by its class code."""

import random
from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game import catalog
from game.core.match import BadSetup
from game.core.rulebook import Edition
from game.ratrace.lessons import EXTRA_CASH, LENGTHS, MOST_PROFESSIONS, SEEDS, Lesson
from game.records.pace import length_line
from language import in_a_row, joined, money, tr, trn
from scenes.app.app import App
from scenes.app.keypad import Keypad
from scenes.app.scene import Scene
from scenes.menus.lobby import SeatsLobby
from scenes.menus.packs import pack_item
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, choice

# Room for a code that is typed with spaces.
_MOST_TYPED = 24


def _code_item(code: str, role: Role) -> Item:
    item = Item(tr("Class code"), role=role, value=code, icon="🔑", id="code", strong=True, tone="accent")
    item.said = in_a_row(item.label, joined(", ", code.replace("-", "").upper()))
    item.why = tr("Every machine that is given this code plays the same set-up, decks and dice.")
    return item


class LessonSetup(Scene):
    frame = Frame.WIDE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.edition = catalog.edition_with(app.launch.pack, "ratrace")
        seed = app.launch.seed
        self.lesson = Lesson(seed=random.randrange(SEEDS) if seed is None else seed % SEEDS)

    def heading(self) -> Heading:
        return Heading(tr("A lesson in {game}", game=self.edition.words.name), "🎓")

    def items(self) -> list[Item]:
        content, choices = self.edition.content, self.edition.words.choices
        jobs: dict[int | None, str] = {None: tr("Dealt to each seat")}
        jobs.update(enumerate(job.name for job in content.professions[:MOST_PROFESSIONS]))
        cash = {
            amount: tr("{amount} more", amount=money(amount)) if amount else tr("As printed")
            for amount in EXTRA_CASH.values()
        }
        lengths = {
            rounds: trn("{count} round", "{count} rounds", rounds) if rounds else tr("The whole game")
            for rounds in LENGTHS
        }
        switch = {False: tr("Off"), True: tr("On")}
        think = tr("Questions open on no answer, and the player works out each deal's return.")
        settings = [
            self._choice("profession", tr("Profession"), jobs, "🧑‍🏫"),
            self._choice("cash", tr("Starting cash"), cash, "💵"),
            self._choice("rounds", tr("Length"), lengths, "⏳"),
            self._choice("think", tr("Think first"), switch, "🤔", think),
            *(
                self._choice(key, choices[key].label, switch, choices[key].icon, choices[key].detail)
                for key in ("audit", "claim")
            ),
            Item(tr("Enter a class code"), self._ask_for_code, icon="⌨️", id="enter"),
            pack_item(self.app, self.edition, self._use_pack),
        ]
        for item in settings:
            item.across = 1 if self.app.canvas.tight else 2
        onward = Item(tr("Choose the players"), self._open_lobby, id="players", strong=True, go=True)
        return [*settings, _code_item(self.lesson.code(content), Role.TEXT), onward]

    def _choice(self, field: str, label: str, values: Mapping[Any, str], icon: str, why: str = "") -> Item:
        item = choice(label, values, getattr(self.lesson, field), partial(self._set, field), icon)
        item.id, item.why = field, why
        return item

    def _set(self, field: str, value: object) -> None:
        self.lesson = replace(self.lesson, **{field: value})

    def _use_pack(self, edition: Edition) -> None:
        self.edition, self.lesson = edition, replace(self.lesson, profession=None)

    def _ask_for_code(self) -> None:
        self.app.push(Keypad(self.app, Heading(tr("Class code"), "🔑"), _MOST_TYPED, self._take_code))

    def _take_code(self, code: str) -> str:
        try:
            self.lesson = Lesson.of(code, self.edition.content)
        except BadSetup as fault:
            return str(fault)
        self.app.remove(self.app.top, resume=False)
        self._open_lobby()
        return ""

    def _open_lobby(self) -> None:
        self.app.push(LessonLobby(self.app, self.edition, self.lesson))


class LessonLobby(SeatsLobby):
    """It has no table options, as any would make it another lesson."""

    def __init__(self, app: App, edition: Edition, lesson: Lesson) -> None:
        super().__init__(app, edition.game.fewest, edition.game.most)
        self.edition, self.lesson = edition, lesson

    def heading(self) -> Heading:
        return Heading(tr("Lesson: who is playing?"), "🎓")

    def rules(self) -> list[Item]:
        return [_code_item(self.lesson.code(self.edition.content), Role.NOTE)]

    def length(self) -> str:
        people = len(self.slots.people)
        return length_line(self.edition.game.id, people, len(self.slots) - people, self.lesson.rounds)

    def start(self) -> None:
        setup = self.lesson.setup(self.slots.players_with({}), self.edition.content)
        self.app.navigation.start_match(
            self.edition, setup, "from the start", self.slots.devices, self.lesson.seed
        )
