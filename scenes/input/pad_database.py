"""The player's own `gamecontrollerdb.txt`, which teaches SDL more pads."""

import os
import re
from pathlib import Path

from language import in_a_row, tr, trn

NAME = "gamecontrollerdb.txt"
# The community's whole list is about half a megabyte.
_MOST_MEGABYTES = 5
# SDL skips a line that names no platform, and says nothing.
_MAPPING = re.compile(rb"(?=.*,platform:\w)([0-9a-fA-F]{32}|xinput|hidapi|default),[^,]*,.*:[-+]?[abh]\d.*")


def use_database(folder: Path) -> str:
    """Call before the pads are opened. Returns a notice if any of the file cannot be used."""
    path = folder / NAME
    try:
        if path.stat().st_size > _MOST_MEGABYTES * 1_000_000:
            return tr("{file} is larger than {size} MB, so it is not used.", file=NAME, size=_MOST_MEGABYTES)
        lines = [line.strip() for line in path.read_bytes().splitlines()]
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as fault:
        return tr("{file} cannot be read: {reason}.", file=NAME, reason=fault.strerror)
    if lines and (b"\0" in lines[0] or re.match(rb"\xef\xbb\xbf[^#]", lines[0])):
        return tr("{file} is not used. Save it as UTF-8, without a byte order mark.", file=NAME)
    os.environ["SDL_GAMECONTROLLERCONFIG_FILE"] = str(path)
    bad = [
        number
        for number, line in enumerate(lines, 1)
        if line.removeprefix(b"\xef\xbb\xbf")[:1] not in (b"", b"#") and not _MAPPING.fullmatch(line)
    ]
    if not bad:
        return ""
    found = trn(
        "Line {line} of {file} is not a pad's mapping.",
        "{count} lines of {file} are not a pad's mapping. The first is line {line}.",
        len(bad),
        file=NAME,
        line=str(bad[0]),
    )
    return in_a_row(found, tr("Each needs a GUID, a name, buttons and a platform. The other lines are used."))
