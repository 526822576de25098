"""Midlife Meltdown: reach sixty richer and calmer than your friends, or win by losing everything."""

from pathlib import Path

from game.core.rulebook import Game
from game.core.setup import MOST_SEATS
from game.midlife import score_card
from game.midlife.components import Content
from game.midlife.order import ORDER
from game.midlife.prospects import outlook_of
from game.midlife.state import Midlife
from game.midlife.strategy import strategy
from game.midlife.wild import WildHooks
from game.midlife.wits import WITS
from game.wild.joining import with_wild_rules

CLASSIC = Game(
    id="midlife",
    fewest=2,
    most=MOST_SEATS,
    state=Midlife,
    content=Content,
    folder=Path(__file__).parent / "content",
    order=ORDER,
    sheet=score_card.score_card,
    outlook=outlook_of,
    strategy=strategy,
    wits=WITS,
)
GAME = with_wild_rules(CLASSIC, WildHooks())
