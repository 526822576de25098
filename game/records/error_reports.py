"""The files that describe unexpected errors. Only the latest are kept."""

import re
import tempfile
from contextlib import suppress
from pathlib import Path

from language import tr

REPORTS_KEPT = 20
_REPORT = re.compile(r"windfall-error-([0-9]{1,20})-.*\.txt")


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
            return tr("A report that will help us to mend it is in {path}", path=file.name)
    return tr("No report could be written. The error was {error}", error=report.strip().splitlines()[-1])
