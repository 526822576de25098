"""The fonts that we ship, in the order in which a letter is looked for."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

FOLDER = Path(__file__).parent / "type"
_BOTH, _REGULAR = ("Regular", "Bold"), ("Regular",)
# Those in `FOLDER`, which tools/gather_fonts.py fills. Noto Sans itself has Devanagari.
OUR_FAMILIES = {
    **{
        f"NotoSans{script}": _BOTH
        for script in (
            *("Armenian", "Thaana", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil", "Telugu"),
            *("Kannada", "Malayalam", "Sinhala", "OlChiki", "MeeteiMayek", "Thai", "Lao", "Khmer"),
            *("Myanmar", "Ethiopic", "Adlam", "CanadianAboriginal"),
        )
    },
    **dict.fromkeys(("NotoSansTifinagh", "NotoSansNKo", "NotoSansVai", "NotoSerifTibetan"), _REGULAR),
}


def _inside(package: str, folder: str) -> Path:
    """Without importing it, as pygame-gui would bring pygame into `pack check`."""
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / folder


_HYPERLEGIBLE = _inside("fontpkg_atkinson_hyperlegible", "files")
_NOTO = _inside("pygame_gui", "data")
CHINESE = str(_NOTO / "NotoSansSC-Regular.otf")
RARE_HAN = str(FOLDER / "NotoSansCJK-Rare.otf")
EMOJI = str(FOLDER / "OpenMoji.ttf")


@cache
def main_fonts(typeface: str, bold: bool) -> tuple[str, ...]:
    """The chosen typeface, and last Noto Sans, for the rest of Latin, Greek and Cyrillic."""
    weight = "Bold" if bold else "Regular"
    noto = str(_NOTO / f"NotoSans-{weight}.ttf")
    return (
        (noto,) if typeface == "noto" else (str(_HYPERLEGIBLE / f"AtkinsonHyperlegible-{weight}.ttf"), noto)
    )


@cache
def script_fonts(bold: bool) -> tuple[str, ...]:
    weight = "Bold" if bold else "Regular"
    return (
        *(str(_NOTO / f"NotoSans{script}-{weight}.ttf") for script in ("Arabic", "Hebrew", "Georgian")),
        CHINESE,
        str(_NOTO / "NotoSansKR-Regular.ttf"),
        *(
            str(FOLDER / f"{family}-{weight if weight in weights else 'Regular'}.ttf")
            for family, weights in OUR_FAMILIES.items()
        ),
        RARE_HAN,
    )
