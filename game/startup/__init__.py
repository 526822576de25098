"""Startup Mania: grow an internet company from launch to buy-out."""

from pathlib import Path

from game.core.rulebook import Game
from game.core.setup import MOST_SEATS
from game.startup import forecast, sheet
from game.startup.components import Content
from game.startup.order import ORDER
from game.startup.state import Startup
from game.startup.strategy import strategy
from game.startup.wild import WildHooks
from game.startup.wits import WITS
from game.wild.joining import with_wild_rules

CLASSIC = Game(
    id="startup",
    fewest=1,
    most=MOST_SEATS,
    state=Startup,
    content=Content,
    folder=Path(__file__).parent / "content",
    order=ORDER,
    sheet=sheet.lines,
    outlook=forecast.outlook,
    strategy=strategy,
    wits=WITS,
)
GAME = with_wild_rules(CLASSIC, WildHooks())
