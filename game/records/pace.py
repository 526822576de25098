"""How long a match takes for those at the table, from the measurements in pace.toml."""

from functools import cache
from pathlib import Path

import msgspec

from game.core.content import read_tables
from game.core.fields import Record
from language import trn


class SeatPace(Record, frozen=True):
    turn: float
    rest: float


class GamePace(Record, frozen=True):
    rounds: dict[int, int]
    person: SeatPace
    computer: SeatPace
    # How many times as long a Wild match takes.
    wild: float


@cache
def _paces() -> dict[str, GamePace]:
    tables = read_tables([Path(__file__).with_name("pace.toml")])
    return msgspec.convert(tables, dict[str, GamePace], str_keys=True)


def minutes(
    game: str, people: int, computers: int, most_rounds: int | None = None, is_wild: bool = False
) -> int:
    """Computers make up the number where the game needs more seats."""
    pace = _paces()[game]
    computers = max(computers, min(pace.rounds) - people)
    usual = pace.rounds[people + computers]
    rounds = min(usual, most_rounds or usual)
    seats = [pace.person] * people + [pace.computer] * computers
    seconds = sum(seat.rest + rounds * seat.turn for seat in seats)
    return max(1, round(seconds * (pace.wild if is_wild else 1) / 60))


def length_line(
    game: str, people: int, computers: int, most_rounds: int | None = None, is_wild: bool = False
) -> str:
    count = minutes(game, people, computers, most_rounds, is_wild)
    return trn("A match takes about a minute.", "A match takes about {count} minutes.", count)
