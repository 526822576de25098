"""Films the README's animation in the real program, played by virtual pads. Needs `.[test,pictures]`."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from scenes.match.arcade.heats import Playing  # noqa: E402
from tests.arcade_couch import Hands, seat_at_pads  # noqa: E402
from tests.couch import Couch  # noqa: E402

SIZE = (768, 432)
FROM_MS, FRAMES, STEPS_A_FRAME = 13_000, 100, 3


def film(couch: Couch) -> list[Image.Image]:
    hands, frames = Hands(couch, seat_at_pads(couch, "arcade.stork", "Ann,Bo,Zoë,cpu")), []
    hands.play_until(lambda: isinstance(couch.top, Playing) and couch.top.show.now >= FROM_MS)
    for _ in range(FRAMES):
        for _ in range(STEPS_A_FRAME):
            hands.step()
        couch.app.draw()
        picture = pygame.transform.smoothscale(couch.app.window.surface, SIZE)
        frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB")))
    return frames


def save(frames: list[Image.Image], path: Path) -> None:
    """With one palette and no dither, a frame stores only what has moved."""
    samples = frames[::10]
    strip = Image.frombytes(
        "RGB", (SIZE[0], SIZE[1] * len(samples)), b"".join(map(Image.Image.tobytes, samples))
    )
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=STEPS_A_FRAME * 1000 // 60, loop=0)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Couch(Path(folder), (1920, 1080), instant=False)) as sofa,
    ):
        save(film(sofa), ROOT / "docs" / "pictures" / "stork.gif")
