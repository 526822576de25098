"""A standing names its unit, and what breaks a tie."""

import pytest

from game.core.setup import Player
from game.records.finale.outcome import Finale
from game.records.recap import recap
from game.records.standings import standing
from scenes.terminal.review import Review
from tests.evenings import begun, play


@pytest.mark.rule("ratrace.time")
def test_equal_fortunes_in_different_places_show_their_unit_and_the_tie_break():
    sitting = play(begun(None, "ratrace", map(Player, ("Ann", "Bo", "Cy")), rounds=1))
    for player, cash in zip(sitting.match.state.players, (900, 1_200, 5_000), strict=True):
        player.cash, player.passive = cash, 0
    sitting.match.state.players[2].out = True
    assert [standing(sitting, seat) for seat in (1, 2)] == [
        "0% free (tie-break: still racing, $1,200 in cash)",
        "0% free (tie-break: bankrupt)",
    ]
    assert standing(sitting, 1) in [row.value for row in recap(sitting)]
    assert any(standing(sitting, 1) in line for line in Review(sitting).standings())
    assert Finale(sitting).placing(2).said.endswith("Tie-break: bankrupt.")
