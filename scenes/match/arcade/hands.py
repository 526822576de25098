"""How each seat at the table presses, and where its steady delay is kept."""

from game.arcade.hands import UNTIMED, Hand
from game.core.setup import Player
from scenes.app.app import App
from scenes.input.seating import profile_of


def hand_of(app: App, seat: int) -> Hand:
    player, needs = app.seating.players[seat], app.needs_of(seat)
    if not player.is_human:
        return Hand()
    if app.instant or needs.timing_used == "untimed":
        return UNTIMED
    return Hand(needs.timing_used, known_delay(app, player) or 0, needs.press_pause_ms)


def known_delay(app: App, player: Player) -> int | None:
    profile = app.store.profiles.get(profile_of(player))
    return app.roster.delays.get(_identity(player), profile.delay_ms if profile else None)


def keep_delay(app: App, player: Player, delay: int) -> None:
    """For the evening, and in a profile for good."""
    app.roster.delays[_identity(player)] = delay
    if (profile := app.store.profiles.get(player.profile)) and profile.delay_ms != delay:
        profile.delay_ms = delay
        app.store.profiles.save(profile)


def _identity(player: Player) -> object:
    return profile_of(player) or (player.piece, player.name)
