"""The sound that is really mixed for a minigame, against the beats that are judged."""

import math
import time
from array import array

import pytest

from benchmarks.fairness import GAMES as LIVE
from game import catalog
from game.arcade.deal import Deal, Entry
from game.arcade.live import demonstration
from game.core.chance import Chance
from scenes.arcade.conductor import SEAT_VOLUME
from scenes.arcade.world import SET, show_of
from sounds.band import seat_note
from sounds.library import SAMPLE_RATE
from sounds.track import Samples
from tests.sounds.stand_ins import Device


def loudest(samples):
    """The root mean square of the loudest of its first three twentieths of a second."""
    values, length = array("h", samples), SAMPLE_RATE // 20
    return max(math.hypot(*values[at : at + length]) for at in range(0, 3 * length, length))


@pytest.fixture
def couch(sit):
    couch = sit(sound=True, instant=False, mono=True, music_volume=0)
    while couch.app.speaker.loading:
        time.sleep(0.01)
    return couch


@pytest.mark.rule("arcade.same", "arcade.one-cue")
def test_each_games_cues_are_mixed_within_20_ms_of_their_beats_and_heard_over_six_seats_in_mono(
    couch, monkeypatch
):
    app, seconds, samples = couch.app, [0.0], Samples(couch.app.speaker)
    app.real_clock = lambda: seconds[0]
    seats = math.hypot(*(SEAT_VOLUME * loudest(samples.of(seat_note(piece, 3))) for piece in range(6)))
    for game in LIVE:
        device = Device()
        monkeypatch.setattr(app.speaker, "open_line", lambda buffer, device=device: device)
        couch.open_match(game, "Ann,cpu")
        conductor, show = couch.table.conductor, couch.table.view.stages[SET]
        heat = demonstration(show.heat_type, 2, 1)
        conductor.begin(show, heat, counts_in=False)
        device.given.clear()
        # How far the device had got when the rules first knew of each cue.
        judged = {}
        for tick in range(1300):
            seconds[0] += 0.002
            device.taken = min(len(device.given), int(tick * 0.002 * SAMPLE_RATE) // 512 * 512 * 2)
            conductor.poll()
            for cue in heat.cues:
                if cue.time <= heat.now and show.now >= 0:
                    judged.setdefault(cue, tick * 2)
        mixed = array("h", device.given)
        assert len(judged) >= 2
        # The second cue's own first samples are looked for in the recording, where the first may still ring.
        cue, ms = [*judged.items()][1]
        sound = show.sounds(cue)[0]
        own = [each * 0.8 * sound.volume for each in array("h", samples.of(sound))[:900:9]]
        near = range(round((ms - 40) * SAMPLE_RATE / 1000), round((ms + 40) * SAMPLE_RATE / 1000))
        onset = min(near, key=lambda at: math.dist(own, mixed[at : at + 900 : 9]))
        assert abs(onset * 1000 / SAMPLE_RATE - ms) <= 20, (game, cue)
        for kind in set(heat.TAUGHT) - {"tick"}:
            sound = show.sounds(next(cue for cue in heat.cues if cue.kind == kind))[0]
            assert sound.volume * loudest(samples.of(sound)) > seats, (game, kind)


@pytest.mark.rule("arcade.one-cue")
def test_every_game_has_a_tune_of_its_own_and_every_cue_a_recording(couch):
    tunes = {
        tuple(note for beat in range(8) for note in show_of(game).tune.beat(beat, 0, 400, 1))
        for game in catalog.MINIGAMES
    }
    assert len(tunes) == len(catalog.MINIGAMES) and all(tunes)
    samples = Samples(couch.app.speaker)
    for game in LIVE:
        show = couch.open_match(game, "Ann,cpu").table.view.stages[SET]
        kind = show.heat_type
        for cue in kind(Deal(1, (Entry(),) * 2, subject=kind.draw_subject(Chance(1), ()))).cues:
            assert show.sounds(cue)[0].ms == cue.time
            assert all(samples.of(sound._replace(semitones=0)) for sound in show.sounds(cue))
        assert all(
            couch.app.speaker.samples_of(each.effect) for each in show.reactions.values() if each.effect
        )
