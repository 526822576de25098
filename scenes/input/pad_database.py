"""The player's own `gamecontrollerdb.txt`, which teaches SDL more pads."""

import os
import re
from pathlib import Path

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
            return f"{NAME} is larger than {_MOST_MEGABYTES} MB, so it is not used."
        lines = [line.strip() for line in path.read_bytes().splitlines()]
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as fault:
        return f"{NAME} cannot be read: {fault.strerror}."
    if lines and (b"\0" in lines[0] or re.match(rb"\xef\xbb\xbf[^#]", lines[0])):
        return f"{NAME} is not used. Save it as UTF-8, without a byte order mark."
    os.environ["SDL_GAMECONTROLLERCONFIG_FILE"] = str(path)
    bad = [
        number
        for number, line in enumerate(lines, 1)
        if line.removeprefix(b"\xef\xbb\xbf")[:1] not in (b"", b"#") and not _MAPPING.fullmatch(line)
    ]
    if not bad:
        return ""
    found = (
        f"Line {bad[0]} of {NAME} is not a pad's mapping."
        if len(bad) == 1
        else f"{len(bad)} lines of {NAME} are not a pad's mapping. The first is line {bad[0]}."
    )
    return f"{found} Each needs a GUID, a name, buttons and a platform. The other lines are used."
