"""How a wheel turns and stops, and how its slices are marked."""

import pytest

from art.wheel import Wheel, red_or_black


@pytest.mark.parametrize("slices", [2, 10, 12])
def test_a_wheel_slows_onto_its_slice_from_wherever_it_stopped(slices):
    wheel = Wheel()
    for index in (1, 1, 0, slices - 1):
        rested = wheel.position(1) % slices
        wheel.spin_to(index, slices)
        places = [wheel.position(tenth / 10) for tenth in range(11)]
        assert (places[0], places[-1] % slices) == (rested, index)
        assert places[0] - places[1] > places[5] - places[6] > places[9] - places[10] > 0


def test_a_teeter_tips_over_or_falls_back_about_as_often_and_ends_on_the_result():
    tipped = []
    for rest in range(10):
        for index in range(10):
            wheel = Wheel()
            wheel.spin_to(rest, 10)
            wheel.spin_to(index, 10, wound=rest / 9, teeters=True)
            hanging, end = wheel.position(0.75), wheel.position(1)
            assert wheel.hangs(0.75) and 0.35 < abs(hanging - end) < 0.65
            assert end % 10 == pytest.approx(index)
            tipped.append(round(hanging) != round(end))
    assert 35 < sum(tipped) < 65


@pytest.mark.access("see.shape")
def test_red_and_black_have_a_symbol_each():
    assert [red_or_black(1, colour).mark for colour in ("red", "black")] == ["red", "black"]
