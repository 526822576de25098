"""What each command does. Each imports only what it needs, so the terminal never loads pygame."""

import argparse
import getpass
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from msgspec.structs import asdict

from game import catalog
from game.core.decisions import plain
from game.core.rulebook import Edition
from game.core.setup import Player, Setup
from game.party.cup import Cup
from game.records.booth import Booth, pin_fault
from game.records.cups import next_sitting
from game.records.error_reports import file_report
from game.records.log import LogWriter, read_log
from game.records.packs import load_pack
from game.records.retry import retried
from game.records.settings import Needs
from game.records.sitting import Sitting
from game.records.store import Store, data_folder
from scenes.cli import crash, pack_commands

if TYPE_CHECKING:
    from scenes.app.engine import Engine


class Mistake(Exception):
    """Gets one line on standard error, and exit status 2."""


class Asked(argparse.Namespace):
    """The command line, with what stands for each option that was left out."""

    run: Callable[["Asked"], int]
    game = ""
    seats: tuple[Player, ...]
    games: tuple[str, ...] = catalog.GAMES
    minutes = 15
    seed: int | None = None
    rounds: int | None = None
    pack: Path | None = None
    packed: Edition | None = None
    log: Path | None = None
    transcript: Path | None = None
    data_dir: Path | None = None
    text = False
    size: tuple[int, int] | None = None
    fullscreen = False
    text_scale: int | None = None
    palette: str | None = None
    mute = False
    pace: str | None = None
    # The table's settings at the moment that an error closed its window.
    needs_at_error: Needs | None = None
    saved_at_error = False

    def open_pack(self) -> None:
        self.packed = load_pack(self.pack, self.game or None, pack_commands.warn) if self.pack else None

    def edition(self) -> Edition:
        return catalog.edition_with(self.packed, self.game)

    def new_match(self, game: str, players: tuple[Player, ...]) -> Sitting:
        edition = catalog.edition_with(self.packed, game)
        return Sitting.new(edition, Setup(players, rounds=self.rounds), self.any_seed())

    def new_cup(self, players: tuple[Player, ...]) -> Sitting:
        return next_sitting(
            Cup.plan(players, self.games, self.minutes, self.any_seed(), self.rounds), self.packed
        )

    def any_seed(self) -> int:
        return secrets.randbelow(10**9) if self.seed is None else self.seed


@dataclass
class Files:
    store: Store
    log: LogWriter | None
    transcript: TextIO | None


@contextmanager
def files_of(asked: Asked) -> Iterator[Files]:
    with ExitStack() as stack:
        store = Store(asked.data_dir)
        log = stack.enter_context(closing(LogWriter(asked.log, store.notice))) if asked.log else None
        try:
            path = asked.transcript
            transcript = retried(lambda: path.open("a", encoding="utf-8", buffering=1)) if path else None
        except OSError as fault:
            raise Mistake(f"Cannot write the transcript {asked.transcript}: {fault.strerror}.") from fault
        try:
            yield Files(store, log, transcript)
        except Exception:
            with suppress(Exception):
                asked.saved_at_error = store.has_saved()
            raise
        finally:
            store.close()
            for notice in store.notices():
                print(f"windfall: {notice}", file=sys.stderr)
            if transcript:
                with suppress(OSError):
                    transcript.close()


def in_window(asked: Asked, files: Files, begin: Callable[["Engine"], object]) -> int:
    """`begin` opens the first scene."""
    from scenes.app import loop
    from scenes.app.engine import Engine
    from scenes.app.options import LaunchOptions
    from scenes.app.window import NoDisplay
    from scenes.cli.routes import Routes

    def transcribe(line: str) -> None:
        # A full disk must not end the evening.
        with suppress(OSError):
            print(plain(line), file=files.transcript)

    instant = asked.pace == "instant"
    overrides = {
        "text_scale": asked.text_scale,
        "palette": asked.palette,
        "pace": None if instant else asked.pace,
    }
    needs = {name: value for name, value in overrides.items() if value is not None}
    launch = LaunchOptions(
        asked.size,
        asked.fullscreen,
        asked.mute,
        instant,
        needs,
        asked.seed,
        asked.rounds,
        asked.packed,
        files.log,
    )
    launch.transcript = transcribe if files.transcript else None
    try:
        app = Engine(files.store, launch, Routes)
    except NoDisplay as fault:
        way_out = "" if asked.run is kiosk else " Add --text to play in this terminal."
        raise Mistake(f"{fault}{way_out}") from fault
    with closing(app):
        try:
            begin(app)
            loop.run(app)
        except Exception:
            asked.needs_at_error = app.needs
            # The scenes are not asked to leave, as one of them may be what failed.
            app.stack.clear()
            raise
    return 0


