"""A figure rolls to its new value."""

from scenes.stage.counters import Counters


def test_a_counter_between_round_amounts_shows_only_round_amounts():
    counters, seen = Counters([{"cash": 30_000}]), []
    for _ in range(90):
        counters.roll([{"cash": 130_000}], 0.1)
        seen.append(counters.shown[0]["cash"])
    assert seen == sorted(seen) and seen[-1] == 130_000 and len(set(seen)) > 10
    assert all(amount % 1000 == 0 for amount in seen)


def test_a_counter_never_rounds_its_way_backwards():
    counters = Counters([{"cash": 2_340}])
    counters.roll([{"cash": 3_000}], 0.1)
    assert 2_340 < counters.shown[0]["cash"] < 3_000
