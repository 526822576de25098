"""Makes a contact sheet of a whole match, played in the real program by a virtual pad. Needs `.[test]`."""

import argparse
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.couch import Couch  # noqa: E402, I001

import pygame  # noqa: E402

from game import catalog  # noqa: E402
from game.core.match import BadSetup  # noqa: E402
from scenes.app.loop import STEP  # noqa: E402
from scenes.match.overlays.results import Results  # noqa: E402

# How long a person looks at a page before pressing, and how long the results are watched.
_LOOK, _RESULTS = 0.9, 4.0
# The seconds before a frame that are drawn as well, as the camera learns from them where the dock is.
_RUN_UP = 0.8
_GAP = 4


def play(couch: Couch) -> Iterator[None]:
    """Takes every default, and yields after each step."""
    while not isinstance(couch.top, Results):
        top = couch.top
        couch.wait()
        if top is couch.top and top is not couch.app.ground and not top.moving and top.age > _LOOK:
            couch.tap()
        yield
    for _ in range(round(_RESULTS / STEP)):
        couch.wait()
        yield


def frames(options: argparse.Namespace) -> Iterator[pygame.Surface]:
    """At even times from start to end. The match is played twice: first, unseen, to learn its length."""
    wanted: list[int] = []
    for is_seen in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            needs = {"text_scale": options.text_scale, "palette": options.palette, "pace": "fast"}
            couch = Couch(Path(folder), options.size, instant=False, **needs)
            try:
                rounds = {"rounds": options.rounds} if options.rounds else {}
                couch.open_match(options.game, options.seats, options.seed, **rounds)
                if not is_seen:
                    last = sum(1 for _ in play(couch)) - 1
                    wanted = [last * number // options.frames for number in range(1, options.frames + 1)]
                    continue
                yield from _taken(couch, wanted)
            finally:
                couch.close()


def _taken(couch: Couch, wanted: list[int]) -> Iterator[pygame.Surface]:
    top, left = None, wanted[::-1]
    for step, _ in enumerate(play(couch)):
        is_due = len(left) > 1 and step >= left[-1]
        if is_due or (couch.top is not top and step >= left[-1] - _RUN_UP / STEP):
            top = couch.top
            couch.app.draw()
        if is_due:
            left.pop()
            yield couch.app.window.surface
    couch.app.draw()
    yield couch.app.window.surface


def sheet(options: argparse.Namespace) -> pygame.Surface:
    width = options.width // options.across
    height = width * options.size[1] // options.size[0]
    whole = pygame.Surface((width * options.across, height * -(-options.frames // options.across)))
    for number, frame in enumerate(frames(options)):
        row, column = divmod(number, options.across)
        small = pygame.transform.smoothscale(frame, (max(1, width - _GAP), max(1, height - _GAP)))
        whole.blit(small, (column * width + _GAP // 2, row * height + _GAP // 2))
    return whole


def _size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([1-9]\d{2,3})x([1-9]\d{2,3})", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    return int(match[1]), int(match[2])


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(catalog.GAMES))
    parser.add_argument("picture", type=Path, help="the PNG file to write")
    parser.add_argument("--size", type=_size, default=(1920, 1080), help="of the window, such as 1280x720")
    parser.add_argument("--text-scale", type=int, choices=range(100, 201, 25), default=100)
    parser.add_argument("--palette", choices=("dark", "light", "high-contrast"), default="dark")
    parser.add_argument("--seats", default="Ann,Bo,cpu", help="names, and cpu for a computer")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=_count, help="end the match after so many")
    parser.add_argument("--frames", type=_count, default=36)
    parser.add_argument("--across", type=_count, default=6, help="frames in a row")
    parser.add_argument("--width", type=_count, default=2880, help="of the sheet")
    options = parser.parse_args(arguments)
    if options.picture.suffix != ".png" or not options.picture.parent.is_dir():
        parser.error(f"{options.picture} is not a .png file in a folder that exists")
    try:
        pygame.image.save(sheet(options), options.picture)
    except BadSetup as error:
        parser.error(str(error))


if __name__ == "__main__":
    main(sys.argv[1:])
