"""Which moments play on the board, and which get a full panel."""

from collections.abc import Sequence

from game.core.reports import Prompt, Report
from game.wild.visible import LandingData
from scenes.app.scene import Scene
from scenes.stage.effects import is_celebration
from scenes.stage.reading import read
from scenes.stage.stages import Stage
from scenes.ui.frames import Art, Frame, arrange
from scenes.ui.items import Heading, Item

MOST_IN_DOCK = 6
# At 1080p: the height that a piece, its space and a small bubble need between the plates and the dock.
_LEAST_BOARD = 270


def is_small_event(report: Report, stage: Stage) -> bool:
    return stage.is_small and not is_celebration(report)


def is_light_question(prompt: Prompt, stage: Stage, is_human: bool) -> bool:
    """A panel is for secrets, for long lists, and for a person who must weigh the figures of an answer."""
    if not stage.is_small or prompt.decision.private or prompt.decision.together:
        return False
    answers = [offer for offer in prompt.offers if not offer.option.free]
    is_weighty = len(answers) > 1 and any(
        len(offer.rows) > 1 and not offer.option.amount for offer in answers
    )
    return len(prompt.offers) <= MOST_IN_DOCK and not (is_human and is_weighty)


def landings_of(prompt: Prompt) -> dict[int, int]:
    """Where a question picks the space that a piece lands on: each of those, with its distance."""
    offers = (read(LandingData, offer.data) for offer in prompt.offers)
    return {each.landing: each.distance or 0 for each in offers if each.landing is not None}


def fits_the_dock(scene: Scene, heading: Heading, items: Sequence[Item]) -> bool:
    """Whether all of a page can be read at once, with the piece still in view above it."""
    canvas, area = scene.app.canvas, scene.area
    # Where only the focused item is shown in full, the page is tallest on the fullest.
    fullest = max(range(len(items)), key=lambda n: (len(items[n].rows), len(items[n].detail)), default=0)
    art = Art.IF_ROOM if scene.has_art else Art.NONE
    page = arrange(canvas, Frame.DOCK, area, heading, items, art, fullest).page
    return page.shows_all and page.rect.top - area.top >= canvas.px(_LEAST_BOARD)
