"""Names the letters of a text that no font of ours has."""

import re
import unicodedata

from language import tr

_MOST_NAMED = 3
_BEYOND_LATIN = re.compile("[^\0-\u024f]")


def missing_letters_warning(text: str) -> str:
    """Nothing if all of it can be drawn."""
    if not _BEYOND_LATIN.search(text):
        return ""
    # Loads HarfBuzz, which Latin text never needs.
    from art.coverage import missing_signs

    names = [_name(sign) for sign in missing_signs(text)[:_MOST_NAMED]]
    return (
        tr("Windfall has no font for {letters:list}. A box is drawn instead.", letters=names) if names else ""
    )


def _name(sign: str) -> str:
    code, name = f"U+{ord(sign):04X}", unicodedata.name(sign, "").removesuffix(f"-{ord(sign):04X}")
    return f"{name.title()} ({code})" if name else code
