"""After an unexpected error: a report file, and what to tell the player.

Nothing here saves the match. One that failed halfway through a step is not fit to keep, and the save made
when it last came to rest is.
"""

import platform
import re
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.records.settings import Needs

SORRY = "Sorry, Windfall hit an error and had to stop."
SAVED = "Your match is saved. Start Windfall again and choose Continue, or run: windfall continue"
REPORTS_KEPT = 20
_REPORT = re.compile(r"windfall-error-([0-9]{1,20})-.*\.txt")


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


def file_report(report: str, data_folder: Path) -> str:
    """Returns the sentence that says where it went."""
    folder, number = data_folder.absolute() / "reports", 1
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        # They are numbered, as a wrong clock would make the latest seem the oldest.
        named = ((_REPORT.fullmatch(path.name), path) for path in folder.iterdir())
        latest_first = sorted(((int(name[1]), path) for name, path in named if name), reverse=True)
        number += latest_first[0][0] if latest_first else 0
        for _, old in latest_first[REPORTS_KEPT - 1 :]:
            old.unlink()
    prefix = f"windfall-error-{number}-"
    # None is the system's temporary folder.
    for place in (folder, None):
        with suppress(OSError):
            with tempfile.NamedTemporaryFile(suffix=".txt", prefix=prefix, dir=place, delete=False) as file:
                file.write(report.encode(errors="backslashreplace"))
            return f"A report that will help us to mend it is in {file.name}"
    return f"No report could be written. The error was {report.strip().splitlines()[-1]}"


def speak(lines: list[str], needs: Needs) -> None:
    """For when there is no window to say it. Waits until it has been said."""
    from sounds.speech import Voice

    voice = Voice()
    voice.tune(needs.speech_rate, needs.speech_volume)
    for line in lines:
        voice.say(line)
    voice.finish()
    voice.close()
