"""What the command line asks of one run of the window. None of it is stored."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from game.core.rulebook import Edition
from game.core.setup import Rules, choosing
from game.records.log import LogLine


def seed_or_any(seed: int | None) -> int:
    return random.randrange(10**9) if seed is None else seed


@dataclass
class LaunchOptions:
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    # Drops every timed wait and timed guard, for scripts.
    instant: bool = False
    # Fields of `Needs` that override everyone's own, until a player changes them in the settings.
    needs: dict[str, Any] = field(default_factory=dict)
    # For matches that are set up on screen.
    seed: int | None = None
    rounds: int | None = None
    pack: Edition | None = None
    log: Callable[[LogLine], None] | None = None
    transcript: Callable[[str], None] | None = None
    # At a kiosk: gets each warning in place of the screen, and the window cannot be closed.
    kiosk_log: Callable[[str], None] | None = None
    # The table can change these in any lobby, for the rest of the evening.
    rules: Rules | None = None
    minigame_choices: dict[str, str] = field(default_factory=dict)

    @property
    def rule_choices(self) -> dict[str, str]:
        """As a board game's table options."""
        return choosing(self.rules) | (self.minigame_choices if self.rules == "wild" else {})
