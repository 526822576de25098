"""Playing in Spanish, and finding English in it: any word that no Spanish entry holds."""

import re
from functools import cache

from babel import Locale

from language.catalogues import language_called
from language.current import using

_PLACEHOLDER = re.compile(r"\{[^{}:|]*(:[^{}|]*\}|\}|:)")
_WORD = re.compile(r"(?<![^\W_])[^\W\d_]{2,}(?![^\W_])")


def speaking_spanish(currency="EUR"):
    return using(language_called("es", currency))


@cache
def _vocabulary(with_credits):
    """The credits hold the English names of works and licences."""
    catalogue = language_called("es").translations._catalog
    entries = [text for key, text in catalogue.items() if key and (with_credits or key[:8] != "credits\x04")]
    months = Locale("es").months["format"]["wide"].values()
    return set(_WORD.findall(_PLACEHOLDER.sub(" ", " ".join((*entries, *months))).lower()))


def english_in(text, allowed=(), in_credits=False):
    """`allowed` are names and the like."""
    spanish = _vocabulary(in_credits)
    words = {word for word in _WORD.findall(text) if word.isascii() and word.lower() not in spanish}
    return sorted(words - set(_WORD.findall(" ".join(allowed)))) if words else []
