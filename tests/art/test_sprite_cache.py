"""Which sprites make room."""

from pygame import Rect, Surface

from art import resolution, skins, sprite_cache
from scenes.app.memory import forget_pictures


def test_passing_sprites_do_not_push_out_one_that_was_slow_to_paint(monkeypatch):
    monkeypatch.setattr(sprite_cache, "_SCREENFULS", 1)
    cache, sprite = sprite_cache._Cache(), Surface((100, 100))
    cache.add("a character", sprite, 0.01)
    for line in range(2000):
        cache.add(line, sprite, 0.0001)
        assert line in cache.sprites and cache.pixels <= resolution.screenful(resolution.window.size)
    assert "a character" in cache.sprites and 0 not in cache.sprites


def test_between_matches_every_sprite_and_skin_is_dropped(monkeypatch):
    monkeypatch.setattr(sprite_cache, "_cache", cache := sprite_cache._Cache())
    cache.add("a character", Surface((100, 100)), 0.01)
    skins.flat_pieces("#123456", Rect(0, 0, 9, 9))
    forget_pictures()
    assert (cache.pixels, len(cache.sprites), skins._flat_tile.cache_info().currsize) == (0, 0, 0)
