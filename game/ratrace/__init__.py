"""Rat Race: buy assets until they pay your bills, then chase your dream on the Fast Track."""

from pathlib import Path

from game.core.rulebook import Game
from game.core.setup import MOST_SEATS
from game.ratrace import forecast, statement
from game.ratrace.components import Content
from game.ratrace.debrief import moments
from game.ratrace.order import ORDER
from game.ratrace.state import RatRace
from game.ratrace.strategy import strategy
from game.ratrace.wild import WildHooks
from game.ratrace.wits import WITS
from game.wild.joining import with_wild_rules

CLASSIC = Game(
    id="ratrace",
    fewest=1,
    most=MOST_SEATS,
    state=RatRace,
    content=Content,
    folder=Path(__file__).parent / "content",
    order=ORDER,
    sheet=statement.statement,
    outlook=forecast.outlook,
    strategy=strategy,
    wits=WITS,
    moments=moments,
)
GAME = with_wild_rules(CLASSIC, WildHooks())
