"""After an unexpected error: a report file, and what to tell the player.

Nothing here saves the match. One that failed halfway through a step is not fit to keep, and the save made
when it last came to rest is. The window and the voice are imported only when needed, to keep launch fast.
"""

import platform
import sys
import traceback
from contextlib import closing, suppress
from datetime import datetime

from game.records.error_reports import file_report
from game.records.settings import Needs
from game.records.store import Store, data_folder
from language import tr, tr_later
from language.current import language
from scenes.cli.arguments import Arguments
from scenes.cli.files import open_files

SORRY = tr_later("Sorry, Windfall hit an error and had to stop.")
SAVED = tr_later("Your match is saved. Start Windfall again and choose Continue, or run: windfall continue")


def report_of(error: BaseException, version: str, arguments: list[str]) -> str:
    return "\n".join(
        [
            f"Windfall {version}, {datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}",
            f"System: {platform.platform()}, Python {platform.python_version()}",
            f"Standalone: {'yes' if getattr(sys, 'frozen', False) else 'no'}",
            f"Arguments: {arguments}",
            "",
            "".join(traceback.format_exception(error)),
        ]
    )


def apologise(args: Arguments, report: str) -> None:
    """Tells of an unexpected error in every way that still works: any of them may be what failed."""
    lines, needs = [tr(SORRY), file_report(report, data_folder(args.data_dir))], args.needs_at_error
    lines[1:1] = [tr(SAVED)] if args.saved_at_error else []
    with suppress(Exception), closing(Store(args.data_dir)) as store:
        needs = needs or store.settings.needs
    with suppress(OSError):
        print(*(f"windfall: {line}" for line in lines), sep="\n", file=sys.stderr)
    with suppress(Exception), open_files(args) as files:
        # Nobody is there to close a screen for a script or a kiosk.
        if args.needs_at_error and args.pace != "instant" and not args.unattended:
            with suppress(Exception):
                from scenes.cli.windowed import show_crash_screen

                show_crash_screen(args, files, lines, args.needs_at_error)
                return
        if files.transcript:
            print(*lines, sep="\n", file=files.transcript)
    if needs and needs.speech and not args.mute:
        speak(lines, needs)


def speak(lines: list[str], needs: Needs) -> None:
    """For when there is no window to say it. Waits until it has been said."""
    from sounds.speech import Voice, automatic_openers

    voice = Voice(automatic_openers(language().code))
    voice.tune(needs.speech_rate, needs.speech_volume)
    for line in lines:
        voice.say(line)
    voice.finish()
    voice.close()
