"""The lobby of a party cup: who plays, for how long, and which games."""

from functools import partial

from msgspec.structs import replace

from game import catalog
from game.party.cup import HANDICAP, LENGTHS, TEAM_MATE, Cup
from language import tr, trn
from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.app.options import seed_or_any
from scenes.boards.covers import cover_of
from scenes.menus.rules import minigames_item, rules_side_by_side
from scenes.party.seats import CupSeats
from scenes.party.standings import open_round
from scenes.ui.frames import Frame
from scenes.ui.items import Heading, Item, Role, choice


def _tick_label(ticked: bool) -> str:
    return tr("In the cup") if ticked else tr("Left out")


def _length_label(minutes: int) -> str:
    return trn("{count} minute", "{count} minutes", minutes)


class CupLobby(CupSeats):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.minutes = LENGTHS[0]
        # Only what the table has ticked or unticked itself.
        self._chosen: dict[str, bool] = {}

    @property
    def ticked(self) -> dict[str, bool]:
        """A few rounds of Rat Race go nowhere, so the shortest cup starts without it."""
        usual = {game: game != "ratrace" or self.minutes > LENGTHS[0] for game in catalog.GAMES}
        return usual | self._chosen

    def heading(self) -> Heading:
        return Heading(tr("Party cup: who is playing?"), "🎉")

    def more_items(self) -> list[Item]:
        options = Menu(self.app, Heading(tr("Time and games"), "⏳"), self._options)
        options.frame = Frame.WIDE
        plan = _length_label(self.minutes)
        return [
            Item(tr("Time and games"), partial(self.app.push, options), icon="⏳", detail=plan, id="options")
        ]

    def rules(self) -> list[Item]:
        return rules_side_by_side(self.app)

    def items(self) -> list[Item]:
        *items, start = super().items()
        start.blocked = start.blocked or ("" if self._games else tr("Tick at least one game."))
        return [*items, start]

    def start(self) -> None:
        launch = self.app.launch
        cup = Cup.plan(
            self.slots.players_with((HANDICAP, TEAM_MATE)),
            self._games,
            self.minutes,
            seed_or_any(launch.seed),
            launch.rounds,
            launch.rule_choices,
        )
        open_round(self.app, cup, self.slots.seating())

    @property
    def _games(self) -> list[str]:
        return [game for game, ticked in self.ticked.items() if ticked]

    def _options(self) -> list[Item]:
        lengths = {minutes: _length_label(minutes) for minutes in LENGTHS}
        items = [
            choice(
                tr("How long have you got?"), lengths, self.minutes, partial(setattr, self, "minutes"), "⏳"
            )
        ]
        for game, ticked in self.ticked.items():
            words = catalog.edition(game).words
            card = Item(words.name, partial(self._tick, game), Role.CARD, icon=words.icon, across=4)
            card.group, card.id = tr("Games"), game
            # Large text hides the detail of a card that is out of focus.
            card.value, card.detail = (
                (_tick_label(ticked), "") if self.app.canvas.tight else ("", _tick_label(ticked))
            )
            if cover := cover_of(game):
                card.poster, card.tint = replace(cover, faded=not ticked), cover.tint
            items.append(card)
        return [
            *items,
            *minigames_item(self.app),
            Item(tr("Done"), lambda: self.app.top.close(), icon="✅", go=True, id="done"),
        ]

    def _tick(self, game: str) -> None:
        self._chosen[game] = not self.ticked[game]
        self.app.say(_tick_label(self.ticked[game]), interrupt=True)
