"""One walker visits every screen and stage, and checks each from what is really drawn and said."""

import pytest

from tests.tours.listing import TOURS, tour_of
from tests.walker import Walker, every_screen_and_stage

_ALSO_PROVES = {"minigames": pytest.mark.rule("arcade.calm")}


@pytest.mark.access("see.size", "see.fit", "see.contrast", "see.motion", "say.all", "know.now", "know.type")
@pytest.mark.parametrize("name", [pytest.param(name, marks=_ALSO_PROVES.get(name, ())) for name in TOURS])
def test_every_screen_can_be_read_heard_and_left_still(sit, name):
    tour, _ = TOURS[name]
    charge = {kind for kind in every_screen_and_stage() if tour_of(kind) == name}
    walker = Walker(sit(instant=False, kiosk=name == "kiosk"), charge)
    tour(walker)
    assert not walker.faults, "\n".join(walker.faults)
    assert walker.left_out == []
