"""Content names a picture by its emoji; this finds the OpenMoji file that draws it."""

import re
from pathlib import Path

FOLDER = Path(__file__).parent / "openmoji"

_SIGN = "[\u203c\u2049\u2194-\u21aa\u231a-\u23fa\u25aa-\u27bf\u2934-\u2b55\U0001f000-\U0001faff]"
_PART = f"{_SIGN}[\ufe0f\U0001f3fb-\U0001f3ff]*"
_EMOJI = f"[\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|{_PART}(?:\u200d{_PART})*"


def emoji_in(text: str) -> list[str]:
    return re.findall(_EMOJI, text)


def file_name(emoji: str) -> str:
    """Keyboards add or drop the variation selector at will, so the name leaves it out."""
    return "-".join(f"{ord(sign):04X}" for sign in emoji if sign != "\ufe0f") + ".svg"


def is_shipped(emoji: str) -> bool:
    return len(emoji) < 16 and (FOLDER / file_name(emoji)).is_file()
