"""The lobby of a party cup: who plays, for how long, and which games."""

import secrets
from dataclasses import replace
from functools import partial

from game import catalog
from game.party.cup import LENGTHS, Cup
from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.boards.covers import cover_of
from scenes.party.evening import open_round
from scenes.party.seats import CupSeats
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, choice

_TICKS = {True: "In the cup", False: "Left out"}


class CupLobby(CupSeats):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.minutes = LENGTHS[0]
        self.ticked = dict.fromkeys(catalog.GAMES, True)

    def heading(self) -> Heading:
        return Heading("Party cup: who is playing?", "🎉")

    def more_items(self) -> list[Item]:
        options = Menu(self.app, Heading("Time and games", "⏳"), self._options)
        options.frame = Frame.WIDE
        plan = f"{self.minutes} minutes"
        return [Item("Time and games", partial(self.app.push, options), icon="⏳", detail=plan)]

    def items(self) -> list[Item]:
        *items, start = super().items()
        start.blocked = start.blocked or ("" if self._games else "Tick at least one game.")
        return [*items, start]

    def start(self) -> None:
        launch = self.app.launch
        seed = secrets.randbelow(10**9) if launch.seed is None else launch.seed
        cup = Cup.plan(self.slots.players, self._games, self.minutes, seed, launch.rounds)
        open_round(self.app, cup, self.seating())

    @property
    def _games(self) -> list[str]:
        return [game for game, ticked in self.ticked.items() if ticked]

    def _options(self) -> list[Item]:
        lengths = {minutes: f"{minutes} minutes" for minutes in LENGTHS}
        items = [
            choice("How long have you got?", lengths, self.minutes, partial(setattr, self, "minutes"), "⏳")
        ]
        for game, ticked in self.ticked.items():
            words = catalog.edition(game).words
            card = Item(words.name, partial(self._tick, game), Role.CARD, icon=words.icon, across=4)
            card.group = "Games"
            # Large text hides the detail of a card that is out of focus.
            card.value, card.detail = (_TICKS[ticked], "") if self.app.canvas.tight else ("", _TICKS[ticked])
            if cover := cover_of(game):
                card.poster, card.tint = replace(cover, faded=not ticked), cover.tint
            items.append(card)
        return [*items, Item("Done", lambda: self.app.top.close(), icon="✅", go=True)]

    def _tick(self, game: str) -> None:
        self.ticked[game] = not self.ticked[game]
        self.app.say(_TICKS[self.ticked[game]], interrupt=True)
