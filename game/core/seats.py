"""Reads seats as people type them: names and computers, with commas between."""

from typing import get_args

from game.core.decisions import plain
from game.core.match import BadSetup
from game.core.setup import COMPUTER_NAMES, NAME_LETTERS, Kind, Player
from language import tr
from language.letters import letter_count

COMPUTERS: dict[str, Kind] = {
    "cpu": "cpu:normal",
    **{kind: kind for kind in get_args(Kind) if kind != "human"},
}


def read_seats(text: str) -> tuple[Player, ...]:
    """Raises `BadSetup`."""
    players = []
    names = [plain(name) for name in text.split(",")]
    robots = [name for name in COMPUTER_NAMES if name not in names]
    for number, name in enumerate(names, 1):
        if not name:
            raise BadSetup(tr("seat {number} has an empty name", number=number))
        if level := COMPUTERS.get(name.lower()):
            players.append(Player(robots.pop(0) if robots else tr("Computer {number}", number=number), level))
        elif name.lower().startswith("cpu:"):
            raise BadSetup(
                tr(
                    "{name} is not a computer; choose from {kinds}",
                    name=repr(name),
                    kinds=", ".join(COMPUTERS),
                )
            )
        elif letter_count(name) > NAME_LETTERS:
            raise BadSetup(
                tr(
                    "the name in seat {number} has more than {most} characters",
                    number=number,
                    most=NAME_LETTERS,
                )
            )
        else:
            players.append(Player(name))
    return tuple(players)
