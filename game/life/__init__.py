"""Extreme Life: drive from first job to retirement, by the safe road or the extreme one."""

from pathlib import Path

from game.core.rulebook import Game
from game.core.setup import MOST_SEATS
from game.life import prospects, sheet
from game.life.components import Content
from game.life.order import ORDER
from game.life.state import Life
from game.life.strategy import strategy
from game.life.wild import WildHooks
from game.life.wits import WITS
from game.wild.joining import with_wild_rules

CLASSIC = Game(
    id="life",
    fewest=2,
    most=MOST_SEATS,
    state=Life,
    content=Content,
    folder=Path(__file__).parent / "content",
    order=ORDER,
    sheet=sheet.lines,
    outlook=prospects.outlook,
    strategy=strategy,
    wits=WITS,
)
GAME = with_wild_rules(CLASSIC, WildHooks())
