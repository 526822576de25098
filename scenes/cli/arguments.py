"""What the command line asked for, once it has been read."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from game import catalog
from game.arcade.listing import MINIGAMES, can_seat
from game.core.match import BadSetup
from game.core.rulebook import Edition
from game.core.setup import COMPUTER_NAMES, Player, Rules, Setup, choosing
from game.party.cup import ARCADE_LENGTHS, FEWEST_SEATS, Cup
from game.records.cups import next_sitting
from game.records.packs import load_pack
from game.records.settings import Needs
from game.records.sitting import Sitting
from language import tr, trn
from scenes.app.options import seed_or_any

_RIVALS = 3


class UsageError(Exception):
    """Gets one line on standard error, and exit status 2."""


class Arguments(argparse.Namespace):
    """The command line, with what stands for each option that was left out."""

    run: Callable[["Arguments"], int]
    game = ""
    seats: tuple[Player, ...]
    games: tuple[str, ...] = catalog.GAMES
    minutes = 15
    seed: int | None = None
    rounds: int | None = None
    rules: Rules | None = None
    pack: Path | None = None
    pack_edition: Edition | None = None
    log: Path | None = None
    transcript: Path | None = None
    data_dir: Path | None = None
    text = False
    # Whether the command has one, unless `text` says otherwise.
    opens_window = True
    language = ""
    currency = ""
    size: tuple[int, int] | None = None
    fullscreen = False
    text_scale: int | None = None
    palette: str | None = None
    mute = False
    pace: str | None = None
    # True for a kiosk, where nobody is at the terminal.
    unattended = False
    # The table's settings at the moment that an error closed its window.
    needs_at_error: Needs | None = None
    saved_at_error = False

    def load_pack(self) -> None:
        self.pack_edition = load_pack(self.pack, self.game or None, warn) if self.pack else None

    def edition(self) -> Edition:
        return catalog.edition_with(self.pack_edition, self.game)

    def setup(self, game: str, players: tuple[Player, ...]) -> Setup:
        """A minigame has only one set of rules."""
        return Setup(
            players, rounds=self.rounds, choices=choosing(self.rules if game in catalog.GAMES else None)
        )

    def new_match(self, game: str, players: tuple[Player, ...]) -> Sitting:
        edition = catalog.edition_with(self.pack_edition, game)
        return Sitting.new(edition, self.setup(game, players), self.any_seed())

    def new_cup(self, players: tuple[Player, ...]) -> Sitting:
        return next_sitting(
            Cup.plan(players, self.games, self.minutes, self.any_seed(), self.rounds, choosing(self.rules)),
            self.pack_edition,
        )

    def new_arcade(self, game: str | None, players: tuple[Player, ...]) -> Sitting:
        """That minigame, or else a cup. One person alone gets computers, unless it is a game for people."""
        if (
            len(players) == 1
            and players[0].is_human
            and not (game and catalog.find(game).fewest > FEWEST_SEATS)
        ):
            names = [name for name in COMPUTER_NAMES if name != players[0].name]
            players += tuple(Player(name, "cpu:normal") for name in names[:_RIVALS])
        if game:
            sitting = self.new_match(game, players)
            if game in MINIGAMES and not can_seat(game, sum(player.is_human for player in players)):
                needs = trn("Needs {count} person.", "Needs {count} people.", MINIGAMES[game].fewest)
                raise BadSetup(tr("{label}: {value}", label=sitting.match.edition.words.name, value=needs))
            return sitting
        minutes = self.minutes if "minutes" in vars(self) else ARCADE_LENGTHS[0]
        return next_sitting(Cup.plan(players, (), minutes, self.any_seed()))

    def any_seed(self) -> int:
        return seed_or_any(self.seed)


def warn(line: str) -> None:
    print(tr("Warning: {warning}", warning=line), file=sys.stderr)
