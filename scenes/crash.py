"""After an unexpected error: a report file, and what to tell the player.

Nothing here saves the match. One that failed halfway through a step is not fit to keep, and the save made
when it last came to rest is.
"""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.records.settings import Needs
from game.records.store import Store

SORRY = "Sorry, Windfall hit an error and had to stop."
SAVED = "Your match is saved. Start Windfall again and choose Continue, or run: windfall continue"
REPORTS_KEPT = 20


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
    folder, prefix = data_folder.absolute() / "reports", f"windfall-error-{datetime.now():%Y%m%d-%H%M%S}-"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.glob("windfall-error-*.txt"), reverse=True)[REPORTS_KEPT - 1 :]:
            old.unlink()
    # None is the system's temporary folder.
    for place in (folder, None):
        with suppress(OSError):
            with tempfile.NamedTemporaryFile(suffix=".txt", prefix=prefix, dir=place, delete=False) as file:
                file.write(report.encode(errors="backslashreplace"))
            return f"A report that will help us to mend it is in {file.name}"
    return f"No report could be written. The error was {report.strip().splitlines()[-1]}"


def saved_since(store: Store, began: datetime) -> bool:
    return any(save.date >= began and not save.problem for save in store.saves())


def speak(lines: list[str], needs: Needs) -> None:
    """For when there is no window to say it. Waits until it has been said."""
    from sounds.speech import Voice

    voice = Voice()
    voice.tune(needs.speech_rate, needs.speech_volume)
    for line in lines:
        voice.say(line)
    voice.finish()
    voice.close()
