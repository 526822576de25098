"""The choices of a character and a hat, for a seat or a profile."""

from collections.abc import Callable, Collection

from art.cast import costume_of
from game.core.cast import CHARACTERS
from game.core.setup import Player
from game.records.hats import HATS, unlocked_hats
from game.records.profiles import Profile, Profiles
from language import in_a_row, tr
from scenes.input.slots import PlayerSlot, PlayerSlots
from scenes.ui.items import Item, choice


def character_item(player: Player, pick: Callable[[str], object], taken: Collection[str] = ()) -> Item:
    costume = costume_of(player)
    now = costume.character
    names = {id: tr(each.name) for id, each in CHARACTERS.items() if id == now or id not in taken}
    item = choice(tr("Character"), names, now, pick, "🎭")
    item.id, item.why, item.costume = "character", tr(CHARACTERS[now].description), costume
    item.said = in_a_row(item.line, item.why)
    return item


def hat_item(profile: Profile, now: str, pick: Callable[[str], object]) -> Item:
    names = {id: tr(HATS[id].name) for id in unlocked_hats(profile.achievements)}
    item = choice(tr("Hat"), {"": tr("No hat"), **names}, now, pick, "🎩")
    item.id = "hat"
    item.why = tr(
        "Achievements unlock hats. You have {number} of {count}.", number=len(names), count=len(HATS)
    )
    return item


def seat_items(slots: PlayerSlots, slot: PlayerSlot, profiles: Profiles) -> list[Item]:
    """A profile remembers what is chosen. No one can take another person's character."""
    profile = profiles.get(slot.player.profile)

    def remember() -> None:
        if profile:
            profile.character, profile.hat = slot.player.character, slot.player.hat
            profiles.save(profile)

    def become(character: str) -> None:
        slots.give_character(slot, character)
        remember()

    def wear(hat: str) -> None:
        slot.change(hat=hat)
        remember()

    taken = [other.player.character for other in slots.people]
    items = [character_item(slot.player, become, taken)]
    if profile and unlocked_hats(profile.achievements):
        items.append(hat_item(profile, slot.player.hat, wear))
    return items
