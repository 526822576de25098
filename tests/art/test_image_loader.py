"""A picture that was prefetched is loaded on another thread, and nobody ever waits for that thread."""

import threading

from art.image_loader import ImageLoader


def test_what_was_prefetched_is_loaded_once_and_elsewhere():
    loaded, last = [], threading.Event()

    def load(emoji, size):
        loaded.append(emoji)
        if emoji == "🧀":
            last.set()
        return threading.current_thread()

    loader = ImageLoader(load)
    for emoji in "🐀🐀🧀":
        loader.prefetch(emoji, 64)
    assert last.wait(30)
    assert loader.get("🐀", 64) is not threading.current_thread()
    assert loaded == ["🐀", "🧀"]


def test_what_is_not_ready_is_loaded_on_the_spot():
    here, go_on = threading.current_thread(), threading.Event()

    def load(emoji, size):
        if threading.current_thread() is not here:
            go_on.wait(30)
        return threading.current_thread()

    loader = ImageLoader(load)
    for emoji in "🐀🧀":
        loader.prefetch(emoji, 64)
    collected = [loader.get(emoji, 64) for emoji in "🐀🧀🎈"]
    go_on.set()
    assert collected == [here] * 3
