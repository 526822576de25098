"""Writing a report."""

import re
from datetime import date
from pathlib import Path

from game.records.faults import Unreadable
from game.records.log import LoggedMatch
from game.records.match_report.contents import MatchReport
from game.records.match_report.page import as_page
from game.records.match_report.table import as_table
from game.records.reading import reason
from language import tr

FORMS = {".html": as_page, ".csv": as_table}


def write_report(match: LoggedMatch, path: Path) -> None:
    """In the form that the name ends with. Raises `Unreadable`."""
    if path.suffix.lower() not in FORMS:
        raise Unreadable(tr("{path}: End the name with .html for a page, or .csv for a table.", path=path))
    written = FORMS[path.suffix.lower()](MatchReport(match))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(written)
    except OSError as error:
        fault = tr("{path}: The report cannot be written there. {reason}.", path=path, reason=reason(error))
        raise Unreadable(fault) from None


def save_report(match: LoggedMatch, folder: Path) -> list[Path]:
    """Both forms, under a name of the match's own. Raises `Unreadable`."""
    name = re.sub(r"[^\w-]", "", f"{match.start.game[:20]}-{date.today()}-{match.start.match[:6]}")
    paths = [folder / f"{name}{suffix}" for suffix in FORMS]
    for path in paths:
        write_report(match, path)
    return paths
