"""Every minigame in the real program, with virtual pads, for each kind of player."""

import pytest
from msgspec.structs import replace

from benchmarks.fairness import GAMES as LIVE
from game import catalog
from game.arcade.minds import TYPICAL
from game.core.reports import Report
from game.records.log import Choice
from scenes.match.arcade.heats import Playing
from scenes.match.overlays.together.sealed_choice import SealedChoice
from tests.arcade_couch import BY_EAR, Hands, seat_at_pads

SEALED = [game for game in catalog.MINIGAMES if game not in LIVE]
SLOW = replace(TYPICAL, error=60, late=200, lapses=0, fooled=0)
# What only someone who follows the game brings about, and what someone does who has lost it.
WELL_DONE = {
    "perfect",
    "catch",
    "pressed",
    "clean",
    "scrape",
    "pitch",
    "sell",
    "bid",
    "reach",
    "offer",
    "start",
    "stop",
}
BADLY_DONE = {"fumble", "ouch", "skid", "stuck", "fidget", "buy"}


def play(couch, game, seats, skills=None):
    """Returns the kinds of outcome that came to the first seat."""
    hands, heats = Hands(couch, seat_at_pads(couch, game, seats, seed=3), skills), []
    step = hands.step

    def noting_step():
        step()
        if isinstance(couch.top, Playing) and couch.top.heat not in heats:
            heats.append(couch.top.heat)

    hands.step = noting_step
    hands.play_until(lambda: couch.match.decision is None)
    if heats:
        assert [each.score for each in couch.match.state.players] == heats[-1].scores
    return [each.kind for heat in heats for each in heat.outcomes if each.seat == 0]


def choices_of(couch, seat):
    return [line.chose for line in couch.log if isinstance(line, Choice) and line.player == seat]


@pytest.mark.rule("arcade.one-cue")
@pytest.mark.access("say.all")
@pytest.mark.parametrize("game", LIVE)
def test_from_the_sounds_alone(sit, game):
    couch = sit(instant=False, speech=True, mono=True)
    rumbles = []
    couch.app.inputs.pads.rumble = lambda *given: rumbles.append(given)
    kinds = play(couch, game, "Ann,cpu:easy", [BY_EAR])
    assert sum(kind in WELL_DONE for kind in kinds) >= 2 + 3 * sum(kind in BADLY_DONE for kind in kinds)
    assert len(rumbles) >= 10


@pytest.mark.rule("arcade.timing", "arcade.one-button")
@pytest.mark.access("move.switch")
@pytest.mark.parametrize("game", LIVE)
def test_with_one_slow_switch_on_wide(sit, game):
    couch = sit(instant=False, scanning="one-switch")
    kinds = play(couch, game, "Ann,cpu:easy", [SLOW])
    assert couch.match.state.players[0].hand.timing == "wide"
    assert sum(kind in WELL_DONE for kind in kinds) >= 2 + sum(kind in BADLY_DONE for kind in kinds)
    assert not any("Wide" in line for line in couch.heard)


@pytest.mark.rule("arcade.untimed")
@pytest.mark.access("move.time")
@pytest.mark.parametrize("game", catalog.MINIGAMES)
def test_untimed(sit, game):
    couch = sit(instant=False, timing="untimed", pace="fast")
    hands = Hands(couch, seat_at_pads(couch, game, "Ann,cpu,cpu"))
    hands.play_until(lambda: isinstance(couch.top, SealedChoice))
    couch.wait(10)
    assert isinstance(couch.top, SealedChoice)
    couch.tap("left")
    assert 0 in couch.match.ready or len(choices_of(couch, 0)) == 1
    couch.play_until(lambda: couch.match.decision is None, most=6000)
    assert len(choices_of(couch, 0)) == catalog.find(game).heats
    assert "tape" not in choices_of(couch, 0)


@pytest.mark.access("move.pads")
@pytest.mark.parametrize("game", catalog.MINIGAMES)
def test_with_six_seats(sit, game):
    couch = sit(instant=False, pace="fast")
    play(couch, game, "Ann,Bo,Cy,Di,Ed,Flo")
    recordings = "".join(line.data.get("recording", "") for line in couch.log if isinstance(line, Report))
    for seat in range(6):
        assert (
            len(choices_of(couch, seat)) == 4
            if game in SEALED
            else f":{seat}" in recordings or game == "arcade.auction"
        )
    assert len({each.score for each in couch.match.state.players}) > 1


@pytest.mark.access("say.all")
@pytest.mark.parametrize("game", SEALED)
def test_a_sealed_choice_from_its_words_alone(sit, game):
    couch = sit(instant=False, speech=True, pace="fast")
    hands = Hands(couch, seat_at_pads(couch, game, "Ann,cpu,cpu"))
    for _ in range(4):
        hands.play_until(lambda: isinstance(couch.top, SealedChoice) and 0 not in couch.match.ready)
        question = next(line for line in reversed(couch.heard) if "Choose in secret" in line)
        wanted = couch.top.prompt_of(0).offers[-1]
        assert f"Right: {wanted.label}" in question
        couch.wait(0.6)
        couch.tap("right")
        hands.play_until(lambda: not isinstance(couch.top, SealedChoice))
        assert choices_of(couch, 0)[-1] == wanted.option.id


@pytest.mark.access("move.switch")
@pytest.mark.parametrize("game", SEALED)
def test_a_sealed_choice_with_one_switch(sit, game):
    couch = sit(instant=False, scanning="one-switch", scan_ms=500, pace="fast")
    play(couch, game, "Ann,cpu,cpu")
    assert len(choices_of(couch, 0)) == 4
