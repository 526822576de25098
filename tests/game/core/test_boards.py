from game.core.boards import Track


def test_a_walk_ends_at_a_stop_a_fork_or_the_end():
    track = Track([(1,), (2,), (3, 5), (4,), (5,), ()])
    assert track.walk(0, 6) == [1, 2]
    assert track.walk(0, 6, stops={1}) == [1]
    assert track.walk(3, 6) == [4, 5]
    assert track.route(0, 5) == [1, 2, 5]
    assert track.route(5, 0) is None
