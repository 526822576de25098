"""Which of our fonts draws a letter, and which letters none of them has. It needs no pygame."""

import unicodedata
from functools import cache, lru_cache

import regex
import uharfbuzz as hb

from art.font_files import EMOJI, main_fonts, script_fonts
from language.letters import letters

# Joiners, variation selectors and the like, which a font need not have.
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Zl}\p{Zp}]")
_PICTURE = regex.compile(r"\p{Emoji_Presentation}|\p{Extended_Pictographic}|[0-9#*]\ufe0f?\u20e3")
# Signs such as © and ™ are pictures only when they ask to be.
_ALSO_TEXT = regex.compile(r"[©®™]$|.\ufe0e")
_GREEK = regex.compile(r"\p{Greek}")


@cache
def opened(path: str, thickened: bool = False) -> hb.Font:
    """The file is mapped, so only the parts that are used take memory."""
    if not thickened:
        return hb.Font(hb.Face(hb.Blob.from_file_path(path)))
    font = hb.Font(opened(path).face)
    font.synthetic_bold = (0.014, 0.01, True)
    return font


def _has(path: str, letter: str) -> bool:
    glyph_of = opened(path).get_nominal_glyph
    return all(glyph_of(ord(sign)) for sign in unicodedata.normalize("NFC", _UNSEEN.sub("", letter)))


@lru_cache(4096)
def font_for(letter: str, main: tuple[str, ...], bold: bool, before: str = "") -> str | None:
    """One font for the whole letter. `before` is that of the letter before, for signs that scripts share."""
    # Atkinson Hyperlegible cannot stack accents, and its few Greek letters are meant for sums.
    own = main[-1:] if len(letter) > 1 or _GREEK.match(letter) else main
    first = (EMOJI,) if _PICTURE.match(letter) and not _ALSO_TEXT.match(letter) else ()
    shared = (before,) if before and before != EMOJI and not letter.isalpha() else ()
    paths = (*first, own[0], *shared, *own[1:], *script_fonts(bold))
    if _PICTURE.match(letter):
        paths += (EMOJI,)
    return next((path for path in paths if _has(path, letter)), None)


@lru_cache(4096)
def script_of(letter: str) -> str:
    """Nothing for digits, punctuation and other signs that scripts share."""
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, letter)])
    buffer.guess_segment_properties()
    return buffer.script or ""


def is_unseen(letter: str) -> bool:
    return not _UNSEEN.sub("", letter)


def missing_signs(text: str) -> list[str]:
    """Each that would be drawn as a box, once."""
    main = main_fonts("noto", False)
    missing: list[str] = []
    for letter in dict.fromkeys(letters(text)):
        if not (letter.isspace() or font_for(letter, main, False)):
            path = font_for(letter[0], main, False) or main[0]
            missing += [sign for sign in letter if not _has(path, sign)]
    return list(dict.fromkeys(missing))
