"""After an unexpected error: a report file, and what to tell the player.

Nothing here saves the match. One that failed halfway through a step is not fit to keep, and the save made
when it last came to rest is.
"""

import platform
import sys
import traceback
from datetime import datetime

from game.records.settings import Needs

SORRY = "Sorry, Windfall hit an error and had to stop."
SAVED = "Your match is saved. Start Windfall again and choose Continue, or run: windfall continue"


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


def speak(lines: list[str], needs: Needs) -> None:
    """For when there is no window to say it. Waits until it has been said."""
    from sounds.speech import Voice

    voice = Voice()
    voice.tune(needs.speech_rate, needs.speech_volume)
    for line in lines:
        voice.say(line)
    voice.finish()
    voice.close()
