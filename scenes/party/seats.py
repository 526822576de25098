"""The seats of a cup, with their teams and handicaps, before it starts or between its rounds."""

from collections.abc import Callable

from game.core.decisions import plain
from game.core.setup import MOST_SEATS, NAME_LETTERS
from game.core.words import ChoiceWords
from game.party.cup import FEWEST_SEATS, HANDICAP, TEAM_MATE, Cup, Member
from game.records.cups import points
from language import tr, trc
from scenes.app.app import App
from scenes.app.keypad import Keypad
from scenes.input.seating import Seating, held
from scenes.input.signals import Device
from scenes.input.slots import PlayerSlot, PlayerSlots
from scenes.menus.join.screen import JoinScreen
from scenes.menus.lobby import SeatsLobby
from scenes.menus.seat import SeatEditor
from scenes.ui.items import Heading, Item


def _handicaps() -> ChoiceWords:
    values = {"0": trc("handicap", "None"), **{str(extra): points(extra) for extra in (1, 2, 3)}}
    return ChoiceWords(
        label=tr("Handicap"), detail=tr("Extra cup points after every game."), icon="🎁", values=values
    )


class TeamEditor(SeatEditor):
    def __init__(self, seats: "CupSeats", slot: PlayerSlot) -> None:
        super().__init__(seats.app, seats.slots, slot, {HANDICAP: _handicaps()})

    def items(self) -> list[Item]:
        *items, leave, done = super().items()
        if self.slot.player.is_human:
            mate = self.slot.player.choices.get(TEAM_MATE, "")
            why = tr("Two people can share this seat. Name your team-mate, or leave it empty to play alone.")
            items.append(
                Item(
                    tr("Team-mate"), self._ask_mate, value=mate or tr("Nobody"), icon="🤝", why=why, id="mate"
                )
            )
            if mate:
                device = self.slot.mate
                items.append(
                    Item(tr("Team-mate plays with"), self._claim_for_mate, icon="🎮", id="mate-device")
                )
                items[-1].value = device.name if device else self.slot.description
                items[-1].why = tr("Press Confirm here on the team-mate's own pad, and both can answer.")
        return [*items, leave, done]

    def _ask_mate(self) -> None:
        mate = self.slot.player.choices.get(TEAM_MATE, "")
        self.app.push(
            Keypad(self.app, Heading(tr("Name your team-mate")), NAME_LETTERS, self._name_mate, mate)
        )

    def _name_mate(self, typed: str) -> str:
        self.slot.change(choices={**self.slot.player.choices, TEAM_MATE: plain(typed)})
        if not plain(typed):
            self.slot.mate = None
        return ""

    def _claim_for_mate(self) -> None:
        self.slot.mate = device = held(self.app.device)
        mate = self.slot.player.choices[TEAM_MATE]
        self.app.say(tr("{name} plays with {device}.", name=mate, device=device.name))


class CupSeats(SeatsLobby):
    def __init__(self, app: App, slots: PlayerSlots | None = None) -> None:
        super().__init__(app, FEWEST_SEATS, MOST_SEATS, slots)

    def items(self) -> list[Item]:
        items = super().items()
        seats = {f"seat:{place}": Member(slot.player) for place, slot in enumerate(self.slots)}
        for item in items:
            if member := seats.get(item.id):
                item.label = member.name
                if member.handicap:
                    item.detail = tr(
                        "{played_by}, handicap {points}", played_by=item.detail, points=member.handicap
                    )
                item.why = tr(
                    "Choose a seat to change its name or who plays it, or for a team or a handicap."
                )
        return items

    def edit(self, place: int) -> None:
        self.app.push(TeamEditor(self, self.slots[place]))


class _Change:
    """A cup's seats while they are being changed."""

    def __init__(self, app: App, cup: Cup, seating: Seating, done: Callable[[Cup, Seating], object]) -> None:
        self.slots = PlayerSlots(
            PlayerSlot(member.player, seating.devices.get(seat), seating.mates.get(seat))
            for seat, member in enumerate(cup.members)
        )
        self._app, self._cup, self._done, self._seating_before = app, cup, done, app.seating
        self._held = {slot: seat for seat, slot in enumerate(self.slots)}

    def apply(self) -> None:
        seats = [(slot.player, self._held.get(slot)) for slot in self.slots]
        self._done(self._cup.reseated(seats), self.slots.seating())
        for slot in self.slots.people:
            if slot not in self._held:
                self._app.roster.admit(slot)

    def restore_seating(self) -> None:
        self._app.seating = self._seating_before
        self._app.retune()


class ChangePlayers(CupSeats):
    """Players join, leave or hand their seat to a computer. Back changes nothing."""

    def __init__(self, app: App, cup: Cup, seating: Seating, done: Callable[[Cup, Seating], object]) -> None:
        self._change = _Change(app, cup, seating, done)
        super().__init__(app, self._change.slots)

    def heading(self) -> Heading:
        return Heading(tr("Who is playing on?"), "👋")

    def items(self) -> list[Item]:
        *items, start = super().items()
        start.id, start.label = start.key, tr("Done")
        start.why = tr(
            "A newcomer starts level with the last player. A seat that changes hands keeps its points."
        )
        return [*items, start]

    def may_join(self, device: Device) -> bool:
        """Where somebody plays with any pad, a press is theirs and not a newcomer's."""
        return all(slot.device for slot in self.slots.people) and super().may_join(device)

    def leave(self) -> None:
        self._change.restore_seating()

    def start(self) -> None:
        self._change.apply()
        self.close()


class Newcomers(JoinScreen):
    """Bystanders join between rounds, with no more ado than at the start of the evening."""

    def __init__(self, app: App, cup: Cup, seating: Seating, done: Callable[[Cup, Seating], object]) -> None:
        self._change = _Change(app, cup, seating, done)
        super().__init__(app, self._change.slots)

    def leave(self) -> None:
        super().leave()
        self._change.restore_seating()

    def go_on(self) -> None:
        while len(self.slots) < FEWEST_SEATS:
            self.slots.add(None, "cpu:normal")
        self._change.apply()
        self.close()
