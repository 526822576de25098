"""The walker's tours. Each has the screens and stages of some modules in its charge, and must reach them."""

from functools import partial

from game import catalog
from tests.tours.arcade import arcade, minigames
from tests.tours.games import game, party_rounds
from tests.tours.lesson import game_card, lesson
from tests.tours.match import (
    overlays,
    replay,
    results,
    telling_and_asking,
    together,
    young_player,
    young_spin,
)
from tests.tours.menus import credits_and_crash, first_launch_and_settings, kiosk, menus, party, strange_pads
from tests.tours.wild import wild

# Each tour, and the beginnings of the full names of the classes in its charge, after "scenes.".
# The longest beginning decides, and the empty one makes every class somebody's.
TOURS = {
    "menus": (menus, ("",)),
    "settings": (
        first_launch_and_settings,
        (
            "menus.welcome",
            "menus.join",
            "menus.languages",
            "menus.settings",
            "menus.remapping",
            "menus.switches",
            "app.listening",
        ),
    ),
    "strange pads": (strange_pads, ("app.pad_setup", "app.who_is_who", "app.listening.AskingPads")),
    "small print": (credits_and_crash, ("menus.credits", "menus.crash_screen")),
    "overlays": (overlays, ("match", "app.why", "app.messages.Message")),
    "telling and asking": (
        telling_and_asking,
        [
            "app.review",
            *(f"match.overlays.{name}" for name in ("telling", "asking", "thinking", "amounts")),
            *(f"match.overlays.{name}" for name in ("look_away", "on_headset")),
        ],
    ),
    "together": (together, ("match.overlays.together",)),
    "young player": (young_player, ("match.overlays.young", "match.overlays.together.young")),
    "results": (results, ("match.overlays.results",)),
    "replay": (replay, ("match.overlays.replay_controls", "match.replay")),
    "party": (party, ("party",)),
    "party rounds": (party_rounds, ("boards.party",)),
    "arcade": (arcade, ("match.arcade", "menus.arcade", "arcade.sound_check")),
    "minigames": (minigames, ("arcade",)),
    "wild": (wild, ("boards.wild", "menus.rules")),
    "lesson": (lesson, ("menus.lesson", "menus.finished")),
    "game card": (game_card, ("match.overlays.game_card", "boards.ratrace.game_card", "stage.whole_sheet")),
    "kiosk": (kiosk, ("kiosk",)),
    **{id: (partial(game, id), (f"boards.{id}",)) for id in catalog.GAMES},
    "life": (partial(game, "life"), ("boards.life", "stage.", "match.overlays.spinning")),
    "young spin": (young_spin, ("match.overlays.spinning.Young",)),
    "startup": (partial(game, "startup"), ("boards.startup", "stage.stages")),
    "ratrace": (partial(game, "ratrace"), ("boards.ratrace", "stage.victory")),
}


def tour_of(kind):
    name = f"{kind.__module__}.{kind.__name__}".removeprefix("scenes.")
    claims = (
        (len(start), tour)
        for tour, (_, starts) in TOURS.items()
        for start in starts
        if name.startswith(start)
    )
    return max(claims)[1]