def apologise(asked: Asked, report: str) -> None:
    """Tells of an unexpected error in every way that still works: any of them may be what failed."""
    lines, needs = [crash.SORRY, file_report(report, data_folder(asked.data_dir))], asked.needs_at_error
    lines[1:1] = [crash.SAVED] if asked.saved_at_error else []
    with suppress(Exception), closing(Store(asked.data_dir)) as store:
        needs = needs or store.settings.needs
    with suppress(OSError):
        print(*(f"windfall: {line}" for line in lines), sep="\n", file=sys.stderr)
    with suppress(Exception), files_of(asked) as files:
        # Nobody is there to close a screen for a script or a kiosk.
        if asked.needs_at_error and asked.pace != "instant" and asked.run is not kiosk:
            with suppress(Exception):
                _apologise_in_window(asked, files, lines, asked.needs_at_error)
                return
        if files.transcript:
            print(*lines, sep="\n", file=files.transcript)
    if needs and needs.speech and not asked.mute:
        crash.speak(lines, needs)


def _apologise_in_window(asked: Asked, files: Files, lines: list[str], needs: Needs) -> None:
    from scenes.menus.crash_screen import CrashScreen

    def begin(app: "Engine") -> None:
        app.launch.needs = asdict(needs)
        app.retune()
        app.push(CrashScreen(app, lines))

    in_window(asked, files, begin)


def title(asked: Asked) -> int:
    with files_of(asked) as files:
        if asked.text:
            from scenes.terminal.console import Console
            from scenes.terminal.title import choose

            sitting = choose(Console(files.transcript), files.store, asked.new_match, asked.new_cup)
            return _sit_down(asked, files, sitting) if sitting else 0
        from scenes.menus.welcome import open_title

        return in_window(asked, files, open_title)


def play(asked: Asked) -> int:
    sitting = asked.new_match(asked.game, asked.seats)
    with files_of(asked) as files:
        return _sit_down(asked, files, sitting)


def party(asked: Asked) -> int:
    sitting = asked.new_cup(asked.seats)
    with files_of(asked) as files:
        return _sit_down(asked, files, sitting)


def kiosk(asked: Asked) -> int:
    if asked.text:
        raise Mistake("A kiosk needs a window, so it does not take --text.")
    with files_of(asked) as files, closing(Booth(files.store)) as booth:
        if asked.set_pin:
            return _set_pin(booth)
        from scenes.kiosk.kiosk import Kiosk

        asked.fullscreen |= asked.size is None
        logs = [path for path in (asked.log, asked.transcript) if path]
        visitors = replace(files, store=booth)
        return in_window(asked, visitors, lambda app: Kiosk(app, booth, asked.idle_seconds, logs).run())


def _set_pin(booth: Booth) -> int:
    """Not an option's value, which other users of the machine could read."""
    typing = sys.stdin is not None and sys.stdin.isatty()
    try:
        pin = (getpass.getpass("New PIN: ") if typing else input()).strip()
        if typing and not pin_fault(pin) and getpass.getpass("Once more: ").strip() != pin:
            raise Mistake("The two PINs differ, so nothing was changed.")
    except (EOFError, UnicodeError):
        pin = ""
    if fault := pin_fault(pin):
        raise Mistake(fault)
    booth.notices()
    booth.set_pin(pin)
    booth.close()
    if notices := booth.notices():
        raise Mistake(notices[0])
    print("The PIN is set.")
    return 0


def resume(asked: Asked) -> int:
    with files_of(asked) as files:
        return _sit_down(asked, files, files.store.resume())


def _sit_down(asked: Asked, files: Files, sitting: Sitting) -> int:
    if asked.text and sitting.cup is not None:
        from scenes.terminal.party import play_cup

        return play_cup(sitting, files.store, files.log, files.transcript, asked.packed)
    if asked.text:
        from scenes.terminal.play import play as play_in_terminal

        sitting.listeners += [files.log] if files.log else []
        files.store.keep(sitting)
        return play_in_terminal(sitting, files.transcript, files.store)
    from scenes.match.opening import open_match

    return in_window(asked, files, lambda app: open_match(app, sitting))


def replay(asked: Asked) -> int:
    matches = read_log(asked.file)
    with files_of(asked) as files:
        if asked.text:
            from scenes.terminal.replay import replay as replay_in_terminal

            return replay_in_terminal(matches, files.transcript)
        from scenes.match.replay import replay_of

        return in_window(asked, files, lambda app: app.push(replay_of(app, matches)))


def simulate(asked: Asked) -> int:
    from game.lab.command import simulate_command

    setup, seed = Setup(asked.seats, rounds=asked.rounds), asked.any_seed()
    return simulate_command(
        asked.edition(), setup, asked.matches, asked.jobs, seed, asked.json, asked.log, asked.report
    )


def doctor(asked: Asked) -> int:
    from scenes.cli.doctor import report

    with files_of(asked) as files:
        return report(files.store.folder)
