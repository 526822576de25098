"""Gives a game its second way to play."""

from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from game.core.decisions import Decision, Option, Seat
from game.core.rulebook import Game
from game.core.state import Line
from game.core.words import is_wild
from game.wild import sheet
from game.wild.expert import best_trick, expert
from game.wild.hooks import Hooks
from game.wild.minigames import ASK
from game.wild.order import wrapped
from game.wild.state import AnyWild, WildGame
from game.wild.strategy import by_thumb, first_trick, with_tricks
from game.wild.tricks import PLAYABLE

_WORDS = tuple(sorted(Path(__file__).with_name("content").glob("words*.toml")))


def with_wild_rules(classic: Game, hooks: Hooks[Any]) -> Game:
    """Its state must be a `WildState`, and its content a `WildContent`. A Classic match is not changed."""
    wits = classic.wits

    def lines(state: AnyWild, seat: Seat) -> list[Line]:
        return classic.sheet(state, seat) + (sheet.lines(state, seat) if state.wild else [])

    def weighs(decision: Decision, option: Option) -> bool:
        if is_wild(decision.ask):
            return decision.ask != ASK and option.id != "back"
        return wits.weighs is None or wits.weighs(decision, option)

    def is_settled(decision: Decision) -> bool:
        is_plain_throw = (
            sum(not option.free for option in decision.legal) == 1 and decision.options[-1].id in PLAYABLE
        )
        return is_wild(decision.ask) or is_plain_throw

    changes: dict[str, Any] = {
        "shared_words": (*classic.shared_words, *_WORDS),
        "order": wrapped(classic.order),
        "sheet": lines,
        "strategy": with_tricks(classic.strategy, by_thumb, first_trick),
        "wits": replace(
            wits,
            weighs=weighs,
            is_settled=is_settled,
            expert=with_tricks(wits.expert or classic.strategy, expert, best_trick),
        ),
    }
    return WildGame(**asdict(classic) | changes, classic=classic, hooks=hooks)
