import pytest

from sounds.band import Part, Tune

pytestmark = pytest.mark.rule("arcade.same")


def test_a_tune_follows_any_beat_and_a_part_can_join_late():
    tune = Tune(Part("marimba", "C5 . | E5+G5 C6"), Part("kick", "x .", enters=0.5))
    assert [(note.ms, note.semitones) for note in tune.beat(3, 1000, 1400, 0.2)] == [
        (1000, 4),
        (1000, 7),
        (1200, 12),
    ]
    assert [note.effect for note in tune.beat(0, 0, 400, 0.5)] == ["band-marimba", "band-kick"]
    with pytest.raises(ValueError, match="The bass cannot play H2"):
        Tune(Part("bass", "H2"))
