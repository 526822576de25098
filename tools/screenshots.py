"""Takes the README's screenshots from the real program, played by a virtual pad. Needs `.[test]`."""

import sys
import tempfile
from pathlib import Path

import pygame

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from scenes.ui.frames import Frame  # noqa: E402
from tests.couch import Couch  # noqa: E402

# Game -> the seed, and the round in which its board looks lived in.
MOMENTS = {"life": (5, 8), "ratrace": (4, 14), "startup": (3, 7), "midlife": (3, 9)}


def take(game: str, seed: int, round: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        couch = Couch(Path(folder), (1920, 1080), instant=False, pace="fast")
        couch.open_match(game, "Ann,Bo,Zoë,cpu", seed)
        couch.play_until(
            lambda: couch.asked and couch.top.frame is Frame.DOCK and couch.match.state.round >= round,
            most=10**6,
        )
        couch.wait(4)
        couch.app.draw()
        picture = pygame.transform.smoothscale(couch.app.window.surface, (1280, 720))
        pygame.image.save(picture, ROOT / "docs" / "pictures" / f"{game}.jpg")
        couch.close()


if __name__ == "__main__":
    for name, moment in MOMENTS.items():
        take(name, *moment)
