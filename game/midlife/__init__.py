"""Midlife Meltdown: reach sixty richer and calmer than your friends, or win by losing everything."""

from pathlib import Path

from game.core.rulebook import Game
from game.core.setup import MOST_SEATS
from game.midlife.components import Content
from game.midlife.state import Midlife
from game.midlife.strategy import strategy
from game.midlife.wits import WITS

GAME = Game(
    id="midlife",
    fewest=2,
    most=MOST_SEATS,
    state=Midlife,
    content=Content,
    folder=Path(__file__).parent / "content",
    strategy=strategy,
    wits=WITS,
)
