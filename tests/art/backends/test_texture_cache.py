"""Textures keep to one limit, and none outlives its sprite."""

from pygame import Surface

from art.backends.texture_cache import TextureCache


class Texture:
    pass


def cache_of(pixels):
    cache = TextureCache(lambda _: Texture())
    cache.limit = pixels
    return cache


def test_the_texture_that_was_used_longest_ago_makes_room():
    cache, sprites = cache_of(200), [Surface((10, 10)) for _ in range(3)]
    first, second, _, _ = (cache.of(sprites[number]) for number in (0, 1, 0, 2))
    assert cache.pixels == 200
    assert cache.of(sprites[0]) is first and cache.of(sprites[1]) is not second


def test_a_texture_goes_with_its_sprite():
    cache, sprite = cache_of(200), Surface((10, 10))
    texture = cache.of(sprite)
    del sprite
    assert cache.pixels == 0
    assert cache.of(Surface((10, 10))) is not texture


def test_a_stored_image_counts_towards_the_same_limit_while_it_lives():
    cache, sprite, tile = cache_of(200), Surface((10, 10)), Texture()
    cache.of(sprite)
    cache.reserve(tile, (10, 15))
    assert cache.pixels == 150
    del tile
    assert cache.pixels == 0
