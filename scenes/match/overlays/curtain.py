"""Until the tests use the new name."""

from scenes.match.overlays.look_away import LookAway

Curtain = LookAway
