"""Runs a command in the window. Importing this loads pygame."""

from collections.abc import Callable
from contextlib import closing, suppress

from msgspec.structs import asdict

from game.core.decisions import plain
from game.records.settings import Needs
from language import in_a_row, tr
from scenes.app import loop
from scenes.app.engine import Engine
from scenes.app.options import LaunchOptions
from scenes.app.window import NoDisplay
from scenes.cli.arguments import Arguments, UsageError
from scenes.cli.files import Files
from scenes.cli.routes import Routes
from scenes.menus.crash_screen import CrashScreen


def run_in_window(args: Arguments, files: Files, begin: Callable[[Engine], object]) -> int:
    """`begin` opens the first scene."""

    def transcribe(line: str) -> None:
        # A full disk must not end the match.
        with suppress(OSError):
            print(plain(line), file=files.transcript)

    instant = args.pace == "instant"
    overrides = {
        "text_scale": args.text_scale,
        "palette": args.palette,
        "pace": None if instant else args.pace,
    }
    needs = {name: value for name, value in overrides.items() if value is not None}
    launch = LaunchOptions(
        args.size,
        args.fullscreen,
        args.mute,
        instant,
        needs,
        args.seed,
        args.rounds,
        args.pack_edition,
        files.log,
    )
    launch.rules = args.rules
    launch.transcript = transcribe if files.transcript else None
    try:
        app = Engine(files.store, launch, Routes)
    except NoDisplay as fault:
        advice = "" if args.unattended else tr("Add --text to play in this terminal.")
        raise UsageError(in_a_row(str(fault), advice)) from fault
    with closing(app):
        try:
            begin(app)
            loop.run(app)
        except Exception:
            args.needs_at_error = app.needs
            # The scenes are not asked to leave, as one of them may be what failed.
            app.stack.clear()
            raise
    return 0


def show_crash_screen(args: Arguments, files: Files, lines: list[str], needs: Needs) -> None:
    def begin(app: Engine) -> None:
        app.launch.needs = asdict(needs)
        app.retune()
        app.push(CrashScreen(app, lines))

    run_in_window(args, files, begin)
