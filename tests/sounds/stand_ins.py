"""What the tests of sound share: a sound device, and waiting for a voice."""

import shutil
import time

import pytest

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")


def eventually(condition):
    give_up = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.005)


class Device:
    """Takes what is queued a buffer at a time, by a crystal of its own."""

    def __init__(self):
        self.given, self.taken = bytearray(), 0

    is_open = True
    queued = property(lambda self: len(self.given) - self.taken)

    def queue(self, samples):
        self.given += samples

    def stop(self):
        del self.given[self.taken :]

    def take(self):
        self.taken = min(len(self.given), self.taken + 512 * 4)
