"""Which sprites make room."""

from pygame import Surface

from art import resolution, sprite_cache


def test_passing_sprites_do_not_push_out_one_that_was_slow_to_paint(monkeypatch):
    monkeypatch.setattr(sprite_cache, "_SCREENFULS", 1)
    cache, sprite = sprite_cache._Cache(), Surface((100, 100))
    cache.add("a character", sprite, 0.01)
    for line in range(2000):
        cache.add(line, sprite, 0.0001)
        assert line in cache.sprites and cache.pixels <= resolution.screenful(resolution.window.size)
    assert "a character" in cache.sprites and 0 not in cache.sprites
