"""A picture that was ordered is developed on another thread, and nobody ever waits for that thread."""

import threading

from art.image_loader import ImageLoader


def test_what_was_ordered_is_developed_once_and_elsewhere():
    developed, last = [], threading.Event()

    def develop(emoji, size):
        developed.append(emoji)
        if emoji == "🧀":
            last.set()
        return threading.current_thread()

    darkroom = ImageLoader(develop)
    for emoji in "🐀🐀🧀":
        darkroom.order(emoji, 64)
    assert last.wait(30)
    assert darkroom.collect("🐀", 64) is not threading.current_thread()
    assert developed == ["🐀", "🧀"]


def test_what_is_not_ready_is_developed_on_the_spot():
    here, go_on = threading.current_thread(), threading.Event()

    def develop(emoji, size):
        if threading.current_thread() is not here:
            go_on.wait(30)
        return threading.current_thread()

    darkroom = ImageLoader(develop)
    for emoji in "🐀🧀":
        darkroom.order(emoji, 64)
    collected = [darkroom.collect(emoji, 64) for emoji in "🐀🧀🎈"]
    go_on.set()
    assert collected == [here] * 3
