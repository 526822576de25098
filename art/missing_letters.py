"""Names the letters of a text that no font of ours has."""

import re
import unicodedata

from language import tr

_MOST_NAMED = 3
# Noto Sans has all of these: Latin, with its punctuation and currency signs.
_BEYOND_LATIN = "[^\0-\u024f\u1e00-\u1eff\u2010-\u203a\u20a0-\u20bf]"


def missing_letters_warning(text: str) -> str:
    """Nothing if all of it can be drawn."""
    if text.isascii() or not re.search(_BEYOND_LATIN, text):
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
